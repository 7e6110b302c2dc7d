import shutil

import lxml.html
import pytest

from tests.places import DEMO
from tests.workflow.running import snakemake

pytestmark = pytest.mark.slow


def shown(folder, section):
    page = lxml.html.parse(folder / "out/report.html").getroot()
    return " ".join(" ".join(page.get_element_by_id(section).itertext()).split())


def test_the_report_follows_the_run_and_nothing_else(tmp_path):
    shutil.copytree(DEMO / "events/rail-strike/en", tmp_path / "events/strike/en")
    shutil.rmtree(tmp_path / "events/strike/en/references")
    (tmp_path / "events/strike/en/photo.jpg").write_bytes(b"")
    systems = {"lead": {"select": "lead"}, "random": {"select": "random"}}
    config = {"events": "events", "results": "out", "words": 5000, "systems": systems}
    snakemake(tmp_path, "report", config=config)
    assert "photo.jpg" in shown(tmp_path, "warnings")
    assert "summarize: 1 warning strike (en): the articles hold" in shown(tmp_path, "warnings")
    assert "summarize 2 " in shown(tmp_path, "costs")

    with (tmp_path / "out/logs/summarize/random/batch.log").open("a") as log:
        log.write("2025-01-02 03:04:05,678 warning: From a system that is gone\n")
    shutil.rmtree(tmp_path / "out/logs/read_events")
    shutil.rmtree(tmp_path / "out/benchmarks/read_events")
    assert not snakemake(tmp_path, "report", config=config).jobs

    del systems["random"]
    assert set(snakemake(tmp_path, "report", config=config).jobs) == {
        "pack_events",
        "write_report",
        "report",
    }
    assert "gone" not in shown(tmp_path, "warnings")
    assert "summarize 1 " in shown(tmp_path, "costs")
    assert "read_events" not in shown(tmp_path, "costs")

    config["report"] = {"single_file": True}
    assert set(snakemake(tmp_path, "report", config=config).jobs) == {"write_report", "report"}
    assert "single_file: true" in shown(tmp_path, "config")

    snakemake(tmp_path, "report", "--report", "snakemake.html", config=config)
    assert "every summary beside its references" in (tmp_path / "snakemake.html").read_text()
