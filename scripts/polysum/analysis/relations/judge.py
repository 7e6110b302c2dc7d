"""The chances that one sentence supports, contradicts, overtakes or repeats another.

Each chance is a product of logistic factors, which all have to hold: a sentence supports a claim if
it has the claim's words, and if nothing in them was altered. `make judge` fits the weights.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress
from typing import Literal, Protocol

import numpy as np

from polysum.analysis.relations.features import FEATURES, Pair, features_of
from polysum.analysis.terms import Floats
from polysum.models.entailment import Scores
from polysum.models.hub import NONE
from polysum.paths import RESOURCES

WEIGHTS = RESOURCES / "analysis/judge.json"
Relation = Literal["supports", "contradicts", "overtakes", "repeats"]
RELATIONS: tuple[Relation, ...] = "supports", "contradicts", "overtakes", "repeats"
# A relation is asserted above this chance.
LIKELY = 0.5
# Below this chance by words, an entailment model is not asked.
IN_DOUBT = 0.02
# No chance that is fed to a factor is taken to be nearer than this to 0 or 1.
_MARGIN = 1e-3

# The weights of the features and of `bias`.
Factor = Mapping[str, float]
# By stage, `words` or `entailment`, and by relation.
Weights = Mapping[str, Mapping[Relation, Sequence[Factor]]]
Columns = Mapping[str, Floats]


class Reader(Protocol):
    name: str

    def read(self, pairs: Sequence[tuple[str, str]]) -> Scores: ...


@dataclass(frozen=True)
class Chances:
    """One entry a pair. Support excludes the other two, but a correction does both."""

    # The evidence bears out all of the claim.
    supports: Floats
    # The two cannot both be true as they stand.
    contradicts: Floats
    # The evidence is known to be later, and the claim is no longer the state of things.
    overtakes: Floats
    # The claim tells the evidence's fact again, perhaps with another detail. Support implies this.
    repeats: Floats


class Judge:
    def __init__(self, entailment: Reader | None = None, weights: Weights | None = None) -> None:
        self._entailment, self._weights = entailment, weights or _default_weights()

    @property
    def has_model(self) -> bool:
        return self._entailment is not None

    @property
    def model(self) -> str:
        return self._entailment.name if self._entailment else NONE

    def by_words(self, pairs: Sequence[Pair]) -> Chances:
        """The model reads none of these, so this is the way to shortlist many pairs."""
        return self.chances(pairs, deciding=())

    def is_alteration(self, pair: Pair) -> bool:
        """Whether the claim is the evidence with a name, a figure or another word changed."""
        features = dict(zip(FEATURES, features_of([pair]).T, strict=True))
        # What the claim only adds may come from another sentence.
        features |= dict.fromkeys(("content_added", "word_inserted", "unlisted_edit"), np.zeros(1))
        *_, unaltered = self._weights["words"]["supports"]
        return bool(product([unaltered], features)[0] < LIKELY)

    def chances(self, pairs: Sequence[Pair], deciding: Collection[Relation] = RELATIONS) -> Chances:
        """The model reads a pair only if its words leave one of `deciding` in doubt."""
        features = dict(zip(FEATURES, features_of(pairs).T, strict=True))
        is_same = np.array([a.wording.tokens == b.wording.tokens for a, b in pairs], bool)
        is_later = np.array([a.is_later_than(b) for a, b in pairs], bool)

        def judged(stage: str, columns: Columns) -> dict[Relation, Floats]:
            found = {name: product(self._weights[stage][name], columns) for name in RELATIONS}
            supports = np.where(is_same, 1, found["supports"])
            return {
                "supports": supports,
                "contradicts": (1 - supports) * found["contradicts"],
                "overtakes": (1 - supports) * found["overtakes"] * is_later,
                "repeats": supports + (1 - supports) * found["repeats"],
            }

        found = judged("words", features)
        is_open = np.any([found[name] >= IN_DOUBT for name in deciding], axis=0) & ~is_same
        if self._entailment and is_open.any():
            scores = np.zeros((len(pairs), 2), np.float32)
            texts = [(a.text, b.text) for a, b in compress(pairs, is_open)]
            scores[is_open] = self._entailment.read(texts)
            said = words_say(self._weights, features) | model_says(scores)
            read = judged("entailment", features | said)
            found = {name: np.where(is_open, read[name], found[name]) for name in RELATIONS}
        return Chances(*(found[name] for name in RELATIONS))


def product(factors: Sequence[Factor], columns: Columns) -> Floats:
    names, weights = _matrix(tuple(tuple(factor.items()) for factor in factors))
    ones = np.ones_like(columns[FEATURES[0]])
    odds = weights @ [ones if name == "bias" else columns[name] for name in names]
    return np.exp(-np.logaddexp(0, -odds.round(6)).sum(axis=0))


@lru_cache(maxsize=32)
def _matrix(factors: tuple[tuple[tuple[str, float], ...], ...]) -> tuple[list[str], Floats]:
    """The features' names, and a row of their weights for each factor."""
    names = [*dict.fromkeys(name for factor in factors for name, _ in factor)]
    return names, np.array([[dict(factor).get(name, 0.0) for name in names] for factor in factors])


def words_say(weights: Weights, features: Columns) -> dict[str, Floats]:
    """The first stage's log odds, as features of the second."""
    return {f"{n}_by_words": _odds(product(weights["words"][n], features)) for n in RELATIONS}


def model_says(scores: Scores) -> dict[str, Floats]:
    against = _odds(scores[:, 1])
    # Most updates contradict nothing, so only the odds above even bear on them.
    return {"entailment": _odds(scores[:, 0]), "contradiction": against, "clash": against.clip(0)}


def _odds(chances: Floats | Scores) -> Floats:
    kept = np.clip(chances.astype(float), _MARGIN, 1 - _MARGIN)
    return np.log(kept / (1 - kept))


@cache
def _default_weights() -> Weights:
    return json.loads(WEIGHTS.read_text(encoding="utf-8"))
