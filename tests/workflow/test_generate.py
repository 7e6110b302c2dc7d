"""Systems that write or translate, and references in a language that has no articles."""

import shutil

import pandas as pd
import pytest

from tests.ingest.serving import Answer
from tests.models.generating import demo_translations, generating, translating
from tests.places import DEMO
from tests.workflow.running import snakemake

pytestmark = pytest.mark.slow

STORM = DEMO / "events/harbour-storm"
TRUE = "The government promised 85 million euros to rebuild Port Averly."
FALSE = "The mayor, Alice Brandt, resigned after 77 people drowned."
SCORING = {"metrics": ["rouge1"]}


def table(path):
    return pd.read_csv(path, sep="\t", keep_default_na=False)


def notes(folder):
    board = table(folder / "results/leaderboard.tsv")
    return {row.system: row.note.partition("; one event")[0] for row in board.itertuples()}


def text(folder, system):
    return (folder / f"results/summaries/{system}/en/storm.txt").read_text("utf-8")


def test_a_generator_raw_and_checked_and_a_plugin_that_writes(tmp_path, monkeypatch):
    monkeypatch.setenv("POLYSUM_API_KEY", key := "sk-0123456789abcdef")
    shutil.copytree(STORM / "en", tmp_path / "events/storm/en")
    (tmp_path / "mine.py").write_text(f"def select(task):\n    return {f'{TRUE} {FALSE}'!r}\n")
    with generating(f"{TRUE} {FALSE}") as server:
        own = {"select": "generate", "prompt": "Be brief. {sources}", **server.named}
        systems = {"llm": own, "raw": own | {"check": False}, "mine": {"select": "mine.py"}}
        config = {"events": "events", "words": 60, "systems": systems, "scoring": SCORING}
        run = snakemake(tmp_path, config=config)
        assert (run.jobs["generate"], run.jobs["summarize"], len(server.asked)) == (2, 1, 1)
        checked = "written, checked"
        assert notes(tmp_path) == {"llm": checked, "mine": checked, "raw": "written, unchecked"}
        assert text(tmp_path, "raw") == f"{TRUE}\n{FALSE}\n"
        assert text(tmp_path, "llm") == text(tmp_path, "mine")
        assert TRUE in text(tmp_path, "llm") and "Brandt" not in text(tmp_path, "llm")
        cited = table(tmp_path / "results/summaries/llm/en.tsv")
        assert cited[cited["written"]]["article"].tolist() == ["4-rebuilding"]
        assert "llm: Dropped 1 of 2 written sentences" in run.output
        assert "prompt: Be brief." in (tmp_path / "results/report.html").read_text("utf-8")
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        assert key not in run.output and not any(key.encode() in p.read_bytes() for p in files)

        server.answers["/v1/chat/completions"] = Answer(b'{"error": "too long"}', 400)
        systems["llm"] = own | {"prompt": "Be briefer. {sources}"}
        run = snakemake(tmp_path, "summaries", config=config, check=False)
    assert run.returncode and run.names == {"generate/llm/batch"}
    assert "Event storm (en): 127.0.0.1: answered 400 (too long)." in run.output


@pytest.fixture
def foreign(tmp_path):
    """Greek and French articles, and English references."""
    for language in "el", "fr":
        ignore = shutil.ignore_patterns("references")
        shutil.copytree(STORM / language, tmp_path / f"events/storm/{language}", ignore=ignore)
    shutil.copytree(STORM / "en/references", tmp_path / "events/storm/en/references")
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/storm.txt").write_text(TRUE)
    return {"events": "events", "words": 60, "scoring": SCORING}


def test_references_in_a_language_without_articles_are_scored(tmp_path, foreign):
    known = demo_translations(STORM, "el", "en") | demo_translations(STORM, "fr", "en")
    with translating(known) as server:
        systems = {"theirs": {"summaries": "theirs"}, "lead": {"select": "lead"}}
        systems["llm"] = {"select": "generate", **server.named}
        run = snakemake(tmp_path, config=foreign | {"systems": systems, "languages": ["en"]})
    assert notes(tmp_path).keys() == {"theirs", "llm"}
    assert notes(tmp_path)["llm"] == "machine-translated"
    assert "No articles in en, so no summaries in it by systems that only quote: lead" in run.output
    cited = table(tmp_path / "results/summaries/llm/en.tsv").drop_duplicates("line")
    assert [known[own] for own in cited["original"]] == text(tmp_path, "llm").splitlines()


def test_an_empty_leaderboard_is_an_error_with_its_cause(tmp_path, foreign):
    config = foreign | {"systems": {"lead": {"select": "lead"}}}
    run = snakemake(tmp_path, "scores", config=config, check=False)
    assert run.returncode and "would be empty. The references are in en, and" in run.output

    systems = config["systems"] | {"theirs": {"summaries": "theirs"}}
    snakemake(tmp_path, "scores", config=config | {"systems": systems})
    assert notes(tmp_path).keys() == {"theirs"}

    shutil.rmtree(tmp_path / "events/storm/en")
    snakemake(tmp_path, config=config)
    assert (tmp_path / "results/report.html").exists()
    assert not (tmp_path / "results/leaderboard.tsv").exists()
    run = snakemake(tmp_path, "scores", config=config, check=False)
    assert run.returncode and "would be empty. The events have no references." in run.output
