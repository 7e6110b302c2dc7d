"""The labelled pairs that the judge is fitted and measured on. docs/check.md credits each set."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from polysum.analysis.relations.evidence import Index
from polysum.analysis.relations.statement import Statement
from polysum.core.records import Article
from polysum.paths import RESOURCES
from polysum.text.sentences import split_sentences
from tools.timed_sentences import Timed, read_rows, timed_sentences

BY_PEOPLE = "cstnews", "assin", "paraphraser", "rte", "sts-news", "emergent", "qags"
# Their pairs are model-labelled, in UPDATES.
BY_MODEL = "teasers", "scraped", "trec-ts", "ecbplus"
UPDATES = RESOURCES / "analysis/updates.tsv"
# Whether the later sentence contradicts the earlier one, and whether it overtakes it.
_UPDATE_LABELS = {
    "stands": (False, False),
    "revised": (True, True),
    "superseded": (None, True),
    # Most of these are stale pages that were crawled late, so their order is not known.
    "conflicting": (True, None),
}
# TREC counts a page's menus as sentences, so this stands in for its positions.
_TREC_POSITION = 2


@dataclass(frozen=True)
class Labelled:
    """None stands for what the label does not say."""

    corpus: str
    evidence: Statement
    claim: Statement
    supports: bool | None
    contradicts: bool | None = None
    overtakes: bool | None = None
    # The corpus's own label, or how the pair was derived from one of its pairs.
    label: str = ""
    # How many pairs it stands for.
    weight: float = 1

    @property
    def pair(self) -> tuple[Statement, Statement]:
        return self.evidence, self.claim


def read_pairs(corpus: str, data: Path) -> list[Labelled]:
    if corpus in BY_MODEL:
        return list(_updates(corpus, data))
    if corpus == "qags":
        return list(_qags(data))
    rows = read_rows(data / f"relations/{corpus}.jsonl")
    return [one for row in rows for one in _relations(corpus, row)]


def published(moment: datetime | None) -> Article | None:
    return Article("", "", moment.date(), (), moment.timetz()) if moment else None


def _relations(corpus: str, row: dict[str, Any]) -> Iterator[Labelled]:
    a, b, label = _side(row, "a"), _side(row, "b"), row["label"]
    supports, contradicts = _meaning(corpus, label)
    # A later sentence overtakes nothing by adding to it, or by having no link with it.
    stands = corpus == "cstnews" and label not in ("Follow-up", "Contradiction", "Overlap")
    overtakes = False if stands and a.is_later_than(b) else None
    weight = row.get("weight", 1)
    if supports is not None:
        yield Labelled(corpus, a, b, supports, contradicts, overtakes, str(label), weight)
    if label in ("Subsumption", "Entailment", "Equivalence", "Paraphrase"):
        yield Labelled(
            corpus, b, a, label in ("Equivalence", "Paraphrase"), False, None, "reversed"
        )
    elif stands and label == "None" and b.is_later_than(a):
        yield Labelled(corpus, b, a, None, None, False, "reversed", weight)


def _side(row: dict[str, Any], side: str) -> Statement:
    date = row.get(f"date_{side}")
    article = published(datetime.fromisoformat(date) if date else None)
    return Statement(row[side], row["language"], article, row.get(f"sentence_{side}", 1) - 1)


def _meaning(corpus: str, label: Any) -> tuple[bool | None, bool | None]:
    """Whether `a` supports `b`, and whether it contradicts it."""
    match corpus:
        case "cstnews":
            return label in ("Identity", "Equivalence", "Subsumption"), label == "Contradiction"
        case "assin":
            return label != "None", False
        case "rte":
            return label in ("TRUE", "YES", "ENTAILMENT"), None
        case "emergent":
            return {"for": True, "against": False}.get(label), label == "against"
        case "paraphraser":  # A loose paraphrase supports the other in one direction, if at all.
            return {"1": True, "-1": False}.get(label), None
        case _:  # From 3 to 4.5, STS's pairs differ in details, and in either direction.
            return (label > 3 if not 3 < label < 4.5 else None), None


def qags_documents(data: Path) -> Iterator[tuple[str, list[str], list[tuple[str, bool]]]]:
    """Each source's set and sentences, and its summary's sentences with the majority's vote."""
    for row in read_rows(data / "judgments/qags.jsonl"):
        claims = [(one["text"], 2 * one["yes"] > one["votes"]) for one in row["sentences"]]
        yield row["document"].partition("-")[0], split_sentences(row["source"], "en"), claims


def _qags(data: Path) -> Iterator[Labelled]:
    for name, source, claims in qags_documents(data):
        index = Index([Statement(text, "en") for text in source])
        for text, is_supported in claims:
            if passage := index.passage(claim := Statement(text, "en")):
                yield Labelled("qags", index.joined(passage), claim, is_supported, label=name)


def _updates(source: str, data: Path) -> Iterator[Labelled]:
    """A pair is passed over if its sentences are no longer split as they were."""
    sentences = timed_sentences(source, data)

    def statement(one: Timed) -> Statement:
        position = _TREC_POSITION if source == "trec-ts" else one.position
        return Statement(one.text, one.language, published(one.moment), position)

    with UPDATES.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            later, earlier = sentences.get(row["later"]), sentences.get(row["earlier"])
            if row["source"] == source and later and earlier:
                contradicts, overtakes = _UPDATE_LABELS[label := row["label"]]
                supports = None if label == "stands" else False
                pair = statement(later), statement(earlier)
                yield Labelled(source, *pair, supports, contradicts, overtakes, label)
