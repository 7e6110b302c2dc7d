"""How the sentences of one copy of an article relate to those of its other copies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from polysum.analysis.claims import claim_of
from polysum.analysis.relations.figures import differ
from polysum.analysis.relations.thresholds import ALIKE
from polysum.core.records import Article, Sentence
from polysum.text.lexicon import content_stems_in_order
from polysum.text.tokens import tokenize

_MINUS = re.compile(r"(?<![\w-])[-−](\d+)")


@dataclass(frozen=True)
class Revision:
    """A sentence that the other copies lack."""

    sentence: Sentence
    # The sentence of theirs that it rewrites. It is empty if this one was added.
    replaces: str
    # It gives another figure, negation or toll than the most similar of their sentences.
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
        dice, closest = max(
            (2 * len(own & tokens) / max(len(own) + len(tokens), 1), text)
            for text, tokens in theirs.items()
        )
        new, old = claim_of(sentence.text, language), claim_of(closest, language)
        changes = new.adds_to(old) or (dice >= ALIKE and differ(old, new, dice))
        is_cosmetic = _gist(sentence.text, language) in gists
        found.append(Revision(sentence, closest if dice >= ALIKE else "", changes, is_cosmetic))
    return found


def _gist(text: str, language: str) -> tuple[object, ...]:
    """It keeps order and signs, since `A leads B` is not `B leads A`, and -5 is not 5."""
    content = content_stems_in_order(text, language)
    return *content, claim_of(text, language).is_negative, *_MINUS.findall(text)
