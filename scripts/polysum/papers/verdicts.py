"""From a claim's comparisons to its verdict."""

import pandas as pd

from polysum.papers.claims import CLAIMS
from polysum.papers.measurements import Measurements
from polysum.scoring.statistics import paired

_COLUMNS = ["claim", "comparison", "events", "difference", "low", "high", "p_value"]


def compare_all(measured: Measurements, seed: int) -> pd.DataFrame:
    rows = [
        (number, name, len(differences), *paired(differences.to_numpy(), seed))
        for number, claim in enumerate(CLAIMS, 1)
        for name, found in claim.compare(measured)
        # One event gives an interval of no width, which would decide anything.
        if len(differences := found.dropna().sort_index()) > 1
    ]
    return pd.DataFrame(rows, columns=_COLUMNS)


def judge(comparisons: pd.DataFrame) -> pd.DataFrame:
    """A row a claim, with the comparison that decides it or, failing one, its weakest."""
    rows = []
    for number, claim in enumerate(CLAIMS, 1):
        own = comparisons[comparisons["claim"] == number]
        row = {"claim": number, "paper": claim.paper, "text": claim.text, "metric": claim.metric}
        if own.empty:
            rows.append(row | {"comparison": "not measured in this run", "verdict": "undecided"})
            continue
        # With ten events the bootstrap alone is too sure of itself, so the test must agree.
        shown = (own["p_value"] < 0.05) & (own["low"] > 0)
        # Any one comparison can contradict a claim, so they share the 5% (Bonferroni).
        against = own[(own["p_value"] < 0.05 / len(own)) & (own["high"] < 0)]
        if len(against):
            verdict, deciding = "contradicted", against
        else:
            verdict, deciding = ("supported", own) if shown.all() else ("undecided", own[~shown])
        rows.append({**deciding.iloc[deciding["difference"].argmin()], **row, "verdict": verdict})
    columns = ["claim", "paper", "text", "metric", *_COLUMNS[1:], "verdict"]
    return pd.DataFrame(rows, columns=columns).astype({"events": "Int64"})
