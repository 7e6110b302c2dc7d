"""The judge of sentence pairs and `polysum check`, with each corpus left out of fitting in turn.

python -m tests.benchmarks.judge [--entailment none]

The entailment model reads about 6,000 pairs the first time, and its scores are cached.
"""

import argparse
import logging
import random
import time
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import regex
from sklearn.metrics import average_precision_score, balanced_accuracy_score

from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import LIKELY, Checker, Judge
from polysum.analysis.relations.features import GROUPS
from polysum.analysis.relations.judge import RELATIONS, product
from polysum.core.records import Event
from polysum.core.task import Budget, Task, length_in_words
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from polysum.methods.coverage.selection import select
from polysum.models.entailment import entailment_model
from polysum.text.sentences import split_sentences
from tests.making import make_event
from tests.places import SHARED
from tools.judge_weights import UNLISTED, fit, read_table
from tools.labelled_pairs import BY_MODEL, WRITTEN, qags_documents, written_stories
from tools.labelled_piles import read_corpus
from tools.timed_sentences import read_rows

DATA = SHARED / "data"
SUPPORT = "cstnews", "assin", "paraphraser", "sts-news", "rte", "emergent"
# These are not counted for support: copies are too easy, and an overlap may be either.
LEFT_OUT = "reversed", "Identity", "Overlap"
BINS = 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.001


class HeldOut:
    def __init__(self, model):
        self.model, self.table = model, read_table(DATA, model)
        self.weights = cache(lambda corpus: fit(self.table, ~self.table.of(corpus)))
        self.judges = "words", *["model"] * bool(model)
        self.chances = cache(self._chances)

    def rows(self, corpus, relation, judge="words"):
        """The corpus's own labelled pairs. The model reads a sample of the large corpora."""
        table = self.table
        is_read = ~np.isnan(table.columns["entailment"])
        is_whole = judge != "model" or corpus == "cstnews"
        return [
            at
            for at in np.flatnonzero(table.of(corpus) & ~table.is_altered & (is_read | is_whole))
            if (one := table.pairs[at]).claim.language != UNLISTED
            and one.label not in LEFT_OUT
            and getattr(one, relation) is not None
        ]

    def judge(self, corpus, kind):
        return Judge(self.model if kind == "model" else None, self.weights(corpus))

    def _chances(self, corpus, relation, judge):
        """The labels, the judge's chances, and how many pairs each stands for."""
        rows = self.rows(corpus, relation, judge)
        pairs = [self.table.pairs[at] for at in rows]
        # Of CSTNews, the model reads only the pairs whose support is in doubt.
        asked = ["supports" if corpus == "cstnews" else relation]
        found = getattr(self.judge(corpus, judge).chances([p.pair for p in pairs], asked), relation)
        is_sample = judge == "model" and corpus != "cstnews"
        weights = np.array([one.weight for one in pairs]) / (
            self.table.shares[rows] if is_sample else 1
        )
        return np.array([getattr(one, relation) for one in pairs], bool), found, weights

    def pooled(self, corpora, relation, judge):
        parts = [self.chances(corpus, relation, judge) for corpus in corpora]
        return [np.concatenate(column) for column in zip(*parts, strict=True)]


def precision_and_recall(labels, chances, weights):
    if not labels.any():
        return "-"
    said = chances > LIKELY
    right = weights @ (labels & said)
    return f"{right / max(weights @ said, 1e-9):.2f} / {right / (weights @ labels):.2f}"


def show(title, head, rows):
    print(f"\n{title}")
    for row in ["", *head], *rows:
        print(f"{row[0]:<28}" + "".join(f"{cell:>14}" for cell in row[1:]), flush=True)


def relations(held):
    for relation, corpora, judges in (
        ("supports", SUPPORT, held.judges),
        ("overtakes", (*BY_MODEL, *WRITTEN), held.judges),
        ("repeats", ("cstnews", "sts-news"), ["words"]),
        ("contradicts", ("cstnews", "emergent", *BY_MODEL), held.judges),
    ):
        rows = [
            [judge, *(precision_and_recall(*held.chances(c, relation, judge)) for c in corpora)]
            for judge in judges
        ]
        show(f"{relation}: precision / recall", corpora, rows)
    for judge in held.judges:
        pooled = precision_and_recall(*held.pooled(BY_MODEL, "overtakes", judge))
        passed = [
            chance > LIKELY
            for corpus in ("cstnews", "emergent")
            for at, chance in zip(
                held.rows(corpus, "supports", judge),
                held.chances(corpus, "supports", judge)[1],
                strict=True,
            )
            if held.table.pairs[at].contradicts
        ]
        print(
            f"{judge}: overtakes, pooled, {pooled}; "
            f"{sum(passed)} of {len(passed)} contradictions pass as support ({np.mean(passed):.0%})"
        )
    counts = Counter(
        held.table.pairs[at].label for c in BY_MODEL for at in held.rows(c, "supports")
    )
    total = len({at for c in BY_MODEL for r in RELATIONS for at in held.rows(c, r)})
    print(f"{total} model-labelled pairs, with {dict(counts)}")


def calibration(held):
    rows = []
    for relation, corpora in (
        ("supports", SUPPORT),
        ("overtakes", BY_MODEL),
        ("contradicts", BY_MODEL),
    ):
        for judge in held.judges:
            labels, chances, weights = held.pooled(corpora, relation, judge)
            bins = (np.digitize(chances, BINS) == at for at in range(1, len(BINS)))
            shares = (
                f"{np.average(labels[own], weights=weights[own]):.2f} of {own.sum()}"
                if own.any()
                else "-"
                for own in bins
            )
            rows.append([f"{relation}, {judge}", *shares])
    show("Calibration: the share of true pairs", [f"from {low}" for low in BINS[:-1]], rows)


def ablation(held):
    table = replace(
        held.table, columns=held.table.columns | {"entailment": held.table.shares * np.nan}
    )
    is_listed = np.array([one.claim.language != UNLISTED for one in table.pairs])
    is_changed = table.is_altered & is_listed & (table.labels("supports") == 0)
    weights, rows = np.array([one.weight for one in table.pairs]), []
    for name, without in {"nothing": (), **GROUPS, "altered pairs": ()}.items():
        supports, overtakes = np.zeros((2, len(table.pairs)))
        for corpus in *SUPPORT, *BY_MODEL:
            own = table.of(corpus)
            fitted = fit(table, ~own & ~(table.is_altered & (name == "altered pairs")), without)
            found = {r: product(fitted["words"][r], table.columns)[own] for r in RELATIONS}
            supports[own], overtakes[own] = (
                found["supports"],
                found["overtakes"] * (1 - found["supports"]),
            )

        def precision(corpora, relation, chances):
            at = [at for corpus in corpora for at in held.rows(corpus, relation)]
            labels = table.labels(relation)[at]
            return average_precision_score(labels, chances[at], sample_weight=weights[at])

        found = [
            precision(["cstnews"], "supports", supports),
            np.mean([precision([corpus], "supports", supports) for corpus in SUPPORT]),
            precision(["cstnews", *BY_MODEL], "overtakes", overtakes),
            np.mean(supports[is_changed] > LIKELY),
        ]
        rows.append([f"without {name}", *(f"{value:.3f}" for value in found)])
    head = "cstnews", "six corpora", "overtakes", "altered pass"
    show("Ablation, by words: average precision, and the altered pairs that pass", head, rows)


def qags(held):
    rows = []
    for judge in held.judges:
        found = []
        for name, source, claims in qags_documents(DATA):
            checker = Checker(make_event({"source": source}), held.judge("qags", judge))
            said = [checker.check(text).verdict == "supported" for text, _ in claims]
            found += [(name, label, own) for (_, label), own in zip(claims, said, strict=True)]
        names, labels, said = map(np.array, zip(*found, strict=True))
        parts = names == "cnndm", names == "xsum", names != ""
        scores = (f"{balanced_accuracy_score(labels[own], said[own]):.3f}" for own in parts)
        rows.append([judge, *scores, precision_and_recall(labels, said, np.ones(len(said)))])
    show("QAGS, by `check`: balanced accuracy", ["CNN/DM", "XSum", "both", "supported"], rows)


def copies():
    """NTREX is in no fit. A changed figure is raised by 7, and a changed word is the article's."""
    articles, rows = [one.article for one in read_corpus("ntrex", DATA)], []
    for language in sorted({article.language for article in articles}):
        draw, found = random.Random(0), {"copy": [], "figure": [], "word": []}
        for article in [own for own in articles if own.language == language][:40]:
            checker = Checker(Event("", language, (article,)), Judge())
            words = regex.findall(
                r"[\p{L}\p{M}]{2}" if language == "zh" else r"[\p{L}\p{M}]{5,}", article.body
            )
            for text in (own.text for own in article.sentences[:8]):
                old = draw.choice([word for word in words if word in text] or ["\0"])
                changed = {
                    "figure": regex.sub(r"\d+", lambda n: str(int(n[0]) + 7), text, count=1),
                    "word": text.replace(old, draw.choice(words), 1),
                }
                for kind, new in {"copy": text, **changed}.items():
                    if kind == "copy" or new != text:
                        found[kind].append(checker.check(new).verdict == "supported")
        rows.append([language, *(f"{sum(own)} of {len(own)}" for own in found.values())])
    show("NTREX, by words: sentences that are supported", ["copy", "figure", "word"], rows)


def abstracts(held):
    """People wrote these from the articles, so nearly every `contradicted` is wrong."""
    events, verdicts = {}, Counter()
    for one in read_corpus("cstnews", DATA):
        events.setdefault(one.story, []).append(one.article)
    for row in read_rows(DATA / "summaries/cstnews.jsonl"):
        if row["article"] == "original":
            event = Event("", "pt", tuple(events[row["event"]]))
            checker = Checker(event, held.judge("cstnews", "words"), Quotability(event).is_junk)
            verdicts.update(
                checker.check(own).verdict for own in split_sentences(row["text"], "pt")
            )
    print(f"\nCSTNews's abstracts, by words: {dict(verdicts)}")


def corrections(held):
    """Summaries of the written stories that have a correction, in two thirds of their words."""
    model, rows = load_weights(DEFAULT_WEIGHTS), []
    for kind in "no dates", *held.judges:
        found = Counter()
        for corpus in WRITTEN:
            for story, articles in written_stories(corpus):
                later = {}
                for new, old in (pair.split() for pair in story["overtakes"] if "t" not in pair):
                    later.setdefault(old, set()).add(new)
                if later:
                    told = lines_told(story, articles, model, held.judge(corpus, kind), kind)
                    stale = [bool(later[own] & told) for own in told & later.keys()]
                    found["not told" if not stale else "corrected" if all(stale) else "alone"] += 1
        rows.append([kind, *(found[name] for name in ("not told", "corrected", "alone"))])
    show("The outdated line of a written story", ["not told", "corrected", "alone"], rows)


def lines_told(story, articles, model, judge, kind):
    language = story["language"]
    kept = [replace(own, date=None, time=None) if kind == "no dates" else own for own in articles]
    words = sum(length_in_words(own.body, language) for own in kept) * 2 // 3
    task = Task(Event("", language, tuple(kept)), Budget.of(language, int(words)))
    return {f"{own.article}{own.position}" for own in select(task, model, judge=judge).sentences}


def speed(held):
    pairs = [held.table.pairs[at].pair for at in held.rows("cstnews", "supports")]
    start = time.process_time()
    Judge().by_words(pairs)
    spent = (time.process_time() - start) / len(pairs)
    print(f"A pair of CSTNews whose sentences have been read: {1e6 * spent:.0f} µs of CPU time")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entailment", help="a model's name or folder, or none")
    logging.disable(logging.WARNING)
    held = HeldOut(entailment_model(parser.parse_args().entailment))
    for part in relations, calibration, corrections, qags, ablation, abstracts, speed:
        part(held)
    copies()


if __name__ == "__main__":
    main()
