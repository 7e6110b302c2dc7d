"""The keyboard's path, and what an accessibility checker finds."""

import pytest
from selenium.webdriver import Keys
from selenium_axe_python import Axe

from tests.report.browser import emulate, resize
from tests.report.conftest import SCREENS
from tests.report.making import RAIN

pytestmark = pytest.mark.slow
VIEWS = [
    "event=flood&order=difference&shared=true&search=none",
    "event=flood&across=languages&language=ar",
    "event=flood&article=main&sentence=0",
]


def test_tab_reaches_a_source_and_choices_keep_the_focus(visitor):
    def focused():
        return visitor.driver.switch_to.active_element

    visitor.open("event=flood")
    visitor.find("#search").send_keys(Keys.TAB)
    for _ in range(20):
        if "sentence" not in focused().get_attribute("class"):
            visitor.type(Keys.TAB)
    visitor.type(Keys.ENTER)
    visitor.sees("#article mark", RAIN[visitor.language])
    visitor.close_source()
    visitor.press(".reference button", "Reference 2")
    assert focused().get_attribute("aria-label") == "Reference 2"
    visitor.find("#across :checked").send_keys(Keys.RIGHT)
    visitor.sees(".card:not(.reference) h4", "Arabic", "English")
    assert focused().get_attribute("value") == "languages"


@pytest.mark.parametrize(("screen", "scheme"), [("desktop", "light"), ("phone", "dark")])
def test_axe_finds_no_serious_fault(chromium_visitor, screen, scheme):
    resize(chromium_visitor.driver, *SCREENS[screen])
    emulate(chromium_visitor.driver, scheme=scheme)
    for view in VIEWS:
        chromium_visitor.go(f"{chromium_visitor.page}#{view}")
        (axe := Axe(chromium_visitor.driver)).inject()
        results = axe.run()
        serious = [v for v in results["violations"] if v["impact"] in ("serious", "critical")]
        assert results["passes"] and not serious, axe.report(serious)
