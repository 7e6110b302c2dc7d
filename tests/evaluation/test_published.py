"""The scores that MultiLing published in 2011, from the same files."""

import pytest

from polysum.evaluation.scorer import Scorer
from tests.evaluation import multiling2011

pytestmark = pytest.mark.shared


@pytest.fixture(scope="module")
def rescored():
    values = {}
    for language, event, references, summaries in multiling2011.events():
        scorer = Scorer(references, "perl", "multiling2011")
        for system, text in summaries.items():
            values[language, system, event] = scorer.score(text)
    return values


def compare(rescored, published, tolerance):
    """For each published value, whether ours is the same."""
    return {
        (language, system, event, metric): (
            abs(rescored[language, system, event][metric] - value) <= tolerance
        )
        for language in multiling2011.LANGUAGES
        for system, event, metric, value in published(language)
    }


def test_all_580_memog_values(rescored):
    same = compare(rescored, multiling2011.published_memog, 1e-6)
    assert (sum(same.values()), len(same)) == (580, 580)


def test_all_rouge_recalls_but_three_in_hebrew(rescored):
    same = compare(rescored, multiling2011.published_recalls, 2e-5)
    assert (sum(same.values()), len(same)) == (1737, 1740)
    assert {key[:3] for key in same if not same[key]} == {
        ("Hebrew", "ID2", "M008"),
        ("Hebrew", "ID2", "M009"),
    }
