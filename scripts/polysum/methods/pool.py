"""`pool`: the selector of both papers."""

from polysum.methods import Pick, Task, method
from polysum.methods.common.cosine import CosineSettings, Ranking


@method()
def select(task: Task, settings: CosineSettings) -> list[Pick]:
    """The best sentences of the event, by cosine with the query and with their article's title."""
    ranking = Ranking(task, settings)
    for index in ranking.best_first:
        ranking.admit(index)
    return ranking.by_date_then_score()
