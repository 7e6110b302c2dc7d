"""A run as users have them: many systems, some lacking a language, and untidy articles."""

import datetime
from dataclasses import replace
from itertools import product

import pytest
from selenium.webdriver import ActionChains

from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.settings import Scoring
from polysum.report.packing import pack_events
from polysum.report.page import Run, write_report
from polysum.report.stages import Stage
from tests.report.browser import emulate, resize
from tests.report.making import FILLER, write_batch
from tests.report.visitor import eventually

pytestmark = pytest.mark.slow

LONG = "mlie_autoencoder_with_a_long_name"
SCORING = Scoring(baseline="lead", metrics=["rouge2_recall", "autosummeng"])
# `coverage` comes first among the systems, and has only French.
RECALL = {"coverage": 0.5, LONG: 0.4, "kl": 0.3, "lexrank": 0.2, "lead": 0.1}
TITLES = {
    "a-back": {"el": "Επιστροφή", "en": "Fans are back", "fr": "Le retour des fans"},
    "b-stay": {"el": "Νίκη", "en": "Visitors stay", "fr": "Les touristes restent"},
    "c-race": {"el": "Tour: Γύρος", "en": "Rider wins the Tour", "fr": "Il gagne le Tour"},
}
SENTENCES = {"a-back": 60, "b-stay": 1, "c-race": 30}


def rows():
    for event, language in product(TITLES, ["el", "en", "fr"]):
        key = {"event": event, "language": language}
        sentences = [
            {"article": "one", "position": at, "paragraph": at, "text": text}
            for at, text in enumerate(FILLER["en"][: SENTENCES[event]])
        ]
        for day, name in enumerate(["one", "two", "three"][: 2 + (language == "en")], 1):
            year = 2042 if (language, name) == ("fr", "one") else 2024
            about = {"title": TITLES[event][language], "date": datetime.date(year, 3, day)}
            yield "articles", key | about | {"article": name, "outlet": "", "url": ""}
            yield from (("sentences", key | own | {"article": name}) for own in sentences)
        yield "references", key | {"reference": "x", "text": "He said \x93no\x94.\x07"}
        for system, recall in RECALL.items():
            if system != "coverage" or language == "fr":
                own = key | {"system": system, "note": ""}
                text = "\n".join(sentence["text"] for sentence in sentences)
                yield "summaries", own | {"text": text, "sentences": sentences, "scored": True}
                own |= {"value": recall, "references": 1, "length": 98.5}
                yield from (("scores", own | {"metric": metric}) for metric in SCORING.metrics)
    link = {"event": "b-stay", "article": "one", "source": "en", "target": "fr"}
    yield "links", link | {"source_positions": [0], "target_positions": [0]}


@pytest.fixture(scope="module")
def uneven_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("uneven")
    files = write_batch(folder, rows())
    pack_events(files, folder / "batch0")
    write_tables(files["scores"], folder, SCORING, 0)
    entries = (f"2025-01-02 03:04:05,678 warning: event-{n}: is short\n" for n in range(5))
    (log := folder / "log").write_text("".join(entries))
    (benchmark := folder / "benchmark").write_text("s\tmax_rss\n5000\t12345\n")
    stages = [Stage("read_outside_summaries", [log], [benchmark, *[folder / "none"] * 999])]
    run = Run("uneven", 100, "", [folder / "batch0"], folder, SCORING, stages=stages)
    write_report(folder / "report.html", run)
    return (folder / "report.html").as_uri()


@pytest.fixture
def reader(chromium_visitor, uneven_page):
    return replace(chromium_visitor, page=uneven_page)


def test_back_and_forward_return_to_where_the_reader_was(visitor, uneven_page):
    visitor = replace(visitor, page=uneven_page, language="en")
    visitor.open("event=a-back&whole=true")
    visitor.run("scrollTo(0, document.body.offsetHeight - 1500)")
    deep = round(visitor.scroll)
    visitor.run("next.click()")
    visitor.reads("#about", "b-stay:")
    visitor.run("scrollTo(0, 200)")
    eventually(lambda: visitor.run("return Math.round(history.state.scroll)"), 200)
    for step, event, place in ("back", "a-back:", deep), ("forward", "b-stay:", 200):
        getattr(visitor.driver, step)()
        visitor.reads("#about", event)
        eventually(lambda: round(visitor.scroll), place)


def test_a_copied_address_opens_the_section_that_was_in_view(reader):
    reader.open("event=a-back")
    reader.press("nav a", "The run")
    for section in "summaries", "leaderboard":
        before = reader.driver.current_url
        reader.run(f"{section}.scrollIntoView()")
        eventually(lambda before=before: reader.driver.current_url != before, True)
        reader.go(reader.driver.current_url)
        assert abs(reader.run(f"return {section}.getBoundingClientRect().top")) < 1


def test_search_ranks_whole_words_first_and_shows_the_readers_headline(reader):
    reader.open("event=a-back")
    reader.search("Tour")
    reader.sees("#matches", "3 of 3 events. Here: Rider wins the Tour")
    assert [own[:6] for own in reader.texts("#event option")] == ["c-race", "b-stay", "a-back"]
    reader.search("retour")
    reader.sees("#matches", "1 of 3 events. Here, in French: Le retour des fans")


def test_every_warning_is_counted_and_listed(reader):
    reader.open()
    reader.sees("nav .alert", "5 warnings")
    reader.sees("#warnings li", *(f"event-{n}: is short" for n in range(5)))


def test_the_source_panel_says_why_a_language_is_missing(reader):
    reader.open("event=b-stay&article=one&sentence=0")
    reader.sees("#translations :is(h4, .caption)", "French", "Not aligned with English: Greek.")
    reader.open("event=b-stay&article=three&sentence=0")
    reader.sees("#translations .caption", "No translation of this article: French, Greek.")


def test_windows_quotes_are_shown_and_copied_as_quotes(reader):
    reader.open("event=b-stay")
    reader.sees(".reference .prose", "He said “no”.")
    reader.press(".reference button", "Copy")
    assert reader.clipboard().strip() == "He said “no”."


def test_the_leaderboard_gives_the_corrected_p_and_what_a_difference_covers(reader):
    reader.open("scope=all")
    # A win in each of three events has p = 2 / 2³, and Holm's correction is for four tests.
    reader.sees("#board tbody tr:first-child td:nth-of-type(4)", "1.000 raw 0.250")
    notes = [own for own in reader.texts("#board th small") if own.startswith("difference")]
    assert notes == ["difference in French only"]
    reader.reads("#board tbody tr:last-child", "difference in French only")


def test_the_page_and_the_copied_table_round_words_alike(reader):
    reader.open("scope=en")
    reader.sees("#board tbody .words", *["98"] * 4)
    reader.press("#copy-board button", "Copy as Markdown")
    assert "| lead | 98 |" in reader.clipboard()


def test_the_default_pair_has_scores_and_stays(reader):
    reader.open("event=b-stay")
    reader.choose("order", "by difference")
    assert reader.chosen("a") + reader.chosen("b") == [LONG, "kl"]
    reader.reads("#tally", "ahead in 3")
    reader.choose("language", "French")
    reader.choose("systems", "lead")
    assert reader.chosen("a") + reader.chosen("b") == [LONG, "kl"]


def test_a_double_click_on_close_hits_nothing_behind(reader):
    reader.open("event=b-stay")
    reader.open_source("Gauge 0")
    close = reader.find("#source button", "Close")
    x, y = reader.run("const { x, y } = arguments[0].getBoundingClientRect(); return [x, y]", close)
    reader.run(f"next.style.cssText = 'position: fixed; width: 9rem; left: {x}px; top: {y}px'")
    ActionChains(reader.driver).double_click(close).pause(0.5).perform()
    reader.settle()
    assert not reader.all("#source[open]") and "event=b-stay" in reader.driver.current_url
    reader.press("#next")
    reader.reads("#about", "c-race:")


def test_one_mistyped_date_renumbers_nothing(reader):
    reader.open("event=b-stay")
    assert [own[-10:] for own in reader.texts("#articles li")] == [
        f"{day} Mar 2024" for day in (1, 2, 3)
    ]


WIDER_THAN_THE_PAGE = """
const edge = document.documentElement.clientWidth + 1;
return [...document.querySelectorAll("body *")]
    .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > edge)
    .map((each) => each.outerHTML.slice(0, 60));
"""


@pytest.mark.parametrize(
    "view", ["order=difference&search=tour", "across=languages", "article=one&sentence=0"]
)
def test_nothing_overflows_at_320_pixels(reader, view):
    resize(reader.driver, 320, 640)
    reader.open(f"event=b-stay&{view}")
    assert reader.run(WIDER_THAN_THE_PAGE) == []
    assert reader.run("return document.body.scrollWidth <= document.body.clientWidth")


@pytest.mark.parametrize("width", [768, 1024, 1280])
def test_the_reference_stays_beside_any_number_of_summaries(reader, width):
    resize(reader.driver, width, 800)
    reader.open("event=b-stay&" + "&".join(f"systems={name}" for name in RECALL))
    cards = reader.all(".card")
    assert len(cards) == 6 and len({card.rect["y"] for card in cards}) == 1
    reader.run("cards.scrollIntoView()")
    assert reader.is_in_view(reader.find(".reference .prose"))
    assert reader.run("return document.documentElement.scrollWidth <= innerWidth")


def test_print_names_the_system_of_each_summary(reader):
    reader.open("event=b-stay&across=languages&system=lexrank")
    emulate(reader.driver, "print")
    reader.sees(".card:not(.reference) header .caption bdi", *["lexrank"] * 3)
