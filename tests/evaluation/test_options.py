"""The settings of published work. The values for perl tokens are ROUGE-1.5.5's own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from polysum import PolysumError, Scorer, score
from polysum.evaluation.options import Options
from polysum.evaluation.porter import rouge_stem

SUMMARY = """ The children went to the flooded harbour, where two ferries sank.
Officials' statements blamed well-known faults in the sea wall.
An agreement on repairs was signed on Tuesday by the café's owners."""
REFERENCES = [
    "A child goes to the harbor as floods sink a ferry.\n"
    "The sea walls had known faults, an official stated.",
    "Two ferries were sunk in the flooding on Tuesday.\n"
    "Owners agreed to repair the wall, and signed agreements.",
]
METRICS = [
    "rouge1_recall",
    "rouge2_recall",
    "rouge3_precision",
    "rougeSU4_recall",
    "rougeLperl_recall",
    "rougeLperl_precision",
]
PERL = {
    "-m": ({"stem": True}, [0.76316, 0.27778, 0.04688, 0.31122, 0.52632, 0.29412]),
    "-m -l 15": (
        {"stem": True, "truncate_words": 15},
        [0.5, 0.17857, 0.08333, 0.20946, 0.4, 0.42857],
    ),
    "-m -b 70": (
        {"stem": True, "truncate_bytes": 70},
        [0.48276, 0.18519, 0.1, 0.20423, 0.31579, 0.5],
    ),
    "-m -s": (
        {"stem": True, "remove_stopwords": True},
        [0.85, 0.11111, 0.0, 0.35227, 0.55, 0.32353],
    ),
    "-f B": ({"multi_reference": "best"}, [0.61111, 0.17647, 0.0, 0.20652, 0.55556, 0.29412]),
}


@pytest.mark.parametrize(("options", "expected"), PERL.values(), ids=PERL)
def test_as_the_script_gives(options, expected):
    found = score(SUMMARY, REFERENCES, "perl", metrics=METRICS, **options)
    assert [found[name] for name in METRICS] == pytest.approx(expected, abs=1e-5)


def test_the_scripts_stems():
    words = "agreement professionals went mice better was possibly yelling hopping"
    assert (
        " ".join(map(rouge_stem, words.split()))
        == "agreem profess go mouse good was possibl yell hop"
    )


_TEXTS = st.text("ab c\n", max_size=40)


@given(_TEXTS, st.lists(_TEXTS.filter(str.strip), min_size=1, max_size=3))
def test_rouge_lsum_is_rouge_scores(summary, references):
    summary, *references = (" ".join(text) for text in (summary, *references))
    precision, recall, f = RougeScorer(["rougeLsum"]).score_multi(references, summary)["rougeLsum"]
    assert list(score(summary, references, metrics=["rougeLsum"]).values()) == pytest.approx(
        [recall, precision, f]
    )


def test_sentences_may_be_split_for_it():
    summary, references = "Boats sank. The port shut.", ["The port shut. Boats sank."]
    found = (
        score(summary, references, metrics=["rougeLsum_f"], split_sentences=is_so)
        for is_so in (False, True)
    )
    assert [each["rougeLsum_f"] for each in found] == pytest.approx([3 / 5, 1])


def test_another_languages_stems_and_stop_words():
    def recall(**options):
        return score(
            "Les bateaux coulent", ["Un bateau coule"], metrics=["rouge1_recall"], **options
        )["rouge1_recall"]

    assert [recall(), recall(stem=True, language="French")] == [0, 1 / 3]
    assert recall(stem=True, remove_stopwords=True, language="fr") == 1 / 2


@pytest.mark.parametrize("limit", [{"truncate_words": 4}, {"truncate_bytes": 12}])
@pytest.mark.parametrize(
    ("start", "rest"),
    [
        ("Ένα δύο\u00a0τρία\ntέσσερα", " πέντε"),
        ("港口关闭", "两艘船沉没"),
        ("เรือจมที่ท่าเรือในเมือง", " สองลำ"),
    ],
)
def test_text_past_the_limit_gains_nothing_in_any_metric_or_script(start, rest, limit):
    scorer = Scorer([rest + " " + start], **limit)
    assert scorer.score(start + rest) == scorer.score(start)
    assert Scorer([start], **limit).score(start + rest)["rouge1_f"] == 1


def test_a_preset_sets_everything_and_can_be_overruled():
    assert Scorer(REFERENCES, preset="duc2004").signature.partition("|")[2] == (
        "tokens:perl|graphs:standard|references:2|budget:none|truncate:665-bytes|stem:rouge-1.5.5"
        "|stopwords:none|multiref:pooled|rougeL:perl|sentences:lines"
    )
    assert (
        "truncate:9-words|stem:none"
        in Scorer(REFERENCES, preset="duc2004", truncate_words=9, stem=False).signature
    )
    hong = score(SUMMARY * 9, REFERENCES, tokens="perl", stem=True, truncate_words=100)
    assert score(SUMMARY * 9, REFERENCES, preset="hong2014")["rouge2_f"] == hong["rouge2_f"]


def test_the_signature_says_when_a_language_has_no_stemmer(caplog):
    assert "stem:snowball-fr|" in Scorer(["Oui."], stem=True, language="fr").signature
    assert "stem:none|" in Scorer(["כן"], stem=True, language="he").signature


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stem": True}, "need a language"),
        ({"remove_stopwords": True}, "need a language"),
        ({"language": "xx"}, "Unknown language"),
        ({"truncate_words": 0}, "1 or more"),
        ({"truncate_words": 1, "truncate_bytes": 1}, "not by both"),
        ({"stemming": True}, "Did you mean 'stem'"),
        ({"preset": "duc"}, "Choose from: duc2004"),
        ({"multi_reference": "max"}, "Choose from: pooled"),
    ],
)
def test_a_mistake_is_explained(options, message):
    with pytest.raises(PolysumError, match=message):
        Scorer(REFERENCES, **options)


def test_none_names_no_model_in_any_case():
    options = Options.of({"metrics": ["faithfulness"], "entailment": "None"})
    assert options.model_of(options.declared[0]) is None
