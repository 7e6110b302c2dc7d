"""The copies of one article: which of them to quote, and what an edit or a reprint adds."""

from collections.abc import Sequence
from dataclasses import replace

from polysum.analysis.quotability import is_news
from polysum.analysis.relations import revisions
from polysum.analysis.terms import HEAD
from polysum.core.records import Article, Sentence
from polysum.text.lexicon import content_stems
from polysum.text.tokens import tokenize

# A copy can represent the others if it has this share of the longest one's text.
NEARLY_WHOLE = 0.7
# Another outlet's copy of a read article is news if it adds this many words. A credit does not.
ADDED_WORDS = 30
# A copy is also news if it opens with a new sentence of this many words.
LEAD_WORDS = 8


def representative(copies: Sequence[Article]) -> Article:
    """The first whole copy, or its publisher's latest revision. `copies` are in order of time."""
    longest = max(len(own.body) for own in copies)
    whole = [own for own in copies if len(own.body) >= NEARLY_WHOLE * longest]
    first = min(whole, key=lambda own: not own.date)
    later = (own for own in reversed(copies) if own.is_later_than(first))
    return next((own for own in later if is_revision(own, first)), first)


def versions(copies: Sequence[Article]) -> list[Article]:
    """The representative copy, and the others cut down to the sentences that change something."""
    kept = [representative(copies)] if copies else []
    for own in copies:
        if changed := _changed(own, kept):
            kept.append(replace(own, sentences=changed))
    return kept


def news_in(copy: Article, read: Sequence[Article]) -> Article | None:
    """What a new copy adds for the reader of other copies. Any edit by its publisher counts."""
    if not any(is_revision(copy, own) for own in read):
        new = (own.sentence.text for own in revisions(copy, read) if not own.replaces)
        added = sum(len(tokenize(text)) for text in new)
        return copy if added >= ADDED_WORDS or _changed(copy, read) else None
    edited = tuple(own.sentence for own in revisions(copy, read) if not own.is_cosmetic)
    if edited:
        return replace(copy, sentences=edited)
    return None if copy.headline in {own.headline for own in read} else copy


def as_still_known(read: Article, new: Sequence[Article]) -> Article:
    """A read article without the sentences that edits replace, which would make them look known."""
    edited = (copy for copy in new if is_revision(copy, read))
    gone = {own.replaces for copy in edited for own in revisions(copy, [read])}
    return replace(read, sentences=tuple(s for s in read.sentences if s.text not in gone))


def is_revision(one: Article, other: Article) -> bool:
    """Whether two copies are from one outlet, or from one file."""
    names = {own.given_name for own in (one, other)}
    return one.publisher == other.publisher and (bool(one.publisher) or len(names) == 1)


def _changed(copy: Article, others: Sequence[Article]) -> tuple[Sentence, ...]:
    """The sentences that change a fact, and any new opening."""
    found = revisions(copy, others)
    opening = [own for own in found if own.sentence.position < HEAD and not own.replaces]
    has_new_lead = any(_is_a_lead(own.sentence, copy, others) for own in opening)
    # Credits differ between copies, and may have numbers.
    facts = [
        own for own in found if own.changes_a_fact and is_news(own.sentence.text, copy.language)
    ]
    return tuple(own.sentence for own in found if own in facts or (has_new_lead and own in opening))


def _is_a_lead(sentence: Sentence, copy: Article, others: Sequence[Article]) -> bool:
    """Whether it is on the story's subject, and is no notice or credit to another outlet."""
    text, language = sentence.text, copy.language
    rest = (own.text for own in copy.sentences if own is not sentence)
    subject = content_stems(" ".join([copy.title, *rest]), language)
    return (
        len(tokenize(text)) >= LEAD_WORDS
        and not subject.isdisjoint(content_stems(text, language))
        and is_news(text, language)
        and not any(own.outlet_or_host and own.outlet_or_host in text for own in others)
    )
