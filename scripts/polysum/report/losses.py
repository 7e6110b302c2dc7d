"""An autoencoder's loss curves, laid out for drawing."""

import math
from dataclasses import dataclass
from pathlib import Path

import pandas as pd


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
