import pytest

from polysum.core.errors import PolysumError
from polysum.pipeline.config import read_config
from polysum.pipeline.summaries import Assignment, Focus, summarize_batch
from tests.release.recorded import V1

FILES = {name: [V1 / f"tables/{name}.parquet"] for name in ("articles", "sentences")}
HEAD = "from polysum.methods import *\nfrom dataclasses import replace\n"
FAULTS = {
    "syntax": ("def select(task:", "cannot be loaded: SyntaxError"),
    "import": ("import absent_library", "No module named 'absent_library'"),
    "name": ("def choose(task): ...", "has no function `select`"),
    "settings": ("def select(task, settings: dict): ...", "must be a `MethodSettings`"),
    "raises": ("def select(task): 1 / 0", r"on event harbour-storm \(en\): ZeroDivisionError"),
    "strings": ("def select(task): return ['Text.']", "must return a list of `Pick`s"),
    "rewritten": (
        "def select(task): return [Pick(replace(task.event.sentences[0], text='Mine.'), 1)]",
        "of the event's own sentences",
    ),
    "long": ("def select(task): return [Pick(s, 1) for s in task.event.sentences]", "over 60"),
}


@pytest.mark.parametrize(("code", "message"), FAULTS.values(), ids=FAULTS)
def test_a_plugins_fault_is_named(tmp_path, code, message):
    (path := tmp_path / "mine.py").write_text(HEAD + code)
    with pytest.raises(PolysumError, match=f"mine.py.*{message}"):
        settings = read_config({"events": "e", "systems": {"s": {"select": str(path)}}}).systems[
            "s"
        ]
        given = Assignment(settings=settings, languages=["en"], views=[], words=60, seed=0)
        list(summarize_batch("s", FILES, given, Focus(queries={}, known={})))
