"""The papers' eleven claims, as comparisons that must all come out above zero, and verdicts."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import pandas as pd

from polysum.evaluation.statistics import paired_over_seeds
from polysum.papers import design
from polysum.papers.measurements import Measurements

SU4, ROUGE2, NPOWER = "rougeSU4_recall", "rouge2_recall", "npower"
_VIEWS = {
    "monolingual": design.LANGUAGES,
    "bilingual": [views for views in design.VIEW_SETS if views.count("+") == 1],
    "trilingual": [views for views in design.VIEW_SETS if views.count("+") == 2],
}
# Monolingual cells have the fusion `none`; the others stand for MLIE.
_NOT_CONCAT = ["none", *design.AUTOENCODERS]
# A comparison's name, and its differences, with a row for each event and a column for each seed.
Comparisons = Iterator[tuple[str, pd.DataFrame]]


class Claim(NamedTuple):
    paper: str
    text: str
    metric: str
    compare: Callable[[Measurements], Comparisons]


def _by_event(rows: pd.DataFrame, value: str, **where: Any) -> pd.DataFrame:
    """The mean over all that `where` leaves open, with equal weight for each language."""
    for column, wanted in where.items():
        rows = rows[rows[column].isin(wanted if isinstance(wanted, list) else [wanted])]
    means = rows.groupby(["event", "seed", "language"])[value].mean()
    return means.groupby(["event", "seed"]).mean().unstack("seed")


def _su4(measured: Measurements, **where: Any) -> pd.DataFrame:
    return _by_event(measured.cells, SU4, **where)


def _gain(measured: Measurements, **where: Any) -> pd.DataFrame:
    fused = _su4(measured, fusion=design.AUTOENCODERS, **where)
    return fused - _su4(measured, fusion="none", **where)


def _fusing_helps(m: Measurements) -> Comparisons:
    yield "autoencoders − monolingual", _gain(m)


def _greek_gains_most(m: Measurements) -> Comparisons:
    for other in "en", "fr":
        yield f"gain in el − gain in {other}", _gain(m, language="el") - _gain(m, language=other)


def _concat_hurts(m: Measurements) -> Comparisons:
    yield "monolingual − concat", _su4(m, fusion="none") - _su4(m, fusion="concat")


def _autoencoder_beats_concat(m: Measurements) -> Comparisons:
    yield "autoencoders − concat", _su4(m, fusion=design.AUTOENCODERS) - _su4(m, fusion="concat")


def _cbow_is_best(m: Measurements) -> Comparisons:
    cbow = _su4(m, fusion="none", embedding="cbow")
    for other in "glove", "dm":
        yield f"cbow − {other}", cbow - _su4(m, fusion="none", embedding=other)


def _bilingual_is_best(m: Measurements, best: str = "dm") -> Comparisons:
    for language in "en", "el":
        scores = {
            f"{kind} {model}": _su4(
                m, fusion=_NOT_CONCAT, language=language, embedding=model, views=views
            )
            for (kind, views), model in product(_VIEWS.items(), m.cells["embedding"].unique())
        }
        claimed = scores.pop(f"bilingual {best}")
        for rival, theirs in scores.items():
            yield f"{language}: bilingual {best} − {rival}", claimed - theirs


def _three_views_in_french(m: Measurements) -> Comparisons:
    scores = {k: _su4(m, fusion=_NOT_CONCAT, language="fr", views=v) for k, v in _VIEWS.items()}
    for rival in "monolingual", "bilingual":
        yield f"fr: trilingual − {rival}", scores["trilingual"] - scores[rival]


def _among_top_three(m: Measurements) -> Comparisons:
    # The organisers' baseline and topline carry a note, and did not compete.
    entrants = m.participants[(m.participants["metric"] == SU4) & (m.participants["note"] == "")]
    for language, scores in entrants.groupby("language"):
        table = scores.pivot(index="event", columns="system", values="value")
        if len(ranking := table.mean().nlargest(3)) == 3:
            rows = m.cells[m.cells["fusion"].isin(design.AUTOENCODERS)]
            runs = rows[rows["language"] == language].groupby("seed")
            mlie = pd.DataFrame({seed: held_out_best(own) for seed, own in runs})
            third = ranking.index[-1]
            yield f"{language}: best MLIE − {third}, the third", mlie.sub(table[third], axis=0)


def held_out_best(cells: pd.DataFrame) -> "pd.Series[float]":
    """Each event's score with the cell and alpha that do best on the other events."""
    table = cells.pivot(
        index="event", columns=["embedding", "fusion", "views", "alpha"], values=SU4
    )
    best = {event: table.drop(event).mean().argmax() for event in table.index}
    return pd.Series({event: table.loc[event].iloc[column] for event, column in best.items()})


def _run_beats(m: Measurements, language: str, run: str, *rivals: str) -> Comparisons:
    def npower(system: str) -> pd.DataFrame:
        return _by_event(m.runs, "value", system=system, language=language, metric=NPOWER)

    for rival in rivals:
        yield f"{language}: {run} − {rival}", npower(run) - npower(rival)


def _best_runs(m: Measurements) -> Comparisons:
    for language in "en", "el":
        yield from _run_beats(m, language, "MMS1a", "MMS1b", "MMS1c")
    yield from _run_beats(m, "fr", "MMS1c", "MMS1a", "MMS1b")


def _mean_beats_pool(m: Measurements) -> Comparisons:
    return _run_beats(m, "en", "MMS1b", "MMS1c")


def _dbow_128_is_best(m: Measurements) -> Comparisons:
    names = m.dimensions["embedding"].unique()
    scores = {name: _by_event(m.dimensions, ROUGE2, embedding=name) for name in names}
    if (claimed := scores.pop("dbow128", None)) is not None:
        for rival, theirs in scores.items():
            yield f"en: dbow128 − {rival}", claimed - theirs


_IN_ORDER = [
    Claim("MLIE", "Fusing languages helps", SU4, _fusing_helps),
    Claim("MLIE", "Greek gains most", SU4, _greek_gains_most),
    Claim("MLIE", "Concatenation alone hurts", SU4, _concat_hurts),
    Claim("MLIE", "The autoencoder beats concatenation", SU4, _autoencoder_beats_concat),
    Claim("MLIE", "cbow is the best monolingual model", SU4, _cbow_is_best),
    Claim("MLIE", "Bilingual dm is best in English and Greek", SU4, _bilingual_is_best),
    Claim("MLIE", "Three views are best in French", SU4, _three_views_in_french),
    Claim("MLIE", "At its best, MLIE is among 2011's top three", SU4, _among_top_three),
    Claim("2015", "serial is best in English and Greek, pool in French", NPOWER, _best_runs),
    Claim("2015", "mean beats monolingual pool in English", NPOWER, _mean_beats_pool),
    Claim("2015", "dbow at 128 is the best model and dimension", ROUGE2, _dbow_128_is_best),
]
CLAIMS = dict(enumerate(_IN_ORDER, 1))
# The claims on fusion, which do not name an embedding. Claim 6 names one, and is restated.
ENCODER_CLAIMS = {number: CLAIMS[number] for number in (1, 2, 3, 4, 6, 7, 8)} | {
    6: CLAIMS[6]._replace(
        text="Two views are best in English and Greek",
        compare=partial(_bilingual_is_best, best=design.ENCODER),
    )
}

_COLUMNS = ["claim", "comparison", "events", "difference", "low", "high", "p_value"]
_SEEDS = ["seeds", "seed_sd"]


def compare_all(
    measured: Measurements, seed: int, claims: Mapping[int, Claim] = CLAIMS
) -> pd.DataFrame:
    rows = []
    for number, claim in claims.items():
        for name, found in claim.compare(measured):
            # One event gives an interval of no width, which would decide anything.
            if len(table := found.dropna().sort_index()) > 1:
                test = paired_over_seeds(table.mean(axis=1), [table], seed)
                # Seeds that changed nothing behind this difference do not count.
                seeds = table.shape[1] if (table.nunique(axis=1) > 1).any() else 1
                spread = table.mean().std() if seeds > 1 else None
                rows.append((number, name, len(table), *test, seeds, spread))
    return pd.DataFrame(rows, columns=_COLUMNS + _SEEDS).astype({"seed_sd": float})


def judge(comparisons: pd.DataFrame, claims: Mapping[int, Claim] = CLAIMS) -> pd.DataFrame:
    """A row a claim, with the comparison that decides it or, failing one, its weakest."""
    rows = []
    for number, claim in claims.items():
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
    columns = ["claim", "paper", "text", "metric", *_COLUMNS[1:], "verdict", *_SEEDS]
    return pd.DataFrame(rows, columns=columns).astype({"events": "Int64", "seeds": "Int64"})
