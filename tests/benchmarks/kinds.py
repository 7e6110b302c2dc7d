"""The model of kinds on outlets and languages that it never saw.

With `week`, it prints a week's top lines to be read, by a model that saw none of their outlets.
"""

import argparse
import logging
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zlib import crc32

import pandas as pd

import polysum
from polysum.analysis import quotability
from polysum.analysis.quotability import form, furniture, kinds
from tests.places import SHARED
from tools.kind_weights import fit
from tools.labelled_sentences import read_labelled

DATA = SHARED / "data"
FOLDS, UNSEEN_LANGUAGES = 3, ("de", "pl", "pt", "ru")


@contextmanager
def fitted_on(labelled):
    model = fit(labelled)
    for cached in kinds.kinds_of, form.forms_of, quotability._junk:
        cached.cache_clear()
    with (
        patch.object(kinds, "fitted_model", lambda: model),
        patch.object(furniture, "fitted_model", lambda: model),
    ):
        yield


def rows(system, labelled):
    found = kinds.fitted_model()([own.passage for own in labelled])
    flags = zip(labelled, found.is_no_news, found.is_doubtful, found.is_dependent, strict=True)
    for own, junk, doubtful, dependent in flags:
        kind = "no news" if own.kind in ("caption", "credit", "promotion") else own.kind
        about = {"system": system, "sample": own.sample, "kind": kind}
        yield about | {"junk": junk, "doubtful": doubtful, "dependent": dependent}


def fold_of(own):
    return crc32(own.group.encode()) % FOLDS if own.group else None


def cut(own):
    start = quotability.text_start(own.passage.text, own.passage.language)
    found = (
        "too much" if start > own.start + 2 else "too little" if start < own.start - 2 else "right"
    )
    return {"has furniture": own.start > 0, "cut": found}


def compare(labelled):
    real = [own for own in labelled if own.article]
    whole = [own for own in real if not own.start]
    found, cuts = [], []
    for fold in range(FOLDS):
        with fitted_on(own for own in labelled if fold_of(own) != fold):
            held = [own for own in whole if fold_of(own) == fold]
            found += rows("outlet unseen", held)
            leads = (own for own in real if own.kind == "report" and fold_of(own) == fold)
            cuts += map(cut, leads)
    with fitted_on(own for own in labelled if own.passage.language not in UNSEEN_LANGUAGES):
        held = [own for own in whole if own.passage.language in UNSEEN_LANGUAGES]
        found += rows("language unseen", held)
    table = pd.DataFrame(found)
    for name, part in {"All": table, "Drawn at random": table[table["sample"] == "random"]}.items():
        groups = part.groupby(["system", "kind"])
        shares = groups[["junk", "doubtful", "dependent"]].mean().assign(sentences=groups.size())
        print(f"\n{name}\n{shares.round(3)}")
    print(f"\nReports\n{pd.DataFrame(cuts).value_counts().sort_index()}")


def week(labelled):
    outlets = {own.group for own in labelled if own.source == "scraped"}
    # NTREX names the BBC's articles in several ways.
    others = (own for own in labelled if own.group not in outlets and "bbc" not in own.group)
    with fitted_on(others), TemporaryDirectory() as folder:
        for day in sorted((DATA / "weeks/scraped").iterdir()):
            told = polysum.brief(
                day, state=Path(folder, "state"), encoder="none", entailment="none"
            )
            for place, story in enumerate(told.stories[:5], 1):
                for line in story.sentences:
                    print(day.stem, place, line.text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=["week"])
    run = week if parser.parse_args().what else compare
    logging.disable(logging.WARNING)
    run(read_labelled(DATA))


if __name__ == "__main__":
    main()
