"""Topics: the stories of one big event stand together, and the best of them leads."""

import json
import re
import zlib
from dataclasses import replace

import pytest

import polysum
from polysum.analysis.relations import Judge
from polysum.briefing.composing import BriefingOptions, compose, now
from polysum.briefing.layout import Layout
from polysum.briefing.packing import packed, unpacked
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from tests.briefing.piles import DAY_ONE, line, save
from tests.places import SHARED


def test_a_story_alone_is_its_own_topic(run):
    stories = json.loads(run(DAY_ONE).render("json"))["stories"]
    assert len(stories) > 1
    assert [story["topic"] for story in stories] == [story["id"] for story in stories]


def test_an_edition_stored_without_topics_has_each_story_as_its_own(run):
    briefing = run(DAY_ONE)
    stored = json.loads(zlib.decompress(packed(briefing)))
    for story in stored["stories"]:
        del story["topic"]
    opened = unpacked(type(briefing), zlib.compress(json.dumps(stored).encode()))
    assert [story.topic for story in opened.stories] == [story.id for story in briefing.stories]


def report(name, title, text, outlet, date="2024-03-04T09:00:00+00:00", language="en"):
    return line(name, title, text, date, outlet=outlet, language=language)


# Model-written: one crisis, told in reports that share little but its names.
COUP = [
    report(
        "seize1",
        "Army seizes power in Vorlandia",
        "Soldiers seized power in Vorlandia and arrested President Ostrek at his palace.",
        "Post",
    ),
    report(
        "seize2",
        "Vorlandia's army seizes power and arrests Ostrek",
        "President Ostrek was arrested at his palace as soldiers seized power in Vorlandia.",
        "Mail",
    ),
    report(
        "flights",
        "Airlines cancel flights to Vorlandia",
        "Carriers grounded their planes to Vorlandia after the fall of Ostrek, stranding tourists.",
        "Star",
    ),
    report(
        "copper",
        "Copper jumps on Vorlandian turmoil",
        "Traders fear that mines in Vorlandia will close without Ostrek, and prices rose.",
        "Lantern",
    ),
    report(
        "de",
        "Putsch in Worlandien",
        "In Worlandien hat das Militär Ostrek abgesetzt.",
        "Kurier",
        language="de",
    ),
]
OTHERS = DAY_ONE[2:]


@pytest.fixture
def composed(tmp_path):
    """Each article is a story, unless its name differs from another's only by a number."""

    def briefing(lines, **options):
        pile = read_pile([save(tmp_path / "pile.jsonl", lines)], ReadOptions())
        grouped = [replace(own, story=own.name.rstrip("12")) for own in pile.articles]
        return compose(pile, grouped, BriefingOptions(["en"], **options), None, Judge(), now())[0]

    return briefing


def topics(briefing):
    found = {}
    for story in briefing.stories:
        found.setdefault(story.topic, []).append({own.article for own in story.articles})
    return list(found.values())


def test_one_big_event_is_one_topic_in_all_languages_and_comes_first(composed):
    briefing = composed([*OTHERS, *COUP])
    first, *others = topics(briefing)
    assert len(first) > 2 and set().union(*first) == {own["article"] for own in COUP}
    assert first[0] == {"seize1", "seize2"} and first[-1] == {"de"}
    assert len(others) == 3
    assert [own.topic for own in briefing.stories[: len(first)]] == [briefing.stories[0].id] * len(
        first
    )


def test_a_topic_is_led_by_its_latest_state(composed):
    text = "Ostrek flew home to Vorlandia and took office again, after the generals gave up."
    later = report("back", "Ostrek returns", text, "Post", "2024-03-07T09:00:00+00:00")
    assert topics(composed([*OTHERS, *COUP, later]))[0][0] == {"back"}


@pytest.mark.parametrize(("dead", "boxes"), [(90, 0), (3, 1)])
def test_no_toll_is_called_the_latest_once_another_story_has_a_higher_one(composed, dead, boxes):
    def toll(name, count, day):
        text = f"The earthquake in Kelmar has killed {count} people, officials said."
        return report(name, "Kelmar earthquake", text, name, f"2024-03-0{day}")

    briefing = composed([toll("a1", 12, 4), toll("a2", 31, 5), toll("b", dead, 6)])
    assert list(map(len, topics(briefing))) == [2]
    assert sum(len(own.figures) for own in briefing.stories) == boxes


def test_no_topic_gets_a_second_story_until_each_has_one(composed):
    assert topics(composed([*OTHERS, *COUP], stories=2)) == [
        [{"seize1", "seize2"}],
        [{"m1", "m2"}],
    ]


def test_one_outlets_many_reports_weigh_less_than_two_sources(run):
    alone = [own | {"outlet": "Post"} for own in COUP[:4]]
    assert topics(run([*OTHERS, *alone]))[0] == [{"m1", "m2"}]


def test_a_new_toll_of_a_known_topic_outranks_other_single_reports(run):
    run(DAY_ONE)
    text = "Le séisme de Kelmar a fait 31 morts, selon le gouverneur de Kelmar."
    toll = report("toll", "Séisme à Kelmar : 31 morts", text, "Matin", "2024-03-05", "fr")
    assert topics(run([COUP[0], toll], language="en"))[0] == [{"toll"}]


@pytest.mark.shared
def test_the_weeks_biggest_event_comes_first_and_once(tmp_path):
    for day in "day1", "day2":
        options = {"state": tmp_path / "news.db", "encoder": "none", "entailment": "none"}
        briefing = polysum.brief(SHARED / "data/weeks/teasers" / day, "en", **options)
    leads = [own.headline for own in briefing.stories if own.id == own.topic][:10]
    is_on_it = [bool(re.search("Venezuela|Maduro|Caracas", own)) for own in leads]
    assert is_on_it == [True] + [False] * 9


def test_beneath_a_lead_stand_only_readable_headlines_that_add_news(composed):
    more = [
        report(
            "column",
            "Why does Vorlandia keep having coups?",
            "Ostrek forgot what every ruler of Vorlandia must learn, writes our columnist.",
            "Times",
        ),
        report(
            "polish",
            "Vorlandia zamyka granice po obaleniu Ostreka",
            "Wojsko zamknęło granice kraju Vorlandia, a prezydent Ostrek pozostaje w areszcie.",
            "Kurier",
            language="pl",
        ),
    ]
    briefing = composed([*COUP, *more, *OTHERS])
    [topic, *_] = Layout(briefing).front
    related, folded = (
        {s.articles[0].article for s in own} for own in (topic.related, topic.folded)
    )
    assert "flights" in related and {"column", "polish"} <= folded
    assert "Vorlandia zamyka" in str(briefing)
