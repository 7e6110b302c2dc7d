import pytest

from tests.alignment.damaged import link_f1, linked_pairs
from tests.benchmarks.alignment import aligned, multiling2011, multiling_pairs, other_articles
from tests.text.ntrex import LANGUAGES, held_out

pytestmark = pytest.mark.shared


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_link_f1_after_merging_and_dropping_sentences(language):
    assert link_f1(linked_pairs, ("en", language), held_out(), seeds=[0, 1]) >= 0.95


def test_translations_are_told_from_other_articles_on_the_same_event():
    pairs = [pair for pair in multiling_pairs(multiling2011()) if pair[0].language == "en"]
    kept, shared = aligned(pairs)
    assert kept >= 0.99 * shared > 0
    assert aligned(other_articles(pairs))[0] <= 0.01 * shared
