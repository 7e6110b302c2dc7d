"""Checks a text, by a person or a language model, against its sources."""

import os
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import CheckedSentence, Checker, Judge
from polysum.core.errors import PolysumError
from polysum.core.files import decode
from polysum.core.progress import Progress
from polysum.core.records import Citation, Event
from polysum.core.summary import Summary
from polysum.datasets.given import Articles, read_event
from polysum.ingest.files import STANDARD_INPUT
from polysum.models.entailment import entailment_model
from polysum.readers.common.checks import TEXT_BYTES, check_size, clean_text, read_short_text
from polysum.text.detection import are_alike, detect_language
from polysum.text.languages import language_name
from polysum.text.prose import has_words, sentences_of
from polysum.text.tokens import tokenize

# The readable form shows at most this many quotations for a sentence.
MOST_SHOWN = 3
# The language of a text with fewer tokens is not guessed.
_FEWEST_TOKENS = 6


@dataclass(frozen=True)
class Check:
    """`str(check)` is the readable form."""

    language: str
    sentences: tuple[CheckedSentence, ...]
    # The entailment model's name and revision, or None where words alone decided.
    entailment: str | None = None

    @property
    def is_supported(self) -> bool:
        return all(sentence.verdict == "supported" for sentence in self.sentences)

    def __str__(self) -> str:
        counts = Counter(sentence.verdict for sentence in self.sentences)
        total = ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common())
        by = self.entailment.rpartition("@")[0] if self.entailment else "words alone"
        return "\n\n".join([*map(_shown, self.sentences), f"{total}. Judged by {by}."])

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"sentences": [sentence.as_json() for sentence in self.sentences]}


def check(
    summary: str | Path | Summary,
    articles: Articles,
    language: str | None = None,
    *,
    entailment: str | Path | None = None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
) -> Check:
    """Give each sentence of `summary` a `verdict` and its `evidence` in the articles of one event.

    `summary` is a text, the `Path` of a UTF-8 file, or what `summarize` returned. `articles`,
    `language`, `encoding` and `columns` are those of `summarize`. A verdict is `supported`,
    `contradicted`, `outdated` or `unconfirmed`. Bad input raises `PolysumError`.

    `entailment` is an entailment model's name on the hub, its folder, or `"none"`. By default a
    multilingual model is used where polysum[multilingual] is installed, and else none.
    """
    label, text = _read(summary)
    if not has_words(text):
        raise PolysumError(f"{label}: is empty, so there is nothing to check.")
    event = read_event(articles, language, encoding, columns)
    _check_language(text, label, event)
    model = entailment_model(entailment)
    checker = Checker(event, Judge(model), Quotability(event).is_junk)
    sentences = sentences_of(text, event.language)
    progress, checked = Progress("Checking", len(sentences)), []
    for sentence in sentences:
        checked.append(checker.check(sentence))
        progress.advance(1)
    return Check(event.language, tuple(checked), model.identity if model else None)


def _read(summary: str | Path | Summary) -> tuple[str, str]:
    """The name by which messages call the text, and the text."""
    if summary == STANDARD_INPUT:
        label, content = "standard input", sys.stdin.buffer.read(TEXT_BYTES + 1)
        check_size(label, len(content))
        return label, clean_text(decode(content, label, "utf-8", "Give it as UTF-8."), label)
    if isinstance(summary, Path):
        return str(summary), clean_text(read_short_text(summary), str(summary))
    if isinstance(summary, Summary):
        return "summary", "\n\n".join(sentence.text for sentence in summary.sentences)
    if os.path.isfile(text := clean_text(summary, "summary")):  # noqa: PTH113, takes any text
        raise PolysumError(f"{text}: a str is the text to check. For a saved file, give a Path.")
    return "summary", text


def _check_language(text: str, label: str, event: Event) -> None:
    """A text with most of its words from the sources is taken to be in their language."""
    tokens, sources = tokenize(text), "\n".join(own.text for own in event.sentences)
    own = detect_language(text, guess=len(tokens) >= _FEWEST_TOKENS)
    theirs, known = detect_language(sources) or event.language, set(tokenize(sources))
    if own and not are_alike(own, theirs) and 2 * sum(t in known for t in tokens) <= len(tokens):
        raise PolysumError(
            f"{label}: is in {language_name(own)}, but the sources are in {language_name(theirs)}. "
            "A text can be checked only against sources in its own language."
        )


def _shown(sentence: CheckedSentence) -> str:
    def quoted(word: str, citations: tuple[Citation, ...]) -> list[str]:
        lines = [f"  {word}: {own.quote} [{own}]" for own in citations[:MOST_SHOWN]]
        more = len(citations) - MOST_SHOWN
        return lines + [f"  and {more} more"] * (more > 0)

    is_outdated = sentence.verdict == "outdated"
    evidence = quoted("later" if is_outdated else "source", sentence.evidence)
    nearest = quoted("earlier", sentence.nearest[:1]) if is_outdated else []
    nearest = nearest or quoted("nearest", sentence.nearest)
    return "\n".join([f"{sentence.verdict}: {sentence.text}", *evidence, *nearest])
