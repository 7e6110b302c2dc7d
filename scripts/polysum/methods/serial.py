"""`serial`: the other selector of the 2015 paper."""

from polysum.methods import Pick, Task, method
from polysum.methods.common.cosine import CosineSettings, Ranking


@method()
def select(task: Task, settings: CosineSettings) -> list[Pick]:
    """As `pool`, but the articles, in date order and round after round, each give their best."""
    ranking = Ranking(task, settings)
    ranked: dict[str, list[int]] = {article.name: [] for article in task.event.articles}
    for index in ranking.best_first:
        ranked[task.event.sentences[index].article].append(index)
    queues = [iter(indices) for indices in ranked.values()]
    while queues:
        queues = [queue for queue in queues if any(map(ranking.admit, queue))]
    return ranking.by_date_then_score()
