"""What their lengths say about two pieces of text being translations (Gale and Church, 1993)."""

import re
from functools import cache

import numpy as np
from nltk.translate.gale_church import LanguageIndependent, align_log_prob
from numpy.typing import NDArray

from polysum.text.tokens import UNSPACED

Floats = NDArray[np.float64]

# The log probability of each shape of link: (source sentences, target sentences).
PRIORS = {
    shape: float(np.log(LanguageIndependent.PRIORS[shape]))
    for shape in ((1, 1), (2, 1), (1, 2), (1, 0), (0, 1))
}
_SYLLABLE = re.compile(f"[{UNSPACED}\uac00-\ud7a3]")
# Lengths are rounded to steps of 3%, so that NLTK's cost is computed once for a pair of steps.
_STEP, _STEPS = np.log(1.03), 260
# How much likelier a perfect fit is in a translation than by chance, and how likely the worst.
_BEST, _WORST = 5.0, 0.01


def length(text: str) -> int:
    """Characters, where one that writes a syllable counts as the three letters it would take."""
    return len(text) + 2 * len(_SYLLABLE.findall(text))


def length_evidence(source: Floats, target: Floats) -> Floats:
    """Log odds for every source length against every target length, in the same unit."""
    return _table()[np.ix_(_steps(source), _steps(target))]


def _steps(lengths: Floats) -> NDArray[np.intp]:
    return np.rint(np.log1p(lengths) / _STEP).clip(0, _STEPS - 1).astype(np.intp)


@cache
def _table() -> Floats:
    lengths = np.exp(np.arange(_STEPS) * _STEP).tolist()
    costs = np.array(
        [
            [align_log_prob(1, 1, [one], [other], (1, 1), LanguageIndependent) for other in lengths]
            for one in lengths
        ]
    )
    # The cost includes the prior of a 1-1 link, which the search adds for itself.
    return np.log(_WORST + _BEST * np.exp(-costs - PRIORS[1, 1]))
