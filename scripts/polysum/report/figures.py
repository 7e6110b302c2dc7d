"""A run in figures: what it holds, how its sentences were linked, and its loss curves."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from polysum.core.tables import Row
from polysum.report.index import Index
from polysum.text.languages import is_right_to_left, language_name


@dataclass(frozen=True)
class Overview:
    events: int
    articles: int
    # `summarized` is false for a language that is only read, as a view.
    languages: list[Row]
    # `traced` is false for an outside system, whose sentences have no known source.
    systems: list[Row]


def overview(batches: Collection[Index]) -> Overview:
    articles = sum((Counter(batch.articles) for batch in batches), Counter[str]())
    systems = {name for batch in batches for name in batch.systems}
    traced = {system for batch in batches for system, _ in batch.traced}
    summarized = {language for batch in batches for _, language in batch.traced}
    foreign = {code for batch in batches for code in batch.languages if code not in articles}
    summarized = summarized or foreign or {*articles}
    languages = [_language(code, code in summarized) for code in articles]
    languages += [_language(code, True) | {"has_no_articles": True} for code in foreign]
    return Overview(
        sum(len(batch.events) for batch in batches),
        articles.total(),
        sorted(languages, key=lambda own: own["code"]),
        [{"name": name, "traced": name in traced} for name in sorted(systems)],
    )


def _language(code: str, summarized: bool) -> Row:
    direction = "rtl" if is_right_to_left(code) else "ltr"
    return {"code": code, "name": language_name(code), "dir": direction, "summarized": summarized}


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


def alignment_figures(batches: Collection[Index]) -> list[Pair]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for batch in batches:
        for pair, found in batch.links.items():
            counts[pair].update(found)
    return sorted(
        Pair(sorted(map(language_name, pair.split("+"))), **found) for pair, found in counts.items()
    )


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
