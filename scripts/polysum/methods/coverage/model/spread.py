"""Features of how far the articles agree on a concept and on its two words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import regex

from polysum.analysis.quotability import Form
from polysum.analysis.terms import Floats, Integers, Terms
from polysum.text.tokens import fold

SPREAD_FEATURES = (
    "articles",
    "mentions",
    "contexts",
    "concept_spread",
    "pair_spread",
    "pair_early_spread",
    "together_spread",
    "left_spread",
    "right_spread",
    "left_early_spread",
    "right_early_spread",
    "left_capitals",
    "right_capitals",
    "left_is_content",
)
# A sentence is early if fewer words than this stand before it in its article.
EARLY = 80

_INNER_CAPITAL = regex.compile(r"(?<=[\p{L}\p{N},] |[-'’])\p{Lu}[\p{L}\p{M}\p{N}]*")


def spread_features(text: Terms, forms: Sequence[Form]) -> dict[str, Floats]:
    """A spread is a share of the articles, and a pair is a concept's two stems."""
    size, left, right = len(text.articles), text.left, text.left + 1
    stems = len(text.stem_numbers)
    pairs, pair = np.unique(text.stem[left] * stems + text.stem[right], return_inverse=True)
    prose = text.length * ~np.array([found.fragment for found in forms])
    start = np.cumsum(prose) - prose
    before = start - start[text.article.searchsorted(text.article)]
    article = text.article[text.sentence]
    early_article = np.where(before[text.sentence] < EARLY, article, -1)
    spread, early = _kinds(text.stem, article) / size, _kinds(text.stem, early_article) / size
    # Copies of one sentence give a pair one context, and independent reports give it several.
    beside = np.pad(text.stem, 1, constant_values=stems)
    contexts = np.maximum(_kinds(pair, beside[left]), _kinds(pair, beside[right + 1]))
    capitals = _capitals(text) / np.bincount(text.stem)[text.stem[[left, right]]]
    return {
        "articles": np.full(len(left), np.log(size)),
        "mentions": np.log(np.bincount(text.concept))[text.concept],
        "contexts": np.log(contexts),
        "concept_spread": _kinds(text.concept, article[left]) / size,
        "pair_spread": _kinds(pair, article[left]) / size,
        "pair_early_spread": _kinds(pair, early_article[left]) / size,
        "together_spread": _together(text, *np.divmod(pairs, stems))[pair] / size,
        "left_spread": spread[left],
        "right_spread": spread[right],
        "left_early_spread": early[left],
        "right_early_spread": early[right],
        "left_capitals": capitals[0].clip(max=1),
        "right_capitals": capitals[1].clip(max=1),
        "left_is_content": text.is_content[left].astype(float),
    }


def _kinds(items: Integers, values: Integers) -> Integers:
    """For each entry, how many different values its item has. A negative value is none."""
    base = max(values.max(), 0) + 1
    keys = np.sort((items * base + values)[values >= 0])  # Faster than np.unique, which hashes.
    distinct = keys[np.diff(keys, prepend=-1) > 0]
    return np.bincount(distinct // base, minlength=items.max() + 1)[items]


def _together(text: Terms, lefts: Integers, rights: Integers) -> Integers:
    """For each two stems, how many articles have a sentence that holds both."""
    # A bit for each sentence, and a spare one after each article.
    bits = [1 << at for at in (np.arange(len(text.article)) + text.article).tolist()]
    holders = [0] * len(text.stem_numbers)
    for stem, sentence in zip(text.stem.tolist(), text.sentence.tolist(), strict=True):
        holders[stem] |= bits[sentence]
    # Adding all sentences' bits carries into the spare bit of each article that has any set.
    full, both = sum(bits), zip(lefts.tolist(), rights.tolist(), strict=True)
    return np.array([(((holders[a] & holders[b]) + full) & ~full).bit_count() for a, b in both])


def _capitals(text: Terms) -> Integers:
    """How often each mention's left and right word have a capital inside a sentence."""
    found = _INNER_CAPITAL.findall("\n".join(sentence.text for sentence in text.event.sentences))
    counts = Counter(fold(" ".join(found)).split())
    return np.array([(counts[left], counts[right]) for left, right in text.bigrams])[text.concept].T
