import shutil

import pandas as pd
import pytest
import yaml

from tests.places import DEMO, ROOT
from tests.workflow.running import snakemake
from tests.workflow.small import SYSTEMS

pytestmark = pytest.mark.slow


def test_seeds_and_a_grid_reuse_the_finished_run(small):
    fused = SYSTEMS["fused"] | {"seeds": 2, "grid": {"alpha": [0.5, 2]}}
    changes = {"systems": {"plain": SYSTEMS["plain"], "fused": fused}}
    run = small.run("scores", "report", changes=changes)
    assert run.jobs["fit_autoencoder"] == 1
    assert not run.jobs.keys() & {"train_embedding", "build_matrix"}

    results = small.work / "results"
    scores, board = (pd.read_csv(results / f"{n}.tsv", sep="\t") for n in ("scores", "leaderboard"))
    rows = board.query("language == 'en' and metric == 'rouge2_recall'").set_index("system")
    assert rows["seeds"].to_dict() == {"plain": 1, "fused@alpha=0.5": 2, "fused@alpha=2": 2}
    means = scores.query("language == 'en' and metric == 'rouge2_recall'").groupby("system")
    own = means["value"].mean()[["fused@alpha=2@seed=0", "fused@alpha=2@seed=1"]]
    found = rows.loc["fused@alpha=2", ["mean", "seed_sd"]].tolist()
    assert found == pytest.approx([own.mean(), own.std()], abs=2e-6) and own.std() > 0
    assert (results / "grids/fused.pdf").read_bytes().startswith(b"%PDF")
    assert not small.run("scores", "report", "-n", changes=changes).jobs


def test_a_grid_is_drawn_for_metrics_that_need_no_references(tmp_path):
    shutil.copytree(
        DEMO / "events/rail-strike/en",
        tmp_path / "news/strike/en",
        ignore=shutil.ignore_patterns("references"),
    )
    systems = {"own": {"select": "coverage", "grid": {"trim": [False, True]}}}
    config = {"events": "news", "systems": systems, "scoring": {"metrics": ["redundancy"]}}
    assert snakemake(tmp_path, "-n", "scores", config=config).jobs["plot_grid"] == 1


def test_the_example_plans_and_its_metrics_run(tmp_path):
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    config = yaml.safe_load((ROOT / "config/example.yaml").read_bytes())
    planned = snakemake(tmp_path, "-n", config=config).jobs
    assert [planned[rule] for rule in ("fit_autoencoder", "generate", "plot_grid")] == [9, 1, 1]
    snakemake(tmp_path, "scores", config=config | {"systems": {"lead": {"select": "lead"}}})
    board = pd.read_csv(tmp_path / "results/example/leaderboard.tsv", sep="\t", index_col="metric")
    assert board["mean"][["bertscore_f", "faithfulness"]].between(0.5, 1).all()
