"""Joins the runs `NAME@seed=N` into one system, and keeps their scores for its statistics."""

from dataclasses import dataclass
from typing import TypeAlias

import pandas as pd

from polysum.core.errors import PolysumError
from polysum.core.tables import SCORE_KEY, Row
from polysum.core.variants import split_seed
from polysum.evaluation.statistics import Paired, interval_over_seeds, paired_over_seeds

_PLACE = ["event", "language"]
# A value for each event and language.
Cells: TypeAlias = "pd.Series[float]"


@dataclass(frozen=True)
class Runs:
    # By system and metric, where there are several seeds: a row for each event and language that
    # all the runs have, and a column for each seed.
    values: dict[tuple[str, str], pd.DataFrame]

    def describe(self, system: str, metric: str, cells: Cells, seed: int) -> Row:
        """What the seeds add to the system's row of the leaderboard, or change in it."""
        if (system, metric) not in self.values:
            return {"seeds": 1}
        table = self._table(system, metric, cells)
        spread = {"seeds": table.shape[1], "seed_sd": table.mean().std()}
        return spread | interval_over_seeds(table, seed)._asdict()

    def test(self, pair: tuple[str, str], metric: str, differences: Cells, seed: int) -> Paired:
        seeded = (name for name in pair if (name, metric) in self.values)
        tables = [self._table(name, metric, differences) for name in seeded]
        # Runs with one seed may share an embedding, so they are paired too.
        if len(tables) == 2 and tables[0].columns.equals(tables[1].columns):
            tables = [tables[0] - tables[1]]
        return paired_over_seeds(differences.dropna().groupby("event").mean(), tables, seed)

    def _table(self, system: str, metric: str, cells: Cells) -> pd.DataFrame:
        """Events by seeds, over the same cells."""
        own = self.values[system, metric]
        return own.reindex(cells.dropna().index).groupby("event").mean()


def join_seeds(scores: pd.DataFrame) -> tuple[pd.DataFrame, Runs]:
    """Rows of `tables.SCORES` with the mean over each system's seeds."""
    names = {name: split_seed(name) for name in scores["system"].unique()}
    seeds = {name: seed for name, (_, seed) in names.items() if seed is not None}
    if not seeds:
        return scores, Runs({})
    for name in (names[name][0] for name in seeds if names[name][0] in names):
        raise PolysumError(f"{name!r} names both a system and the runs of several seeds.")
    is_run = scores["system"].isin(seeds)
    runs = scores[is_run].assign(
        seed=lambda rows: rows["system"].map(seeds),
        system=lambda rows: rows["system"].map(lambda name: names[name][0]),
    )
    counts = runs.groupby("system")["seed"].transform("nunique")
    runs = runs[runs.groupby(SCORE_KEY, observed=True)["seed"].transform("size") == counts]
    values = {
        (str(system), str(metric)): own.pivot(index=_PLACE, columns="seed", values="value")
        for (system, metric), own in runs.groupby(["system", "metric"], observed=True)
        if own["seed"].nunique() > 1
    }
    how = dict.fromkeys(scores.columns.difference(SCORE_KEY), "first")
    how |= {"value": "mean", "length": "mean", "is_over": "max"}
    # The longest note comes first, since a run that is over the budget adds to the others' note.
    runs = runs.sort_values("note", key=lambda notes: -notes.fillna("").str.len(), kind="stable")
    runs["is_over"] = runs["is_over"].eq(True)
    means = runs.groupby(SCORE_KEY, observed=True).agg(how).reset_index()
    return pd.concat([scores[~is_run], means]).sort_values(SCORE_KEY), Runs(values)
