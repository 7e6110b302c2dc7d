"""The model of headlines on outlets that it never saw, beside a test for `?`, `!` and `|`."""

import logging
from collections import Counter
from zlib import crc32

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

from polysum.analysis.quotability.headlines import features_of
from tests.places import SHARED
from tools.kind_weights import HEADLINE_PENALTY, fit_headlines
from tools.labelled_headlines import read_headlines

# An outlet with this many headlines is left out alone. The others are left out in a few groups.
LARGE, GROUPS = 100, 3


def by_marks(text):
    return not (any(mark in text for mark in "?？؟!|") or text.endswith("..."))


def held_out(labelled, penalty=HEADLINE_PENALTY):
    real = [own for own in labelled if own.sample == "real"]
    sizes = Counter(own.group for own in real)
    folds = {
        name: name if n >= LARGE else crc32(name.encode()) % GROUPS for name, n in sizes.items()
    }
    for fold in dict.fromkeys(folds.values()):
        model = fit_headlines([own for own in labelled if folds.get(own.group) != fold], penalty)
        held = [own for own in real if folds[own.group] == fold]
        chances = model([features_of(own.headline) for own in held])[:, 0]
        for own, chance in zip(held, chances, strict=True):
            text, language, _ = own.headline
            yield language, own.label == "news", chance, float(by_marks(text))


def scores(table, system):
    news, other = table[table.news][system], table[~table.news][system]
    return {
        "headlines": len(table),
        "others found": (other < 0.5).mean(),
        "news lost": (news < 0.5).mean(),
        "right": ((table[system] >= 0.5) == table.news).mean(),
        "AUC": mannwhitneyu(news, other).statistic / len(news) / len(other),
    }


def report(rows):
    table = pd.DataFrame(rows, columns=["language", "news", "model", "marks"])
    parts = {"all": table} | {n: own for n, own in table.groupby("language") if len(own) >= LARGE}
    found = {(n, by): scores(own, by) for n, own in parts.items() for by in ("marks", "model")}
    print(pd.DataFrame(found).T.round(3))
    bins = table.groupby(pd.cut(table.model, np.linspace(0, 1, 6)), observed=True)
    print(bins.agg(headlines=("news", "size"), chance=("model", "mean"), news=("news", "mean")))


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    report(held_out(read_headlines(SHARED / "data")))
