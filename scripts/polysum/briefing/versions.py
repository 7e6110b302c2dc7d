"""Of the copies of one text, what counts once, and what an edit or a reprint changes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from polysum.analysis.claims import claim_of
from polysum.analysis.cues import has_cue
from polysum.analysis.relations.in_event import ALIKE, HEAD, differ
from polysum.core.records import Sentence
from polysum.stories.clipping import Clipping
from polysum.text.lexicon import content_stems, content_stems_in_order
from polysum.text.tokens import tokenize

# A copy stands for the others if it has this share of the longest one's text.
NEARLY_WHOLE = 0.7
# Another outlet's copy of a read article is news if it adds this many words. A credit does not.
ADDED_WORDS = 30
# Or if it opens with a new sentence of this many.
LEAD_WORDS = 8
_MINUS = re.compile(r"(?<![\w-])[-−](\d+)")


def standing_for(copies: Sequence[Clipping]) -> Clipping:
    """The first whole one, or its publisher's latest revision. `copies` are in order of time."""
    longest = max(len(own.article.body) for own in copies)
    whole = [own for own in copies if len(own.article.body) >= NEARLY_WHOLE * longest]
    first = min(whole, key=lambda own: not own.article.date)
    later = (own for own in reversed(copies) if own.article.is_later_than(first.article))
    return next((own for own in later if is_revision(own, first)), first)


def versions(copies: Sequence[Clipping]) -> list[Clipping]:
    """One of them, and of each other only the sentences that state something else."""
    kept = [standing_for(copies)] if copies else []
    for own in copies:
        if changed := _changed(own, kept):
            kept.append(_with(own, changed))
    return kept


def news_in(copy: Clipping, read: Sequence[Clipping]) -> Clipping | None:
    """What a new copy has for the reader of others. Any edit by its own publisher is news."""
    if not any(is_revision(copy, own) for own in read):
        unmatched = (sentence for sentence, _, dice in _matches(copy, read) if dice < ALIKE)
        added = sum(len(tokenize(sentence.text)) for sentence in unmatched)
        return copy if added >= ADDED_WORDS or _changed(copy, read) else None
    said = {_gist(s.text, copy.language) for own in read for s in own.article.sentences}
    edits = tuple(s for s in copy.article.sentences if _gist(s.text, copy.language) not in said)
    if edits:
        return _with(copy, edits)
    titled = claim_of(copy.article.title, copy.language).figures
    values = {value for own in read for value in claim_of(own.article.title, own.language).values}
    return copy if any(figure.toll and figure.value not in values for figure in titled) else None


def as_still_known(read: Clipping, revisions: Sequence[Clipping]) -> Clipping:
    """Without the sentences that an edit replaces, beside which the edit would look familiar."""
    own = [each for each in revisions if is_revision(each, read)]
    gone = {old for each in own for _, old, dice in _matches(each, [read]) if dice >= ALIKE}
    return _with(read, tuple(s for s in read.article.sentences if s.text not in gone))


def is_revision(one: Clipping, other: Clipping) -> bool:
    """Whether two copies are from one outlet, or from one file."""
    names = {own.article.name.partition("~")[0] for own in (one, other)}
    return one.publisher == other.publisher and (bool(one.publisher) or len(names) == 1)


def _with(clipping: Clipping, sentences: tuple[Sentence, ...]) -> Clipping:
    return replace(clipping, article=replace(clipping.article, sentences=sentences))


def _gist(text: str, language: str) -> tuple[object, ...]:
    """In order, and with signs, since `A leads B` is not `B leads A`, nor -5 the same as 5."""
    content = content_stems_in_order(text, language)
    return *content, claim_of(text, language).is_negative, *_MINUS.findall(text)


def _changed(copy: Clipping, others: Sequence[Clipping]) -> tuple[Sentence, ...]:
    found, matches = [], list(_matches(copy, others))
    opening = [own for own, _, dice in matches if own.position < HEAD and dice < ALIKE]
    has_new_lead = any(_is_a_lead(own, copy, others) for own in opening)
    for sentence, match, dice in matches:
        new, old = claim_of(sentence.text, copy.language), claim_of(match, copy.language)
        is_revised = new.adds_to(old) or (dice >= ALIKE and differ(old, new, dice))
        if is_revised or (has_new_lead and sentence in opening):
            found.append(sentence)
    return tuple(found)


def _is_a_lead(sentence: Sentence, copy: Clipping, others: Sequence[Clipping]) -> bool:
    """It is on the story's subject, and is no notice or credit to another outlet."""
    text, language = sentence.text, copy.language
    rest = (own.text for own in copy.article.sentences if own is not sentence)
    subject = content_stems(" ".join([copy.article.title, *rest]), language)
    return (
        len(tokenize(text)) >= LEAD_WORDS
        and not subject.isdisjoint(content_stems(text, language))
        and not has_cue(text, language, "notice")
        and not any(own.outlet and own.outlet in text for own in others)
    )


def _matches(copy: Clipping, others: Sequence[Clipping]) -> Iterator[tuple[Sentence, str, float]]:
    """Each sentence that the others lack, with the likest of theirs and Dice's share."""
    texts = {sentence.text for other in others for sentence in other.article.sentences}
    lacking = [sentence for sentence in copy.article.sentences if sentence.text not in texts]
    theirs = {text: set(tokenize(text)) for text in texts} if lacking else {}
    for sentence in lacking:
        own = set(tokenize(sentence.text))
        shares = (
            (2 * len(own & t) / max(len(own) + len(t), 1), text) for text, t in theirs.items()
        )
        dice, match = max(shares)
        yield sentence, match, dice
