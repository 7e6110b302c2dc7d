"""From written text to a summary: supported sentences stay, and quotations replace the others."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import regex

from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import Checker, Judge
from polysum.core.records import Article, Event, Sentence
from polysum.core.summary import CitedSentence, Summary
from polysum.core.task import Budget, Task
from polysum.methods.common.grounding import is_grounded
from polysum.text.controls import printable
from polysum.text.prose import sentences_of
from polysum.text.tokens import tokenize, words

# A method that quotes.
Quote = Callable[[Task], Summary]

# A heading, a code fence, or a line that only introduces the text, bold type's marks, and tags.
_MARKUP = regex.compile(r"^[ \t]*(?:#+ .*|```.*|.{0,80}:[* \t]*)$|\*\*|</?[a-z]+>", regex.MULTILINE)


def split_reply(text: str, language: str) -> list[str]:
    found = sentences_of(_MARKUP.sub("", printable(text)), language)
    return [" ".join(sentence.split()) for sentence in found]


def unchecked_summary(sentences: Sequence[str], task: Task) -> Summary:
    """As many of the first sentences as fit the budget. They cite nothing."""
    written = [CitedSentence(text, (), sources=0, written=True) for text in sentences]
    return Summary(task.event.language, within(task.budget, written))


def within(budget: Budget, sentences: Sequence[CitedSentence]) -> tuple[CitedSentence, ...]:
    """The longest run from the start that fits, once those that can never fit are passed over."""
    short = [own for own in sentences if budget.cost(own.text) <= budget.limit]
    totals = np.cumsum([budget.cost(own.text) for own in short])
    return tuple(short[: int((totals <= budget.limit).sum())])


class Verifier:
    """Checks written sentences against one event's articles."""

    def __init__(self, event: Event, judge: Judge) -> None:
        # A summary cites sentences of the articles, and a headline is none.
        self._checker = Checker(event, judge, Quotability(event).is_junk, headlines=False)
        self._event = event

    def cited(self, text: str) -> CitedSentence | None:
        """The sentence with its evidence, or None if the sources do not bear it out."""
        # A lone word, such as a label, states nothing, though any source that has it would match.
        if len(words(text, self._event.language)) < 2:
            return None
        found = self._checker.check(text)
        evidence = found.evidence
        if found.verdict != "supported" or not is_grounded(text, evidence, self._event):
            return None
        sources = len({own.article for own in evidence})
        return CitedSentence(text, evidence, found.chance, sources, written=True)


def checked_summary(sentences: Sequence[str], task: Task, judge: Judge, quote: Quote) -> Summary:
    """The supported sentences that fit the budget. If any is dropped, quotations follow them."""
    language, budget, verifier = task.event.language, task.budget, Verifier(task.event, judge)
    distinct = list({tuple(tokenize(text)): text for text in sentences}.values())
    forms = Quotability(Event("reply", language, (_as_article(distinct),))).forms
    kept, dropped, room, follows_a_gap = list[CitedSentence](), 0, budget.limit, False
    for text, form in zip(distinct, forms, strict=True):
        if budget.cost(text) > room and kept:
            break
        # After a dropped sentence, `he` or `that` would seem to refer to an earlier one.
        is_usable = budget.cost(text) <= room and not (follows_a_gap and form.context_dependent)
        cited = verifier.cited(text) if is_usable else None
        follows_a_gap = cited is None
        if cited:
            kept.append(cited)
            room -= budget.cost(text)
        else:
            dropped += 1
    quotations = _quotations(task, kept, room, quote) if room and (dropped or not kept) else ()
    notes = (dropped_note(dropped, dropped + len(kept)),) if dropped else ()
    return Summary(language, (*kept, *quotations), notes, dropped)


def dropped_note(dropped: int, written: int) -> str:
    return (
        f"Dropped {dropped:,} of {written:,} written sentences, as the sources were not found to "
        "support them. Quotations fill the room."
    )


def _quotations(
    task: Task, kept: Sequence[CitedSentence], room: int, quote: Quote
) -> tuple[CitedSentence, ...]:
    """What is kept counts as read, so that the quotations add to it."""
    if not kept:
        return quote(task).sentences
    cited = {citation.place for own in kept for citation in own.citations}
    weights = np.array([own.place not in cited for own in task.event.sentences], float)
    weights *= 1 if task.sentence_weights is None else task.sentence_weights
    known = (*task.known, _as_article([own.text for own in kept]))
    budget = replace(task.budget, limit=room)
    return quote(replace(task, budget=budget, known=known, sentence_weights=weights)).sentences


def _as_article(texts: Sequence[str]) -> Article:
    return Article("", "", None, tuple(Sentence("", at, 0, text) for at, text in enumerate(texts)))
