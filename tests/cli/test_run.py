import pytest

from polysum.cli.main import main
from polysum.cli.snakemake_runner import command_line


@pytest.mark.parametrize(
    ("given", "passed"),
    [
        (["scores"], ["--cores", "all", "scores"]),
        (["-c2", "--config", "words=9"], ["-c2", "--config", "words=9"]),
        (["--workflow-profile", "slurm"], ["--workflow-profile", "slurm"]),
    ],
)
def test_arguments_reach_snakemake_with_cores_by_default(given, passed):
    words = command_line(given)
    assert words[words.index("--snakefile") + 2 :] == passed


@pytest.mark.parametrize(("profile", "adds_cores"), [("mine", False), ("none", True), ("", True)])
def test_a_profile_from_the_environment_decides_the_cores(monkeypatch, profile, adds_cores):
    monkeypatch.setenv("SNAKEMAKE_PROFILE", profile)
    assert ("--cores" in command_line([])) == adds_cores


def test_the_folders_default_profile_decides_the_cores(tmp_path, monkeypatch):
    (tmp_path / "profiles/default").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assert "--cores" not in command_line([])


def test_a_missing_config_file_is_named(tmp_path, capsys):
    assert main(["run", "--configfile", str(tmp_path / "absent.yaml")]) == 1
    assert "absent.yaml: cannot be read" in capsys.readouterr().err


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("words: 9\nsystems: {lead: [}\n", "my.yaml, line 2: is not YAML"),
        ("words: " + "[" * 100_000, "is nested more than 50 levels deep"),
        ("[" * 100_000, "is nested more than 50 levels deep"),
        (BOMB, "expands to over 1,000,000 values"),
        ("- words\n", "my.yaml: must hold `key: value` pairs"),
    ],
    ids=["syntax", "deep", "deep JSON", "aliases", "a list"],
)
def test_a_config_that_cannot_be_read_is_refused_in_one_line(tmp_path, capsys, text, message):
    (tmp_path / "my.yaml").write_text(text)
    assert main(["run", "--configfile", str(tmp_path / "my.yaml")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
