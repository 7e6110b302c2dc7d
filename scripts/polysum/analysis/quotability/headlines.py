"""Whether a headline states a news event, by a logistic regression that `make kinds` fits.

An explainer, a column, a live blog, a video, a review or a teaser that withholds its news does not.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from polysum.analysis.quotability.features import Features, bag_of, hashed, marks_in, tokens_of
from polysum.analysis.quotability.linear import stored
from polysum.analysis.terms import Floats
from polysum.core.records import Article
from polysum.paths import RESOURCES
from polysum.text.lexicon import stop_words

WEIGHTS = RESOURCES / "analysis/headlines.npz"
LABELS = "news", "other"
# The fit has headlines in these languages. In any other, every headline has the same chance.
LANGUAGES = frozenset(
    {"ar", "cs", "de", "el", "en", "es", "fr", "he", "hi", "id", "it", "ja", "ko", "nl", "pl", "pt"}
    | {"ro", "ru", "sv", "tr", "uk", "vi", "zh"}
)
# That chance is the share of news among the labelled headlines.
USUAL = 0.7
# Headlines are scored this many at a time, which bounds the memory.
BATCH = 2000

# A folder of an address's path, such as `opinion` or `live-news`.
_FOLDER = re.compile(r"(?<!/)/([a-z]+)(?:-[a-z]+){0,2}(?=/)")
# These match a headline's shapes: where a clause starts, and a headline that is all one quotation.
_CLAUSE = re.compile(r"""(?<=[:.?!|\]-])["']?[aAXo]""")
_QUOTED = re.compile(r"""(?:.*:)?["'][^"]*["']""")


class Headline(NamedTuple):
    text: str
    language: str
    # The folders of its address and its feed's categories.
    sections: tuple[str, ...] = ()

    @classmethod
    def of(cls, article: Article) -> "Headline":
        folders = _FOLDER.findall(article.url.partition("?")[0].lower())
        # A lead's full stop would make it look like a column's title.
        text = article.headline if article.title else article.headline.rstrip(".。…")
        return cls(text, article.language, (*folders, *map(str.lower, article.categories)))


def states_news(articles: Sequence[Article]) -> Floats:
    """For each article, the chance that its headline states a news event."""
    chances = np.full(len(articles), USUAL)
    known = [at for at, own in enumerate(articles) if own.language in LANGUAGES]
    for start in range(0, len(known), BATCH):
        batch = known[start : start + BATCH]
        features = [features_of(Headline.of(articles[at])) for at in batch]
        chances[batch] = stored(WEIGHTS)(features)[:, LABELS.index("news")]
    return chances


def features_of(headline: Headline) -> Features:
    language = headline.language
    tokens = tokens_of(headline.text, language)
    words, shapes = [own.word for own in tokens], "".join([own.shape for own in tokens])
    # Outlets differ in their capitals, so the outline shows function words instead.
    stops = stop_words(language)
    outline = "".join(
        [("f" if own.folded in stops else "a") if own.is_word else own.shape for own in tokens]
    )
    placed = [
        *(f"^{' '.join(words[:n])}" for n in (1, 2)),
        *(f"${' '.join(words[-n:])}" for n in (1, 2)),
        *(f"opens {word}" for word in words[:1]),
        *(f"opens {words[own.end() - 1]}" for own in _CLAUSE.finditer(shapes)),
        *(f"section {own}" for own in dict.fromkeys(headline.sections)),
        *["asks"] * ("?" in shapes),
        *["quotes"] * bool(_QUOTED.fullmatch(shapes)),
    ]
    plain = outline.replace("f", "a")
    form = [
        "headline",
        f"language {language}",
        f"size {min(outline.count('a'), 9)}",
        f"function words {8 * outline.count('f') // max(len(outline), 1)}",
        *(f"^shape {outline[:n]}" for n in (1, 2, 3)),
        *(f"$shape {plain[-n:]}" for n in (1, 2, 3)),
        *["label in capitals"] * shapes.startswith(("X:", "X.", "XX,", "XX.")),
    ]
    marks = [f"marks {own}" for own in marks_in(plain)]
    return Features(bag_of(tokens), hashed(placed), hashed(form), hashed(marks))
