"""Listing events beside a bare read-and-hash, and finding dates beside dateparser alone."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from dateparser.date import DateDataParser

from polysum.datasets.catalog import list_documents
from polysum.datasets.documents import in_order, read_document
from polysum.text.headlines import parse_story
from tests.benchmarks.racing import best_seconds
from tests.datasets.making import ARTICLE, write
from tests.places import ROOT, SHARED

LOOSE = "from polysum.datasets.one_event import *; event_from_sources([Path({!r})], 'en')"


def listing(folder):
    names = [f"{e}/{code}/{a}.txt" for e in range(500) for code in ("en", "fr") for a in range(10)]
    write(folder, dict.fromkeys(names, ARTICLE * 10))
    ours, bare = best_seconds(
        3,
        lambda: list_documents([folder], {}),
        lambda: [hashlib.sha256(path.read_bytes()) for path in folder.rglob("*.txt")],
    )
    print(f"Listing {len(names):,} files: {ours:.2f} s; only reading and hashing: {bare:.2f} s")


def start_up(event):
    def python(code):
        return lambda: subprocess.run(
            [sys.executable, "-c", code], cwd=ROOT / "scripts", check=True
        )

    ours, bare = best_seconds(5, python(LOOSE.format(str(event))), python("pass"))
    print(f"Reading ten articles in a new process: {ours:.2f} s; Python alone: {bare:.2f} s")


def dates(corpus):
    articles = in_order(list_documents([corpus], {"M0069.czech": "cp1250"}), "article")
    ours = theirs = 0
    for document in articles:
        text = read_document(document)
        ours += bool(parse_story(text, document.language, has_date_line=True).stamp.date)
        parser = DateDataParser([document.language], settings={"STRICT_PARSING": True})
        top = [line for line in text.split("\n") if line.strip()][:3]
        theirs += any(parser.get_date_data(line).date_obj for line in top if len(line) < 100)
    print(f"Dates read in {len(articles)} sources: {ours}; dateparser on the top lines: {theirs}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        listing(Path(scratch))
        start_up(Path(scratch, "0"))
    dates(SHARED / "data/multiling2011")
