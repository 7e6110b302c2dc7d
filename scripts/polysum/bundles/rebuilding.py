"""Scores a bundle's summaries again, and ranks its systems."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from polysum.bundles.opening import Bundle
from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.event_tables import load_events, load_references
from polysum.core.plugins import installed
from polysum.core.settings import checked
from polysum.core.tables import SCORE_KEY, SUMMARY_KEY
from polysum.evaluation.interface import Metric
from polysum.evaluation.leaderboard import frame_of, frame_of_rows
from polysum.evaluation.registry import ENTRY_POINTS, families, known_values
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring
from polysum.models import hub


@dataclass(frozen=True)
class Rescored:
    # Rows of `tables.SCORES`.
    scores: pd.DataFrame
    # For each metric whose scores were taken from the bundle as they are, the reason.
    kept: dict[str, str]


def scoring_of(bundle: Bundle, plugins: Sequence[str]) -> Scoring:
    """The user's `plugins` replace the bundle's, since loading those could run any code."""
    given = dict(bundle.manifest.scoring)
    safe = [*known_values(), *families(), *installed(ENTRY_POINTS)]
    table, named = given.pop("table", None), given.get("metrics")
    given["metrics"] = [n for n in (named if isinstance(named, list) else ()) if n in safe]
    given["metrics"] += plugins
    if not given["metrics"]:
        raise PolysumError(f"{bundle.folder}: its metrics are plug-ins. Name them with --plugin.")
    scoring = checked(Scoring, given, prefix=f"{bundle.folder}: scoring")
    columns = [str(n) for n in (table if isinstance(table, list) else ()) if scoring.members(n)]
    return scoring.model_copy(update={"table": columns or None, "cross_check": False})


def read_scores(paths: Sequence[Path], scoring: Scoring) -> pd.DataFrame:
    """Reads only the scores of the metrics that `scoring` has."""
    wanted = pa.array(scoring.common.metrics)
    found = (tables.open_table(path, tables.SCORES).read() for path in paths)
    return frame_of([own.filter(pc.is_in(own["metric"], wanted)) for own in found], scoring)


def rescore(bundle: Bundle, stored: pd.DataFrame, scoring: Scoring) -> Rescored:
    options = scoring.common
    reasons = {own.name: _why_kept(own, bundle, scoring) for own in options.declared}
    fresh = [own for own in options.declared if not reasons[own.name]]
    names = [own.plugin for own in fresh if own.plugin]
    names += [v.name for m in fresh if not m.plugin for v in m.values if v.name in options.metrics]
    kept = {name: reason for name, reason in reasons.items() if reason}
    if not names:
        return Rescored(stored, kept)
    summaries = stored.drop_duplicates(SUMMARY_KEY)
    scored = set(summaries[SUMMARY_KEY].itertuples(index=False, name=None))
    budgets = summaries.groupby(["event", "language"])["budget"].first().dropna().to_dict()
    rows = score_summaries(
        (
            row
            for path in bundle.tables("summaries")
            for row in tables.read_rows([path], tables.SUMMARIES)
            if tuple(row[key] for key in SUMMARY_KEY) in scored
        ),
        load_references(bundle.tables("references")),
        scoring.model_copy(update={"metrics": names}),
        lambda key: int(budgets.get(key, 0)) or None,
        sources=load_events(bundle.tables("articles"), bundle.tables("sentences")),
    )
    new = frame_of_rows(rows, scoring)
    is_kept = ~stored["metric"].isin([value.name for own in fresh for value in own.values])
    return Rescored(pd.concat([new, stored[is_kept]]).sort_values(SCORE_KEY), kept)


def _why_kept(metric: Metric, bundle: Bundle, scoring: Scoring) -> str:
    if metric.sources and not bundle.tables("articles"):
        return "it needs the articles, which the bundle lacks"
    if not (model := scoring.common.model_of(metric)):
        return ""
    if any(
        own.identity == model.name and not own.is_on_hub for own in bundle.manifest.models.values()
    ):
        return "its model was a local folder"
    return "" if hub.is_installed() else "it needs polysum[multilingual]"
