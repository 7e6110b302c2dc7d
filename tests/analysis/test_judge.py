"""The texts are model-written, and their people and places invented."""

from datetime import datetime

import numpy as np
import pytest

from polysum.analysis.relations import LIKELY, Judge, Statement
from polysum.analysis.relations.features import FEATURES, features_of
from polysum.analysis.relations.judge import RELATIONS
from tests.making import Reader
from tools.altered_pairs import altered
from tools.judge_weights import DESIGN, Table, fit
from tools.labelled_pairs import Labelled, published

MONDAY, TUESDAY = (published(datetime(2025, 4, day)) for day in (7, 8))
FIRST = "A landslide near Velmora killed 14 people on Sunday, officials said."
SECOND = "The landslide near Velmora killed at least 52 people, rescuers said."


def pair(evidence, claim, times=(None, None)):
    return Statement(evidence, "en", times[0]), Statement(claim, "en", times[1])


def feature(name, evidence, claim):
    return features_of([pair(evidence, claim)])[0, FEATURES.index(name)]


def test_support_runs_from_the_fuller_sentence_to_the_shorter():
    short = "A landslide near Velmora killed 14 people."
    full = f"{short[:-1]} and buried the railway station under mud and boulders."
    forward, backward = Judge().chances([pair(full, short), pair(short, full)]).supports
    assert forward > 0.9 and backward < 0.1


@pytest.mark.parametrize(
    ("times", "is_later"),
    [
        ((TUESDAY, MONDAY), True),
        ((MONDAY, TUESDAY), False),
        ((MONDAY, MONDAY), False),
        ((TUESDAY, None), False),
    ],
)
def test_another_toll_contradicts_but_overtakes_only_if_it_is_known_to_be_later(times, is_later):
    found = Judge().chances([pair(SECOND, FIRST, times)])
    assert found.supports[0] < 0.1 and found.contradicts[0] > LIKELY
    assert found.overtakes[0] > LIKELY if is_later else found.overtakes[0] == 0


def test_a_lead_overtakes_more_surely_than_a_sentence_far_down():
    claim = Statement(FIRST, "en", MONDAY)
    pairs = [(Statement(SECOND, "en", TUESDAY, position), claim) for position in (0, 20)]
    lead, deep = Judge().chances(pairs).overtakes
    assert lead > deep


def test_a_batch_gives_what_its_pairs_give_alone_even_if_they_have_no_words():
    texts = FIRST, SECOND, "", "…", "12", "It was not.", "9" * 400
    pairs = [pair(a, b, (TUESDAY, MONDAY)) for a in texts for b in texts]
    batch = Judge().chances(pairs)
    for relation in RELATIONS:
        alone = [getattr(Judge().chances([one]), relation)[0] for one in pairs]
        assert getattr(batch, relation) == pytest.approx(alone)
        assert all(0 <= chance <= 1 for chance in alone)
    assert Judge(Reader(1, 0)).chances([]).supports.shape == (0,)


def test_the_model_reads_neither_copies_nor_unrelated_pairs_and_decides_the_rest():
    reworded = pair(FIRST, "Fourteen people died in a mudslide close to Velmora.")
    pairs = [pair(FIRST, FIRST), pair(FIRST, "The orchestra will tour Japan."), reworded]
    agreeing, refusing = Reader(0.999, 0), Reader(0, 0.999)
    for reader, expected in (agreeing, [True, False, True]), (refusing, [True, False, False]):
        assert list(Judge(reader).chances(pairs, ["supports"]).supports > LIKELY) == expected
        assert reader.pairs == [(FIRST, reworded[1].text)]
    Judge(unused := Reader(1, 0)).by_words(pairs)
    assert unused.pairs == []


@pytest.mark.parametrize(
    ("name", "evidence", "has_it", "lacks_it"),
    [
        (
            "figure_changed",
            "The hall has 213 seats.",
            "The hall has 240 seats.",
            "It has 200 seats.",
        ),
        ("numbers_lacking", "Six thousand marched.", "600 marched.", "6,000 marched."),
        ("negation_dropped", "Orlov didn't resign.", "Orlov did resign.", "Orlov did not resign."),
        ("name_moved", "So Tarn beat Osk.", "So Osk beat Tarn.", "So Osk was beaten by Tarn."),
        (
            "claim_denied",
            "The bank denied that savers lost money, and opened two branches.",
            "Savers lost money.",
            "It opened two branches.",
        ),
    ],
)
def test_a_feature_tells_a_change_from_a_rewording(name, evidence, has_it, lacks_it):
    assert feature(name, evidence, has_it) > 0 == feature(name, evidence, lacks_it)


def test_every_feature_is_in_some_factor():
    factors = (factor for stage in DESIGN.values() for own in stage.values() for factor in own)
    assert set(FEATURES) <= {term.lstrip("+-") for factor in factors for term in factor.split()}


def test_a_fit_on_altered_copies_learns_to_refuse_a_changed_figure():
    texts = [
        f"The council has closed {n} schools in Velmora since the storm." for n in range(5, 65)
    ]
    pairs = list(altered([Labelled("own", *pair(text, text), True) for text in texts]))
    columns = dict(zip(FEATURES, features_of([one.pair for one in pairs]).T, strict=True))
    ones = np.ones(len(pairs))
    weights = fit(Table(pairs, columns | {"entailment": ones * np.nan}, ones, ones), ones > 0)
    supports = Judge(weights=weights).chances([one.pair for one in pairs]).supports
    labels = np.array([one.label for one in pairs])
    assert supports[labels == "copy"].min() > LIKELY > supports[labels == "altered figure"].max()
