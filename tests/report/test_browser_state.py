"""The address holds the whole view."""

import pytest
from selenium.webdriver import ActionChains

from tests.report.making import MARKUP, ODD_SYSTEM, ROSE, TITLE
from tests.report.visitor import eventually

pytestmark = pytest.mark.slow
FIRST_TITLE = {"en": "The mayor’s warning: DÉLUGE", "ar": TITLE["ar"]}
NAMES = {"en": "English", "ar": "Arabic"}


def test_after_leaving_and_coming_back_the_controls_and_the_table_agree(visitor, tmp_path):
    (elsewhere := tmp_path / "elsewhere.html").write_text("Elsewhere")
    visitor.open()
    visitor.select("metric", "memog")
    visitor.choose("scope", NAMES[visitor.language])
    visitor.driver.get(elsewhere.as_uri())
    visitor.driver.back()
    visitor.settle()
    assert visitor.chosen("metric") + visitor.chosen("scope") == ["MeMoG", NAMES[visitor.language]]
    # Half of the mean of .75 and .125, and in English of .5 too.
    visitor.reads("#board tbody tr:first-child", {"en": "0.229", "ar": "0.219"}[visitor.language])


def test_an_address_opens_the_same_view_in_a_new_tab(visitor):
    def view():
        groups = "across", "language", "systems", "read", "event"
        shown = ".card h4, .card .prose, #article mark, [aria-pressed=true]"
        return [visitor.chosen(group) for group in groups], visitor.texts(shown)

    visitor.open()
    visitor.choose("across", "Languages")
    visitor.choose("systems", "lead")
    visitor.press(".reference button", "Reference 2")
    visitor.open_source(ROSE[visitor.language])
    visitor.choose("read", NAMES[visitor.other_language])
    before, address, first = (
        view(),
        visitor.driver.current_url,
        visitor.driver.current_window_handle,
    )
    assert before[0][:4] == [
        ["Languages"],
        ["Arabic", "English"],
        ["lead"],
        [NAMES[visitor.other_language]],
    ]
    visitor.driver.switch_to.new_window("tab")
    try:
        visitor.go(address)
        assert view() == before
        visitor.close_source()
        assert visitor.driver.switch_to.active_element.text == ROSE[visitor.language]
    finally:
        visitor.driver.close()
        visitor.driver.switch_to.window(first)


def test_the_view_follows_back_forward_and_an_edited_address(visitor):
    visitor.open()
    visitor.press("#next")
    visitor.reads("#about", "vote:")
    visitor.driver.back()
    visitor.sees("#headline", FIRST_TITLE[visitor.language])
    visitor.driver.forward()
    visitor.reads("#about", "vote:")
    visitor.run("location.hash = 'event=zoo&language=ar&systems=lead'")
    visitor.reads("#about", "zoo: 1 article, 2 March 2024. It has none in Arabic.")
    visitor.sees(".sentence", "A café opened.")
    assert visitor.is_in_view(visitor.find("#summaries h2"))
    assert visitor.chosen("event") == ["zoo · Café opens at the zoo"]


def test_choices_outlast_a_change_of_view_or_event_and_a_link_to_a_section(visitor):
    visitor.open()
    visitor.choose("systems", "last")
    visitor.choose("systems", ODD_SYSTEM)
    visitor.press(".reference button", "Reference 2")
    visitor.choose("across", "Languages")
    visitor.choose("systems", "last")
    visitor.choose("language", NAMES[visitor.other_language])
    for event in "zoo", "vote":
        visitor.select("event", event)
    visitor.press("nav a", "The run")
    eventually(lambda: visitor.is_in_view(visitor.find("#record h2")), True)
    visitor.choose("across", "Systems")
    visitor.sees(".card h4 bdi", "lead", ODD_SYSTEM, "Reference")
    visitor.sees("[aria-pressed=true]", "2")
    assert visitor.chosen("language") == [NAMES[visitor.language]]
    visitor.choose("across", "Languages")
    assert visitor.chosen("systems") + visitor.chosen("language") == [
        "last",
        NAMES[visitor.language],
    ]


def test_a_reload_returns_to_the_same_place(visitor):
    # Not by its address: before its first paint, Firefox would repeat the jump to the summaries.
    visitor.open()
    visitor.run("next.click()")
    visitor.reads("#about", "vote:")
    visitor.run("scrollTo(0, 321)")
    eventually(lambda: visitor.run("return Math.round(history.state.scroll)"), 321)
    visitor.driver.refresh()
    visitor.settle()
    eventually(lambda: round(visitor.scroll), 321)


def test_a_typed_address_opens_its_event_or_section(visitor):
    visitor.go(f"{visitor.page}#event=vote&language={visitor.language}")
    visitor.sees("#headline", {"en": MARKUP, "ar": "نتيجة التصويت"}[visitor.language])
    assert visitor.is_in_view(visitor.find("#summaries h2"))
    visitor.go(f"{visitor.page}#record")
    assert visitor.is_in_view(visitor.find("#record h2"))


def test_a_wrong_address_says_so_and_shows_the_defaults(visitor):
    visitor.open("event=gone&systems=gone&metric=x&reference=9&article=main&sentence=1")
    visitor.sees("#trouble", "This report has no event “gone”.")
    visitor.sees(".card h4 bdi", "last", "lead", "Reference")
    assert not visitor.all("#source[open]")
    visitor.press("#next")
    visitor.reads("#about", "vote:")
    assert not visitor.all("#source[open]")


def test_a_click_that_another_step_overtakes_opens_nothing(visitor):
    visitor.open("event=flood")
    visitor.run("document.querySelector('.sentence').click(); next.click()")
    ActionChains(visitor.driver).pause(0.5).perform()
    visitor.reads("#about", "vote:")
    assert not visitor.all("#source[open]")
