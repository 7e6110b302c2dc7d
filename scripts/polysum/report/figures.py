"""A run in figures: what it holds, how its sentences were linked, and its loss curves."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa

from polysum.core import tables
from polysum.core.tables import Row
from polysum.report.events import Batch
from polysum.text.languages import is_right_to_left, language_name


@dataclass(frozen=True)
class Overview:
    events: int
    articles: int
    # `summarized` is false for a language that is only read, as a view.
    languages: list[Row]
    # `traced` is false for an outside system, whose sentences have no known source.
    systems: list[Row]


def overview(batches: Sequence[Batch]) -> Overview:
    articles: Counter[str] = Counter()
    events, systems, traced, summarized = set(), set(), set(), set()
    for batch in batches:
        for row in _columns(batch.articles, tables.ARTICLES, ["event", "language"]):
            events.add(row["event"])
            articles[row["language"]] += 1
        for row in _columns(batch.summaries, tables.SUMMARIES, ["system", "language", "sentences"]):
            systems.add(row["system"])
            if row["sentences"]:
                traced.add(row["system"])
                summarized.add(row["language"])
    return Overview(
        len(events),
        articles.total(),
        [_language(code, code in summarized or not summarized) for code in sorted(articles)],
        [{"name": name, "traced": name in traced} for name in sorted(systems)],
    )


def _language(code: str, summarized: bool) -> Row:
    direction = "rtl" if is_right_to_left(code) else "ltr"
    return {"code": code, "name": language_name(code), "dir": direction, "summarized": summarized}


def _columns(paths: Sequence[Path], schema: pa.Schema, names: list[str]) -> list[Row]:
    read = (tables.open_table(path, schema).read(names) for path in paths)
    return [row for table in read for row in table.to_pylist()]


@dataclass(frozen=True, order=True)
class Pair:
    languages: list[str]
    articles: int
    # Sentences of both languages, by the kind of link that they are in.
    one_to_one: int = 0
    merged: int = 0
    unlinked: int = 0

    @property
    def sentences(self) -> int:
        return self.one_to_one + self.merged + self.unlinked


def alignment_figures(links: Iterable[Path]) -> list[Pair]:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in links:
        articles = set()
        for row in tables.read_rows([path], tables.LINKS):
            pair = row["source"], row["target"]
            sizes = len(row["source_positions"]), len(row["target_positions"])
            kind = "unlinked" if 0 in sizes else "one_to_one" if sizes == (1, 1) else "merged"
            counts[pair][kind] += sum(sizes)
            articles.add((pair, row["event"], row["article"]))
        for pair, _, _ in articles:
            counts[pair]["articles"] += 1
    return sorted(Pair(sorted(map(language_name, pair)), **found) for pair, found in counts.items())


@dataclass(frozen=True)
class Curves:
    label: str
    epochs: int
    # The round value at the top of the plot; its foot is 0.
    top: float
    # By column of loss.tsv: SVG points in a box of 100 by 100, and the last loss.
    points: dict[str, str]
    last: dict[str, float]


def loss_curves(label: str, autoencoder: Path) -> Curves:
    losses = pd.read_csv(autoencoder / "loss.tsv", sep="\t", index_col="epoch")
    top = _round_up(losses.to_numpy().max() or 1)
    # A single epoch is drawn as a level line.
    drawn = losses if len(losses) > 1 else pd.concat([losses, losses])
    step = 100 / (len(drawn) - 1)
    points = {
        name: " ".join(
            f"{at * step:.2f},{100 - 100 * loss / top:.2f}" for at, loss in enumerate(drawn[name])
        )
        for name in drawn.columns
    }
    last = {name: losses[name].iloc[-1] for name in losses.columns}
    return Curves(label, len(losses), top, points, last)


def _round_up(value: float) -> float:
    power = 10 ** math.floor(math.log10(value))
    return next(step * power for step in (1, 2, 3, 4, 6, 8, 10) if step * power >= value)
