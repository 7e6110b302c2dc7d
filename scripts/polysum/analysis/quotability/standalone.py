"""Sentences that a briefing passes over, since each of its lines is cited and read by itself."""

from collections.abc import Collection

import numpy as np
import regex
from numpy.typing import NDArray

from polysum.analysis.outliers import SEVERAL, strays
from polysum.analysis.overlap import Overlap
from polysum.analysis.relations.in_event import HEAD, SAYS_THE_SAME, Updates
from polysum.core.records import Article, Event
from polysum.core.task import Budget
from polysum.methods.coverage.model.analysis import analyse
from polysum.text.lexicon import stop_words

FEWEST_STEMS = 3
# Lines with no second source go only where the others would fill the budget this often.
CHOICE = 2
# Where fewer lines would be left than this, and than this share, all of them stay.
FEWEST_LEFT, LEAST_SHARE = 3, 0.1
_NAME = regex.compile(r"\p{Lu}\p{Ll}[\p{L}-]*(?: \p{Lu}\p{Ll}[\p{L}-]*)*")


def stands_alone(event: Event, budget: Budget, echoed: Collection[int] = ()) -> NDArray[np.bool_]:
    """`echoed` has the sentences that a report in another language also carries."""
    titles = " ".join(article.title for article in event.articles).casefold()
    stops = stop_words(event.language)
    strangers = [flag for own in event.articles for flag in _names_a_stranger(own, titles, stops)]
    kept = ~np.array(strangers, bool)
    if len(event.articles) > 1:
        analysis = analyse(event)
        updates = Updates(Overlap(analysis.text), [not own.fragment for own in analysis.faults])
        if len(event.articles) >= SEVERAL:
            kept &= ~_asides(event)
            backed = _backed(event, kept, updates, echoed)
            costs = [budget.cost(own.text) for own in event.sentences]
            kept = backed if backed @ costs >= CHOICE * budget.limit else kept
        kept[_corrections(event, updates)] = True
    is_enough = kept.sum() >= FEWEST_LEFT or kept.mean() >= LEAST_SHARE
    return kept if is_enough else np.ones(len(kept), bool)


def _names_a_stranger(article: Article, titles: str, stops: Collection[str]) -> list[bool]:
    """By a surname alone, which only an earlier sentence explains."""
    introduced, alone, found = set[str](), set[str](), []
    for sentence in article.sentences:
        matches = list(_NAME.finditer(sentence.text))
        names = ([w for w in own[0].split() if w.casefold() not in stops] for own in matches)
        full = {name[-1] for name in names if len(name) > 1}
        bare = {own[0] for own in matches} & introduced - full
        found.append(any(name.casefold() not in titles for name in bare))
        # A name that first stood alone, as a town's may, is no surname.
        introduced |= full - alone
        alone |= {own[0] for own in matches} - introduced
    return found


def _asides(event: Event) -> NDArray[np.bool_]:
    """What leans on another line, says next to nothing, or is a stray's."""
    analysis = analyse(event)
    text, faults = analysis.text, analysis.faults
    is_thin = np.array([len(own) < FEWEST_STEMS for own in text.contents])
    leans, odd = np.array([own.leaning for own in faults]), strays(event)
    is_astray = np.array([sentence.article in odd for sentence in event.sentences])
    return leans | is_thin | is_astray


def _backed(
    event: Event, kept: NDArray[np.bool_], updates: Updates, echoed: Collection[int]
) -> NDArray[np.bool_]:
    """The kept lines with a second source. A head needs none: it gives its article's own news."""
    backed = kept.copy()
    for at in np.flatnonzero(kept).tolist():
        if event.sentences[at].position >= HEAD and at not in echoed:
            backed[at] = bool(updates.supporters(at, SAYS_THE_SAME))
    return backed


def _corrections(event: Event, updates: Updates) -> list[int]:
    """The lines that overturn an article's head. Without them, neither version would be told."""
    heads = (at for at, sentence in enumerate(event.sentences) if sentence.position < HEAD)
    return [later for later in map(updates.successor, heads) if later is not None]
