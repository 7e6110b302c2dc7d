"""What groups of articles are about, and what two groups have in common.

Grouping discounts a word that many articles have. A topic is known by just such words, so here a
word weighs by how rare it is in ordinary text. Words also match across languages, by spelling.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from polysum.analysis.signals import Integers
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder, Vectors
from polysum.stories.hierarchy import Floats
from polysum.stories.subject_terms import Table, Terms, terms_of, unit

# A group is compared with this many others. In finding them, these count beside the words.
NEIGHBOURS, BY_NAMES, BY_SENSE = 6, 0.5, 0.5
# Added to a squared length, so that a few light names are not a group's whole subject.
FEW_NAMES = 0.03
# The size of a pile is taken relative to this, and counts only between these bounds.
USUAL_PILE, PILES = 400, (10, 2000)
_ROWS_AT_ONCE, _PAIRS_AT_ONCE = 128, 4096


@dataclass(frozen=True)
class Subjects:
    """Each row of a table or of the vectors is a mean over the articles of a group."""

    sizes: Floats
    tables: dict[str, Table]
    vectors: Vectors
    # These two are of the whole pile.
    terms: Terms
    articles: int
    encoder: SentenceEncoder | None

    @classmethod
    def of(
        cls, stories: Sequence[Sequence[Article]], encoder: SentenceEncoder | None
    ) -> "Subjects":
        """With each story as a group."""
        articles = [own for story in stories for own in story]
        (tables, terms), count = terms_of(stories), len(articles)
        vectors = np.empty((count, 0), np.float32)
        if encoder and articles:
            vectors = encoder.encode([own.opening for own in articles])
        owners = np.arange(len(stories)).repeat([len(story) for story in stories])
        return cls(np.ones(count), tables, vectors, terms, count, encoder).merged(owners)

    def merged(self, labels: Integers) -> "Subjects":
        """The groups of one label become one."""
        sizes = np.bincount(labels, self.sizes).astype(float)
        cells = labels.astype(np.int32), np.arange(len(labels), dtype=np.int32)
        shares = (self.sizes / sizes[labels]).astype(np.float32)
        means = Table((shares, cells), (len(sizes), len(self.sizes)))
        tables = {kind: means @ table for kind, table in self.tables.items()}
        for table in tables.values():
            table.sum_duplicates()
        return replace(self, sizes=sizes, tables=tables, vectors=means @ self.vectors)

    def neighbours(self, rows: Integers) -> Integers:
        """Pairs of each of these groups with those that are most like it."""
        names = unit(self.tables["terms"] @ sparse.diags_array(self.terms.is_name), FEW_NAMES)
        keys = sparse.hstack([unit(self.tables["starts"]), BY_NAMES**0.5 * names], format="csr")
        index, most = keys.T.tocsr(), min(NEIGHBOURS, len(self.sizes) - 1)
        found = [np.empty((0, 2), int)]
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            near = (keys[some] @ index).toarray()
            if self.encoder:
                near += BY_SENSE * self.encoder.likeness(self._senses[some] @ self._senses.T)
            near[np.arange(len(some)), some] = -np.inf
            nearest = np.argpartition(-near, most)[:, :most]
            found.append(np.column_stack([some.repeat(most), nearest.ravel()]))
        return np.concatenate(found)

    def typicality(self, rows: Integers) -> Floats:
        """Each group's likeness to the mean article of these, with 1 for the likest."""
        starts = self.tables["starts"][rows]
        found = unit(starts) @ (self.sizes[rows] @ starts)
        return found / found.max(initial=1e-9)

    def shared(self, pairs: Integers) -> dict[str, Floats]:
        """The features of each pair of groups, which are the same either way round."""
        starts = range(0, max(len(pairs), 1), _PAIRS_AT_ONCE)
        parts = [self._shared(pairs[at : at + _PAIRS_AT_ONCE]) for at in starts]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    def _shared(self, pairs: Integers) -> dict[str, Floats]:
        small, large = np.take_along_axis(pairs, np.argsort(self.sizes[pairs]), 1).T
        tables, terms, lengths = self.tables, self.terms, self._squared_lengths

        def both(one: str, other: str) -> Table:
            return _products(tables[one], small, tables[other], large)

        def cosine(kind: str, products: Floats) -> Floats:
            return products / np.sqrt(lengths[kind][small] * lengths[kind][large])

        def sided(of_small: Floats, of_large: Floats) -> Floats:
            """Where the sizes are equal, the higher value comes first."""
            values = np.array([of_small, of_large])
            is_tied = self.sizes[small] == self.sizes[large]
            return np.where(is_tied, np.sort(values, axis=0)[::-1], values)

        words = both("terms", "terms")
        named = words @ terms.is_name
        names = np.sqrt(cosine("names", named))
        held = both("held", "held")
        distinct = np.log1p(held @ (terms.is_name * terms.traits["last"]))
        obscure = np.log1p(held @ (terms.is_name * terms.traits["obscure"]))
        # How much of one's headlines the other tells, and how much is names that it never does.
        heads = both("heads", "held"), both("held", "heads")
        told = sided(*(np.sqrt(own.sum(axis=1)) for own in heads))
        known = (
            _products(tables["heads"], small, self._ever_held, large),
            _products(self._ever_held, small, tables["heads"], large),
        )
        untold = self._named_in_heads[[small, large]] - [own @ terms.is_name for own in known]
        same = cosine("languages", both("languages", "languages").sum(axis=1))
        smaller, larger = np.log(self.sizes[[small, large]]) / 3
        found = {
            "starts": np.sqrt(cosine("starts", both("starts", "starts").sum(axis=1))),
            "rare_terms": cosine("rare_terms", words @ terms.rarity**2),
            "names": names,
            **{
                f"names_{trait}": names * (words @ (terms.is_name * own)) / (named + 1e-4)
                for trait, own in terms.traits.items()
            },
            "distinct_names": distinct,
            "distinct_names_by_size": distinct * smaller,
            "obscure_names": obscure,
            "obscure_names_by_size": obscure * smaller,
            "smaller_told": told[0],
            "larger_told": told[1],
            "names_untold": sided(*untold)[0],
            "same_language": same,
            "smaller": smaller,
            "smaller_across_languages": smaller * (1 - same),
            "larger": larger**2,
            # In a large pile, even the nearest group is often unrelated.
            "pile": np.full(len(pairs), np.log(np.clip(self.articles, *PILES) / USUAL_PILE) / 3),
            "bias": np.ones(len(pairs)),
        }
        if self.encoder:
            sense = self.encoder.likeness((self._senses[small] * self._senses[large]).sum(axis=1))
            found |= {"sense": sense, "sense_across_languages": sense * (1 - same)}
        return found

    @cached_property
    def _squared_lengths(self) -> dict[str, Floats]:
        squares = self.tables["terms"].power(2)
        found = {
            "names": squares @ self.terms.is_name + FEW_NAMES,
            "rare_terms": squares @ self.terms.rarity**2,
            **{k: self.tables[k].power(2).sum(axis=1) for k in ("starts", "languages")},
        }
        return {kind: own + 1e-9 for kind, own in found.items()}

    @cached_property
    def _ever_held(self) -> Table:
        return self.tables["held"].sign()

    @cached_property
    def _named_in_heads(self) -> Floats:
        return self.tables["heads"] @ self.terms.is_name

    @cached_property
    def _senses(self) -> Vectors:
        return self.vectors / np.linalg.norm(self.vectors, axis=1, keepdims=True)


def _products(table: Table, rows: Integers, other: Table, other_rows: Integers) -> Table:
    """Of rows, cell by cell. The other's cells are looked up, since its rows may be very long."""
    found = table[rows]
    if found.nnz:
        found.data *= other[other_rows.repeat(np.diff(found.indptr)), found.indices]
    return found
