"""The baselines, and what they and `coverage` promise alike."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from polysum.analysis.quotability import Quotability
from polysum.core.errors import PolysumError
from polysum.core.task import Budget, Task
from polysum.methods import centroid, coverage, lexrank, oracle, random
from polysum.methods.common.headings import find_headings
from tests.methods.coverage.stories import FLOOD, event, texts

every_selector = pytest.mark.parametrize("selector", [centroid, coverage, lexrank, oracle, random])
pieces = st.sampled_from(["Kell ", "river ", "He ", ". ", "\n", " / ", '"', "(", "河", "。"])
bodies = st.lists(pieces | st.text(max_size=8), max_size=40).map("".join)


def select(selector, source, words, references=("The river Orme flooded Kell.",), seed=0):
    task = Task(source, Budget.of(source.language, words), seed, references=references)
    return selector.select(task)


@every_selector
@given(st.lists(bodies, max_size=4), st.sampled_from(["en", "el", "zh", "ja"]), st.integers(1, 40))
def test_any_text_gives_distinct_source_sentences_within_the_budget(
    selector, articles, language, words
):
    source, budget = event(*articles, language=language), Budget.of(language, words)
    summary = select(selector, source, words)
    picks, own = summary.sentences, {(s.place, s.text) for s in source.sentences}
    assert sum(map(budget.cost, texts(summary))) <= budget.limit
    assert len(set(texts(summary))) == len(picks)
    assert all(
        (pick.citations[0].place, pick.text) in own and math.isfinite(pick.score) for pick in picks
    )
    flags = Quotability(source).is_junk if selector is coverage and own else find_headings(source)
    usable = (s for s, is_out in zip(source.sentences, flags, strict=True) if not is_out)
    assert picks or all(budget.cost(s.text) > budget.limit for s in usable)


@every_selector
def test_less_text_than_the_budget_is_all_taken_once(selector):
    lines = texts(select(selector, event(FLOOD[0], FLOOD[0]), 250))
    assert sorted(lines) == sorted(sentence.text for sentence in event(FLOOD[0]).sentences)


@every_selector
def test_one_word_is_its_own_summary(selector):
    assert texts(select(selector, event("Flood"), 5)) == ["Flood"]


@pytest.mark.parametrize("selector", [centroid, lexrank])
def test_the_sentence_that_links_the_others_is_the_most_central(selector):
    source = event("Rain soaked farms.\nWind broke masts.\nRain, wind, hail.\nHail dented cars.")
    assert texts(select(selector, source, 3)) == ["Rain, wind, hail."]


def test_lexrank_gives_the_stationary_ranks_of_a_star():
    source = event("Rain soaked farms.\nWind broke masts.\nRain, wind.")
    # With self-links, hub = 0.15 + 0.85 (hub / 3 + leaf), and hub + 2 leaf = 3.
    hub = (0.15 + 0.85 * 1.5) / (1 - 0.85 / 3 + 0.85 / 2)
    assert select(lexrank, source, 2).sentences[0].score == pytest.approx(hub)


def test_random_follows_the_seed_the_event_and_the_language():
    source = event(*FLOOD)
    first = texts(select(random, source, 60))
    assert texts(select(random, source, 60)) == first
    assert texts(select(random, source, 60, seed=1)) != first
    assert texts(select(random, replace(source, name="other"), 60)) != first
    assert texts(select(random, replace(source, language="fr"), 60)) != first


def test_the_oracle_finds_the_sentences_that_the_reference_copied():
    source = event(*FLOOD)
    copied = [source.sentences[index].text for index in (3, 7, 11)]
    reference = " ".join(copied)
    assert texts(select(oracle, source, len(reference.split()), (reference,))) == copied


def test_the_oracle_needs_references():
    with pytest.raises(PolysumError, match=r"flood \(en\): the oracle needs references"):
        select(oracle, event(*FLOOD), 50, references=())
