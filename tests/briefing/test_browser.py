import pytest
from selenium.webdriver import Keys

import polysum
from tests.places import DEMO
from tests.report.browser import chromium, emulate, resize

pytestmark = pytest.mark.slow


def test_the_page_on_a_phone_in_print_and_right_to_left(tmp_path):
    polysum.brief(DEMO / "pile", encoder="none", output=tmp_path / "today.html")
    with chromium() as driver:

        def find(selector):
            return driver.find_element("css selector", selector)

        resize(driver, 320, 640)
        driver.get((tmp_path / "today.html").as_uri())
        assert find("html").get_property("scrollWidth") <= 320
        assert find("body").value_of_css_property("display") == "grid"
        left, right = (find(f"article[lang={code}] .rank").rect["x"] for code in ("en", "ar"))
        assert left < 40 and right > 260
        find("summary").send_keys(Keys.ENTER)
        assert find(".articles").is_displayed()
        emulate(driver, media="print")
        after = "return getComputedStyle(arguments[0], '::after').content"
        assert ".example/" in driver.execute_script(after, find(".line a"))
        assert not driver.execute_script("return performance.getEntriesByType('resource')")
