"""Someone who uses the report in a browser, by mouse or by keyboard."""

from dataclasses import dataclass
from time import monotonic, sleep

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.select import Select

_PATIENCE = 10
_ISOLATES = dict.fromkeys(map(ord, "\u2068\u2069"))
_IS_IN_VIEW = """
const { x, y, width, height } = arguments[0].getClientRects()[0];
return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""


def eventually(read, expected):
    deadline = monotonic() + _PATIENCE
    while monotonic() < deadline:
        try:
            if read() == expected:
                return
        except StaleElementReferenceException:
            pass
        sleep(0.02)
    assert (found := read()) == expected, f"{found!r} is not {expected!r}"


@dataclass
class Visitor:
    driver: WebDriver
    language: str
    by_keyboard: bool
    page: str = ""

    @property
    def other_language(self):
        return "ar" if self.language == "en" else "en"

    @property
    def scroll(self):
        return self.run("return scrollY")

    def open(self, address=""):
        self.go(f"{self.page}#language={self.language}&{address}")

    def go(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.settle()

    def settle(self):
        eventually(lambda: len(self.all("#summaries[aria-busy=false]")), 1)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector, text=""):
        """The first whose text or label starts so."""
        script = """return [...document.querySelectorAll(arguments[0])].find((each) =>
            (each.getAttribute("aria-label") ?? each.textContent).startsWith(arguments[1]))"""
        eventually(lambda: bool(self.run(script, selector, text)), True)
        return self.run(script, selector, text)

    def texts(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((each) => each.checkVisibility() || each.tagName === "OPTION")
            .map((each) => each.textContent)"""
        return [" ".join(text.translate(_ISOLATES).split()) for text in self.run(script, selector)]

    def sees(self, selector, *texts):
        eventually(lambda: self.texts(selector), list(texts))

    def reads(self, selector, part):
        eventually(
            lambda: part if part in (found := " ".join(self.texts(selector))) else found, part
        )

    def is_in_view(self, element):
        return self.run(_IS_IN_VIEW, element)

    def reach(self, element):
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def press(self, selector, text=""):
        self._use(self.reach(self.find(selector, text)), Keys.ENTER)

    def choose(self, group, label):
        chip = self.find(f"#{group} label", label)
        self._use(self.reach(chip.find_element("css selector", "input")), Keys.SPACE)

    def chosen(self, group):
        return self.texts(f"#{group} :checked + bdi, select#{group} :checked")

    def select(self, name, value):
        menu = Select(element := self.reach(self.find(f"#{name}")))
        if not self.by_keyboard:
            menu.select_by_value(value)
            return self.settle()
        values = [option.get_attribute("value") for option in menu.options]
        steps = values.index(value) - values.index(element.get_attribute("value"))
        for _ in range(abs(steps)):
            element.send_keys(Keys.DOWN if steps > 0 else Keys.UP)
            self.settle()
        return None

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def search(self, text):
        box = self.reach(self.find("#search"))
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(text or Keys.BACKSPACE, *[Keys.ENTER] * self.by_keyboard)

    def open_source(self, sentence):
        self.press(".sentence", sentence)
        self.find("#source[open]")

    def close_source(self):
        if self.by_keyboard:
            self.type(Keys.ESCAPE)
        else:
            self.find("#source button", "Close").click()
        eventually(lambda: "article=" in self.driver.current_url, False)
        self.settle()

    def clipboard(self):
        """By pasting, which needs no permission."""
        self.reads("#notice", "Copied")
        field = self.run("return document.body.appendChild(document.createElement('textarea'))")
        field.send_keys(Keys.CONTROL, "v")
        eventually(lambda: bool(field.get_property("value")), True)
        text = field.get_property("value")
        self.run("arguments[0].remove(); notice.textContent = ''", field)
        return text

    def _use(self, element, key):
        if self.by_keyboard:
            element.send_keys(key)
        else:
            element.click()
        self.settle()
