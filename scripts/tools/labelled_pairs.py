"""The labelled pairs that the judge is fitted and measured on. docs/check.md credits each set."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import combinations, product
from pathlib import Path
from typing import Any

import yaml

from polysum.analysis.relations.evidence import Index
from polysum.analysis.relations.statement import Statement
from polysum.core.records import Article, Sentence
from polysum.paths import RESOURCES
from polysum.text.sentences import split_sentences
from tools.timed_sentences import Timed, read_rows, timed_sentences

BY_PEOPLE = "cstnews", "assin", "paraphraser", "rte", "sts-news", "emergent", "qags"
# Their pairs are model-labelled, in UPDATES.
BY_MODEL = "teasers", "scraped", "trec-ts", "ecbplus", "timeline17"
UPDATES = RESOURCES / "analysis/updates.tsv"
# Real corrections are scarce, so STORIES has model-written ones, in English and in other languages.
WRITTEN = "written-en", "written-other"
CORPORA = *BY_PEOPLE, *BY_MODEL, *WRITTEN
STORIES = RESOURCES / "analysis/stories"
# Whether the later sentence contradicts the earlier one, and whether it overtakes it.
_UPDATE_LABELS = {
    "stands": (False, False),
    "revised": (True, True),
    "superseded": (None, True),
    # Most of these are stale pages that were crawled late, so their order is not known.
    "conflicting": (True, None),
}
# Over half of the written stories have a correction, which is far more than in real news.
_RARER = 1 / 3
_CST_SUPPORT = "Identity", "Equivalence", "Subsumption"
START = datetime(2000, 1, 1)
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
    repeats: bool | None = None

    @property
    def pair(self) -> tuple[Statement, Statement]:
        return self.evidence, self.claim


def read_pairs(corpus: str, data: Path) -> list[Labelled]:
    if corpus in BY_MODEL:
        return list(_updates(corpus, data))
    if corpus in WRITTEN:
        return list(_written(corpus))
    if corpus == "qags":
        return list(_qags(data))
    rows = read_rows(data / f"relations/{corpus}.jsonl")
    return [one for row in rows for one in _relations(corpus, row)]


def published(moment: datetime | None, title: str = "", head: Sequence[str] = ()) -> Article | None:
    sentences = tuple(Sentence("", at, 0, text) for at, text in enumerate(head))
    return Article("", title, moment.date(), sentences, moment.timetz()) if moment else None


def _relations(corpus: str, row: dict[str, Any]) -> Iterator[Labelled]:
    a, b, label = _side(row, "a"), _side(row, "b"), row["label"]
    supports, contradicts = _meaning(corpus, label)
    # A later sentence overtakes nothing by adding to it, or by having no link with it.
    stands = corpus == "cstnews" and label not in ("Follow-up", "Contradiction", "Overlap")
    overtakes = False if stands and a.is_later_than(b) else None
    weight = row.get("weight", 1)
    repeats = _repeats(corpus, row)
    yield Labelled(corpus, a, b, supports, contradicts, overtakes, str(label), weight, repeats)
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
            return label in _CST_SUPPORT, label == "Contradiction"
        case "assin":
            return label != "None", False
        case "rte":
            return label in ("TRUE", "YES", "ENTAILMENT"), None
        case "emergent":
            return (label == "for", label == "against") if label != "observing" else (None, None)
        case "paraphraser":  # A loose paraphrase supports the other in one direction, if at all.
            return {"1": True, "-1": False}.get(label), None
        case _:  # From 3 to 4.5, STS's pairs differ in details, and in either direction.
            return (label > 3 if not 3 < label < 4.5 else None), None


def _repeats(corpus: str, row: dict[str, Any]) -> bool | None:
    """Whether `b` tells the fact of `a` again. The middle of a scale of similarity says neither."""
    label = row["label"]
    match corpus:
        case "cstnews":
            return None if label == "Overlap" else label in _CST_SUPPORT
        case "assin":
            return None if 3 < row["similarity"] < 3.75 else row["similarity"] > 3
        case "paraphraser":
            return label != "-1"
        case "sts-news":
            return None if 2.5 < label < 3 else label >= 3
        case _:
            return None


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
        return Statement(
            one.text, one.language, published(one.moment, one.title, one.head), position
        )

    with UPDATES.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            later, earlier = sentences.get(row["later"]), sentences.get(row["earlier"])
            if row["source"] == source and later and earlier:
                contradicts, overtakes = _UPDATE_LABELS[label := row["label"]]
                supports = None if label == "stands" else False
                pair = statement(later), statement(earlier)
                repeats = False if overtakes or contradicts else None
                yield Labelled(source, *pair, supports, contradicts, overtakes, label, 1, repeats)


def written_stories(corpus: str) -> Iterator[tuple[dict[str, Any], list[Article]]]:
    """Each story with its articles, which are named `a`, `b` and `c` in order of time."""
    for path in sorted(STORIES.glob("*.yaml")):
        if path.name.startswith("en") != (corpus == WRITTEN[0]):
            continue
        for story in yaml.safe_load(path.read_text(encoding="utf-8")):
            articles = (
                published(START + timedelta(hours=own["hours"]), own["title"], own["text"])
                for own in story["articles"]
            )
            yield story, [own.renamed(name) for name, own in zip("abc", articles) if own]  # noqa: B905


def _written(corpus: str) -> Iterator[Labelled]:
    """A story names a sentence by its article and its position, and a title by `t`."""

    def statements(article: Article, language: str) -> dict[str, Statement]:
        found = {f"{article.name}t": Statement(article.title, language, article)}
        for own in article.sentences:
            name = f"{article.name}{own.position}"
            found[name] = Statement(own.text, language, article, own.position)
        return found

    for story, articles in written_stories(corpus):
        for earlier, later in combinations((statements(a, story["language"]) for a in articles), 2):
            for new, old in product(later, earlier):
                pair = later[new], earlier[old]
                if f"{new} {old}" in story["overtakes"]:
                    yield Labelled(corpus, *pair, False, None, True, story["kind"], _RARER, False)
                else:
                    yield Labelled(corpus, *pair, None, None, False, "stands")
                if "t" not in new + old:
                    repeats = f"{new} {old}" in story["repeats"]
                    yield Labelled(corpus, *pair[::-1], None, label="reversed", repeats=repeats)
