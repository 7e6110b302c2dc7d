"""Seeded sequences of edits, reruns and kills, through the pure functions alone."""

import datetime
import random
from dataclasses import replace

import pytest

from polysum.briefing.novelty import Memory, Told, compare, remember
from polysum.core.records import Article, Sentence

START = datetime.date(2024, 1, 1)


def article(item, toll, day=0, url=None, outlet="Post"):
    name, text = f"feed/{item}", f"Fire number {item} killed {toll} people."
    date = None if day is None else START + datetime.timedelta(day)
    url = f"https://post.example/{item}" if url is None else url
    return Article(name, "Fire", date, (Sentence(name, 0, 0, text),), None, outlet, url, "en")


class Reader:
    """Stands for the storage and the writer: it tells each unread article that is not hidden."""

    def __init__(self, story=""):
        self.story = story
        self.sightings, self.kept, self.today = {}, [], 0

    def run(self, pile, is_hidden=lambda _: False, is_killed=False, query=""):
        memory = Memory([*self.sightings.values()], self.kept)
        compared = compare(pile, memory, query, self.today)
        grouped = [
            replace(own, story=own.story or self.story or own.url or own.name)
            for own in compared.live
        ]
        news = [own for own in grouped if not own.is_read and not is_hidden(own)]
        names = {own.name for own in news}
        told = Told(partly=names) if query else Told(whole=names)
        after = remember(memory, pile, compared, grouped, told, query, self.today)
        if not is_killed:
            self.sightings |= {(s.digest, s.place, s.query): s for s in after.sightings}
            self.kept = after.kept
        return sorted(own.body for own in news)


@pytest.mark.parametrize("dates", ["fixed", "moved by edits", "moved daily", "absent"])
@pytest.mark.parametrize("seed", range(15))
def test_each_change_is_told_once_and_none_is_lost(seed, dates):
    draw, reader = random.Random(seed), Reader()
    served, edited, last_told = {}, {}, {}
    for _ in range(40):
        reader.today += draw.choice([0, 0, 1])
        # Three tolls, so that an edit often goes back to an earlier text.
        for item in draw.sample(range(6), draw.choice([0, 1, 2])):
            # The dates span under a week, after which the same words would be a new notice.
            served[item], edited[item] = draw.choice([3, 7, 9]), reader.today // 4
        day_of = {"fixed": lambda _: 0, "moved by edits": edited.get, "absent": lambda _: None}
        day = day_of.get(dates, lambda _: reader.today)
        pile = {item: article(item, toll, day(item)) for item, toll in served.items()}
        hidden = {own.url for own in pile.values() if draw.random() < 0.2}
        is_killed = draw.random() < 0.2
        shown = {item: own.body for item, own in pile.items() if own.url not in hidden}
        expected = sorted(body for item, body in shown.items() if last_told.get(item) != body)
        order = draw.sample([*pile.values()], len(pile))
        assert (
            reader.run(order, lambda own, hidden=hidden: own.url in hidden, is_killed) == expected
        )
        last_told |= {} if is_killed else shown


def test_a_hidden_article_waits_after_its_feed_has_dropped_it():
    reader, first, second = Reader(), article(1, 3), article(2, 3)
    assert reader.run([first], is_hidden=lambda _: True) == []
    assert reader.run([second]) == [first.body, second.body]
    assert reader.run([second]) == []


@pytest.mark.parametrize(
    ("day", "url", "outlet", "is_news"),
    [
        (0, "https://post.example/1?ref=mail", "Post", False),
        (3, "https://post.example/1", "Post", False),
        (3, "https://mail.example/9", "Mail", False),
        (3, "https://post.example/2", "Post", True),
        (240, "https://post.example/2", "Post", True),
        (240, "https://mail.example/9", "Mail", True),
    ],
)
def test_the_same_words_are_news_again_only_as_a_later_notice(day, url, outlet, is_news):
    reader, again = Reader(), article(1, 3, day, url, outlet)
    reader.run([article(1, 3)])
    assert [bool(reader.run([again])) for _ in range(2)] == [is_news, False]


def test_old_versions_that_stay_in_a_folder_or_come_from_a_stale_mirror_are_no_news():
    reader, first, second, back = Reader(), article(1, 3, 0), article(1, 7, 1), article(1, 3, 2)
    piles = [first], [first, second], [first, second], [first], [first, second, back]
    told = [reader.run(pile) for pile in (*piles, piles[-1])]
    assert told == [[first.body], [second.body], [], [], [back.body], []]


def test_an_article_that_a_query_cut_is_read_for_that_query_alone():
    reader, pile = Reader(), [article(1, 3)]
    queries = "fire", "fire", "", "", "fire", "flood"
    assert [bool(reader.run(pile, query=own)) for own in queries] == [1, 0, 1, 0, 0, 0]


def test_a_story_that_never_ends_keeps_its_first_report_and_the_last_30_days():
    reader = Reader(story="fires")
    for day in range(100):
        reader.today = day
        reader.run([article(day, day, day)])
    assert [day for _, day in reader.kept] == [0, *range(69, 100)]
    assert reader.run([article(5, 5, 5)]) == []
