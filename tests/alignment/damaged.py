"""NTREX documents with sentences merged and dropped, and the links that are then right."""

import random
from itertools import product

from polysum.alignment.links import align_events
from polysum.core.records import Article, Event, Sentence
from tests.text.ntrex import documents

MERGED, DROPPED = 0.05, 0.02


def article(name, texts):
    """An article of one paragraph."""
    return Article(name, "", None, tuple(Sentence(name, i, 0, t) for i, t in enumerate(texts)))


def damage(count, rng):
    """For each sentence that is left, the lines that it is made of."""
    groups = []
    for line in range(count):
        chance = rng.random()
        if chance < MERGED and groups and len(groups[-1]) == 1:
            groups[-1].append(line)
        elif chance < 1 - DROPPED:
            groups.append([line])
    return groups


def damaged(name, language, seed):
    """A document as an event of its own, which gives the aligner the least to go on."""
    lines = documents(language)[name]
    groups = damage(len(lines), random.Random(f"{seed} {name} {language}"))
    texts = [" ".join(lines[line] for line in group) for group in groups]
    return Event(name, language, (article(name, texts),)), groups


def link_f1(align, languages, names, seeds):
    """F1 over the pairs of sentences that share a line. `align` gives the pairs of two events."""
    right = total = 0
    for seed in seeds:
        for name in names:
            (source, ones), (target, others) = (
                damaged(name, each, seed) for each in sorted(languages)
            )
            true = {
                (i, j)
                for i, one in enumerate(ones)
                for j, other in enumerate(others)
                if {*one} & {*other}
            }
            found = set(align(source, target))
            right += len(found & true)
            total += len(found) + len(true)
    return 2 * right / total


def judged_links(languages, names, seeds):
    """Each link's probability, and whether its two sides are made of the same lines."""
    for seed, name in product(seeds, names):
        (source, ones), (target, others) = (damaged(name, each, seed) for each in sorted(languages))
        for row in align_events({(name, event.language): event for event in (source, target)}):
            one = {line for at in row["source_positions"] for line in ones[at]}
            other = {line for at in row["target_positions"] for line in others[at]}
            if one and other:
                yield row["probability"], one == other


def linked_pairs(source, target):
    rows = align_events({(event.name, event.language): event for event in (source, target)})
    return [
        pair for row in rows for pair in product(row["source_positions"], row["target_positions"])
    ]
