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


@pytest.mark.parametrize("folder", ["mine", "profiles/default", "settings/snakemake/mine"])
@pytest.mark.parametrize(("setting", "adds_cores"), [("cores: 1", False), ("retries: 1", True)])
def test_an_implicit_profiles_cores_hold(tmp_path, monkeypatch, folder, setting, adds_cores):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / folder / "profile.yaml").write_text(setting)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    monkeypatch.setenv("SNAKEMAKE_PROFILE", "mine")
    assert ("--cores" in command_line([])) == adds_cores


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
