"""Bodies and languages of 181 saved pages, beside plain trafilatura."""

import json
import logging
import tarfile
from collections import Counter
from pathlib import Path

import pandas as pd
import trafilatura

from polysum.ingest.files import read_file
from polysum.ingest.parsing import parse_article
from polysum.readers.common.interface import SavedFile, format_of
from polysum.text.detection import detect_language
from polysum.text.tokens import tokenize
from tests.places import SHARED

PILE = SHARED / "data/pile"


def pages():
    with tarfile.open(PILE / "pages.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            yield Path(member.name).name, archive.extractfile(member).read()


def token_f1(found, right):
    ours, theirs = Counter(tokenize(found)), Counter(tokenize(right))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def measure():
    bodies = json.loads((PILE / "bodies.json").read_bytes())
    languages = pd.read_table(PILE / "stories.tsv", index_col="page").language
    rows = {}
    for name, content in pages():
        [found] = read_file(SavedFile(content, name, name=name), format_of(".html"))
        language = detect_language(f"{found.title}\n{found.text}", guess=True)
        article = parse_article(found, language or "en")
        rows[name] = {
            "polysum": token_f1(" ".join(s.text for s in article.sentences), bodies[name]),
            "trafilatura": token_f1(trafilatura.extract(content) or "", bodies[name]),
            "trafilatura, no comments": token_f1(
                trafilatura.extract(content, include_comments=False) or "", bodies[name]
            ),
            "right language": language == languages[name],
            "dated": article.date is not None,
            "with an outlet": bool(article.outlet),
        }
    return pd.DataFrame(rows).T.astype(float)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    print(measure().mean().round(4).to_string())
