"""Snakemake's views of the workflow, and the ways to start it."""

import os
import re
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from tests.ingest.serving import Answer, serving
from tests.places import DEMO, ROOT
from tests.readers import saving
from tests.workflow.running import snakemake
from tests.workflow.small import edit

pytestmark = pytest.mark.slow

LEAD = {"systems": {"lead": {"select": "lead"}}, "languages": ["en"]}
EVENTS = ["harbour-storm", "museum-theft", "rail-strike"]


def summarized(results):
    return sorted(path.stem for path in results.glob("summaries/lead/en/*.txt"))


@pytest.mark.parametrize("finished", [False, True])
def test_the_views_before_and_after_a_run(small, tmp_path, finished):
    run = partial(small.run, folder=small.work if finished else tmp_path)
    for view in "--dag", "--rulegraph", "--filegraph":
        graph = run(view).output.partition("digraph snakemake_dag {")[2]
        assert "fit_autoencoder" in graph and "->" in graph
    status = "ok\tno update" if finished else "missing\tupdate pending"
    assert re.search(f"^results/scores.tsv\t.*\t{status}$", run("--summary").output, re.MULTILINE)
    changed = run("--list-changes", "params", changes={"words": 100}).output
    assert ("results/selections/plain/" in changed) == finished


def test_snakemakes_own_report(small):
    small.run("--report", "record.html")
    page = (small.work / "record.html").read_text(encoding="utf-8")
    assert "fit_autoencoder" in page and "report.html" in page


def test_the_drawn_rule_graph_is_current(tmp_path):
    graph = snakemake(tmp_path, "all", "--rulegraph").output
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', graph))
    edges = {(names[tail], names[head]) for tail, head in re.findall(r"(\d+) -> (\d+)", graph)}
    drawing = (ROOT / "docs/rulegraph.svg").read_text()
    names = dict(re.findall(r"<title>(\d+)</title>\n<path.*\n<text.*>(\w+)</text>", drawing))
    drawn = re.findall(r"<title>(\d+)&#45;&gt;(\d+)</title>", drawing)
    assert edges == {(names[tail], names[head]) for tail, head in drawn}, "Run `make graph`"


def test_as_a_module_in_another_directory(tmp_path):
    shutil.copytree(DEMO / "events", tmp_path / "there/news")
    (tmp_path / "Snakefile").write_text(f"""\
module polysum:
    snakefile: {str(ROOT / "workflow/Snakefile")!r}
    config: {LEAD | {"events": "news.zip"}!r}

use rule * from polysum as polysum_*

rule mine:
    input: rules.polysum_all.input
    output: "mine.tsv"
    shell: "cp results/leaderboard.tsv {{output}}"
""")
    shutil.make_archive(tmp_path / "there/news", "zip", tmp_path / "there/news")
    snakemake(tmp_path, "mine", "--directory", "there", root=None)
    assert summarized(tmp_path / "there/results") == EVENTS
    assert "lead\ten\trouge2_recall" in (tmp_path / "there/mine.tsv").read_text()
    assert (tmp_path / "there/results/report.html").exists()
    assert not (tmp_path / "results").exists()


def test_a_replaced_archive_is_read_anew(tmp_path):
    events, config = tmp_path / "events", LEAD | {"events": "events.zip", "batch_size": 2}
    shutil.make_archive(events, "zip", shutil.copytree(DEMO / "events", events))
    assert "unpack_events" in snakemake(tmp_path, "--dag", config=config).output
    snakemake(tmp_path, "summaries", config=config)
    assert summarized(tmp_path / "results") == EVENTS
    assert not snakemake(tmp_path, "summaries", config=config).jobs

    run = snakemake(tmp_path, "summaries", "--config", "words=200", config=config)
    assert run.jobs.keys() == {"summarize", "export_summaries", "summaries"}

    shutil.rmtree(events / "rail-strike")
    edit(events / "museum-theft/en/1-theft.txt", " the ", " yonder ")
    shutil.make_archive(events, "zip", events)
    snakemake(tmp_path, "summaries", "--config", "words=200", config=config)
    assert summarized(tmp_path / "results") == EVENTS[:2]
    assert "yonder" in (tmp_path / "results/summaries/lead/en/museum-theft.txt").read_text()

    edit(events / "museum-theft/en/1-theft.txt", " yonder ", " yon ")
    shutil.make_archive(events, "zip", events)
    snakemake(tmp_path, "summaries", "--config", "words=200", config=config)
    assert " yon " in (tmp_path / "results/summaries/lead/en/museum-theft.txt").read_text()


@pytest.mark.parametrize("key", ["events", "articles"])
def test_no_result_log_or_record_of_a_run_shows_an_address(tmp_path, monkeypatch, key):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    packed = Path(shutil.make_archive(tmp_path / "events", "zip", DEMO / "events")).read_bytes()
    answers = {"/hush/events.zip": Answer(packed), "/hush/feed": Answer(saving.rss().encode())}
    with serving(answers) as site:
        base = f"{site.address}/hush".replace("//", "//ann:hush@")
        events, *articles = (f"{base}/{end}?key=hush" for end in ("events.zip", "feed", "gone"))
        given = {"events": events} if key == "events" else {"articles": articles}
        config = {"systems": LEAD["systems"], "encoder": "none", **given}
        run = snakemake(tmp_path, config=config)
    assert (tmp_path / "results/report.html").exists() and "hush" not in run.output
    written = [*tmp_path.glob("results/**/*"), *tmp_path.glob(".snakemake/**/*")]
    assert not [path for path in written if path.is_file() and b"hush" in path.read_bytes()]


def test_events_from_a_url_are_fetched_once(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    shutil.make_archive(tmp_path / "site/events", "zip", DEMO / "events")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        config = LEAD | {"events": f"http://127.0.0.1:{server.server_port}/events.zip"}
        run = snakemake(tmp_path, "summaries", config=config)
        server.shutdown()
    assert run.jobs["download_file"] == 1
    assert summarized(tmp_path / "results") == EVENTS
    assert not snakemake(tmp_path, "summaries", config=config).jobs
    # The download is now older than the rule's script, as after an update of polysum.
    (download,) = tmp_path.glob("results/cache/downloads/*/events.zip")
    os.utime(download, (1e9, 1e9))
    assert "download_file" not in snakemake(tmp_path, "summaries", "-n", config=config).jobs
