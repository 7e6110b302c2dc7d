"""Which stories share a topic. All texts are model-written."""

import random

import numpy as np
import pytest

from polysum.ingest.parsing import parse_article
from polysum.readers.common.interface import RawArticle
from polysum.stories import subjects
from polysum.stories.topics import best_links_joined, topics_of
from tests.stories.measures import pairwise_f1

COUP = [
    "Army seizes power in Vorlandia|Soldiers seized power in Vorlandia and arrested Ostrek.",
    "Airlines cancel flights to Vorlandia|Planes to Vorlandia are grounded since Ostrek fell.",
    "Copper jumps on Vorlandian turmoil|Traders fear that mines in Vorlandia close without Ostrek.",
    "Putsch in Worlandien|In Worlandien hat das Militär Ostrek abgesetzt.|de",
]
ONE_NAME = [
    "Trump bans big investors from buying homes|Mortgage lenders doubt that Donald Trump can.",
    "Trump takes more aspirin than doctors advise|Cardiologists warned Donald Trump of bruising.",
    "Trump pardons a jailed rapper|The musician thanked Donald Trump outside the prison gates.",
    "Trump orders a ballroom for banquets|Architects showed Donald Trump marble and chandeliers.",
    "Trump threatens tariffs on wine|Vintners fear that Donald Trump will tax their bottles.",
    "Trump's golden phone is delayed|Buyers still await the handset that Donald Trump promised.",
]
ALIKE_IN_SPELLING = [
    "Late goal earns Brighton a draw|A header in stoppage time gave Brighton a point at home.",
    "Funeral held for Brigitte Bardot|Mourners lined the harbour for the actress Brigitte Bardot.",
]
PILE = [*COUP, *ONE_NAME, *ALIKE_IN_SPELLING]


def stories(lines):
    def article(title, text, language="en"):
        return parse_article(RawArticle(text, title, name=title), language)

    return [[article(*line.split("|"))] for line in lines]


def test_a_crisis_is_a_topic_and_a_well_known_name_or_a_like_spelling_is_none():
    assert pairwise_f1(topics_of(stories(PILE), None).labels, "aaaabcdefghi") == 1


def test_two_angles_on_one_event_share_a_topic_by_its_obscure_names():
    vote = [
        "Kellport dockers vote to strike|Dockers at Kellport voted to strike against Orvane.",
        "Strike vote passes at Kellport|A vote to strike against Orvane passed at Kellport.",
    ]
    ships = [
        "Ships queue as cranes stop|Ships queued off Kellport as Orvane stopped its cranes.",
        "Cranes stop and ships wait|Orvane stopped the cranes of Kellport, and ships had to wait.",
    ]
    pile = [[one for [one] in stories(own)] for own in (vote, ships)]
    assert pairwise_f1(topics_of(pile + stories(ALIKE_IN_SPELLING), None).labels, "aabc") == 1


def test_a_round_up_joins_one_large_topic_and_does_not_bridge_two():
    pairs, chances, sizes = np.array([[0, 1], [1, 2]]), np.array([0.8, 0.9]), np.array([20, 1, 90])
    assert pairwise_f1(best_links_joined(pairs, chances, sizes), "abb") == 1


def test_a_story_at_a_topics_edge_is_the_least_typical_of_it():
    edge = (
        "Chess final moves from Vorlandia|The organisers chose a hotel by a lake for the players."
    )
    found = topics_of(stories([*COUP[:3], edge]), None).typicality(range(4))
    assert (found.argmin(), found.max()) == (3, 1)


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_the_stories_makes_no_difference(seed):
    order = random.Random(seed).sample(range(len(PILE)), len(PILE))
    found, shuffled = (topics_of(stories(own), None) for own in (PILE, [PILE[at] for at in order]))
    assert shuffled.labels == [found.labels[at] for at in order]
    assert list(shuffled.chances(0, [1, 2])) == list(found.chances(order[0], order[1:3]))


def test_a_large_pile_has_the_same_topics_in_parts(monkeypatch):
    whole = topics_of(stories(PILE), None).labels
    monkeypatch.setattr(subjects, "_ROWS_AT_ONCE", 5)
    monkeypatch.setattr(subjects, "_PAIRS_AT_ONCE", 7)
    assert topics_of(stories(PILE), None).labels == whole


def test_the_chance_of_one_topic_is_given_for_any_two_stories():
    found = topics_of(stories(PILE), None)
    same, unrelated = found.chances(0, [1, 5])
    assert same > 0.5 > 0.1 > unrelated
    assert found.chances(1, [0])[0] == pytest.approx(same)
    assert not len(found.chances(0, []))


@pytest.mark.parametrize("lines", [[], COUP[:1], ["The|It is.", "A|So it was."], ["1|2", "3|4"]])
def test_stories_with_nothing_to_compare_stay_apart(lines):
    assert sorted(topics_of(stories(lines), None).labels) == list(range(len(lines)))
