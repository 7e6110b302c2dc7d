"""Is a line worth its place under a headline and the lines above it?

It is if it adds to them, and if it belongs there: it is on the headline's event, and needs no text
that the reader lacks. Each is a logistic regression that `make lines` fits.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, log, log1p, sqrt
from typing import NamedTuple

from polysum.analysis.quotability.kinds import kinds_of
from polysum.analysis.relations import LIKELY, ROOT, Statement
from polysum.core.records import Article, Event
from polysum.paths import RESOURCES

WEIGHTS = RESOURCES / "analysis/lines.json"
# An article's subject is in its headline and this many sentences.
OPENING = 2
# A fact told twice costs more than one left out, so a further line must add with this chance.
ADDS = 0.75

# By `adds` and `belongs`, the weight of each feature.
Weights = Mapping[str, Mapping[str, float]]
# The rarity of each root.
_Bag = dict[str, float]


@dataclass(frozen=True)
class Line:
    text: str
    article: Article
    position: int
    # The chances that it depends on the sentence before it, and that it is no news.
    dependent: float = 0
    no_news: float = 0

    @classmethod
    def of(cls, event: Event, index: int) -> "Line":
        sentence, kinds = event.sentences[index], kinds_of(event)
        article = next(own for own in event.articles if own.name == sentence.article)
        chances = kinds.chance("dependent"), kinds.chance("caption", "credit", "promotion")
        return cls(sentence.text, article, sentence.position, *(own[index] for own in chances))

    def follows(self, other: "Line") -> bool:
        return self.article.name == other.article.name and self.position == other.position + 1


class Worth(NamedTuple):
    adds: float
    belongs: float

    @property
    def chance(self) -> float:
        """That an editor keeps the line."""
        return self.adds * self.belongs

    def is_enough(self, is_first: bool) -> bool:
        return self.chance > LIKELY and (is_first or self.adds > ADDS)


def worth(
    line: Line, headed: Article, above: Sequence[Line], weights: Weights | None = None
) -> Worth:
    """`headed` is the article that gave the headline."""
    fitted, features = weights or _fitted(), features_of(line, headed, above)
    odds = (sum(w * features[part][n] for n, w in fitted[part].items()) for part in Worth._fields)
    return Worth(*(1 / (1 + exp(-own)) for own in odds))


def features_of(line: Line, headed: Article, above: Sequence[Line]) -> dict[str, dict[str, float]]:
    language, told = headed.language, [headed.headline, *(own.text for own in above)]
    own, title, subject = _bag([line.text], language), _bag(told[:1], language), _subject(headed)
    known = _bag(told, language)
    # All lines of a story may name its subject, so only their other words show a retelling.
    bags = own, *(_bag([text], language) for text in told[1:])
    details = [{root: bag[root] for root in bag if root not in title} for bag in bags]
    figures = [Statement(text, language).wording for text in (line.text, *told)]
    is_own, follows = line.article.name == headed.name, any(map(line.follows, above))
    title_held = sum(title[root] for root in title if root in own) / max(sum(title.values()), 1)
    other_title = 1 - sqrt(_cosine(_bag([line.article.headline], language), subject))
    shared = {"bias": 1.0, "same_article": is_own}
    return {
        "adds": shared
        | {
            "likeness": max((_cosine(details[0], other) for other in details[1:]), default=0),
            "new_words": log1p(sum(own[root] for root in own if root not in known)),
            "headline_again": title_held * bool(above),
            "figure_again": any(figures[0].counts & {*w.numbers} for w in figures[2:]),
            "follows": follows,
        },
        "belongs": shared
        | {
            "on_subject": sqrt(_cosine(own, subject)),
            "headline_held": title_held,
            "other_title": (not is_own) * other_title,
            "new_figure": bool(figures[0].counts.difference(*(w.numbers for w in figures[1:]))),
            "lacks_context": line.dependent * (line.position > 0 and not follows),
            "no_news": log((line.no_news + 0.01) / (1.01 - line.no_news)),
        },
    }


def _subject(article: Article) -> _Bag:
    opening = (own.text for own in article.sentences[:OPENING])
    return _bag([article.headline, *opening], article.language)


def _bag(texts: Iterable[str], language: str) -> _Bag:
    rarities = (Statement(text, language).wording.rarity for text in texts)
    return {stem[:ROOT]: weight for own in rarities for stem, weight in own.items()}


def _cosine(one: _Bag, other: _Bag) -> float:
    shared = sum(min(weight, other[root]) for root, weight in one.items() if root in other)
    return shared / sqrt(max(sum(one.values()) * sum(other.values()), 1))


@cache
def _fitted() -> Weights:
    return json.loads(WEIGHTS.read_bytes())
