"""Messages name the user's archive and its member, and not the copy in the cache."""

from pathlib import Path

import pytest

from polysum.core.errors import PolysumError
from polysum.datasets.documents import read_manifest
from polysum.datasets.from_catalog import read_events
from polysum.ingest.archives import unpack
from polysum.pipeline.config import read_config
from polysum.pipeline.listing import event_sources, list_events
from tests.datasets.making import ARTICLE, line, zipped


def read(tmp_path, files):
    (tmp_path / "mine.zip").write_bytes(zipped(files))
    settings = read_config({"events": str(tmp_path / "mine.zip")})
    ((key, source),) = event_sources(settings)[1].items()
    unpack(source.file, tmp_path / key)
    (manifest,) = list_events(settings, [tmp_path / key]).manifests["article"].values()
    return read_events(read_manifest(Path(manifest)))


def test_warnings(tmp_path, caplog):
    read(tmp_path, {"e/en/a.txt": "", "e/en/b.png": "", "more.jsonl": line(desk="")})
    fields, stray, empty = (message.replace(f"{tmp_path}/", "") for message in caplog.messages)
    assert fields.startswith("mine.zip: more.jsonl: unused fields")
    assert stray.startswith("mine.zip: left out")
    assert empty.startswith("Skipped mine.zip: e/en/a.txt: is empty")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": ARTICLE}, "holds no articles"),
        ({"e/elvish/a.txt": ARTICLE}, "e/elvish/a.txt .*unknown language"),
        ({"e/en/a.txt": ARTICLE.encode("cp1252")}, "e/en/a.txt: is not utf-8"),
        ({"e/en/a.txt": "One.", "e/en/a.md": "Two."}, "e/en/a.md and .*mine.zip: e/en/a.txt"),
    ],
)
def test_errors(tmp_path, files, message):
    with pytest.raises(PolysumError, match=f"mine.zip: {message}"):
        read(tmp_path, files)
