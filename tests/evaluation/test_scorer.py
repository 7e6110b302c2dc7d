import math

import pytest

from polysum import __version__
from polysum.core.errors import PolysumError
from polysum.evaluation.preparation import drops_most, perl_tokens
from polysum.evaluation.registry import known_values
from polysum.evaluation.scorer import Scorer, score

REFERENCES = ["The storm closed the harbour.", "Twelve boats sank."]


def test_a_family_stands_for_its_three_metrics_and_the_order_is_fixed():
    values = score("Boats sank.", REFERENCES, metrics=["memog", "rouge2", "rouge2_f"])
    assert list(values) == ["rouge2_recall", "rouge2_precision", "rouge2_f", "memog"]
    assert tuple(score("Boats sank.", REFERENCES)) == tuple(known_values())[:15]


def test_one_summary_leaves_no_trace_on_the_next():
    scorer = Scorer(REFERENCES)
    scorer.score("The storm sank unheard-of numbers of boats.")
    assert scorer.score("Boats sank.") == score("Boats sank.", REFERENCES)


def test_the_signature_names_the_settings():
    assert Scorer(REFERENCES, "perl", "multiling2011").signature == (
        f"polysum:{__version__}|tokens:perl|graphs:multiling2011|references:2"
        "|budget:none|truncate:none|stem:none|stopwords:none|multiref:pooled|rougeL:whole"
        "|sentences:lines"
    )


def test_rouge_l_follows_a_long_reference_to_its_end():
    words = [f"w{number}" for number in range(3000)]
    values = score(" ".join(["w2999", *words[::3]]), [" ".join(words)], metrics=["rougeL"])
    assert (values["rougeL_recall"], values["rougeL_precision"]) == (1 / 3, 1000 / 1001)


def test_references_that_tie_on_rouge_l_give_the_higher_recall_in_either_order():
    references = ["a b c d e f", "a x"]
    expected = {"rougeL_recall": 1 / 2, "rougeL_precision": 1 / 2, "rougeL_f": 1 / 2}
    for ordered in (references, references[::-1]):
        assert score("a b", ordered, metrics=["rougeL"]) == expected


def test_perl_tokens_are_found_before_they_are_lower_cased():
    assert perl_tokens("Élèves İzmir 3\u212a G20") == ["l", "ves", "zmir", "3", "g20"]


def test_perl_tokens_drop_most_of_greek_but_not_of_french():
    assert drops_most("perl", "Ο σεισμός του 2021")
    assert not drops_most("perl", "Les élèves ont déjà quitté l'école")
    assert not drops_most("perl", "...")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"references": "One text."}, "a list of one text or more"),
        ({"references": []}, "a list of one text or more"),
        ({"references": ["Text.", " \n"]}, "Reference 2 of 2 is empty"),
        ({"references": [b"Text."]}, "Reference 1 must be a str, not a bytes"),
        ({"tokens": "ascii"}, "'ascii'. Choose from: unicode, perl"),
        ({"graphs": "2011"}, "'2011'. Choose from: standard"),
        ({"metrics": ["rouge5"]}, "'rouge5'. Choose from: rouge1"),
        ({"metrics": "rouge2"}, "a list of one name or more"),
        ({"metrics": []}, "a list of one name or more"),
    ],
)
def test_a_mistake_is_explained(arguments, message):
    with pytest.raises(PolysumError, match=message):
        Scorer(**{"references": REFERENCES, **arguments})


LONG_LINE = " ".join(f"w{number % 700}" for number in range(3000))


@pytest.mark.parametrize("summary", ["?! ...", "w1 w2 w3"])
@pytest.mark.parametrize("reference", ["?! ...", ".", LONG_LINE], ids=["marks", "stop", "long"])
def test_punctuation_alone_and_a_long_line_get_finite_scores(summary, reference):
    assert all(map(math.isfinite, score(summary, [reference]).values()))
