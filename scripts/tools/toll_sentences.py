"""Sentences whose numbers a model labelled as tolls or not: real ones, and ones that it wrote."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import regex

from polysum.analysis.tolls import TOLLS, features_of
from polysum.paths import RESOURCES
from polysum.text.languages import read_table
from polysum.text.sentences import split_sentences
from tools.labelled_piles import EVENTS, events_in
from tools.timed_sentences import read_rows, text_hash, timed_sentences

LABELS = RESOURCES / "analysis/tolls_labelled.tsv"
WRITTEN = RESOURCES / "analysis/tolls_written.tsv"
TIMED = "trec-ts", "ecbplus", "teasers", "scraped"
GROUPED = {name: EVENTS[name] for name in ("cstnews", "multiling", "vietnamesemds")} | {
    "timeline17": "summaries/timeline17.jsonl"
}
PAIRED = {
    "paraphraser": "relations/paraphraser.jsonl",
    "sts-news": "relations/sts-news.jsonl",
    "semeval22": "streams/semeval22-pairs.jsonl",
}
CORPORA = *TIMED, *GROUPED, *PAIRED
# A toll is marked by its kind's first letter, as in `12[d]`.
_MARK = regex.compile(r"\[([dim])\]")
_KINDS = {kind[0]: kind for kind in TOLLS}


@dataclass(frozen=True)
class Labelled:
    corpus: str
    text: str
    language: str
    # One of TOLLS, or "", for each number in turn.
    tolls: tuple[str, ...]


def labelled_sentences(data: Path) -> list[Labelled]:
    """A label lists a sentence's numbers, each with its mark if it is a toll."""
    rows, found = list(read_table(LABELS)), []
    for corpus in CORPORA:
        texts = {text_hash(text): (text, language) for text, language in _sentences(corpus, data)}
        for key, label in (row[1:] for row in rows if row[0] == corpus):
            if key not in texts:
                raise ValueError(f"{LABELS}: {corpus} has no sentence with the hash {key}.")
            numbers = [number.rstrip("]").partition("[") for number in label.split()]
            if [float(value) for value, _, _ in numbers] != _values(*texts[key]):
                raise ValueError(f"{LABELS}: the sentence {key} has other numbers than {label}.")
            kinds = tuple(_KINDS.get(mark, "") for _, _, mark in numbers)
            found.append(Labelled(corpus, *texts[key], kinds))
    return found


def written_sentences() -> list[Labelled]:
    found = []
    for language, marked in read_table(WRITTEN):
        text = _MARK.sub("", marked)
        tolls = [""] * len(_values(text, language))
        for mark in _MARK.finditer(marked):
            before = _MARK.sub("", marked[: mark.start()])
            tolls[len(_values(before, language)) - 1] = _KINDS[mark[1]]
        found.append(Labelled("written", text, language, tuple(tolls)))
    return found


def _values(text: str, language: str) -> list[float]:
    return [value for value, _ in features_of(text, language)]


def _sentences(corpus: str, data: Path) -> Iterator[tuple[str, str]]:
    """Each text with its language."""
    if corpus in TIMED:
        yield from ((one.text, one.language) for one in timed_sentences(corpus, data).values())
    elif corpus in GROUPED:
        for article in (one.article for one in events_in(data / GROUPED[corpus])):
            yield from ((one.text, article.language) for one in article.sentences)
    else:
        for row in read_rows(data / PAIRED[corpus]):
            for text, language in (row["a"], row["language"][:2]), (row["b"], row["language"][-2:]):
                for line in text.splitlines():
                    yield from ((own, language) for own in split_sentences(line, language))
