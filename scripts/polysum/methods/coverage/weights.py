"""The fitted concept weights, and their file.

Each mention of a concept adds exp(intercept + coefficients · features) to the odds that a
reference holds it.
"""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from polysum.core.errors import PolysumError
from polysum.core.files import FORMAT_VERSION, check_format, read_text, write_text
from polysum.core.paths import RESOURCES
from polysum.core.records import Event
from polysum.methods.coverage.features import FEATURES, Analysis
from polysum.methods.coverage.terms import Floats
from polysum.text.tokens import tokenize

DEFAULT_WEIGHTS = RESOURCES / "coverage/weights.json"
# An article is known again by this many of its first tokens.
OPENING = 20
# Keeps exp finite, whatever the coefficients.
LOG_ODDS_LIMIT = 30


@dataclass(frozen=True)
class Model:
    intercept: float
    coefficients: Mapping[str, float]
    # Fingerprints of the articles that it was fitted on.
    seen: frozenset[int] = frozenset()

    def shares(self, analysis: Analysis) -> Floats:
        """For each concept, the expected share of references that hold it."""
        scores = analysis.features @ [self.coefficients[name] for name in FEATURES] + self.intercept
        odds = np.bincount(analysis.text.concept, mention_odds(scores))
        return odds / (1 + odds)

    def has_seen(self, event: Event) -> bool:
        """Whether an article of the event was fitted on, or was a translation of one that was."""
        return not self.seen.isdisjoint(fingerprints(event))

    def save(self, path: Path) -> None:
        content = {
            "format": FORMAT_VERSION,
            "intercept": self.intercept,
            "coefficients": dict(self.coefficients),
            "seen": sorted(self.seen),
        }
        write_text(path, json.dumps(content, indent=1) + "\n")


def mention_odds(scores: Floats) -> Floats:
    return np.exp(scores.clip(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT))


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
        check_format(path, content["format"])
        coefficients = {name: float(value) for name, value in content["coefficients"].items()}
        model = Model(float(content["intercept"]), coefficients, frozenset(content["seen"]))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise PolysumError(f"{path}: is not a file of coverage weights ({error!r}).") from None
    if odd := sorted(coefficients.keys() ^ set(FEATURES)):
        raise PolysumError(
            f"{path}: was fitted with other features than this polysum has ({', '.join(odd)}). "
            "Fit it again."
        )
    if not all(map(math.isfinite, [model.intercept, *coefficients.values()])):
        raise PolysumError(f"{path}: holds a weight that is not a finite number.")
    return model
