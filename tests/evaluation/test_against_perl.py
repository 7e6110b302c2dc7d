"""The settings of published work, against the programs that define them."""

import json
import re
from itertools import islice

import pytest
from rouge_score.rouge_scorer import RougeScorer

import polysum
from polysum.evaluation.porter import rouge_stem
from tests.evaluation import multiling2011, perl_rouge
from tests.places import SHARED

pytestmark = pytest.mark.shared
METRICS = ["rouge1", "rouge2", "rouge3", "rouge4", "rougeSU4", "rougeLperl"]
SETTINGS = {
    "-m": {"stem": True},
    "-m -l 100": {"stem": True, "truncate_words": 100},
    "-m -b 665": {"stem": True, "truncate_bytes": 665},
    "-s": {"remove_stopwords": True},
    "-m -s -f B": {"stem": True, "remove_stopwords": True, "multi_reference": "best"},
}


@pytest.fixture(scope="module")
def cases():
    """200 summaries: all of MultiLing's English ones, with French ones for their accents."""
    events = [
        event
        for name in ("English", "French", "Czech")
        for event in multiling2011.events()
        if event[0] == name
    ]
    return list(
        islice(
            (
                (text, references)
                for *_, references, own in events
                for text in own.values()
                if text.strip()
            ),
            200,
        )
    )


@pytest.mark.parametrize("flags", SETTINGS)
def test_200_real_summaries_agree_with_the_script(cases, flags, tmp_path):
    perl_rouge.prepare(tmp_path, cases)
    has_l = "-b" in flags or "-f" in flags  # Its ROUGE-L takes most of its time.
    expected = perl_rouge.run(tmp_path, f"-n 4 -2 4 -u {flags} {'' if has_l else '-x'}")
    ours = [polysum.score(*case, "perl", metrics=METRICS, **SETTINGS[flags]) for case in cases]
    assert len(expected) == 200 * (10 + 2 * has_l)
    assert {(at, name): ours[at][name] for at, name in expected} == pytest.approx(
        expected, abs=2e-5
    )


def test_every_word_of_a_corpus_has_the_scripts_stem(tmp_path):
    lines = (SHARED / "data/summaries/multinews.jsonl").read_bytes().splitlines()
    words = sorted(
        {w for line in lines for w in re.findall("[a-z]{4,}", json.loads(line)["text"].lower())}
    )
    perl_rouge.prepare(tmp_path, [("\n".join(words), ["none"])])
    assert len(words) > 10_000 and perl_rouge.stems(tmp_path) == set(map(rouge_stem, words))


def test_the_rouge_score_preset_is_rouge_scores(cases):
    peer = RougeScorer(["rouge1", "rouge2", "rougeL", "rougeLsum"], use_stemmer=True)
    for summary, references in cases[::4]:
        ours = polysum.score(summary, references, preset="rouge-score")
        for family, theirs in peer.score_multi(references, summary).items():
            assert [
                ours[f"{family}_{part}"] for part in ("precision", "recall", "f")
            ] == pytest.approx(theirs)
