"""`lead`: every article's first sentence, then every second one, and so on."""

from collections.abc import Mapping
from typing import Any

from polysum.selection.draft import Draft, in_source_order
from polysum.selection.task import Pick, Task


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    draft = Draft(task.budget)
    for sentence in sorted(task.event.sentences, key=lambda sentence: sentence.position):
        draft.offer(sentence, 1 / (1 + sentence.position))
    return in_source_order(task.event, draft.picks)
