"""NTREX-128: news documents, translated line by line into the ten MultiLing languages."""

from collections import defaultdict
from functools import cache

from polysum.text.languages import language_code
from tests.places import SHARED

FOLDER = SHARED / "data/ntrex"
LANGUAGES = ("en", "fr", "el", "ar", "cs", "es", "he", "hi", "ro", "zh")


@cache
def documents(language):
    """Each document's lines, the headline first."""
    [path] = (p for p in FOLDER.glob("*.txt") if language_code(p.suffixes[0][1:]) == language)
    names = (FOLDER / "DOCUMENT_IDS.tsv").read_text(encoding="utf-8").split()
    lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    found = defaultdict(list)
    for name, line in zip(names, lines, strict=True):
        found[name].append(" ".join(line.split()))
    return dict(found)


def held_out():
    """Every other document. Rules and weights were chosen on the rest."""
    return list(documents("en"))[1::2]
