"""The rules that summaries share: the budget, no sentence twice, and no headings."""

import logging
from collections.abc import Iterable
from functools import lru_cache

import regex

from polysum.core.records import Event, Sentence
from polysum.core.summary import Pick, Summary
from polysum.core.task import Budget, Task
from polysum.text.marks import STOP
from polysum.text.tokens import tokenize, words


class Draft:
    """Keeps the two rules of every summary: within the budget, and no sentence twice."""

    def __init__(self, budget: Budget) -> None:
        self.picks: list[Pick] = []
        self._budget = budget
        self._room = budget.limit
        self._seen: set[tuple[str, ...]] = set()

    def offer(self, sentence: Sentence, score: float) -> bool:
        """Add the sentence if the rules allow it, and say whether they did."""
        cost = self._budget.cost(sentence.text)
        if cost > self._room or (tokens := tuple(tokenize(sentence.text))) in self._seen:
            return False
        self._room -= cost
        self._seen.add(tokens)
        self.picks.append(Pick(sentence, score))
        return True


def in_source_order(event: Event, picks: Iterable[Pick]) -> list[Pick]:
    return sorted(picks, key=lambda pick: event.indices[pick.sentence.place])


# A heading has at most this many words. Longer text without a full stop is a sentence.
_LONGEST = 14
_STOP = regex.compile(r"[\p{Terminal_Punctuation}…|](?<![:,])[\s\p{P}\p{Cf}]*$")


def find_headings(event: Event) -> list[bool]:
    """A flag for each sentence. Where most would be headings, that is the text's style."""
    flags = [_is_heading(sentence.text, event.language) for sentence in event.sentences]
    return flags if 2 * sum(flags) < len(flags) else [False] * len(flags)


# A sweep asks about the same sentences many times.
@lru_cache(maxsize=4096)
def _is_heading(text: str, language: str) -> bool:
    return not (_STOP.search(text) or STOP.search(text)) and len(words(text, language)) <= _LONGEST


logger = logging.getLogger(__name__)


def warn_if_short(task: Task, summary: Summary) -> None:
    picks = summary.sentences
    costs = [task.budget.cost(sentence.text) for sentence in task.event.sentences]
    name = f"{task.event.name} ({task.event.language})"
    budget = f"the budget of {task.budget.limit} {task.budget.unit}"
    if not costs:
        logger.warning("%s: the summary is empty, as the articles hold no sentence", name)
    elif not picks and task.known and max(costs) <= task.budget.limit:
        logger.warning("%s: the summary is empty, as nothing is new", name)
    elif not picks and min(costs) <= task.budget.limit:
        cause = "new" if task.known else "current"
        logger.warning(
            "%s: the summary is empty, as nothing that is %s fits %s", name, cause, budget
        )
    elif not picks:
        logger.warning(
            "%s: the summary is empty, as no sentence fits %s; the shortest has %d",
            *(name, budget, min(costs)),
        )
    elif sum(costs) < task.budget.limit:
        logger.warning("%s: the articles hold %d, less than %s", name, sum(costs), budget)
