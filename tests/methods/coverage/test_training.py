from dataclasses import replace

import pytest

from polysum.core.errors import PolysumError
from polysum.core.records import Translation
from polysum.core.task import Budget, Task
from polysum.methods.coverage import selection, training
from polysum.methods.coverage.fitting.prices import fit_lead_price
from polysum.methods.coverage.fitting.samples import draw
from polysum.methods.coverage.model.weights import Model
from tests.methods.coverage.fitting import fit, fit_held_out
from tests.methods.coverage.stories import made_up


def task(name, language="en", copied=0):
    """The reference copies the sentence at one position of every article."""
    event = made_up(name, language)
    reference = " ".join(article.sentences[copied].text for article in event.articles)
    return Task(event, Budget(40), references=(reference,))


def positions(model):
    return [own.position for own in selection.select(task("new"), model).sentences]


def test_the_weights_learn_where_the_references_copy_from():
    assert positions(fit([task(f"e{n}") for n in range(8)], 0)) == [0, 0, 0, 0]
    _, *rest = positions(fit([task(f"e{n}", copied=7) for n in range(8)], 0))
    assert (min(rest) >= 5, max(rest)) == (True, 7)


@pytest.mark.parametrize(
    ("copied", "events", "sign"), [([0], 6, 1), ([1], 6, -1), ([0, 1], 6, 0), ([0], 4, 0)]
)
def test_leads_get_a_price_only_where_enough_events_of_every_corpus_agree(copied, events, sign):
    """A corpus copies from one position. The weights like the top of an article a little."""
    samples = [
        sample
        for at in copied
        for sample in draw(str(at), [task(f"e{n}", copied=at) for n in range(events)], 10_000, 0)
    ]
    model = Model(None, {"words_before": -0.3})
    price = fit_lead_price(model, [(s.corpus, s.event, s.trial) for s in samples])
    assert (price > 0) - (price < 0) == sign


def test_a_held_out_fit_ignores_that_event_in_every_language():
    tasks = [task(name, language) for name in "abc" for language in ("en", "fr")]
    changed = [task("a", "en", copied=5), task("a", "fr", copied=6), *tasks[2:]]
    before, after = dict(fit_held_out(tasks, 0)), dict(fit_held_out(changed, 0))
    assert before[frozenset("a")] == after[frozenset("a")] == fit(tasks[2:], 0)
    assert before[frozenset("b")] != after[frozenset("b")]
    assert [before[frozenset("a")].has_seen(t.event) for t in tasks] == [False] * 2 + [True] * 4


def test_a_model_has_seen_the_translations_of_its_events():
    french = made_up("a", "fr")
    model = fit([replace(task("a"), translations={"fr": Translation(french, {})})], 0)
    assert model.has_seen(french)


def test_many_events_share_ten_folds_and_those_without_references_get_one():
    tasks = [task(f"e{n}") for n in range(23)] + [replace(task("bare"), references=())]
    folds = fit_held_out(tasks, 0)
    assert len(folds) == 11
    for one in tasks:
        [model] = [model for names, model in folds if one.event.name in names]
        assert not model.has_seen(one.event)


def test_a_large_corpus_is_sampled_by_the_seed_whatever_its_order(monkeypatch):
    monkeypatch.setattr(training, "MOST_CONCEPTS", 1000)
    tasks = [task(f"e{n}") for n in range(8)]
    assert fit(tasks, 0) == fit(tasks[::-1], 0) != fit(tasks, 1)
    assert positions(fit(tasks, 0)) == [0, 0, 0, 0]


def test_too_few_references_are_refused():
    bare = replace(task("b"), references=())
    with pytest.raises(PolysumError, match="needs an event with references"):
        fit([bare], 0)
    with pytest.raises(PolysumError, match="at least 2 events with references, and there is 1"):
        fit_held_out([task("a"), task("a", "fr"), bare], 0)


def test_references_that_share_no_concept_with_their_articles_are_refused():
    with pytest.raises(PolysumError, match="share no pair of words"):
        fit([replace(task("a"), references=("Nothing alike here.",))], 0)
