import os
import subprocess
import sys

import pytest

from tests.places import ROOT

PROGRAM = """
import sys
from pathlib import Path

from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.outside import outside_summary
from polysum.evaluation.settings import Scoring
from polysum.evaluation.scores import score_summaries
from polysum.core.tables import SCORES, write_rows
from tests.evaluation.multiling2011 import events

references, summaries = {}, []
for language, event, texts, submitted in events():
    references[event, language] = texts
    summaries += [outside_summary(s, language, event, text, True) for s, text in submitted.items()]
settings = Scoring(baseline="ID9")
folder = Path(sys.argv[1])
write_rows(folder / "scores.parquet", SCORES, score_summaries(summaries, references, settings))
write_tables([folder / "scores.parquet"], folder, settings, seed=0)
"""


@pytest.mark.shared
def test_fresh_processes_write_the_same_bytes_for_the_2011_submissions(tmp_path):
    def written(hash_seed):
        folder = tmp_path / hash_seed
        environment = {"PYTHONPATH": str(ROOT / "scripts"), "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", PROGRAM, folder]
        subprocess.run(command, cwd=ROOT, env=os.environ | environment, check=True)
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    first = written("1")
    assert first["scores.tsv"].count(b"\n") == 1 + 580 * 15
    assert first == written("2")
