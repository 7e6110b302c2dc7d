"""`random`: sentences in a seeded random order, the floor for every other system."""

import random
from collections.abc import Mapping
from typing import Any

from polysum.selection.draft import Draft, in_source_order
from polysum.task import Pick, Task


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    # Seeded by name, so that a summary does not depend on the events around it.
    generator = random.Random(f"{task.seed}/{task.event.name}/{task.event.language}")
    drawn = [Pick(sentence, generator.random()) for sentence in task.event.sentences]
    draft = Draft(task.budget)
    for pick in sorted(drawn, key=lambda pick: -pick.score):
        draft.offer(pick.sentence, pick.score)
    return in_source_order(task.event, draft.picks)
