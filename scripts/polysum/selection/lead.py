"""`lead`: every article's first sentence, then every second one, and so on."""

from collections.abc import Mapping
from itertools import groupby, zip_longest
from typing import Any

from polysum.selection.draft import Draft, in_source_order
from polysum.selection.headings import find_headings
from polysum.task import Pick, Task


def select(task: Task, settings: Mapping[str, Any]) -> list[Pick]:
    draft = Draft(task.budget)
    flags = zip(task.event.sentences, find_headings(task.event), strict=True)
    prose = (sentence for sentence, is_heading in flags if not is_heading)
    articles = [list(own) for _, own in groupby(prose, lambda sentence: sentence.article)]
    for depth, sentences in enumerate(zip_longest(*articles), 1):
        for sentence in filter(None, sentences):
            draft.offer(sentence, 1 / depth)
    return in_source_order(task.event, draft.picks)
