"""How well each metric agrees with people's grades, at three levels and with intervals."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import stats

from polysum.core.tables import Row

RESAMPLES = 1000
LEVELS = "system", "summary", "pooled"
# Two systems always correlate by 1 or -1.
FEWEST_SYSTEMS = 3
_COLUMNS = ["language", "grade", "metric"]
_COLUMNS += [f"{level}{part}" for level in LEVELS for part in ("", "_low", "_high")]
_COLUMNS += ["systems", "events", "summaries"]

Floats = NDArray[np.float64]


def correlate(
    scores: pd.DataFrame,
    grades: pd.DataFrame,
    signs: Mapping[str, int],
    coefficient: str = "spearman",
    seed: int = 0,
) -> pd.DataFrame:
    """A row for each language, kind of grade and metric, with the best metric first.

    Both tables have an index of system, language and event, and a column for each metric or kind
    of grade. A metric with a sign of -1 is negated, so that agreement is always positive.
    """
    scores = scores.dropna().sort_index() * [signs.get(str(name), 1) for name in scores]
    rows = list[Row]()
    for language, part in scores.groupby("language"):
        for kind in grades:
            graded = grades[kind].reindex(part.index).dropna()
            if graded.nunique() > 1:
                found = _rows(part.loc[graded.index], graded, coefficient, seed)
                rows += [{"language": language, "grade": kind, **row} for row in found]
    return pd.DataFrame(rows, columns=_COLUMNS)


def _rows(
    scores: pd.DataFrame, grades: "pd.Series[float]", coefficient: str, seed: int
) -> list[Row]:
    systems, events = (scores.index.get_level_values(n).factorize()[0] for n in ("system", "event"))
    # By system and event: the metrics, and last the grade. A missing summary is NaN.
    cells = np.full((systems.max() + 1, events.max() + 1, scores.shape[1] + 1), np.nan)
    cells[systems, events] = np.column_stack([scores, grades])
    table = pd.DataFrame({"metric": scores.columns})
    for level, samples in zip(LEVELS, (_by_system, _by_summary, _pooled), strict=True):
        found, *resampled = samples(cells, coefficient, np.random.default_rng(seed))
        usable = [own for own in resampled if not np.isnan(own).any()]
        has_interval = usable and cells.shape[1] > 1
        low, high = np.quantile(usable, [0.025, 0.975], axis=0) if has_interval else [np.nan] * 2
        table = table.assign(**{level: found, f"{level}_low": low, f"{level}_high": high})
    table = table.assign(systems=len(cells), events=cells.shape[1], summaries=len(scores))
    ranked = table.sort_values(["summary", "pooled"], ascending=False, kind="stable")
    return [{str(name): value for name, value in row.items()} for row in ranked.to_dict("records")]


def _by_system(cells: Floats, coefficient: str, random: np.random.Generator) -> Iterator[Floats]:
    """Over the systems' means. A resample draws both systems and events (Deutsch et al., 2021)."""
    if len(cells) < FEWEST_SYSTEMS:
        yield np.full(cells.shape[2] - 1, np.nan)
        return
    filled, is_there = np.nan_to_num(cells), ~np.isnan(cells[:, :, :1])
    for systems, events in zip(*(_draws(size, random) for size in cells.shape[:2]), strict=True):
        weights = np.bincount(events, minlength=cells.shape[1])
        sums, counts = (np.einsum("sem,e->sm", own, weights)[systems] for own in (filled, is_there))
        has_any = counts[:, 0] > 0
        yield _coefficients(sums[has_any] / counts[has_any], coefficient)


def _by_summary(cells: Floats, coefficient: str, random: np.random.Generator) -> Iterator[Floats]:
    """Among the summaries of one event, averaged over the events whose grades differ."""
    each = np.array([_coefficients(own, coefficient) for own in cells.swapaxes(0, 1)])
    if not len(each := each[~np.isnan(each[:, 0])]):
        yield np.full(cells.shape[2] - 1, np.nan)
        return
    yield from (each[events].mean(axis=0) for events in _draws(len(each), random))


def _pooled(cells: Floats, coefficient: str, random: np.random.Generator) -> Iterator[Floats]:
    """Over all summaries together. A resample draws whole events."""
    for events in _draws(cells.shape[1], random):
        yield _coefficients(cells[:, events].reshape(-1, cells.shape[2]), coefficient)


def _draws(size: int, random: np.random.Generator) -> Iterable[NDArray[np.int64]]:
    """The sample itself, and then its resamples."""
    return [np.arange(size), *random.integers(size, size=(RESAMPLES, size))]


def _coefficients(values: Floats, coefficient: str) -> Floats:
    """Correlates each column with the last. A constant metric gives 0, constant grades NaN."""
    # Rounding makes equal means tie, in whatever order they were summed.
    values = values[~np.isnan(values[:, -1])].round(9)
    varies = (values != values[:1]).any(axis=0)
    found = np.full(len(varies) - 1, 0.0 if varies[-1] else np.nan)
    if varies[-1] and varies[:-1].any():
        columns = values[:, varies].T
        if coefficient == "kendall":
            found[varies[:-1]] = [stats.kendalltau(own, columns[-1])[0] for own in columns[:-1]]
        else:
            columns = stats.rankdata(columns, axis=1) if coefficient == "spearman" else columns
            found[varies[:-1]] = np.atleast_2d(np.corrcoef(columns))[-1, :-1]
    return found
