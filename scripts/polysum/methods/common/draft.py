"""A summary of quotations while it is being chosen."""

from collections.abc import Iterable

from polysum.core.records import Event, Sentence
from polysum.core.summary import Pick
from polysum.core.task import Budget
from polysum.text.tokens import tokenize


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
