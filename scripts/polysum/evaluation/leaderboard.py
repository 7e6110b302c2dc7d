"""The tables that people read: every score, and each system's means with their uncertainty."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa

from polysum.core.errors import PolysumError
from polysum.core.files import write_text
from polysum.core.tables import SCORES, Row, open_table, write_tsv
from polysum.evaluation.names import METRICS, signature
from polysum.evaluation.scores import Scoring
from polysum.evaluation.statistics import RESAMPLES, interval, paired

ALL_LANGUAGES = "all"

_KEYS = ["system", "language", "event", "metric"]
_TEST = ["difference", "difference_low", "difference_high", "p_value"]
_COLUMNS = ["system", "language", "metric", "mean", "low", "high", "events", "comparable"]
_COLUMNS += ["baseline", *_TEST, "note", "signature"]


def write_tables(scores: Sequence[Path], folder: Path, settings: Scoring, seed: int) -> None:
    """Write scores.tsv, scores.signature.txt and leaderboard.tsv from `tables.SCORES` files."""
    frame = _read(scores)
    board = leaderboard(frame, settings, seed)
    write_tsv(folder / "scores.tsv", frame[[*_KEYS, "value"]])
    write_text(folder / "scores.signature.txt", _signature(frame, settings) + "\n")
    write_tsv(folder / "leaderboard.tsv", board)


def leaderboard(scores: pd.DataFrame, settings: Scoring, seed: int) -> pd.DataFrame:
    """A row for each system, language and metric; within a language and metric, best first."""
    systems = sorted(set(scores["system"]))
    if systems and settings.baseline not in (None, *systems):
        raise PolysumError(
            f"The baseline {settings.baseline!r} has no scores. "
            f"Set scoring.baseline to one of: {', '.join(systems)}."
        )
    scopes = [(str(language), part) for language, part in scores.groupby("language")]
    if len(scopes) > 1:
        scopes.append((ALL_LANGUAGES, scores))
    rows: list[Row] = []
    for language, part in scopes:
        ranked = sorted(
            _rows(part, settings, seed),
            key=lambda row: (METRICS.index(row["metric"]), -row["mean"], row["system"]),
        )
        rows += [{"language": language, **row} for row in ranked]
    return pd.DataFrame(rows, columns=_COLUMNS).astype(dict.fromkeys(_TEST, float))


def _rows(scores: pd.DataFrame, settings: Scoring, seed: int) -> Iterator[Row]:
    """The rows of one language, or of several together."""
    values = scores.pivot(index=["system", "event", "language"], columns="metric", values="value")
    everything = values.droplevel("system").index.unique()
    baseline = settings.baseline
    has_baseline = baseline in set(scores["system"])
    for system, own in scores.groupby("system"):
        cells = values.loc[[system]].droplevel("system")
        means = _by_event(cells)
        tested = has_baseline and system != baseline
        differences = _by_event(cells - values.loc[baseline]) if tested else means[:0]
        notes = [*sorted(set(own["note"].dropna()) - {""}), *_caveats(cells.index, everything)]
        shared = {
            "system": system,
            "events": len(means),
            "comparable": len(cells) == len(everything),
            "baseline": baseline if has_baseline else None,
            "note": "; ".join(notes),
            "signature": f"{_signature(own, settings)}|resamples:{RESAMPLES}|seed:{seed}",
        }
        for metric in means:
            row = {**shared, "metric": metric, **interval(means[metric], seed)._asdict()}
            if len(differences):
                row.update(zip(_TEST, paired(differences[metric], seed), strict=True))
            yield row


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


def _read(paths: Sequence[Path]) -> pd.DataFrame:
    tables = [SCORES.empty_table(), *(open_table(path, SCORES).read() for path in paths)]
    frame: pd.DataFrame = pa.concat_tables(tables).to_pandas()
    repeated = frame.loc[frame.duplicated(_KEYS), _KEYS]
    if len(repeated):
        system, language, event, _ = repeated.iloc[0]
        raise PolysumError(
            f"System {system!r} has two summaries of event {event} ({language}). "
            "Give each system a name of its own."
        )
    return frame.astype({"metric": pd.CategoricalDtype(list(METRICS))}).sort_values(_KEYS)


def _signature(scores: pd.DataFrame, settings: Scoring) -> str:
    return signature(settings.tokens, settings.graphs, scores["references"].unique())
