"""Fits the judge of sentence pairs: first by words alone, then with the entailment model."""

import argparse
import json
import logging
import random
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from polysum.analysis.relations.features import FEATURES, features_of
from polysum.analysis.relations.judge import (
    RELATIONS,
    Columns,
    Factor,
    Reader,
    Relation,
    Weights,
    model_says,
    product,
    words_say,
)
from polysum.analysis.terms import Floats
from polysum.core.files import write_text
from polysum.models.entailment import DEFAULT_ENTAILMENT, EntailmentModel
from tools.altered_pairs import OPPOSITE, altered, is_altered
from tools.labelled_pairs import BY_PEOPLE, CORPORA, WRITTEN, Labelled, read_pairs
from tools.timed_sentences import text_hash

# The features of each factor. A sign before a feature is the only one that its weight may have.
_SAME_SUBJECT = """+likeness +in_order -rarity_lacking +names_shared -names_differ +toll_changed
    -figure_gap -years_differ -evidence_position -claim_position """
_DIFFERS = """+number_replaced +figure_changed +figure_moved +toll_changed +negation_edited
    +negation_differs +negation_added +negation_dropped +denial_added +claim_denied
    +setback_differs """
DESIGN: dict[str, dict[Relation, list[str]]] = {
    "words": {
        "supports": [
            """-rarity_lacking -grams_lacking rarity_unused length_ratio +likeness +in_order
            -names_lacking -numbers_lacking -numbers_unused +numbers_shared -negation_differs
            -denial_added -denial_dropped -setback_differs -condition_dropped -future_dropped""",
            """-word_replaced -name_replaced -number_replaced -stop_word_replaced -word_inserted
            -word_dropped -negation_edited -words_exchanged -unlisted_edit -name_changed -name_moved
            -figure_changed -figure_moved -toll_changed -negation_added -negation_dropped
            -claim_denied -content_added -edge_replaced -copy_extended""",
        ],
        "contradicts": [
            _SAME_SUBJECT,
            _DIFFERS + "+name_replaced +name_changed +name_moved +words_exchanged",
        ],
        "overtakes": [
            _SAME_SUBJECT + "+toll_rose +toll_rose_reworded +subject_shared",
            _DIFFERS
            + """+toll_rose +figure_rose +hours_later +future_ended +doubt_ended +both_lead
            +count_rose +count_replaced +toll_replaced +unlisted_edit""",
            "-count_known -rise_denied",
        ],
        "repeats": [
            "-rarity_lacking -rarity_unused -names_lacking -numbers_lacking "
            + _DIFFERS.replace("+", "-")
        ],
    },
    "entailment": {
        "supports": [
            """+supports_by_words +entailment -contradiction -numbers_lacking -names_lacking
            -name_changed -toll_changed -figure_changed -claim_denied"""
        ],
        "contradicts": [_SAME_SUBJECT, "+contradicts_by_words +contradiction +word_replaced"],
        "overtakes": ["+overtakes_by_words +clash"],
        "repeats": ["+repeats_by_words +entailment -contradiction"],
    },
}
PENALTY = 3.0
# A corpus counts for about this many pairs, but no pair counts more than twice.
CORPUS_WEIGHT = 3500
ALTERED_COPY, ALTERED_PARAPHRASE = 1.0, 0.25
# Real contradictions and updates are few, so altered pairs count this much less beside them.
ALTERED_DISCOUNT = 0.15
# RTE's pairs were chosen so that shared words mislead, and QAGS's evidence is several sentences.
NOT_FOR_WORDS = "rte", "qags"
# This share of pairs is also read as Latin, which stands for the languages without word lists.
UNLISTED_SHARE, UNLISTED = 0.25, "la"
# Without word lists, nothing shows these changes.
_NEED_LISTS = "altered denial in a copy", "altered negation", OPPOSITE
# The entailment model is slow, so it reads only this share of each of these.
READ_SHARES = {
    "assin": 0.04,
    "paraphraser": 0.04,
    "rte": 0.08,
    "altered": 0.05,
    "stands": 0.3,
    OPPOSITE: 0.25,
}
# Of CSTNews, it reads the pairs that lack no more than this share of the claim.
READ_LACKING = 0.55

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Table:
    pairs: Sequence[Labelled]
    # The features, and the entailment model's scores, which are NaN where it did not read.
    columns: dict[str, Floats]
    # What each pair counts for in a fit, and the share of its like that the model read.
    weights: Floats
    shares: Floats

    def labels(self, relation: Relation) -> Floats:
        """NaN stands where the label does not say."""
        return np.array([getattr(one, relation) for one in self.pairs], float)

    @cached_property
    def is_altered(self) -> Mask:
        return np.array([is_altered(one) for one in self.pairs])

    def of(self, *corpora: str) -> Mask:
        return np.array([one.corpus in corpora for one in self.pairs])


def read_table(data: Path, model: Reader | None) -> Table:
    pairs: list[Labelled] = []
    for corpus in CORPORA:
        pairs += (own := read_pairs(corpus, data))
        pairs += altered(own) if corpus in BY_PEOPLE and corpus != "qags" else ()
    sizes, draw = Counter(one.corpus for one in pairs if not is_altered(one)), random.Random(0)
    shown = (one for one in pairs if one.label not in _NEED_LISTS)
    pairs += [_unlisted(one) for one in shown if draw.random() < UNLISTED_SHARE]
    columns = dict(zip(FEATURES, features_of([one.pair for one in pairs]).T, strict=True))
    shares = np.array(list(map(_read_share, pairs, columns["rarity_lacking"])))
    texts = [(one.evidence.text, one.claim.text) for one in pairs]
    is_read = np.array([int(text_hash("\n".join(own))[:8], 16) / 16**8 for own in texts]) < shares
    scores = np.full((len(pairs), 2), np.nan, np.float32)
    if model:
        scores[is_read] = model.read([texts[at] for at in np.flatnonzero(is_read)])
    weights = np.array([_weight(one, sizes[one.corpus]) for one in pairs])
    return Table(pairs, columns | model_says(scores), weights, shares)


def _unlisted(one: Labelled) -> Labelled:
    evidence, claim = (replace(own, language=UNLISTED) for own in one.pair)
    return replace(one, evidence=evidence, claim=claim)


def _weight(one: Labelled, corpus_size: int) -> float:
    if is_altered(one):
        return ALTERED_COPY if one.label.endswith("copy") else ALTERED_PARAPHRASE
    return one.weight * min(CORPUS_WEIGHT / corpus_size, 2)


def _read_share(one: Labelled, lacking: float) -> float:
    # A model can tell that a random word contradicts a sentence, but the label does not say so.
    if one.claim.language == UNLISTED or one.label.startswith("altered word"):
        return 0
    if is_altered(one):
        return READ_SHARES.get(one.label, READ_SHARES["altered"])
    if one.corpus in WRITTEN:
        is_title = one.evidence.article and one.evidence.text == one.evidence.article.title
        is_leading = not (one.evidence.position or one.claim.position or is_title)
        return is_leading and one.label != "reversed"
    if one.corpus == "cstnews":
        return lacking <= READ_LACKING and one.supports is not None and one.label != "Identity"
    return READ_SHARES.get(one.label, READ_SHARES.get(one.corpus, one.corpus != "sts-news"))


def fit(table: Table, rows: Mask, without: Collection[str] = ()) -> Weights:
    """On these rows, and without these features. The second stage needs the model's scores."""
    for_words = rows & ~(table.of(*NOT_FOR_WORDS) & ~table.is_altered)
    for_words &= np.array([one.label != OPPOSITE for one in table.pairs])
    weights = {"words": _stage("words", table, table.columns, table.weights * for_words, without)}
    if (is_read := rows & ~np.isnan(table.columns["entailment"])).any():
        columns = table.columns | words_say(weights, table.columns)
        counts = table.weights * is_read / np.where(is_read, table.shares, 1)
        weights["entailment"] = _stage("entailment", table, columns, counts, without)
    return weights


def _stage(
    stage: str, table: Table, columns: Columns, counts: Floats, without: Collection[str]
) -> dict[Relation, list[Factor]]:
    found: dict[Relation, list[Factor]] = {}
    for relation in RELATIONS:
        labels = table.labels(relation)
        rows = (counts > 0) & ~np.isnan(labels)
        own = {name: column[rows] for name, column in columns.items()}
        # The other relations share the chance that support leaves over, and support is a repeat.
        supports = product(found["supports"], own) if found else np.zeros(rows.sum())
        bounds = supports * (relation == "repeats"), 1 - supports
        factors = [
            [term for term in factor.split() if term.lstrip("+-") not in without]
            for factor in DESIGN[stage][relation]
        ]
        discount = np.where(table.is_altered[rows] & bool(found), ALTERED_DISCOUNT, 1)
        found[relation] = _regression(factors, own, labels[rows], counts[rows] * discount, *bounds)
    return found


def _regression(
    factors: list[list[str]],
    columns: Columns,
    labels: Floats,
    counts: Floats,
    floor: Floats,
    room: Floats,
) -> list[Factor]:
    """The weights under which `floor` plus `room` times the factors' product fits the labels."""
    terms = [(at, term) for at, own in enumerate(factors) for term in ("bias", *own)]
    known = {"bias": np.ones_like(labels), **columns}
    table = np.column_stack([known[term.lstrip("+-")] for _, term in terms])
    is_bias = np.array([term == "bias" for _, term in terms])
    scales = np.where(table.std(axis=0) > 0, table.std(axis=0), 1)
    table, owners = table / scales, np.eye(len(factors))[[at for at, _ in terms]]
    penalty = PENALTY * ~is_bias

    def loss(fitted: Floats) -> tuple[float, Floats]:
        each = expit(table @ (owners * fitted[:, None]))
        added = room * each.prod(axis=1)
        chance = np.clip(floor + added, 1e-12, 1 - 1e-12)
        value = -counts @ np.log(np.where(labels, chance, 1 - chance)) + penalty @ fitted**2 / 2
        slopes = (counts * (chance - labels) / (1 - chance) * added / chance)[:, None] * (1 - each)
        return value, (table.T @ slopes * owners).sum(axis=1) + penalty * fitted

    bounds = [{"+": (0, None), "-": (None, 0)}.get(term[0], (None, None)) for _, term in terms]
    start = 3.0 * is_bias
    fitted = minimize(loss, start, jac=True, bounds=bounds, tol=1e-12).x / scales
    found: list[dict[str, float]] = [{} for _ in factors]
    for (at, term), weight in zip(terms, fitted.round(3).tolist(), strict=True):
        found[at] |= {term.lstrip("+-"): weight} if weight or term == "bias" else {}
    return [*found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the corpora")
    parser.add_argument("weights", type=Path, help="the file to write")
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    table = read_table(options.data, EntailmentModel(DEFAULT_ENTAILMENT))
    weights = fit(table, table.of(*CORPORA))
    write_text(options.weights, json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
