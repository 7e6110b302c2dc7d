"""What kind a sentence is, by a logistic regression that `make kinds` fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from polysum.analysis.quotability.features import Passage, features_of
from polysum.analysis.quotability.linear import Linear, stored
from polysum.analysis.terms import Floats
from polysum.core.records import Article, Event
from polysum.paths import RESOURCES

WEIGHTS = RESOURCES / "analysis/kinds.npz"
# A credit is also a byline, a date, a legal notice or other furniture of a page.
KINDS = "report", "caption", "credit", "promotion", "opinion", "dependent"
# A sentence counts as no news from this probability on, as an opinion, and as dependent.
NO_NEWS, OPINION, DEPENDENT = 0.55, 0.5, 0.7
# A briefing has few lines and many sentences to choose from, so it passes over one from this on.
DOUBTFUL = 0.35
# From this on, it tells none rather than that one.
PLAINLY = 0.8


@dataclass(frozen=True)
class Kinds:
    # A row for each passage, with the probability of each of `KINDS`.
    chances: Floats

    def chance(self, *kinds: str) -> Floats:
        return self.chances[:, [KINDS.index(kind) for kind in kinds]].sum(axis=1)

    @property
    def is_no_news(self) -> NDArray[np.bool_]:
        return self.chance("caption", "credit", "promotion") >= NO_NEWS

    @property
    def is_doubtful(self) -> NDArray[np.bool_]:
        return self.chance("caption", "credit", "promotion") >= DOUBTFUL

    @property
    def is_plainly_no_news(self) -> NDArray[np.bool_]:
        return self.chance("caption", "credit", "promotion") >= PLAINLY

    @property
    def is_opinion(self) -> NDArray[np.bool_]:
        return self.chance("opinion") >= OPINION

    @property
    def is_dependent(self) -> NDArray[np.bool_]:
        return self.chance("dependent") >= DEPENDENT


@dataclass(frozen=True)
class Model:
    linear: Linear

    def __call__(self, passages: Sequence[Passage]) -> Kinds:
        return Kinds(self.linear([features_of(own) for own in passages]))


def fitted_model() -> Model:
    return Model(stored(WEIGHTS))


def passages_of(article: Article) -> list[Passage]:
    # A credit that was cut still shows that the sentence before it is a caption.
    nexts = {one.position: other.text for one, other in pairwise(article.as_read.sentences)}
    language, outlet, title = article.language, article.outlet, article.title
    return [
        Passage(own.text, language, depth, nexts.get(own.position, ""), outlet, title=title)
        for depth, own in enumerate(article.sentences)
    ]


def is_news(text: str, language: str) -> bool:
    """Whether a sentence on its own is no caption, credit or promotion."""
    return not fitted_model()([Passage(text, language)]).is_no_news[0]


@lru_cache(maxsize=16)
def kinds_of(event: Event) -> Kinds:
    passages = (own for article in event.articles for own in passages_of(article))
    return fitted_model()([own._replace(language=event.language) for own in passages])
