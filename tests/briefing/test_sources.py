"""What a briefing and a summary claim beside their lines: sources, and figures that differ."""

import numpy as np
import pytest

import polysum
from polysum import PolysumError
from polysum.models import entailment, hub
from polysum.paths import RESOURCES
from tests.briefing.piles import DAY_ONE, RAISED_TOLL, briefed, line, names, story_of

FOUND = "The crown stolen from the museum in Varo has been found in a canal, police said."


@pytest.mark.parametrize(
    ("language", "claim", "other"),
    [
        ("en", FOUND, "The crown stolen from the museum in Varo has not been found, police said."),
        ("en", FOUND, "Police said the museum in Varo had no alarm when the crown was stolen."),
        (
            "fr",
            "Le maire de Valcourt a démissionné mardi après le vote du conseil municipal.",
            "Le conseil municipal de Valcourt doit entendre le maire sur le budget.",
        ),
        (
            "de",
            "Die Werft in Harlesund entlässt im Frühjahr 400 Beschäftigte.",
            "Die Werft in Harlesund hat im Frühjahr ein Schiff ausgeliefert.",
        ),
    ],
)
def test_the_same_subject_is_no_support(language, claim, other):
    articles = {"a": claim, "b": other}
    summary = polysum.summarize({k: f"Title\n\n{v}" for k, v in articles.items()}, language)
    assert summary.sentences and not any(own.supported_by for own in summary.sentences)


def test_the_report_that_the_crown_is_missing_does_not_support_its_recovery():
    summary = polysum.summarize(RESOURCES / "demo/events/museum-theft/en", "en", 70)
    [found] = (own for own in summary.sentences if "was found" in own.text)
    assert found.supported_by == ()


@pytest.fixture
def model_reads(monkeypatch):
    """The default model is installed, and reads as the given function does."""
    monkeypatch.delenv("POLYSUM_ENTAILMENT")
    for module in entailment, hub:
        monkeypatch.setattr(module, "is_installed", lambda: True)
    return lambda read: monkeypatch.setattr(entailment.EntailmentModel, "read", read)


def sources_of_the_lead(tmp_path, lines, **options):
    return story_of(briefed(tmp_path, lines, **options), "q1").sentences[0].sources


def test_the_default_model_decides_what_words_leave_in_doubt(tmp_path, model_reads):
    model_reads(lambda self, pairs: np.tile([0.999, 0.0], (len(pairs), 1)))
    assert sources_of_the_lead(tmp_path, DAY_ONE) == 2
    model_reads(lambda self, pairs: np.tile([0.0, 0.999], (len(pairs), 1)))
    assert sources_of_the_lead(tmp_path, DAY_ONE) == 1


def cannot_load(self, pairs):
    raise hub.ModelError("/home/me/model: the entailment model cannot be loaded")


def test_only_a_model_that_was_named_must_load(tmp_path, model_reads, caplog):
    model_reads(cannot_load)
    briefing = briefed(tmp_path, DAY_ONE)
    assert briefing.stories == briefed(tmp_path, DAY_ONE, entailment="none").stories
    assert "by words alone" in briefing.notes[0] and "/home/me" not in briefing.render("html")
    assert "/home/me/model" in caplog.text
    with pytest.raises(PolysumError, match="cannot be loaded"):
        briefed(tmp_path, DAY_ONE, entailment=entailment.DEFAULT_ENTAILMENT)


def test_summarize_uses_a_model_only_when_told(model_reads):
    model_reads(cannot_load)
    articles = [f"{own['title']}\n\n{own['text']}" for own in DAY_ONE[:2]]
    assert polysum.summarize(articles, "en").sentences
    with pytest.raises(PolysumError, match="cannot be loaded"):
        polysum.summarize(articles, "en", entailment=entailment.DEFAULT_ENTAILMENT)


@pytest.mark.parametrize(
    "text",
    [
        "The youngest of the dead in the earthquake in the port of Kelmar was only 7.",
        "Three dead fishermen were brought ashore after the earthquake in the port of Kelmar.",
        "Officials named the dead of the earthquake in the port of Kelmar, some as young as 9.",
    ],
)
def test_a_later_age_or_part_is_no_toll(tmp_path, text):
    later = line("q4", "Port of Kelmar mourns after earthquake", text, "2024-03-06", outlet="Sun")
    story = story_of(briefed(tmp_path, [*DAY_ONE, RAISED_TOLL, later]), "q1")
    assert "q4" in names(story)
    assert [[own.value for own in box.reports] for box in story.figures] == [[31, 12]]


def test_a_toll_that_is_corrected_downwards_comes_first(tmp_path):
    text = "The earthquake in the port of Kelmar has killed 28 people, officials said today."
    later = line("q4", "Kelmar earthquake toll is 28", text, "2024-03-06", outlet="Sun")
    story = story_of(briefed(tmp_path, [*DAY_ONE, RAISED_TOLL, later]), "q1")
    assert [own.value for own in story.figures[0].reports] == [28, 31, 12]
