import subprocess
from itertools import product

import pandas as pd
import pytest

from polysum.evaluation import paper_tables
from polysum.evaluation.leaderboard import rank, write_ranking
from polysum.evaluation.settings import Scoring

SETTINGS = Scoring(metrics=["rouge2_recall", "redundancy"], baseline="lead")
BASE = {"lead": 0.1, "R&D_best": 0.3, "part": 0.5}


def scores(languages):
    """Eight events. Even ones score 0.02 more, and `part` has only the first language."""
    rows = [
        {"system": system, "language": language, "event": f"e{event}", "metric": metric}
        | {"value": BASE[system] + 0.02 * (event % 2), "references": 1, "length": 100}
        for system, language, event, metric in product(BASE, languages, range(8), SETTINGS.metrics)
        if system != "part" or language == languages[0]
    ]
    return pd.DataFrame(rows).assign(note="", budget=100, is_over=False)


def test_systems_by_languages_have_the_leaderboards_means_intervals_and_marks():
    ranking = rank(scores(["el", "en"]), SETTINGS, 0)
    recall, redundancy = paper_tables.markdown(*ranking, SETTINGS, by_language=True).split("##")[1:]
    row = ranking.board.query("system == 'lead' and metric == 'rouge2_recall'").iloc[0]
    interval = f"[{100 * row['low']:.2f}, {100 * row['high']:.2f}]"
    assert 0.1 < row["low"] < 0.11 < row["high"] < 0.12
    assert "| System | Greek | English | All |" in recall
    assert "| part | **51.00**<sup>a</sup> | -- | ‡51.00<sup>a</sup> |" in recall
    assert f"| lead | 11.00 | 11.00 | 11.00 |\n|  |{f' {interval} |' * 3}" in recall
    assert "| lead | **11.00** | **11.00** | **11.00** |" in redundancy


@pytest.mark.slow
def test_pdflatex_compiles_the_tables_and_resolves_their_labels(tmp_path):
    frame = scores(["ar", "cs", "de", "el", "en", "es", "fr", "he", "hi", "nb", "zh"])
    write_ranking(frame, rank(frame, SETTINGS, 0), tmp_path, SETTINGS)
    labels = "languages-rouge2-recall", "languages-redundancy-2", "scores-el"
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\setlength{\textwidth}{16cm}\begin{document}"
        + "".join(rf"\ref{{tab:{label}}} " for label in labels)
        + r"\input{languages}\input{leaderboard}\end{document}"
    )
    for _ in range(2):
        command = ["pdflatex", "-halt-on-error", "paper"]
        log = subprocess.check_output(command, stdin=subprocess.DEVNULL, cwd=tmp_path, text=True)
    assert "undefined references" not in log and "multiply" not in log
    assert "in alignment" not in log and "Overfull" not in log.split("leaderboard.tex")[0]
