"""The tables that people read: every score, and each system's means with their uncertainty."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pyarrow as pa

from polysum.core.errors import PolysumError
from polysum.core.files import write_text
from polysum.core.tables import ALL_LANGUAGES, SCORE_KEY, SCORES, Row, open_table, write_tsv
from polysum.core.variants import split_seed
from polysum.evaluation import paper_tables
from polysum.evaluation.power import FEWEST_EVENTS, warn_of_few_events
from polysum.evaluation.seeds import Runs, join_seeds
from polysum.evaluation.settings import Scoring
from polysum.evaluation.statistics import RESAMPLES, holm, interval

_TEST = ["difference", "difference_low", "difference_high", "p_value"]
_COLUMNS = ["system", "language", "metric", "mean", "low", "high", "events", "comparable"]
_COLUMNS += ["baseline", *_TEST, "note", "signature", "p_holm", "length", "over_budget"]
# Only where a system has several seeds.
_SEEDS = ["seeds", "seed_sd"]
_COMPARED = ["system", "language", "metric", "baseline"]


class Ranking(NamedTuple):
    # A row for each system, language and metric; within a language and metric, best first.
    board: pd.DataFrame
    # A row for each of those and each baseline.
    comparisons: pd.DataFrame


def write_tables(
    scores: Sequence[Path],
    folder: Path,
    settings: Scoring,
    seed: int,
    missing: Mapping[str, str] | None = None,
) -> None:
    """From `tables.SCORES` files. `missing` has the reason for each system that could not run."""
    frame = frame_of([open_table(path, SCORES).read() for path in scores], settings)
    ranking = rank(frame, settings, seed, missing)
    # A trial on a handful of events needs no warning, and its tables say the same.
    warn_of_few_events(*ranking, FEWEST_EVENTS)
    write_ranking(frame, ranking, folder, settings)


def write_ranking(scores: pd.DataFrame, ranking: Ranking, folder: Path, settings: Scoring) -> None:
    write_tsv(folder / "scores.tsv", scores[[*SCORE_KEY, "value"]])
    write_text(folder / "scores.signature.txt", settings.signature(scores) + "\n")
    write_tsv(folder / "leaderboard.tsv", ranking.board)
    write_tsv(folder / "comparisons.tsv", ranking.comparisons)
    write_text(folder / "leaderboard.tex", paper_tables.latex(*ranking, settings))
    write_text(folder / "languages.tex", paper_tables.latex(*ranking, settings, by_language=True))
    write_text(folder / "leaderboard.md", paper_tables.markdown(*ranking, settings))


def rank(
    scores: pd.DataFrame, settings: Scoring, seed: int, missing: Mapping[str, str] | None = None
) -> Ranking:
    scores, runs = join_seeds(scores)
    systems = sorted(set(scores["system"]))
    missing = {split_seed(name)[0]: reason for name, reason in (missing or {}).items()}
    for baseline in settings.baselines if systems else ():
        if baseline not in {*systems, *missing}:
            raise PolysumError(
                f"The baseline {baseline!r} has no scores. Choose from: {', '.join(systems)}."
            )
    scopes = [(str(language), part) for language, part in scores.groupby("language")]
    if len(scopes) > 1:
        scopes.append((ALL_LANGUAGES, scores))
    rows, tests = list[Row](), list[Row]()
    known = settings.common.values
    places = {name: at for at, name in enumerate(known)}
    for language, part in scopes:
        values = part.pivot(index=["system", "event", "language"], columns="metric", values="value")
        ranked = sorted(
            _rows(part, values, runs, settings, seed),
            key=lambda row: (
                places[row["metric"]],
                -known[row["metric"]].sign * row["mean"],
                row["system"],
            ),
        )
        ranked += _without_scores(missing, values.columns)
        rows += [{"language": language, **row} for row in ranked]
        tests += [
            {"language": language, **row} for row in _tests(values, runs, settings.baselines, seed)
        ]
    by_key = {tuple(test[key] for key in _COMPARED): test for test in tests}
    rows = [row | by_key.get(tuple(row[key] for key in _COMPARED), {}) for row in rows]
    reals = dict.fromkeys([*_TEST, "p_holm"], float)
    return Ranking(
        pd.DataFrame(rows, columns=_COLUMNS + _SEEDS * bool(runs.values)).astype(reals),
        pd.DataFrame(tests, columns=[*_COMPARED, *reals]).astype(reals),
    )


def _rows(
    scores: pd.DataFrame, values: pd.DataFrame, runs: Runs, settings: Scoring, seed: int
) -> Iterator[Row]:
    """The rows of one language, or of several together, without their tests."""
    everything = values.droplevel("system").index.unique()
    baselines = [name for name in settings.baselines if name in set(scores["system"])]
    for system, own in scores.groupby("system"):
        cells = values.loc[[system]].droplevel("system")
        means, summaries = _by_event(cells), own.drop_duplicates(["event", "language"])
        over = int(summaries["is_over"].eq(True).sum())
        said = {part for note in own["note"].dropna().unique() for part in note.split("; ")}
        notes = [*sorted(said - {""}), *_caveats(cells.index, everything)]
        notes += [f"{over:,} of {len(summaries):,} summaries over the budget"] if over else []
        shared = {
            "system": system,
            "events": len(means),
            "comparable": len(cells) == len(everything),
            "baseline": next(iter(baselines), None),
            "note": "; ".join(notes),
            "signature": settings.signature(own, [f"resamples:{RESAMPLES}", f"seed:{seed}"]),
            "length": summaries["length"].mean(),
            "over_budget": over,
        }
        for metric in means:
            row = {**shared, "metric": metric, **interval(means[metric], seed)._asdict()}
            yield row | runs.describe(str(system), str(metric), cells[metric], seed)


def _without_scores(missing: Mapping[str, str], metrics: pd.Index) -> Iterator[Row]:
    empty = {"events": 0, "baseline": None, "comparable": False, "over_budget": 0, "seeds": 0}
    for metric, (system, reason) in product(metrics, sorted(missing.items())):
        yield {"system": system, "metric": metric, "note": f"missing: {reason}", **empty}


def _tests(values: pd.DataFrame, runs: Runs, baselines: Sequence[str], seed: int) -> Iterator[Row]:
    """Each metric's tests are one family, in which a pair of baselines counts once."""
    systems = list(values.index.unique("system"))
    pairs = [(own, base) for base in baselines if base in systems for own in systems if own != base]
    differences = {pair: (values.loc[pair[0]] - values.loc[pair[1]]).dropna() for pair in pairs}
    for metric in values:
        tests = {
            p: runs.test(p, str(metric), own[metric], seed)
            for p, own in differences.items()
            if len(own)
        }
        raw = {frozenset(pair): test.p for pair, test in tests.items()}
        corrected = dict(zip(raw, holm(list(raw.values())), strict=True))
        for pair, test in tests.items():
            names = {"system": pair[0], "baseline": pair[1], "metric": metric}
            yield (
                names | dict(zip(_TEST, test, strict=True)) | {"p_holm": corrected[frozenset(pair)]}
            )


def _by_event(cells: pd.DataFrame) -> pd.DataFrame:
    """Average each event's translations, which are not independent of each other."""
    return cells.dropna().groupby("event").mean()


def _caveats(held: pd.Index, everything: pd.Index) -> Iterator[str]:
    """What a reader must know of a system's (event, language) pairs, out of all that are scored."""
    absent = set(everything.unique("language")) - set(held.unique("language"))
    expected = (~everything.get_level_values("language").isin(absent)).sum()
    lacks = [", ".join(sorted(absent))] if absent else []
    if len(held) < expected:
        lacks.append(f"{expected - len(held)} of {expected} summaries")
    if lacks:
        yield f"not comparable: lacks {' and '.join(lacks)}"
    if len(held.unique("event")) == 1:
        yield "one event: the interval says nothing"


def frame_of_rows(rows: list[Row], settings: Scoring) -> pd.DataFrame:
    return frame_of([pa.Table.from_pylist(rows, SCORES)], settings)


def frame_of(tables: Sequence[pa.Table], settings: Scoring) -> pd.DataFrame:
    """Rows of `tables.SCORES`, in order."""
    joined = pa.concat_tables([SCORES.empty_table(), *tables], promote_options="default")
    frame: pd.DataFrame = joined.to_pandas()
    repeated = frame.loc[frame.duplicated(SCORE_KEY), SCORE_KEY]
    if len(repeated):
        system, language, event, _ = repeated.iloc[0]
        raise PolysumError(
            f"System {system!r} has two summaries of event {event} ({language}). "
            "Give each system a name of its own."
        )
    order = pd.CategoricalDtype(list(settings.common.values))
    return frame.astype({"metric": order}).sort_values(SCORE_KEY)
