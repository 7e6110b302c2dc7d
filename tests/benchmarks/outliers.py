"""A story's headline and summary, as it is and with an outlier article that grouping let in.

python -m tests.benchmarks.outliers
"""

import logging
from dataclasses import replace

import numpy as np

from polysum.analysis.signals import signals_of
from polysum.briefing.sources import StorySources
from polysum.briefing.story import StoryWriter
from polysum.core.records import with_unique_names
from polysum.evaluation.scorer import Scorer
from tests.benchmarks import held_out

CORPORA = "rpm2", "cstnews", "vietnamesemds", "abmusu", "neus-test"
ARTICLES, WORDS = 3, 80


def cases(corpus):
    """Each task, its first articles, and the article of another event that is most like them."""
    tasks = held_out.fair_tasks(corpus)
    owners = np.array([at for at, task in enumerate(tasks) for _ in task.event.articles])
    pile = with_unique_names(
        replace(article, story="story") for task in tasks for article in task.event.articles
    )
    words = signals_of(pile, None).terms["words"]
    for at, task in enumerate(tasks):
        own = np.flatnonzero(owners == at)[:ARTICLES]
        likeness = (words[own] @ words.T).toarray().mean(axis=0) * (owners != at)
        members, outlier = [pile[row] for row in own], pile[likeness.argmax()]
        # With its own date, it would be known by that.
        dated = {"date": members[-1].date, "time": members[-1].time}
        yield task, members, replace(outlier, **dated)


def measure(task, members, outlier, summarizer):
    writer = StoryWriter([task.event.language], WORDS, summarizer)
    scorer = Scorer(task.references, metrics=["rouge1_precision", "rouge2_recall"])
    found = []
    for story in (writer.write(StorySources(own), False) for own in (members, [*members, outlier])):
        summary = "\n".join(sentence.text for sentence in story.sentences)
        found.append(scorer.score(story.headline)["rouge1_precision"])
        found.append(scorer.score(summary)["rouge2_recall"])
    is_quoted = any(sentence.article == outlier.name for sentence in story.sentences)
    return *found, story.headline == outlier.headline, is_quoted


def main():
    logging.disable(logging.WARNING)
    print("| Corpus | Headline | Summary | With an outlier | | Its headline | Quoted |")
    for corpus in CORPORA:
        summarizer = held_out.summarizer_without(corpus)
        means = np.mean([measure(*case, summarizer) for case in cases(corpus)], axis=0)
        print(f"| {corpus} |", *(f"{mean:.3f} |" for mean in means), flush=True)


if __name__ == "__main__":
    main()
