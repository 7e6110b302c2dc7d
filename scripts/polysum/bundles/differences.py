"""The differences between a bundle and what was rebuilt from it, as a line for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from polysum.bundles.manifest import Manifest, versions_of
from polysum.core import tables
from polysum.core.counting import some_of
from polysum.core.errors import PolysumError
from polysum.core.tables import SCORE_KEY, SUMMARY_KEY

# A model's scores vary in their last digits between processors.
TOLERANCE = 1e-5
_ROW = ["system", "language", "metric"]
_SHOWN = 10


def of_versions(manifest: Manifest) -> Iterator[str]:
    for name, here in versions_of(manifest.versions).items():
        if here != manifest.versions[name]:
            yield f"{name} was {manifest.versions[name]}, and is {here}"


def of_summaries(theirs: Sequence[Path], ours: Sequence[Path]) -> Iterator[str]:
    before, after = (
        {
            tuple(row[key] for key in SUMMARY_KEY): row["text"]
            for path in paths
            for row in tables.read_rows([path], tables.SUMMARIES)
        }
        for paths in (theirs, ours)
    )
    totals = Counter(key[0] for key in before | after)
    changed = Counter(key[0] for key in before | after if before.get(key) != after.get(key))
    for system, count in sorted(changed.items()):
        yield f"{system}: {count:,} of {totals[system]:,} summaries"


def of_scores(theirs: pd.DataFrame, ours: pd.DataFrame) -> Iterator[str]:
    before, after = (
        own.astype({"metric": str}).set_index(SCORE_KEY)["value"] for own in (theirs, ours)
    )
    gaps = (after - before).abs()
    for metric, own in gaps.groupby("metric"):
        if lacking := own.isna().sum():
            yield f"{metric}: {lacking:,} of {len(own):,} scores are on one side only"
        if len(changed := own[own > TOLERANCE]):
            systems = some_of(list(changed.index.unique("system")), 5)
            yield (
                f"{metric}: {len(changed):,} of {len(own):,} scores, "
                f"by up to {changed.max():.6f}, for {systems}"
            )


def of_leaderboards(theirs: Path, ours: Path) -> Iterator[str]:
    """Signatures hold versions, which have lines of their own."""
    before, after = (_read_board(path) for path in (theirs, ours))
    for side, own, other in ("bundle", before, after), ("rebuilt table", after, before):
        if len(rows := own.index.difference(other.index)):
            metrics = some_of(list(rows.unique("metric")), 5)
            yield f"{len(rows):,} rows are only in the {side}, for {metrics}"
    before, after = before.align(after, join="inner")
    numbers = [own.apply(pd.to_numeric, errors="coerce") for own in (before, after)]
    is_changed = before.ne(after) & ~(numbers[0] - numbers[1]).abs().le(TOLERANCE)
    rows = is_changed[is_changed.any(axis=1)]
    for key, column in rows.head(_SHOWN).idxmax(axis=1).items():
        was, now = (own[column][key] or "empty" for own in (before, after))
        yield f"{' '.join(key)}: {column} was {was}, and is {now}"
    if len(rows) > _SHOWN:
        yield f"and {len(rows) - _SHOWN:,} more rows, of {len(before):,}"


def _read_board(path: Path) -> pd.DataFrame:
    try:
        board = pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False)
        return board.drop_duplicates(_ROW).set_index(_ROW).assign(signature="")
    except (OSError, ValueError, KeyError) as error:
        raise PolysumError(f"{path}: cannot be read as a leaderboard: {error}") from None
