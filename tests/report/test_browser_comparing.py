"""Comparing summaries, copying them, and finding the events where a system fails."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.report.browser import resize
from tests.report.conftest import SCREENS
from tests.report.making import ODD_SYSTEM, RAIN, ROSE, TITLE
from tests.report.visitor import eventually

pytestmark = pytest.mark.slow
CARDS_HEIGHT = "return cards.offsetHeight / innerHeight"


@pytest.mark.parametrize("screen", ["tablet", "phone"])
def test_two_summaries_and_a_reference_fit_one_screen(visitor, screen):
    resize(visitor.driver, *SCREENS[screen])
    visitor.open("event=flood&reference=2")
    visitor.run("cards.scrollIntoView()")
    assert [visitor.is_in_view(each) for each in visitor.all(".prose")] == [True] * 3
    assert visitor.run(CARDS_HEIGHT) <= 1
    assert visitor.run("return document.documentElement.scrollWidth <= innerWidth")
    visitor.choose("summaries", "Whole texts")
    assert visitor.run(CARDS_HEIGHT) > 1


def test_languages_are_chosen_among_the_controls_and_number_articles_alike(visitor):
    visitor.open("event=flood&systems=lead")
    visitor.choose("across", "Languages")
    visitor.sees(".card:not(.reference) h4", "Arabic", "English")
    assert visitor.find("#language").rect["y"] - visitor.find("#across").rect["y"] < 50
    assert [p.get_attribute("data-article") for p in visitor.all("[data-article]")] == ["2", "2"]
    numbers = [item.get_attribute("value") for item in visitor.all("#articles li")]
    assert numbers == {"en": ["1", "2", "3"], "ar": ["2", "3"]}[visitor.language]
    sentence = visitor.reach(visitor.find(".sentence", ROSE[visitor.language]))
    if visitor.by_keyboard:
        sentence.send_keys(Keys.SHIFT)
    else:
        ActionChains(visitor.driver).move_to_element(sentence).perform()
    visitor.sees(".lit", ROSE["ar"], ROSE["en"])
    visitor.choose("language", "Arabic")
    visitor.sees(".card:not(.reference) h4", "English")


def test_search_reads_every_headline_however_it_is_typed(visitor):
    for typed in {"en": ["MAYOR'S deluge", '"day after"', "dayafter"], "ar": ["اضرار"]}[
        visitor.language
    ]:
        visitor.open("event=zoo")
        visitor.search(typed)
        visitor.reads("#matches", "1 of 3 events. Here: ")
        visitor.reads("#about", "flood:")
    visitor.search("")
    eventually(lambda: len(visitor.texts("#event option")), 3)
    visitor.reads("#about", "flood:")


def test_a_miss_says_so_and_leaves_the_event(visitor):
    visitor.open("event=zoo")
    visitor.search("floodgate")
    visitor.sees("#matches", "No event has “floodgate” in its name or a headline.")
    visitor.reads("#about", "zoo:")
    visitor.press("#previous")
    visitor.reads("#about", "vote:")


def test_a_word_typed_slowly_is_one_step_and_its_miss_leaves_the_event(visitor):
    visitor.open("event=zoo")
    visitor.search("flood")
    visitor.reads("#about", "flood:")
    visitor.type("gate")
    visitor.reads("#matches", "No event has")
    visitor.reads("#about", "zoo:")
    visitor.driver.back()
    visitor.sees("#matches", "")
    assert visitor.find("#search").get_property("value") == ""


def test_selecting_text_opens_no_source(visitor):
    visitor.open("event=flood")
    sentence = visitor.reach(visitor.find(".sentence", RAIN[visitor.language]))
    for act in (
        lambda mouse: mouse.click_and_hold(sentence).move_by_offset(40, 0).release(),
        lambda mouse: mouse.double_click(sentence),
    ):
        visitor.run("getSelection().removeAllRanges()")
        act(ActionChains(visitor.driver)).pause(0.5).perform()
        assert visitor.run("return String(getSelection())")
        assert not visitor.all("#source[open]")


def test_a_summary_is_copied_with_or_without_citations(visitor):
    visitor.open("event=flood&shared=true")
    visitor.press(".card button", "Copy")
    assert visitor.clipboard() == RAIN[visitor.language]
    visitor.press(".card button", "Copy with citations")
    assert visitor.clipboard() == (
        f"{RAIN[visitor.language]} [2]\n\n[2] {TITLE[visitor.language]}, Valley Post, "
        "2 Mar 2024, 21:40 UTC+01:00, https://post.example/a"
    )


def test_the_leaderboard_is_copied_for_the_chosen_language_and_metric(visitor):
    visitor.open("scope=ar")
    visitor.press("#copy-board button", "Copy as LaTeX")
    latex = visitor.clipboard()
    assert r"last &  & \textbf{43.75} & \textbf{0.219} \\" in latex and "in Arabic" in latex
    visitor.select("metric", "rouge2_precision")
    visitor.press("#copy-board button", "Copy as Markdown")
    assert "| R-2 (P) |\n| --- | --: | --: |\n| last |  | **10.94** |" in visitor.clipboard()


def test_the_leaderboard_plots_the_chosen_scores(visitor):
    visitor.open("scope=en")
    visitor.sees("#board tbody th", "last", "lead", ODD_SYSTEM)
    visitor.reads("#board tbody tr:first-child", "0.458 0.125 to 0.750+0.208")
    ticks = {tick.text: tick.get_attribute("x") for tick in visitor.all("#board text")}
    assert (ticks["0.0"], ticks["0.8"]) == ("0%", "100%")
    assert float(visitor.find("#board .interval").get_attribute("x2")[:-1]) == pytest.approx(93.75)
    visitor.reads("#signature", "tokens:unicode|graphs:standard")


def test_events_are_sorted_and_plotted_by_the_difference_between_two_systems(visitor):
    def order():
        return [option.split(" · ")[:2] for option in visitor.texts("#event option")]

    zoo = {"en": [["+0.250", "zoo"]], "ar": []}[visitor.language]
    visitor.open("event=zoo")
    visitor.choose("order", "by difference")
    assert order()[: 2 + len(zoo)] == [["−0.125", "vote"], *zoo, ["+0.500", "flood"]]
    visitor.reads("#tally", f"is behind lead in 1 event, level in 0 and ahead in {1 + len(zoo)}")
    behind, ahead = (visitor.find(f"#plot .{kind}").rect for kind in ("behind", "ahead"))
    assert ahead["height"] / behind["height"] == pytest.approx(4, rel=0.15)
    visitor.reads("#about", "vote:")
    visitor.press("#best")
    visitor.reads("#about", "flood:")
    visitor.press("#worst")
    visitor.reads("#about", "vote:")
    visitor.select("a", "lead")
    assert order()[0] == ["−0.500", "flood"] and visitor.chosen("b") == ["last"]
    plot = visitor.reach(visitor.find("#plot svg"))
    left = 5 - int(plot.rect["width"] / 2)
    ActionChains(visitor.driver).move_to_element_with_offset(plot, left, 0).click().perform()
    visitor.reads("#about", "flood:")


def test_the_difference_is_between_systems_that_are_on_show(visitor):
    visitor.open("order=difference&a=last&b=lead")
    visitor.choose("systems", ODD_SYSTEM)
    visitor.select("a", "lead")
    visitor.sees(".card h4 bdi", "lead", "last", ODD_SYSTEM, "Reference")
    visitor.choose("systems", "last")
    assert visitor.chosen("a") + visitor.chosen("b") == ["lead", ODD_SYSTEM]


def test_across_languages_the_difference_is_of_the_system_on_show(visitor):
    visitor.open("across=languages&order=difference&a=lead&b=last")
    visitor.choose("systems", ODD_SYSTEM)
    assert visitor.chosen("a") + visitor.chosen("b") == [ODD_SYSTEM, "last"]


def test_a_difference_on_the_leaderboard_leads_to_its_worst_event(visitor):
    visitor.open("event=zoo&at=leaderboard")
    visitor.choose("summaries", "Shared words")
    assert "shared=true" in visitor.find("#board a").get_attribute("href")
    visitor.press("#board a")
    visitor.reads("#about", "vote:")
    visitor.reads("#tally", "The mean is +0.208, and this event has −0.125.")


def test_shared_words_light_up(visitor):
    pair, word = {"en": ("river flooded", "town"), "ar": ("غمر النهر", "المدينة")}[visitor.language]
    visitor.open("event=flood&systems=lead")
    visitor.sees(".prose mark")
    visitor.choose("summaries", "Shared words")
    visitor.sees(".reference mark", pair, word)
    visitor.sees(".sentence:first-child .pair", pair)
    visitor.sees(".sentence:first-child", ROSE[visitor.language])
