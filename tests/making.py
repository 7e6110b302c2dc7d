"""Small events and tasks, made by hand."""

import numpy as np

from polysum.core.records import Article, Event, Sentence
from polysum.core.task import Budget, EventVectors, Task


def make_event(articles, name="event", language="en", titles=None, dates=None):
    """`articles` maps each article's name to its sentences."""
    return Event(
        name,
        language,
        tuple(
            Article(
                article,
                (titles or {}).get(article, ""),
                (dates or {}).get(article),
                tuple(Sentence(article, at, 0, text) for at, text in enumerate(texts)),
            )
            for article, texts in articles.items()
        ),
    )


def directions(*degrees):
    radians = np.radians(degrees)
    return np.stack([np.cos(radians), np.sin(radians)], axis=1).astype(np.float32)


def angled_task(event, degrees, words, references=()):
    """Sentences at these angles, with the query at 0° and every title at 90°."""
    titles = directions(*[90] * len(degrees))
    vectors = EventVectors(directions(*degrees), titles, directions(0)[0])
    return Task(event, Budget(words), vectors=vectors, references=tuple(references))


def texts(summary):
    return [sentence.text for sentence in summary.sentences]


class Reader:
    """Gives every pair these chances of entailment and contradiction."""

    name = "constant"

    def __init__(self, *scores):
        self.scores, self.pairs = scores, []

    def read(self, pairs):
        self.pairs += pairs
        return np.tile(np.float32(self.scores), (len(pairs), 1))
