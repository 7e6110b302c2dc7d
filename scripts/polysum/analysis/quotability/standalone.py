"""Sentences that can be cited and read without their neighbours, as a briefing's lines are."""

from collections.abc import Collection, Sequence

import numpy as np
import regex
from numpy.typing import NDArray

from polysum.analysis.outliers import SEVERAL, outliers
from polysum.analysis.quotability.form import forms_of, has_ending
from polysum.analysis.quotability.kinds import kinds_of
from polysum.analysis.relations import Known, Relations
from polysum.analysis.terms import HEAD, terms_of
from polysum.core.records import Article, Event
from polysum.core.task import Budget
from polysum.text.lexicon import stop_words

FEWEST_STEMS = 3
# What no other article mentions is dropped only if the rest would fill the budget this many times.
BUDGETS_OF_TEXT = 2
# If fewer sentences than this, and than this share, would be left, none is dropped.
FEWEST_LEFT, LEAST_SHARE = 3, 0.1
_NAME = regex.compile(r"\p{Lu}\p{Ll}[\p{L}-]*(?: \p{Lu}\p{Ll}[\p{L}-]*)*")
_QUESTION = regex.compile(r"[?؟？]$")

Flags = NDArray[np.bool_]


def stands_alone(event: Event, budget: Budget, corroborated: Collection[int] = ()) -> Flags:
    """`corroborated` has the sentences that a report in another language supports."""
    titles = " ".join(article.title for article in event.articles).casefold()
    stops = stop_words(event.language)
    bare = [flag for own in event.articles for flag in _has_bare_surname(own, titles, stops)]
    kept = ~(np.array(bare, bool) | _is_no_statement(event))
    if len(event.articles) > 1:
        relations = Relations(event, [not form.fragment for form in forms_of(event)])
        if len(event.articles) >= SEVERAL:
            kept &= ~_is_weak(event)
            sourced = _mentioned(event, kept, relations, corroborated)
            costs = [budget.cost(own.text) for own in event.sentences]
            kept = sourced if sourced @ costs >= BUDGETS_OF_TEXT * budget.limit else kept
        kept[_corrections(event, relations)] = True
    is_enough = kept.sum() >= FEWEST_LEFT or kept.mean() >= LEAST_SHARE
    return kept if is_enough else _last_resort(event)


def updates(event: Event, known: Sequence[Article], is_prose: Sequence[bool]) -> Flags:
    """Opinions and dependent sentences without a figure give way, if any other sentence is new."""
    has_figure = np.array([any(map(str.isdecimal, own.text)) for own in event.sentences], bool)
    kept = ~_is_no_statement(event) & (~kinds_of(event).is_dependent | has_figure)
    if kept.all():
        return kept
    is_new = ~np.array(Known(event, known).flags()) & np.array(is_prose)
    return kept if (kept & is_new).any() else _last_resort(event)


def _last_resort(event: Event) -> Flags:
    """With nothing better to tell, all but what is plainly no news or is cut off."""
    return ~(kinds_of(event).is_plainly_no_news | _is_cut_off(event))


def _is_cut_off(event: Event) -> Flags:
    """A feed or a scraper ended the text in this sentence. A lead alone often has no stop."""
    ends = {own.sentences[-1].place for own in event.articles if len(own.sentences) > 1}
    return np.array(
        [own.place in ends and not has_ending(own.text, event.language) for own in event.sentences],
        bool,
    )


def _is_no_statement(event: Event) -> Flags:
    """An opinion, a question, a cut-off sentence, or what may well be no news."""
    asks = [_QUESTION.search(own.text[-4:]) is not None for own in event.sentences]
    kinds = kinds_of(event)
    return kinds.is_opinion | kinds.is_doubtful | np.array(asks, bool) | _is_cut_off(event)


def _has_bare_surname(article: Article, titles: str, stops: Collection[str]) -> list[bool]:
    """For each sentence, whether it has a surname that only an earlier sentence explains."""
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


def _is_weak(event: Event) -> Flags:
    """Sentences that depend on their context, have few content words, or are an outlier's."""
    is_thin = np.array([len(own) < FEWEST_STEMS for own in terms_of(event).contents])
    is_dependent = np.array([form.context_dependent for form in forms_of(event)])
    apart = outliers(event)
    return is_dependent | is_thin | np.array([own.article in apart for own in event.sentences])


def _mentioned(
    event: Event, kept: Flags, relations: Relations, corroborated: Collection[int]
) -> Flags:
    """An article's first sentences need no mention elsewhere, since they give its own news."""
    sourced = kept.copy()
    for at in np.flatnonzero(kept).tolist():
        if event.sentences[at].position >= HEAD and at not in corroborated:
            sourced[at] = relations.is_mentioned_elsewhere(at)
    return sourced


def _corrections(event: Event, relations: Relations) -> list[int]:
    """The sentences that overtake an article's head. Without them, neither version is told."""
    heads = (at for at, sentence in enumerate(event.sentences) if sentence.position < HEAD)
    return [later for later in map(relations.successor, heads) if later is not None]
