"""What reports in other languages add to a summary, on MultiLing without its translations.

python -m tests.benchmarks.cross_lingual
"""

import logging
import random
from collections import defaultdict
from dataclasses import replace

import numpy as np

from polysum.briefing.sources import StorySources
from polysum.briefing.story import StoryWriter
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from tests.benchmarks import held_out
from tools.labelled_piles import in_one_language_each, languages_of, read_corpus

DRAWS = 4


def stories(languages_a_pile):
    corpus = read_corpus("multiling", held_out.DATA)
    for draw in map(random.Random, range(DRAWS)):
        languages, members = draw.sample(languages_of(corpus), languages_a_pile), defaultdict(list)
        for one in in_one_language_each(corpus, languages, draw):
            members[one.story].append(replace(one.article, story=one.story))
        yield from map(StorySources, members.values())


def measure(cases, words, summarizer, encoder):
    """By event: the mean ROUGE-2 recall, and the mean number of sources that a sentence cites."""
    tasks = {(t.event.name, t.event.language): t for t in held_out.tasks("multiling")}
    found = defaultdict(list)
    for story in cases:
        for language in sorted({own.language for own in story.members}):
            writer = StoryWriter([language], words, summarizer, encoder)
            task, cite = writer.task(story, story.new, language)
            lines = cite(summarizer(task)).sentences
            score = held_out.rouge2(tasks[story.id, language], "\n".join(s.text for s in lines))
            found[story.id].append((score, np.mean([s.sources for s in lines] or [0])))
    return np.array([np.mean(own, axis=0) for own in found.values()]).T


def main():
    logging.disable(logging.WARNING)
    summarizer, encoder = held_out.summarizer_without("multiling"), SentenceEncoder(DEFAULT_ENCODER)
    print("| Languages | Words | Alone | With matches | Difference | Sources a sentence |")
    for count in 3, 7:
        cases = list(stories(count))
        for words in 80, 250:
            (alone, few), (matched, more) = (
                measure(cases, words, summarizer, e) for e in (None, encoder)
            )
            print(
                f"| {count} | {words} | {alone.mean():.4f} | {matched.mean():.4f} | "
                f"{held_out.difference(matched, alone)} | {few.mean():.2f} to {more.mean():.2f} |"
            )


if __name__ == "__main__":
    main()
