"""Sentences that a briefing passes over, since each of its lines is cited and read by itself."""

from collections.abc import Collection

import numpy as np
import regex
from numpy.typing import NDArray

from polysum.briefing.strays import SEVERAL, strays
from polysum.core.records import Article, Event
from polysum.methods.coverage.model.analysis import analyse
from polysum.methods.coverage.overlap import Overlap
from polysum.methods.coverage.updates import HEAD, Updates
from polysum.text.lexicon import stop_words

# In a story of several articles, a line is an aside when others have under this share of it.
SHARED = 0.5
FEWEST_STEMS = 3
# Where more of the text than this would go, all of it stays.
MOST_PASSED_OVER = 0.9
_NAME = regex.compile(r"\p{Lu}\p{Ll}[\p{L}-]*(?: \p{Lu}\p{Ll}[\p{L}-]*)*")


def stands_alone(event: Event) -> NDArray[np.bool_]:
    titles = " ".join(article.title for article in event.articles).casefold()
    stops = stop_words(event.language)
    strangers = [flag for own in event.articles for flag in _names_a_stranger(own, titles, stops)]
    kept = ~(np.array(strangers, bool) | _asides(event))
    if len(event.articles) > 1 and not kept.all():
        kept[_corrections(event)] = True
    return kept if kept.mean() >= 1 - MOST_PASSED_OVER else np.ones(len(kept), bool)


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
    """What leans on another line, says next to nothing, or is a stray's or one article's alone."""
    analysis = analyse(event)
    text, faults = analysis.text, analysis.faults
    if len(text.articles) < SEVERAL:
        return np.zeros(len(event.sentences), bool)
    holders: dict[int, set[int]] = {}
    for stems, article in zip(text.contents, text.article.tolist(), strict=True):
        for stem in stems:
            holders.setdefault(stem, set()).add(article)
    shares = [sum(len(holders[s]) > 1 for s in own) / max(len(own), 1) for own in text.contents]
    # The head gives an article's own news, which no other may have yet.
    depth = np.array([sentence.position for sentence in event.sentences])
    is_thin = np.array([len(own) < FEWEST_STEMS for own in text.contents])
    leans, odd = np.array([own.leaning for own in faults]), strays(event)
    is_astray = np.array([sentence.article in odd for sentence in event.sentences])
    return leans | is_thin | is_astray | ((np.array(shares) < SHARED) & (depth >= HEAD))


def _corrections(event: Event) -> list[int]:
    """The lines that overturn an article's head. Without them, neither version would be told."""
    analysis = analyse(event)
    updates = Updates(Overlap(analysis.text), [not own.fragment for own in analysis.faults])
    heads = (at for at, sentence in enumerate(event.sentences) if sentence.position < HEAD)
    return [later for later in map(updates.successor, heads) if later is not None]
