"""Warnings for a summary that is shorter than the user asked for."""

import logging
from collections.abc import Sequence

from polysum.task import Pick, Task

logger = logging.getLogger(__name__)


def warn_if_short(task: Task, picks: Sequence[Pick]) -> None:
    costs = [task.budget.cost(sentence.text) for sentence in task.event.sentences]
    name = f"{task.event.name} ({task.event.language})"
    budget = f"the budget of {task.budget.limit} {task.budget.unit}"
    if not costs:
        logger.warning("%s: the summary is empty, as the articles hold no sentence", name)
    elif not picks:
        logger.warning(
            "%s: the summary is empty, as no sentence fits %s; the shortest has %d",
            *(name, budget, min(costs)),
        )
    elif sum(costs) < task.budget.limit:
        logger.warning("%s: the articles hold %d, less than %s", name, sum(costs), budget)
