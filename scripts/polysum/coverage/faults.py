"""Sentences that read badly in a summary: fragments, and those that lean on the one before."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby

import regex

from polysum.documents import Event, Sentence
from polysum.home import RESOURCES
from polysum.text.tokens import fold, words

# Fewer words than this make a heading, a caption or a remark.
SHORTEST = 5
# A pronoun among this many first words has no referent in its own sentence.
PRONOUN_REACH = 4
# Fewer words than this outside the quotation marks cannot name a speaker.
ATTRIBUTION = 2

# A mark before a word's last letter belongs to a Hebrew acronym.
_QUOTE = regex.compile(r'[“”„«»「」]|(?<!\p{Hebrew})"|"(?!\p{Hebrew}\b)')
# A question asks for more, and Hindi typists often write the danda as a bar.
_ENDS = regex.compile(r"[\p{Sentence_Terminal}|](?<![?؟？])[\s\p{Pe}\p{Quotation_Mark}\p{Cf}]*$")
_STARTS_BADLY = regex.compile(r"\p{Ll}+\b|[*•,;:.…(\[\p{Pd}]")
_DEBRIS = regex.compile(
    r"https?://|www\.|\w@\w|\.(?:svg|jpe?g|png|gif)\b|©|\|.*\w", regex.IGNORECASE
)


@dataclass(frozen=True)
class Faults:
    fragment: bool
    # It opens with a pronoun or a connective, or is a quotation that names no speaker.
    leaning: bool
    # Holds quoted speech, which is no fault.
    quoting: bool


def find_faults(event: Event) -> list[Faults]:
    """One entry for each of the event's sentences."""
    paragraphs = groupby(event.sentences, lambda s: (s.article, s.paragraph))
    return [found for _, group in paragraphs for found in _in_paragraph(group, event.language)]


def _in_paragraph(sentences: Iterator[Sentence], language: str) -> Iterator[Faults]:
    openers, pronouns = _leaning_words(language)
    in_quotation = False
    for sentence in sentences:
        parts = _QUOTE.split(sentence.text)
        unquoted = words(" ".join(parts[in_quotation::2]), language)
        cuts_quotation = len(parts) % 2 == 0
        quoting = in_quotation or len(parts) > 1
        leaning = (
            (quoting and len(unquoted) < ATTRIBUTION)
            or not openers.isdisjoint([*unquoted[:1], " ".join(unquoted[:2])])
            or not pronouns.isdisjoint(unquoted[:PRONOUN_REACH])
        )
        fragment = in_quotation or cuts_quotation or not _is_whole(sentence.text, language)
        yield Faults(fragment, leaning and sentence.position > 0, quoting)
        in_quotation ^= cuts_quotation


def _is_whole(text: str, language: str) -> bool:
    return (
        len(words(text, language)) >= SHORTEST
        and _ENDS.search(text) is not None
        and text.count("(") == text.count(")")
        and not _STARTS_BADLY.match(text)
        and not _DEBRIS.search(text)
    )


@cache
def _leaning_words(language: str) -> tuple[frozenset[str], frozenset[str]]:
    lists = json.loads((RESOURCES / "coverage/leaning.json").read_text(encoding="utf-8"))
    found = lists.get(language, {})
    return (
        frozenset(fold(found.get("openers", "")).split(", ")) - {""},
        frozenset(fold(found.get("pronouns", "")).split(", ")),
    )
