import json
import shutil
from zipfile import ZipFile

import pytest

from polysum.cli.main import main
from polysum.core import tables
from tests.places import DEMO
from tests.workflow.running import snakemake

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("bundle")]
SYSTEMS = {"lead": {"select": "lead"}, "chance": {"select": "random", "seeds": 2}}
METRIC = "def measure(items):\n    return [len(item.summary) for item in items]\n"


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    config = {"events": DEMO / "events", "languages": ["en"], "words": 40, "systems": SYSTEMS}
    config["scoring"] = {"metrics": ["rouge2", "extractiveness"]}
    snakemake(folder, "bundle", "bundle_with_articles", config=config)
    return folder / "results"


@pytest.fixture
def rebuild(packed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in "bundle.zip", "bundle-with-articles.zip":
        shutil.copy(packed / name, tmp_path)

    def run(*words, status=0):
        found = main(["rebuild", *map(str, words)])
        said = "".join(capsys.readouterr())
        assert found == status, said
        return said

    return run


def test_it_gives_the_authors_table_and_holds_no_article(rebuild, packed, tmp_path):
    said = rebuild("bundle.zip")
    assert "Scores: the same" in said and "Not scored again: extractiveness" in said
    for name in "leaderboard.tex", "leaderboard.tsv", "scores.tsv":
        assert (tmp_path / "bundle/rebuilt" / name).read_bytes() == (packed / name).read_bytes()
    held = {path.name for path in (tmp_path / "bundle").rglob("*")}
    assert held.isdisjoint({"inputs", "articles", "sentences"})


def test_with_articles_all_is_scored_again_and_the_systems_can_run(rebuild):
    assert "Not scored again" not in rebuild("bundle-with-articles.zip")
    assert "Summaries: the same" in rebuild("bundle-with-articles.zip", "--run")


def test_it_names_a_changed_version_summary_and_input(rebuild, tmp_path):
    rebuild("bundle.zip")
    manifest = json.loads((path := tmp_path / "bundle/bundle.json").read_text())
    manifest["versions"]["numpy"] = "0.1"
    path.write_text(json.dumps(manifest))
    first = tmp_path / "bundle/tables/summaries/00000.parquet"
    rows = tables.read_rows([first], tables.SUMMARIES)
    tables.write_rows(first, tables.SUMMARIES, [rows[0] | {"text": "Nothing."}, *rows[1:]])
    article = next(shutil.copytree(DEMO / "events", tmp_path / "mine").glob("*/en/*.txt"))
    article.write_text("Another text.")

    said = rebuild("bundle", "--inputs", "mine", status=1)
    assert "numpy was 0.1" in said and "rouge2_recall: 1 of 9 scores" in said
    assert "lead en rouge2_recall: mean was" in said
    assert f"{len(manifest['inputs']) - 1} same, 1 changed, 0 absent" in said
    assert f"changed: inputs/1/events/{article.relative_to(tmp_path / 'mine')}" in said
    assert "holds other files" in rebuild("bundle.zip", status=1)


def test_a_plugin_that_the_bundle_names_is_not_run(rebuild, tmp_path):
    rebuild("bundle.zip")
    (tmp_path / "theirs.py").write_text("open('ran', 'w')\n" + METRIC)
    manifest = json.loads((path := tmp_path / "bundle/bundle.json").read_text())
    manifest["scoring"]["metrics"].append("theirs.py")
    path.write_text(json.dumps(manifest))
    assert "were not loaded: theirs.py" in rebuild("bundle") and not (tmp_path / "ran").exists()
    (tmp_path / "mine.py").write_text(METRIC)
    assert "mine: 9 of 9 scores are on one" in rebuild("bundle", "--plugin", "mine.py", status=1)


def test_what_is_no_bundle_is_refused(rebuild, tmp_path):
    (tmp_path / "cut.zip").write_bytes((tmp_path / "bundle.zip").read_bytes()[:999])
    assert "cut.zip: is truncated" in rebuild("cut.zip", status=1)
    ZipFile(tmp_path / "other.zip", "w").close()
    assert "other.zip: is no bundle" in rebuild("other.zip", status=1)
    assert "Give these files with --inputs" in rebuild("bundle.zip", "--run", status=1)
