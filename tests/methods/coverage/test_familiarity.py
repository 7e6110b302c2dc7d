import json
import math

import pytest

from polysum.analysis.terms import terms_of
from polysum.core.task import Budget, Task
from polysum.methods.coverage import selection
from polysum.methods.coverage.model.familiarity import known_features, known_weights
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tests.methods.coverage.stories import FLOOD, event, texts
from tests.places import SHARED
from tools.known_weights import fit, labelled
from tools.streams import read_updates


def test_pairs_and_words_are_known_by_stem_and_counted_by_article():
    text = terms_of(event("Heavy rains flooded Kell."))
    known = event("Heavy rain fell. / More heavy rain came.", "A flood and heavy rain.").articles
    found = dict(zip(text.bigrams, known_features(text, known).tolist(), strict=True))
    assert found == {
        ("heavy", "rains"): [1, pytest.approx(math.log(3))],
        ("rains", "flooded"): [0, pytest.approx(math.log(2))],
        ("flooded", "kell"): [0, 0],
    }


def test_a_sentence_pieced_together_from_known_ones_gives_way_to_news():
    old = "The river Orme flooded the town of Kell as engineers closed the old stone bridge."
    new = "Looters emptied a pharmacy in Kell during the night, and police arrested three men."

    def summary(known):
        source = event(f"{FLOOD[2].splitlines()[0]}\n{old}\n{new}")
        return texts(selection.select(Task(source, Budget(31), known=known), model))

    model = load_weights(DEFAULT_WEIGHTS)
    assert old in summary(())
    assert new in summary(event(*FLOOD[:2]).articles)


def test_a_stream_is_cut_into_quarters_that_know_all_before_them(tmp_path):
    rows = [
        {"story": "s", "language": "en", "article": f"a{n}", "date": f"2024-03-0{n + 1}T10:00"}
        | {"sentence": 0, "text": f"Report {n} came.", "nuggets": [n]}
        for n in reversed(range(8))
    ]
    (path := tmp_path / "stream.jsonl").write_text("\n".join(map(json.dumps, rows)))
    found = [(u.known_facts, len(u.task.known), [*u.facts.values()]) for u in read_updates(path)]
    assert found == [(set(range(n)), n, [{n}, {n + 1}]) for n in (2, 4, 6)]


@pytest.mark.shared
def test_the_shipped_coefficients_are_the_fit_on_trec():
    updates = read_updates(SHARED / "data/streams/trec-ts.jsonl")
    assert fit([*map(labelled, updates)]) == pytest.approx(known_weights(), abs=0.01)
