"""The papers' tables and figure."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from polysum.core.files import replacing, write_text
from polysum.core.tables import write_tsv
from polysum.evaluation.statistics import interval_over_seeds
from polysum.papers.claims import ENCODER_CLAIMS, ROUGE2, SU4, compare_all, judge
from polysum.papers.measurements import Measurements, Reproduction
from polysum.pipeline.config import Papers


def write_results(
    measured: Measurements, outputs: Mapping[str, Path], settings: Reproduction
) -> None:
    papers, scoring, seed = settings.papers, settings.scoring, settings.seed
    write_tsv(outputs["table3"], table3(measured.cells))
    write_tsv(outputs["participants"], _means(measured.participants.assign(seed=0), seed))
    runs = _means(measured.runs, seed).assign(max_sentences=papers.doc2vec_sentences)
    write_tsv(outputs["runs"], runs.drop(columns="note"))
    dimensions = _dimensions(measured.dimensions, papers)
    write_tsv(outputs["dimensions"], dimensions)
    _draw(dimensions, outputs["figure"], papers.sweep_sentences)
    comparisons = compare_all(measured, seed)
    write_tsv(outputs["comparisons"], comparisons)
    write_tsv(outputs["claims"], judge(comparisons))
    if "encoder_claims" in outputs:
        write_tsv(outputs["encoder_table3"], table3(measured.encoder))
        comparisons = compare_all(replace(measured, cells=measured.encoder), seed, ENCODER_CLAIMS)
        write_tsv(outputs["encoder_comparisons"], comparisons)
        write_tsv(outputs["encoder_claims"], judge(comparisons, ENCODER_CLAIMS))
    scores = pd.concat([measured.runs, measured.participants]).assign(budget=settings.words)
    write_text(outputs["signature"], scoring.signature(scores) + "\n")


def table3(cells: pd.DataFrame) -> pd.DataFrame:
    """ROUGE-SU4 recall over events: its mean, deviation and maximum over alpha, over seeds."""
    cell = ["embedding", "fusion", "views", "language"]
    by_alpha = cells.groupby([*cell, "seed", "alpha"], sort=False)[SU4].mean()
    by_seed = by_alpha.groupby([*cell, "seed"], sort=False).agg(mean="mean", sd="std", max="max")
    runs = by_seed.groupby(cell, sort=False)
    spread = {"seed_sd": runs["mean"].std()} if cells["seed"].nunique() > 1 else {}
    return runs.mean().assign(**spread).reset_index()


def _means(scores: pd.DataFrame, seed: int) -> pd.DataFrame:
    keys, rows = ["system", "language", "metric"], []
    for key, own in scores.sort_values("event").groupby(keys):
        table = own.pivot(index="event", columns="seed", values="value")
        rows.append((*key, *interval_over_seeds(table, seed), len(table), own["note"].iloc[0]))
    return pd.DataFrame(rows, columns=[*keys, "mean", "low", "high", "events", "note"])


def _dimensions(rows: pd.DataFrame, papers: Papers) -> pd.DataFrame:
    """ROUGE-2 recall, averaged over alpha and seeds."""
    tuning = rows[rows["event"].isin(papers.tuning_events)]
    means = {
        name: chosen.groupby(["model", "dim"], sort=False)[ROUGE2].mean()
        for name, chosen in (("tuning_events", tuning), ("all_events", rows))
    }
    return pd.DataFrame(means).reset_index().assign(max_sentences=papers.sweep_sentences)


def _draw(dimensions: pd.DataFrame, path: Path, cap: int | None) -> None:
    figure = Figure(figsize=(8, 3.4), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, column in zip(panels, ("tuning_events", "all_events"), strict=True):
        for (model, own), marker in zip(dimensions.groupby("model"), "os^D", strict=True):
            axes.plot(own["dim"].astype(str), own[column], marker=marker, label=model)
        axes.set(xlabel="Dimension", title=column.replace("_", " ").capitalize())
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("ROUGE-2 recall, mean over α")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    figure.suptitle("English, pool" + (f", trained on at most {cap:,} sentences" if cap else ""))
    with replacing(path) as scratch:
        figure.savefig(scratch, dpi=130)
