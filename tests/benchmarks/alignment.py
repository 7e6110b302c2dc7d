"""Alignment on NTREX and MultiLing 2011: link F1, the test for translations, and time."""

import logging
import time
from dataclasses import replace
from itertools import combinations, pairwise

from nltk.translate.gale_church import align_blocks

from polysum.alignment.links import align_events
from polysum.datasets.catalog import list_documents
from polysum.datasets.from_catalog import read_events
from polysum.report.events import SURE
from tests.alignment.damaged import damaged, judged_links, link_f1, linked_pairs
from tests.places import SHARED
from tests.text.ntrex import LANGUAGES, documents, held_out

SEEDS = range(5)


def gale_church(source, target):
    """Lengths alone, scaled to the same total, without which Chinese has no chance."""
    one, other = ([len(s.text) for s in event.sentences] for event in (source, target))
    return align_blocks(one, [length * sum(one) / sum(other) for length in other])


def multiling2011():
    sources = SHARED / "data/multiling2011/SourceTexts"
    return read_events(list_documents([sources], {"M0069.czech": "cp1250"}))


def aligned(pairs):
    """Of the articles that each pair of events shares, how many are aligned, and of how many."""
    kept = shared = 0
    for one, other in pairs:
        rows = align_events({("", e.language): e for e in (one, other)})
        kept += len({row["article"] for row in rows})
        shared += len({a.name for a in one.articles} & {a.name for a in other.articles})
    return kept, shared


def misnamed(event, names):
    articles = (replace(a, name=name) for a, name in zip(event.articles, names, strict=True))
    return replace(event, articles=tuple(articles))


def multiling_pairs(events):
    return [
        (events[one], events[other]) for one, other in combinations(events, 2) if one[0] == other[0]
    ]


def other_articles(pairs):
    """Each article against the next one on the same event."""
    for one, other in pairs:
        names = [article.name for article in other.articles]
        yield one, misnamed(other, names[1:] + names[:1])


def opening(event, sentences):
    [article] = event.articles
    return replace(event, articles=(replace(article, sentences=article.sentences[:sentences]),))


def ntrex_pairs(names):
    """Each first document in English against each second in every other language."""
    return [
        (damaged(one, "en", 0)[0], misnamed(damaged(other, language, 0)[0], [one]))
        for one, other in names
        for language in LANGUAGES[1:]
    ]


def main():
    logging.disable(logging.WARNING)
    print("pair   polysum  Gale-Church  (link F1)")
    for language in LANGUAGES[1:]:
        ours, theirs = (
            link_f1(align, ("en", language), held_out(), SEEDS)
            for align in (linked_pairs, gale_church)
        )
        print(f"en-{language}  {ours:7.3f}  {theirs:11.3f}")

    judged = [
        (probability < SURE, is_right)
        for language in LANGUAGES[1:]
        for probability, is_right in judged_links(("en", language), held_out(), SEEDS[:1])
    ]
    for label, is_unsure in ("unsure", True), ("sure", False):
        own = [is_right for unsure, is_right in judged if unsure == is_unsure]
        print(f"{label}: {len(own)} links, of which {own.count(False)} are wrong")

    events = multiling2011()
    start = time.process_time()
    rows = align_events(events)
    print(f"MultiLing 2011: {len(rows)} links in {time.process_time() - start:.1f} s")

    by_size = sorted(held_out(), key=lambda name: len(documents("en")[name]))
    unrelated = ntrex_pairs(pairwise(by_size))
    for label, pairs in {
        "NTREX, translations": ntrex_pairs(zip(by_size, by_size, strict=True)),
        "NTREX, other documents of like length": unrelated,
        "NTREX, their first three sentences": [[opening(e, 3) for e in pair] for pair in unrelated],
        "MultiLing 2011, namesakes": multiling_pairs(events),
        "MultiLing 2011, other articles of the event": other_articles(multiling_pairs(events)),
    }.items():
        print("{}: {} of {} aligned".format(label, *aligned(pairs)))


if __name__ == "__main__":
    main()
