"""The lines that a story leaves out, because its headline or a later line tells them."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from polysum.analysis.relations import LIKELY, Judge, Statement, are_versions
from polysum.briefing.records import Edit
from polysum.briefing.sources import StorySources
from polysum.briefing.versions import is_revision
from polysum.core.summary import CitedSentence


def beyond_headline(
    sentences: Sequence[CitedSentence], headline: str, language: str
) -> tuple[CitedSentence, ...]:
    """The lines that add to the headline. If none does, the first stays for its citation."""
    title = Statement(headline, language)
    pairs = [(title, Statement(own.text, language)) for own in sentences]
    echoes = Judge().by_words(pairs).supports > LIKELY
    # A line may be what the next one's `he` or `but` refers to.
    needed = {(own.article, own.position - 1) for own in sentences}
    kept = (
        own
        for own, is_echo in zip(sentences, echoes, strict=True)
        if not is_echo or (own.article, own.position) in needed
    )
    return tuple(kept) or tuple(sentences[:1])


def rewritten(sentences: Sequence[CitedSentence], sources: StorySources) -> Iterator[Edit]:
    """Where two lines are one outlet's versions of a sentence, the change from the earlier."""
    articles = {own.name: own for own in sources.members}
    order = list(articles)
    for old, new in combinations(sorted(sentences, key=lambda own: order.index(own.article)), 2):
        is_one_outlets = is_revision(articles[old.article], articles[new.article])
        if old.article != new.article and is_one_outlets and are_versions(old.text, new.text):
            yield Edit(new.article, old.text, new.text)
