import os

import pytest

from polysum.cli.main import main


@pytest.mark.parametrize(
    ("given", "passed"),
    [
        (["scores"], ["--cores", "all", "scores"]),
        (["-c2", "--config", "words=9"], ["-c2", "--config", "words=9"]),
        (["--workflow-profile", "slurm"], ["--workflow-profile", "slurm"]),
    ],
)
def test_arguments_reach_snakemake_with_cores_by_default(monkeypatch, given, passed):
    monkeypatch.setattr(os, "execv", lambda _, words: exit(words[words.index("--snakefile") + 2 :]))
    with pytest.raises(SystemExit) as stop:
        main(["run", *given])
    assert stop.value.code == passed


def test_a_missing_config_file_is_named(tmp_path, capsys):
    assert main(["run", "--configfile", str(tmp_path / "absent.yaml")]) == 1
    assert "absent.yaml: cannot be read" in capsys.readouterr().err
