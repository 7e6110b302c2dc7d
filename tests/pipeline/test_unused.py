import json
from collections import defaultdict
from pathlib import Path

import pytest

from polysum.pipeline.unused import unused

NAMES = defaultdict(list, system=["lead"], language=["en"], batch=["batch"])


def made(*paths, by_a_job=False):
    for path in map(Path, paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    if by_a_job:
        Path("out/logs").mkdir(exist_ok=True)
        entry = json.dumps({"inputs": [], "outputs": paths})
        Path("out/logs/job.log").write_text(f"2025-01-02 03:04:05,678 info: {entry}\n")


def test_only_what_a_job_wrote_and_the_config_does_not_read_is_unused():
    made(
        *(f"out/summaries/{system}/en.tsv" for system in ("lead", "gone", "noted", "theirs")),
        "cache/downloads/0a1b/news.gz",
        by_a_job=True,
    )
    made("out/summaries/noted/NOTES.md", "out/scores/mine.csv", "cache/events/flood/en/a.txt")
    made("cache/downloads/0a1b/.name-news.gz")
    found = unused(Path("out"), Path("cache"), NAMES, [Path(), Path("out/summaries/theirs")])
    assert list(map(str, found)) == [
        "cache/downloads/0a1b",
        "out/summaries/gone",
        "out/summaries/noted/en.tsv",
    ]


@pytest.mark.parametrize(
    ("mine", "is_listed", "expected"),
    [
        ([], True, ["out/summaries/gone"]),
        (["NOTES.md"], True, []),
        (["inner/b.txt"], True, []),
        ([], False, []),
    ],
    ids=["untouched", "a file", "a file further down", "a log without the list"],
)
def test_a_jobs_folder_is_unused_only_if_it_wrote_every_file(mine, is_listed, expected):
    folder = "out/summaries/gone/en"
    made(*(f"{folder}/{name}" for name in ["a.txt", "inner/a.txt", ".snakemake_timestamp", *mine]))
    made(folder, f"{folder}.tsv", by_a_job=True)
    if is_listed:
        with Path("out/logs/job.log").open("a") as log:
            entry = json.dumps({"folders": {folder: ["a.txt", "inner/a.txt"]}})
            log.write(f"2025-01-02 03:04:06,678 info: {entry}\n")
    assert list(map(str, unused(Path("out"), Path("cache"), NAMES))) == expected
