"""Topics on model-labelled piles, each with weights that were fitted without it.

python -m tests.benchmarks.topics [words] [encoder]

Precision and recall are B-cubed, over articles. A story is misfiled if none of its articles is on
its group's main topic. A repeat is one of a pile's ten largest groups that is mostly on the
labelled topic of a larger one. The last column has the precision of `Topics.chances` from `SURE`
on, between a group's largest story and its others, and the share of those others that reach it.
"""

import logging
import sys
from collections import Counter, defaultdict

import numpy as np

from polysum.briefing.featuring import SURE
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from polysum.stories.topics import topics_of
from tests.places import SHARED
from tools.topic_weights import SMALL_PILES, draw_piles, fit, topic_of


def folds(piles):
    """A name, and for each fold the piles to fit on and to score."""

    def without(*names):
        return {name: own for name, own in piles.items() if name not in names}

    days, few, others = piles["teasers"], piles["few topics"], without("teasers, whole")
    cut = 3 * SMALL_PILES
    early = {"teasers": days[:3], "few topics": few[:cut]}
    late = {"teasers": days[3:], "few topics": few[cut:]}
    for name in early:
        yield name, [(others | early, late[name]), (others | late, early[name])]
    # Its days stay in the fit.
    yield "teasers, whole", [(others, piles["teasers, whole"])]
    for name in "scraped", "scraped, whole":
        yield name, [(without("scraped", "scraped, whole"), piles[name])]
    yield "neus", [(without("neus"), piles["neus"])]


def scores(found):
    """`found` has each pile's stories, and their `Topics`."""
    precisions, recalls, misfiled, sure, repeats, places = [], [], [], [], 0, 0
    for stories, topics in found:
        members = defaultdict(list)
        for at in sorted(range(len(stories)), key=lambda at: -len(stories[at])):
            members[topics.labels[at]].append(at)
        groups = [[one for at in own for one in stories[at]] for own in members.values()]
        sizes = Counter(one.topic for group in groups for one in group)
        for group, (lead, *others) in zip(groups, members.values(), strict=True):
            shared, main = Counter(one.topic for one in group), topic_of(group)
            precisions += [shared[one.topic] / len(group) for one in group]
            recalls += [shared[one.topic] / sizes[one.topic] for one in group]
            if others:
                of = {at: {one.topic for one in stories[at]} for at in (lead, *others)}
                misfiled += [main not in own for own in of.values()]
                are_right = [topic_of(stories[lead]) in of[at] for at in others]
                sure += zip(topics.chances(lead, others), are_right, strict=True)
        largest = sorted(groups, key=len, reverse=True)[:10]
        repeats += len(largest) - len(set(map(topic_of, largest)))
        places += len(largest)
    kept = [is_right for chance, is_right in sure if chance >= SURE]
    return (
        f"{np.mean(precisions):.2f} | {np.mean(recalls):.2f} | {sum(misfiled)} of {len(misfiled)}"
        f" | {repeats} of {places} | {np.mean(kept):.2f} for {len(kept) / len(sure):.0%}"
    )


def main():
    logging.disable(logging.WARNING)
    print("| Piles | By | Precision | Recall | Misfiled | Repeats | Sure |")
    for kind in sys.argv[1:] or ("words", "encoder"):
        encoder = SentenceEncoder(DEFAULT_ENCODER) if kind == "encoder" else None
        for name, own in folds(draw_piles(SHARED / "data", encoder)):
            found = []
            for fitted, scored in own:
                weights = {kind: fit(fitted)}
                for pile in scored:
                    articles = [[one.article for one in story] for story in pile.stories]
                    found.append((pile.stories, topics_of(articles, encoder, weights)))
            print(f"| {name} | {kind} | {scores(found)} |", flush=True)


if __name__ == "__main__":
    main()
