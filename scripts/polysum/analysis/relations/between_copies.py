"""How the sentences of one copy of an article relate to those of its other copies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from polysum.analysis.relations.judge import LIKELY, Judge
from polysum.analysis.relations.statement import NOT, Statement
from polysum.core.records import Article, Sentence
from polysum.text.tokens import tokenize

# A sentence rewrites another from this Dice coefficient of their words on.
ALIKE = 0.45
# From this one on, two sentences are versions of each other wherever they stand.
NEARLY_SAME = 0.8
_MINUS = re.compile(r"(?<![\w-])[-−](\d+)")


@dataclass(frozen=True)
class Revision:
    """A sentence that the other copies lack."""

    sentence: Sentence
    # The sentence of theirs that it rewrites. It is empty if this one was added.
    replaces: str
    # It contradicts the sentence that it rewrites, or gives a toll that they lack.
    changes_a_fact: bool
    # It differs from one of their sentences only in stop words, endings or punctuation.
    is_cosmetic: bool


def revisions(copy: Article, others: Sequence[Article]) -> list[Revision]:
    texts, language = {own.text for other in others for own in other.sentences}, copy.language
    if not (lacking := [sentence for sentence in copy.sentences if sentence.text not in texts]):
        return []
    theirs = {text: set(tokenize(text)) for text in texts}
    gists, found = {_gist(text, language) for text in texts}, []
    for sentence in lacking:
        own = set(tokenize(sentence.text))
        dice, closest = max((_dice(own, tokens), text) for text, tokens in theirs.items())
        new, old = Statement(sentence.text, language), Statement(closest, language)
        changes = not old.has_tolls_of(new)
        changes |= dice >= ALIKE and bool(Judge().by_words([(new, old)]).contradicts[0] > LIKELY)
        is_cosmetic = _gist(sentence.text, language) in gists
        found.append(Revision(sentence, closest if dice >= ALIKE else "", changes, is_cosmetic))
    return found


def are_versions(one: str, other: str) -> bool:
    return _dice(set(tokenize(one)), set(tokenize(other))) >= NEARLY_SAME


def _dice(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / max(len(one) + len(other), 1)


def _gist(text: str, language: str) -> tuple[object, ...]:
    """It keeps order and signs, since `A leads B` is not `B leads A`, and -5 is not 5."""
    own = Statement(text, language).wording
    kept = own.rarity.keys() | own.numbers | {NOT}
    return *(token for token in own.tokens if token in kept), *_MINUS.findall(text)
