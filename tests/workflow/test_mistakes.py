"""A user's mistake stops the run with its cause, no traceback and no partial output."""

import gzip

import pytest

from tests.places import DEMO
from tests.workflow.running import snakemake

POOL = {"systems": {"s": {"select": "pool", "embedding": "e"}}, "languages": ["en"]}
MISTAKES = {
    "key": ({"wrods": 100}, "unknown key 'wrods'. Did you mean 'words'?"),
    "corpus": ({"corpora": {"en": ["absent.gz"]}}, "absent.gz: matches no file"),
    "language": ({"languages": ["elvish"]}, "unknown language 'elvish'"),
    "embedding": (POOL, "there is no embedding 'e'"),
    "cut corpus": (POOL | {"embeddings": {"e": {}}, "corpora": {"en": ["cut.gz"]}}, "cut.gz"),
    "cut events": ({"events": "cut.zip"}, "cut.zip"),
}


@pytest.mark.parametrize(("config", "cause"), MISTAKES.values(), ids=MISTAKES)
def test_one_clear_message(tmp_path, config, cause):
    (tmp_path / "cut.gz").write_bytes(
        gzip.compress((DEMO / "corpora/news.en.txt").read_bytes())[:999]
    )
    (tmp_path / "cut.zip").write_bytes(b"PK\3\4" + bytes(99))
    run = snakemake(tmp_path, config={"events": DEMO / "events"} | config, check=False)
    (message,) = (line for line in run.output.splitlines() if line.startswith("polysum: error: "))
    assert run.returncode
    assert cause in message
    assert "Traceback" not in run.output
    assert not [path for path in tmp_path.glob("results/cache/**/*") if path.is_file()]
    assert not list(tmp_path.glob("results/summaries/*/*"))
