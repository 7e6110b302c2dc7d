"""Grouping makes mistakes, so these stories are given as they are."""

from dataclasses import replace

import pytest

from polysum.analysis.outliers import outliers
from polysum.analysis.quotability.standalone import stands_alone
from polysum.briefing.sources import StorySources, event_of
from polysum.briefing.story import StoryWriter
from polysum.core.task import Budget
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.methods.common.summarizer import Summarizer
from tests.briefing.piles import DAY_ONE, QUAKE, line, save, text_of

FOOTBALL = """The football club of Kelmar has sold its goalkeeper to a team from the capital.
The fee will pay for a new roof over the stadium, the club's chairman said."""
FUNERAL = "Thousands of mourners followed the coffins of the earthquake's victims through Kelmar."
CORRECTION = "The health ministry's weekly bulletin raised the earthquake's death toll to 40."


def told(folder, lines):
    pile = read_pile([save(folder / "pile.jsonl", lines)], ReadOptions())
    members = [replace(own, story="one") for own in pile.articles]
    return StoryWriter(["en"], 200, Summarizer.named()).write(StorySources(members), False)


def quoted(story):
    return {sentence.article for sentence in story.sentences}


@pytest.mark.parametrize("date", ["2024-03-04", "2024-03-01", ""])
def test_an_outlier_is_listed_but_not_quoted(tmp_path, date):
    story = told(tmp_path, [*DAY_ONE[:2], line("x", "Kelmar sells goalkeeper", FOOTBALL, date)])
    assert set() < quoted(story) <= {"q1", "q2"} and len(story.articles) == 3


def test_an_outlier_gives_no_headline_by_sharing_its_words(tmp_path):
    lines = [each | {"title": "What we know"} for each in DAY_ONE[:2]]
    outlier = line("x", "Kelmar football club sells goalkeeper on Monday", FOOTBALL)
    assert told(tmp_path, [*lines, outlier]).headline == "What we know"


def test_of_two_articles_neither_is_an_outlier(tmp_path):
    pile = save(tmp_path / "pile.jsonl", [DAY_ONE[0], line("x", "Sold", FOOTBALL)])
    assert not outliers(event_of(read_pile([pile], ReadOptions()).articles, "en"))


def test_a_line_on_another_event_than_the_headline_is_left_out(tmp_path):
    story = told(tmp_path, [DAY_ONE[0], line("x", "Sold", FOOTBALL)])
    assert story.headline == DAY_ONE[0]["title"] and quoted(story) == {"q1"}


def test_a_later_day_in_other_words_is_no_outlier(tmp_path):
    later = line("x", "Kelmar buries its dead", FUNERAL, "2024-03-07")
    assert FUNERAL in text_of(told(tmp_path, [*DAY_ONE[:2], later]))


def test_an_outlier_still_corrects_a_toll(tmp_path):
    early = [each | {"date": "2024-03-04T08:00"} for each in DAY_ONE[:2]]
    late = line("x", "Ministry bulletin", f"{CORRECTION}\n{FOOTBALL}", "2024-03-04T20:00")
    text = text_of(told(tmp_path, [*early, late]))
    assert CORRECTION in text and "goalkeeper" not in text and "12" not in text


def test_a_first_line_that_depends_on_its_context_is_passed_over(tmp_path):
    leaning = "This comes after an earthquake struck the port of Kelmar and cut power to the town."
    story = told(tmp_path, [*DAY_ONE[:2], line("x", "Kelmar earthquake", leaning)])
    assert quoted(story) == {"q1", "q2"}


def test_a_line_deep_in_an_article_needs_a_second_source_unless_lines_are_scarce(tmp_path):
    backed = "Families slept in the football stadium, as half of the town had no power."
    pieced = "The governor of the province blocked the stadium road near the hospitals."
    first = DAY_ONE[0] | {"text": f"{DAY_ONE[0]['text']}\n\n{backed}\n\n{pieced}"}
    third = line("q3", "Kelmar earthquake", QUAKE.splitlines()[0].replace("struck", "hit"))
    other = DAY_ONE[1] | {"text": f"{DAY_ONE[1]['text']}\n\nThe province's hospitals are full."}
    pile = read_pile([save(tmp_path / "pile.jsonl", [first, other, third])], ReadOptions())
    event = event_of(pile.articles, "en")
    backed_at, at = map([own.text for own in event.sentences].index, (backed, pieced))
    assert stands_alone(event, Budget(40))[[backed_at, at]].tolist() == [True, False]
    assert stands_alone(event, Budget(40), corroborated={at})[at]
    assert stands_alone(event, Budget(200))[at]
