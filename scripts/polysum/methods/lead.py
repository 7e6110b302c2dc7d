"""`lead`: the baseline that news is written for."""

from itertools import groupby, zip_longest

from polysum.methods import Draft, Pick, Task, in_source_order, method
from polysum.methods.common.headings import find_headings


@method()
def select(task: Task) -> list[Pick]:
    """Every article's first sentence, then every second one, and so on."""
    draft = Draft(task.budget)
    flags = zip(task.event.sentences, find_headings(task.event), strict=True)
    prose = (sentence for sentence, is_heading in flags if not is_heading)
    articles = [list(own) for _, own in groupby(prose, lambda sentence: sentence.article)]
    for depth, sentences in enumerate(zip_longest(*articles), 1):
        for sentence in filter(None, sentences):
            draft.offer(sentence, 1 / depth)
    return in_source_order(task.event, draft.picks)
