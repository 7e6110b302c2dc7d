"""Values from ROUGE-1.5.5 and from the Java program of NPowER's author."""

import json
from pathlib import Path

import pytest

from polysum.evaluation.scorer import score
from tests.places import SHARED


def read_cases(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def check(case):
    texts = case["summary"], case["references"]
    for tokens, families in case["rouge"].items():
        expected = {
            f"{family}_{part}": value
            for family, parts in families.items()
            for part, value in parts.items()
        }
        found = score(*texts, tokens=tokens, metrics=list(families))
        assert found == pytest.approx(expected, abs=2e-5), (case["id"], tokens)
    for graphs, expected in case["graphs"].items():
        found = score(*texts, graphs=graphs, metrics=list(expected))
        assert found == pytest.approx(expected, abs=1e-6), (case["id"], graphs)


@pytest.mark.parametrize(
    "case", read_cases(Path(__file__).with_name("cases_own.jsonl")), ids=lambda case: case["id"]
)
def test_own_texts_score_as_in_the_original_programs(case):
    check(case)


@pytest.mark.shared
def test_ntrex_texts_score_as_in_the_original_programs():
    cases = read_cases(SHARED / "metrics/cases_ntrex.jsonl")
    assert len(cases) == 45
    for case in cases:
        check(case)
