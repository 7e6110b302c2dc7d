"""A paper's figure of a grid: a row for each axis, and a panel for each column of the table."""

from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polysum.core.files import replacing
from polysum.core.tables import ALL_LANGUAGES
from polysum.evaluation.paper_tables import columns_of
from polysum.evaluation.settings import Scoring
from polysum.report.grids import Axis, axes_of

_MOST_ACROSS = 4


def write_figure(path: Path, system: str, board: pd.DataFrame, scoring: Scoring) -> None:
    """Over all languages, or in the only one."""
    # Publishers refuse matplotlib's default Type 3 fonts.
    with replacing(path) as scratch, rc_context({"pdf.fonttype": 42, "font.size": 8}):
        draw(system, board, scoring).savefig(scratch, metadata={"CreationDate": None})


def draw(system: str, board: pd.DataFrame, scoring: Scoring) -> Figure:
    board = board[board["events"] > 0]
    if board["language"].nunique() > 1:
        board = board[board["language"] == ALL_LANGUAGES]
    axes = [axis for axis in axes_of(board["system"]) if axis.system == system]
    metrics = [name for name in columns_of(scoring) if name in set(board["metric"])]
    plots = [(axis, metric) for axis in axes for metric in metrics]
    across = min(len(metrics), _MOST_ACROSS) or 1
    down = -(-len(plots) // across) or 1
    figure = Figure(figsize=(2.2 * across + 1, 2.1 * down), layout="constrained")
    for at, (axis, metric) in enumerate(plots):
        rows = board[board["metric"] == metric].set_index("system")
        if (value := scoring.common.values[metric]).percent:  # As in the paper's table.
            rows[rows.columns.intersection(["mean", "low", "high", "seed_sd"])] *= 100
        panel = figure.add_subplot(down, across, at + 1)
        _draw_panel(panel, axis, rows, scoring.baselines)
        panel.set(xlabel=axis.name, title=value.title + " (%)" * value.percent)
        if metric == metrics[-1]:
            panel.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    if not plots:
        figure.text(0.5, 0.5, f"{system} has no scores.", horizontalalignment="center")
    return figure


def _draw_panel(panel: Axes, axis: Axis, rows: pd.DataFrame, baselines: list[str]) -> None:
    places = np.arange(len(axis.values))
    for at, ((label, variants), marker) in enumerate(zip(axis.lines.items(), cycle("os^Dv"))):
        own = rows.reindex(variants)
        shifted = places + 0.3 * (at - (len(axis.lines) - 1) / 2) / len(axis.lines)
        bounds = (own["mean"] - own["low"], own["high"] - own["mean"])
        style = marker + "-" * axis.is_numeric
        drawn = panel.errorbar(
            shifted, own["mean"], bounds, fmt=style, ms=3, lw=1, label=label or axis.system
        )
        if "seed_sd" in own:
            colour = drawn.lines[0].get_color()
            panel.errorbar(
                shifted, own["mean"], own["seed_sd"], fmt="none", lw=4, ecolor=colour, alpha=0.4
            )
    for name, dashes in zip(baselines, cycle(["--", ":", "-."])):
        if name in rows.index:
            panel.axhline(rows["mean"][name], color="grey", ls=dashes, lw=1, label=name)
    panel.set_xticks(places, axis.values)
    panel.set_xlim(-0.5, len(places) - 0.5)
    panel.spines[["top", "right"]].set_visible(False)
