import pytest

import polysum
from tests.places import DEMO
from tests.report.browser import chromium

pytestmark = pytest.mark.slow


def test_the_page_on_a_phone_in_print_and_right_to_left(tmp_path):
    polysum.brief(DEMO / "pile", encoder="none", output=tmp_path / "today.html")
    with chromium() as browser:
        page, requests = browser.new_page(viewport={"width": 320, "height": 640}), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address := (tmp_path / "today.html").as_uri())
        assert page.locator("html").evaluate("root => root.scrollWidth") == 320
        assert page.locator("body").evaluate("body => getComputedStyle(body).display") == "grid"
        left, right = (page.locator(f"article[lang={code}] .rank").first for code in ("en", "ar"))
        assert left.bounding_box()["x"] < 40 and right.bounding_box()["x"] > 280
        page.locator("summary").first.press("Enter")
        assert page.locator(".articles").first.is_visible()
        page.emulate_media(media="print")
        printed = page.locator(".line a").first.evaluate(
            "a => getComputedStyle(a, '::after').content"
        )
        assert ".example/" in printed and requests == [address]
