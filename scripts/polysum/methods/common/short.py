"""Tells the user why a summary is empty, or shorter than its budget."""

import logging

from polysum.core.summary import Summary
from polysum.core.task import Task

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
