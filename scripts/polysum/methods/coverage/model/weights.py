"""The fitted concept weights, and their file.

Each mention of a concept adds exp(coefficients · features) to the odds that a reference holds it.
Trees then correct the odds, and the length of the summary sets their level.
"""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from polysum.analysis.terms import Floats
from polysum.core.errors import PolysumError
from polysum.core.files import check_format, read_text, write_text
from polysum.core.records import Event
from polysum.methods.coverage.model.analysis import FEATURES, Analysis
from polysum.methods.coverage.model.features import BASIC_FEATURES
from polysum.methods.coverage.model.odds import concept_odds, levelled, mention_odds
from polysum.methods.coverage.model.trees import Tree, concept_features, predict, read_tree
from polysum.paths import RESOURCES
from polysum.text.tokens import tokenize

DEFAULT_WEIGHTS = RESOURCES / "coverage/weights.json"
# Format 1 has an intercept, only the basic features and no trees. Format 2 has no lead price.
FORMAT = 3
# An article's fingerprint is a hash of this many of its first tokens.
OPENING = 20
# A reference is expected to hold this many of the articles' concepts for each of its words,
HELD_A_WORD = 0.5
# but no more than this share of them all.
MOST_HELD = 0.3
# ROUGE rewards a concept as often as a reference holds it. Where a share p of the references is
# expected to hold it once, about p³ hold it twice, and p⁵ is taken for three times.
MENTION_POWERS = (1, 3, 5)


@dataclass(frozen=True)
class Model:
    # Only files of format 1 have one. It fixes the level of the odds, whatever the budget.
    intercept: float | None
    coefficients: Mapping[str, float]
    # Fingerprints of the articles that it was fitted on.
    seen: frozenset[int] = frozenset()
    trees: tuple[Tree, ...] = ()
    # An article's lead sentence gains this share of its weight.
    lead_price: float = 0.0

    def shares(self, analysis: Analysis, portion: float, emphasis: Floats | float = 1) -> Floats:
        """For each concept, the expected share of references that hold it.

        `portion` is the summary's length over that of all the articles. `emphasis` scales the odds.
        """
        text, features = analysis.text, analysis.features
        if not text.bigrams:
            return np.empty(0)
        scores = features @ [self.coefficients.get(name, 0.0) for name in FEATURES]
        odds = concept_odds(text.concept, mention_odds(scores + (self.intercept or 0))) * emphasis
        if self.trees:
            odds *= mention_odds(predict(self.trees, concept_features(features, text.concept)))
        if self.intercept is None:
            held = min(HELD_A_WORD * portion * len(text.stem), MOST_HELD * len(odds))
            odds = levelled(odds, np.zeros(len(odds), int), np.ones(len(odds)), np.array([held]))
        return odds / (1 + odds)

    def has_seen(self, event: Event) -> bool:
        """Whether an article of the event was fitted on, or was a translation of one that was."""
        return not self.seen.isdisjoint(fingerprints(event))

    def save(self, path: Path) -> None:
        content = {
            "format": FORMAT,
            "intercept": self.intercept,
            "coefficients": dict(self.coefficients),
            "trees": self.trees,
            "lead_price": self.lead_price,
            "seen": sorted(self.seen),
        }
        write_text(path, json.dumps(content, separators=(",", ":")) + "\n")


def fingerprints(event: Event) -> set[int]:
    """A 48-bit hash of each article's opening, which no renaming or splitting changes."""
    bodies = (" ".join(s.text for s in article.sentences[:OPENING]) for article in event.articles)
    openings = ("".join(tokenize(body)[:OPENING]).encode() for body in bodies)
    return {int.from_bytes(hashlib.sha256(opening).digest()[:6]) for opening in openings if opening}


def load_weights(path: Path) -> Model:
    return _parse(path, read_text(path))


@lru_cache(maxsize=32)
def _parse(path: Path, text: str) -> Model:
    try:
        content = json.loads(text)
        check_format(path, content["format"], FORMAT)
        coefficients = {name: float(value) for name, value in content["coefficients"].items()}
        intercept = None if content["intercept"] is None else float(content["intercept"])
        trees = tuple(map(read_tree, content.get("trees", ())))
        price = float(content.get("lead_price", 0))
        model = Model(intercept, coefficients, frozenset(content["seen"]), trees, price)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise PolysumError(f"{path}: is not a file of coverage weights ({error!r}).") from None
    if odd := sorted((coefficients.keys() - FEATURES) | (BASIC_FEATURES - coefficients.keys())):
        raise PolysumError(
            f"{path}: was fitted with other features than this polysum has ({', '.join(odd)}). "
            "Fit it again."
        )
    if not all(map(math.isfinite, [intercept or 0, price, *coefficients.values()])):
        raise PolysumError(f"{path}: holds a weight that is not a finite number.")
    return model
