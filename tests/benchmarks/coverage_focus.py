"""What `known` and `query` add to ROUGE-2 recall, by weights that did not see the corpus.

A query is the title of one of the event's articles, which is then taken out of the event.
"""

import logging
from dataclasses import replace

import pandas as pd

from polysum.core.task import Budget
from polysum.methods.coverage.selection import select
from polysum.text.lexicon import stop_words
from polysum.text.tokens import words
from tests.benchmarks.held_out import (
    DATA,
    SETS,
    difference,
    fair_tasks,
    model_without,
    rouge2,
)

NEIGHBOURS = 3


def rpm2_topics():
    """Each topic's first cluster, and its second, of a month later."""
    second = SETS["rpm2"].model_copy(update={"events": "*_C2"}).tasks(DATA)
    return list(zip(fair_tasks("rpm2"), second, strict=True))


def updates(topics, budget):
    return [
        replace(later, known=first.event.articles, budget=Budget(budget)) for first, later in topics
    ]


def asked(task, *others):
    """The task with a query, among the articles of other tasks."""
    held_out, *articles = task.event.articles
    for number, other in enumerate(others):
        articles += [_renamed(a, f"{number}/{a.name}") for a in other.event.articles]
    # By title, so that the order does not tell which articles the references are about.
    event = replace(task.event, articles=tuple(sorted(articles, key=lambda a: a.title)))
    return replace(task, event=event, query=held_out.title)


def _renamed(article, name):
    sentences = tuple(replace(sentence, article=name) for sentence in article.sentences)
    return replace(article, name=name, sentences=sentences)


def among_neighbours(events):
    """Each event with those whose titles share the most content words with its own."""
    titles = [
        {word for a in task.event.articles for word in words(a.title, "en")} - stop_words("en")
        for task in events
    ]
    for at, task in enumerate(events):
        others = (other for other in range(len(events)) if other != at)
        nearest = sorted(others, key=lambda other: -len(titles[at] & titles[other]))
        yield asked(task, *(events[other] for other in nearest[:NEIGHBOURS]))


def cases():
    """By name, the set whose corpus the weights leave out, and the tasks."""
    topics = rpm2_topics()
    pooled = [asked(*pair) for topic in topics for pair in (topic, topic[::-1])]
    budgets = [task for budget in (80, 90, 110, 120) for task in updates(topics, budget)]
    return {
        "known: RPM2's second clusters": ("rpm2", updates(topics, 100)),
        "known: the same in 80, 90, 110 and 120 words": ("rpm2", budgets),
        "query: RPM2, both clusters of a topic": ("rpm2", pooled),
        "query: NeuS, four like events": (
            "neus-test",
            list(among_neighbours(fair_tasks("neus-test"))),
        ),
        "query: RPM2, one cluster": ("rpm2", [asked(task) for topic in topics for task in topic]),
    }


def compare(focused, model):
    def score(task, **changes):
        return rouge2(task, str(select(replace(task, references=(), **changes), model)))

    rows = [(t.event.name, score(t, query="", known=()), score(t)) for t in focused]
    table = pd.DataFrame(rows, columns=["event", "without", "with"]).groupby("event").mean()
    without, given = table.mean()
    gain = difference(table["with"], table["without"])
    return f"{without:.4f} to {given:.4f}, {given / without:.3f} times, {gain}"


def main():
    logging.disable(logging.WARNING)
    for name, (corpus, focused) in cases().items():
        print(f"{name}: {compare(focused, model_without(corpus))}")


if __name__ == "__main__":
    main()
