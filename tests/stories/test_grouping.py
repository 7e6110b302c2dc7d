import random
from dataclasses import replace

import pytest

from polysum.analysis.signals import signals_of
from polysum.ingest.parsing import parse_article
from polysum.readers.common.interface import RawArticle
from polysum.stories.blocks import blocks_of
from polysum.stories.copies import find_originals
from polysum.stories.grouping import group
from tests.briefing.piles import BEES, CHESS, DAY_ONE, MERGER, MERGER_AGAIN, QUAKE, QUAKE_AGAIN
from tests.places import DEMO, SHARED
from tests.stories.measures import pairwise_f1
from tools.labelled_piles import events_in, read_corpus

CHINESE = (
    "周一，凯尔马港发生地震，造成十二人死亡。地震震塌了一座市场，半个城镇停电。"
    "首都的救援队从海上赶到，因为沿海公路已经中断。医院呼吁市民献血，全省学校将停课一周。"
)


def article(text, title="", language="en"):
    prose = RawArticle(text.replace("\n", "\n\n"), title, headline_will_do=True)
    return parse_article(replace(prose, name="a"), language)


def score(pile, **options):
    grouped = group([one.article for one in pile], **options)
    return pairwise_f1([one.story for one in grouped], [one.story for one in pile])


def test_pairwise_f1():
    # Of three true pairs and two found, one is both.
    assert pairwise_f1("aabb", "xxxy") == pytest.approx(2 * (1 / 2) * (1 / 3) / (1 / 2 + 1 / 3))


@pytest.mark.parametrize("language", ["en", "fr", "el"])
@pytest.mark.parametrize("events", [1, 3])
def test_the_demos_events_are_found_again(language, events):
    pile = [one for one in events_in(DEMO / "events") if one.article.language == language]
    assert score(pile[: 4 * events]) == 1


def test_unrelated_articles_stay_alone():
    grouped = group([article(text) for text in (QUAKE, MERGER, CHESS, BEES, "…", "12")])
    assert len({each.story for each in grouped}) == 6


def test_two_events_of_one_kind_stay_apart_and_so_do_two_senses_of_a_word():
    elsewhere = (
        "An earthquake killed nine people in Brisa, Peru, and cut power to half of the town.",
        "Rescue teams reached Brisa in Peru, where an earthquake killed nine people and cut power.",
    )
    strikes = (
        "Rail workers will strike after pay talks broke down.",
        "An air strike hit a fuel depot overnight.",
    )
    grouped = group([article(text) for text in (QUAKE, QUAKE_AGAIN, *elsewhere, *strikes)])
    assert pairwise_f1([each.story for each in grouped], "aabbcd") == 1


def test_known_stories_neither_split_nor_merge():
    pile = [
        replace(article(text), story=story)
        for text, story in [(QUAKE, "a"), (QUAKE_AGAIN, "b"), (CHESS, "a")]
    ]
    grouped = group([*pile, article(BEES)])
    assert [each.story for each in grouped[:3]] == ["a", "b", "a"] and grouped[3].story not in "ab"


def test_a_wrong_merge_comes_apart_and_draws_no_more_articles():
    known = [replace(article(text), story="a") for text in (QUAKE, QUAKE_AGAIN, MERGER)]
    pile = [*known, *map(article, (MERGER_AGAIN, CHESS, BEES))]
    stories = [own.story for own in group(pile, settled=())]
    assert stories[:2] == ["a", "a"] and pairwise_f1(stories, "aabbcd") == 1
    assert [own.story for own in group(pile, settled={"a"})][:3] == ["a"] * 3


def test_blocks_are_bounded_and_keep_related_articles_together():
    pile = [article(each["text"], each["title"]) for each in DAY_ONE]
    blocks = blocks_of(signals_of(pile, None), [""] * 6, size=2)
    assert sorted(block.tolist() for block in blocks) == [[0, 1], [2, 3], [4, 5]]


@pytest.mark.parametrize(
    ("copy", "is_copy"),
    [
        (QUAKE.upper(), True),
        (f"KELMAR (Wire) - {QUAKE}\nAll rights reserved.", True),
        (QUAKE.rpartition("\n")[0], True),
        (QUAKE.replace("officials said", "said officials").replace("shut", "closed"), True),
        (QUAKE_AGAIN, False),
        (QUAKE.replace("Kelmar", "Port Ossian").replace("Monday", "Friday"), False),
        (f"{MERGER}\n{CHESS}\n{BEES}\n{MERGER.lower()}\n{QUAKE}", False),
    ],
    ids=["capitals", "dateline", "cut", "edited", "independent", "template", "round-up"],
)
def test_copies(copy, is_copy):
    one, other = find_originals([article(QUAKE, "Quake"), article(copy, "Tremor hits port")])
    assert (one == other) == is_copy


def test_a_copy_in_chinese():
    assert find_originals(
        [article(CHINESE, "地震", "zh"), article(CHINESE[:-18], "快讯", "zh")]
    ) == [0, 0]


def test_a_feeds_standing_phrase_makes_no_copies():
    titles = "Schoolgirl wins the national chess title", "A record year for honey"
    assert find_originals([article("Read the whole story on our site.", t) for t in titles]) == [
        0,
        1,
    ]


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "block"),
    [("rpm2", 1500), ("cstnews", 1500), ("vietnamesemds", 1500), ("vietnamesemds", 200)],
)
def test_the_shipped_weights_group_the_public_corpora(name, block):
    """Not held out: tests.benchmarks.grouping is."""
    pile = [one for one in read_corpus(name, SHARED / "data") if not one.story.endswith("_C2")]
    random.Random(0).shuffle(pile)
    assert score(pile, block=block) >= (0.85 if block > len(pile) else 0.8)
