"""Seeded damage to each format. `FUZZ=20000 pytest tests/readers/test_damage.py` runs longer."""

import os
import random
from pathlib import Path

import pytest

from polysum.core.errors import PolysumError
from tests.readers import saving

FILES = saving.TEXT_FORMATS | saving.BINARY_FORMATS | {"a.pdf": saving.pdf}
FILES |= {"a.html": lambda: saving.page(saving.BRIDGE.html), "a.md": lambda: "+++\na = 1\n+++\nGo."}
PIECES = [b"\n\n", b'"', b"<", b">", b"&#0;", b"\\ud800", b"\x0c", b"9" * 30, b"99/99/9999", b"["]


def damaged(content, chance):
    for _ in range(chance.randint(1, 4)):
        start, source = (chance.randrange(len(content) + 1) for _ in range(2))
        piece = chance.choice([b"", chance.choice(PIECES), content[source : source + 80]])
        content = content[:start] + piece + content[start + chance.choice([0, 1, 30, 300]) :]
    return content


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_gives_clean_articles_or_an_error_that_names_it(name):
    whole, chance, suffix = FILES[name](), random.Random(name), Path(name).suffix
    whole = whole.encode() if isinstance(whole, str) else whole
    for _ in range(int(os.getenv("FUZZ", "25"))):
        try:
            articles = saving.read(damaged(whole, chance), suffix)
        except PolysumError as error:
            assert str(error).startswith(f"a{suffix}")
            continue
        lines = [line for article in articles for line in saving.texts(article)]
        assert articles and all(line.encode() and "\n" not in line for line in lines)
