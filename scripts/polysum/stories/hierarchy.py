"""The average-linkage tree of a block of articles, and what is known of each merge in it.

How alike one story's articles are depends on the language, their length and the kind of news. So
a merge is judged against the articles' other neighbours, and against the level at which this pile
falls most cleanly into groups.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, leaves_list, linkage
from scipy.spatial.distance import squareform

from polysum.analysis.signals import Integers, Signals

Square = NDArray[np.float32]
Floats = NDArray[np.float64]

# What each kind of term adds to the similarity that orders the merges.
WEIGHTS = {"words": 0.625, "phrases": 0.44, "head": 0.31, "names": 0.09, "numbers": 0.05}
# Across languages these are added to the encoder's similarity, which confuses two earthquakes.
CROSS_LINGUAL_WEIGHTS = {"names": 0.8, "numbers": 0.25}
# The encoder's share in the similarity within a language.
ENCODER_SHARE = 0.12
# Similarity falls by this power of the days between two articles.
TIME_DECAY = 0.1
# Similarity is relative to the mean of this many neighbours, plus a little.
NEIGHBOURS, SMOOTHING, SCALE = 20, 0.03, 0.15
# A merge below this relative similarity is refused.
FLOOR = 0.025
# From this similarity on, a neighbour is close.
CLOSE = 0.15
# A merge is refused if more than this share of its pairs lack each other's names.
MOST_NAME_MISMATCH = 0.9
# Similarity counts in full from this many words in common, or half of the shorter text's.
ENOUGH_WORDS = 8
LEVELS = np.exp(np.arange(np.log(0.03), np.log(0.5), 0.15))
# Logs of similarities, on which features are centred.
USUAL_LEVEL, USUAL_SIMILARITY = -2.4, -1.5
# A pile's own level is half trusted at this many articles, and wholly at this silhouette.
HALF_TRUST_SIZE, FULL_TRUST_SILHOUETTE = 15, 0.2
_FAR = 100.0


def across_languages(sense: Square) -> Square:
    """An encoder's likeness, on the scale of the words' cosine."""
    return 0.6 * np.clip(sense - 0.07, 0, None) ** 2


class Hierarchy:
    """Leaves are numbered from 0, and merges after them, as in SciPy's `linkage`.

    `stories` has the story that each article is known to be in, or nothing. `strength` multiplies
    all similarities.
    """

    def __init__(
        self, signals: Signals, rows: Integers, stories: Sequence[str], strength: float = 1
    ) -> None:
        self._signals, self._rows = signals, rows
        self._shared = {kind: _dot_products(signals.terms[kind][rows]) for kind in WEIGHTS}
        # The share of one's head that the other has anywhere, whichever way that is less.
        heads, whole = signals.terms["head"][rows], signals.terms["words"][rows]
        contained = ((heads * heads) @ whole.sign().T).toarray()
        self._head_containment = np.minimum(contained, contained.T)
        # Short texts are discounted, since two or three shared words give them a high cosine.
        common = _dot_products(whole.sign())
        enough = np.minimum.outer(common.diagonal(), common.diagonal()) / 2
        self._short_text_discount = np.minimum(common / np.clip(enough, 1, ENOUGH_WORDS), 1)
        # Two floods are told in the same words, but each lacks the names in the other's head.
        subjects = signals.terms["subjects"][rows]
        lacks = ((subjects @ whole.T).toarray() == 0) & (subjects.sum(axis=1) > 0)[:, None]
        self._same_language = signals.languages[rows, None] == signals.languages[rows]
        self._other_subjects = lacks & lacks.T & self._same_language
        vectors, encoder = signals.vectors[rows], signals.encoder
        self._by_encoder = encoder.likeness(vectors @ vectors.T) if encoder else None
        self._similar = self._similarity(signals.days[rows]) * np.float32(strength)
        usual = np.sort(self._similar)[:, -NEIGHBOURS:].sum(axis=1) / NEIGHBOURS + SMOOTHING
        self._relative = SCALE * self._similar / np.sqrt(np.outer(usual, usual))
        self._tree = linkage(squareform(self._distances(stories), checks=False), "average")
        self.children: Integers = self._tree[:, :2].astype(int)
        self._order = leaves_list(self._tree)
        sizes = np.concatenate([np.ones(len(rows), int), self._tree[:, 3].astype(int)])
        starts = np.argsort(self._order).tolist()
        for left in self.children[:, 0].tolist():
            starts.append(starts[left])
        self._sizes, self._starts = sizes[self.children], np.array(starts)[self.children]
        # For each merge, how many pairs of articles it joins, and how near those are.
        self.pairs: Integers = self._sizes.prod(axis=1)
        self.heights = self.mean(self._relative)
        # However cleanly a small pile falls apart, these merges join no story.
        self.is_ruled_out = (
            (self.heights < FLOOR)
            | (self.mean(self._other_subjects) > MOST_NAME_MISMATCH)
            | ((self.pairs == 1) & (self.mean(self._similar) < CLOSE))
        )

    def mean(self, values: NDArray[np.generic]) -> Floats:
        """For each merge, over the pairs that it joins."""
        ordered = values[np.ix_(self._order, self._order)]
        spans = zip(self._starts.tolist(), (self._starts + self._sizes).tolist(), strict=True)
        return np.array([ordered[a:end, b:stop].mean(dtype=float) for (a, b), (end, stop) in spans])

    def features(self) -> dict[str, Floats]:
        relative, absolute = _log(self.heights), _log(self.mean(self._similar))
        same = self.mean(self._same_language)
        head, contained = (
            _log(self.mean(values) / np.maximum(same, 1e-9))
            for values in (self._shared["head"], self._head_containment)
        )
        level, silhouette = self._cleanest_level()
        trust = (
            min(silhouette / FULL_TRUST_SILHOUETTE, 1) ** 2
            * len(self._same_language)
            / (len(self._same_language) + HALF_TRUST_SIZE)
        )
        level = (level - USUAL_LEVEL) * trust
        with_close_neighbour = float((self._similar.max(axis=1) > CLOSE).mean())
        smaller, larger = np.sort(self._sizes).T
        publishers = self._signals.publishers[self._rows]
        found = {
            "bias": 1.0,
            "relative": relative,
            "absolute": absolute,
            "head": (same > 0) * (head - absolute),
            "head_told": (same > 0) * (contained - USUAL_SIMILARITY),
            "smaller": np.log(smaller),
            "larger": np.log(larger),
            "level": level,
            "company": with_close_neighbour,
            "two_singles": self.pairs == 1,
            "level_for_two_singles": (self.pairs == 1) * level,
            # Where most articles stand alone, being the nearest to one means little.
            "relative_among_singles": (1 - with_close_neighbour) * (relative - USUAL_SIMILARITY),
            "single_among_singles": (1 - with_close_neighbour) * (smaller == 1),
            # One outlet's articles are alike in style, and seldom report one event twice.
            "same_outlet": self.mean((publishers[:, None] == publishers) & (publishers > 0)),
            # Two look-alike events share many words, but each has its own in every report.
            "core_words": same * self._core_shared("head").max(axis=0),
            "core_names": same * self._core_shared("subjects").min(axis=0),
        }
        if self._by_encoder is not None:
            found |= {
                "sense": self.mean(self._by_encoder),
                "across_languages": 1 - same,
                "relative_across_languages": (1 - same) * (relative - USUAL_SIMILARITY),
            }
        return {name: np.zeros(len(self.pairs)) + value for name, value in found.items()}

    @cached_property
    def _sides(self) -> list[sparse.csr_array]:
        """For the left and the right of each merge that is not too far, a mean over its leaves."""
        found = []
        for starts, sizes in zip(self._starts.T, self._sizes.T, strict=True):
            sizes = sizes * (self.heights >= FLOOR)
            leaves = [self._order[at : at + size] for at, size in zip(starts, sizes, strict=True)]
            shares = np.repeat(1 / np.maximum(sizes, 1), sizes).astype(np.float32)
            cells = shares, np.concatenate(leaves), np.cumsum([0, *sizes])
            found.append(sparse.csr_array(cells, (len(sizes), len(self._order))))
        return found

    def _core_shared(self, kind: str) -> Floats:
        """For each side, how far the other has the terms that most of its own articles have."""
        terms = self._signals.terms[kind][self._rows]
        terms = terms[:, (used := np.unique(terms.indices))]
        held = self._signals.terms["words"][self._rows][:, used].sign()
        holders, found = [side @ held for side in self._sides], []
        for side, own, theirs in zip(self._sides, holders, holders[::-1], strict=True):
            core = (side @ terms).power(2) * own
            shared, whole = (core * own.minimum(theirs)).sum(axis=1), (core * own).sum(axis=1)
            found.append(np.where(whole > 0, shared / np.maximum(whole, 1e-12), 0.5))
        return np.array(found)

    def _similarity(self, days: Floats) -> Square:
        within = self._short_text_discount * sum(
            weight * self._shared[kind] for kind, weight in WEIGHTS.items()
        )
        if self._by_encoder is None:
            similar = np.where(self._same_language, within, 0)
        else:
            anchors = sum(
                weight * self._shared[kind] for kind, weight in CROSS_LINGUAL_WEIGHTS.items()
            )
            across = across_languages(self._by_encoder + anchors)
            similar = np.where(
                self._same_language, (1 - ENCODER_SHARE) * within + ENCODER_SHARE * across, across
            )
        np.fill_diagonal(similar, 0)
        # Gaps in time are measured against the usual gap between this pile's similar articles.
        gaps = np.log1p(np.abs(days[:, None] - days), dtype=np.float32)
        closest = np.where(np.isnan(gaps), 0, similar**3)
        usual = np.nansum(closest * gaps) / max(closest.sum(), 1e-9)
        return (similar * np.exp(-TIME_DECAY * np.nan_to_num(gaps - usual))).astype(np.float32)

    def _distances(self, stories: Sequence[str]) -> Floats:
        """A known story's articles merge first, and two known stories last."""
        _, known = np.unique(["", *stories], return_inverse=True)
        both, same = np.outer(known[1:], known[1:]) > 0, known[1:, None] == known[1:]
        return np.where(both, _FAR * ~same, _FAR - self._relative.astype(float))

    def _cleanest_level(self) -> tuple[float, float]:
        """The log of the height that gives the best groups, by a silhouette, and that score."""
        scores = np.maximum([self._silhouette(level) for level in LEVELS], 1e-6)
        return np.average(_log(LEVELS), weights=(scores / scores.max()) ** 12), scores.max()

    def _silhouette(self, level: float) -> float:
        groups = fcluster(self._tree, _FAR - level, "distance") - 1
        everyone, sizes = np.arange(len(groups)), np.bincount(groups)
        members = sparse.csr_array((np.ones(len(groups), np.float32), (groups, everyone)))
        totals = members @ self._relative
        own = totals[groups, everyone] / np.maximum(sizes[groups] - 1, 1)
        totals[groups, everyone] = 0
        rival = np.maximum((totals / sizes[:, None]).max(axis=0), 0.02)
        return float(np.mean((sizes[groups] > 1) * (np.sqrt(own) - np.sqrt(rival))))


def _dot_products(rows: sparse.csr_array) -> Square:
    return (rows @ rows.T).toarray()


def _log(similarity: Floats) -> Floats:
    return np.log(np.maximum(similarity, 0) + 0.01)
