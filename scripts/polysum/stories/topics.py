"""Stories to topics: what a reader files together, such as an attack and the reactions to it.

Grouping discounts a word that many articles have. A topic is known by just such words, so here a
word weighs by how rare it is in ordinary text. Names also match across languages, by spelling.
"""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log

import numpy as np
import regex
from anyascii import anyascii
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from polysum.analysis.signals import RARE, Integers, names_in
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder
from polysum.paths import RESOURCES
from polysum.stories.blocks import BLOCK
from polysum.stories.grouping import Weights, chances
from polysum.stories.hierarchy import Floats
from polysum.text.frequencies import frequency_of
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import words

WEIGHTS = RESOURCES / "stories/topics.json"
# Two groups of stories are one topic if their pairs have this mean probability of it:
# in the first round, and in the second.
LIKELY = 0.4, 0.3
# A topic joins one this many times larger that has this share of the mentions of its chief name.
LARGER, AT_HOME = 4, 0.6
# A name needs this mean weight in a topic's articles to be its chief one.
CHIEF = 0.3
# An article's subject is in its headline and this many sentences.
SENTENCES = 3
# A word this frequent in ordinary text says nothing of a subject.
COMMON = 1e-3
# Names match by this many first letters, so that `Venezuelan` finds `Wenezueli`.
PREFIXES = 4, 6
# A small pile says little of how rare a name is, so it is taken to have this many more stories.
PRIOR_STORIES = 20
# These keep one well-known name, alone in an article or a story, from being its whole subject.
FEW_NAMES, FEW_SHARED_NAMES = 100, 0.15
_ROWS_AT_ONCE = 256
_SPELLINGS = str.maketrans("wkyjz", "vciis")
_DOUBLED = regex.compile(r"(.)\1")

_Bag = dict[str, float]


@dataclass(frozen=True)
class Topics:
    # For each story, a number that the stories of its topic share.
    labels: list[int]
    subjects: "Subjects | None"
    fitted: Mapping[str, float]

    def chances(self, lead: int, others: Sequence[int]) -> Floats:
        """That each of these stories is of the lead's topic, judged by the two alone."""
        assert self.subjects
        return chances(self.subjects.shared(np.array([lead]), np.array(others, int)), self.fitted)[
            0
        ]


def topics_of(
    stories: Sequence[Sequence[Article]],
    encoder: SentenceEncoder | None,
    weights: Weights | None = None,
    block: int = BLOCK,
) -> Topics:
    fitted = (weights or json.loads(WEIGHTS.read_bytes()))["encoder" if encoder else "words"]
    if not stories:
        return Topics([], None, fitted)
    subjects, topics = Subjects.of(stories, encoder), np.arange(len(stories))
    # Stories join first, and then the topics that they make, whose subjects are clearer.
    for likely in LIKELY:
        topics = _joined(subjects.summed(topics), fitted, likely, block)[topics]
    return Topics(_absorbed(subjects.summed(topics))[topics].tolist(), subjects, fitted)


def _absorbed(topics: "Subjects") -> Integers:
    """Reports that name only a capital go to the large topic that has most of its mentions."""
    names, found = topics.names, np.arange(len(topics.sizes))
    chief, homes, mentions = names.argmax(axis=1), names.argmax(axis=0), names.sum(axis=0)
    for own in np.argsort(-topics.sizes, kind="stable"):
        name, home = chief[own], homes[chief[own]]
        is_chief = names[own, name] >= CHIEF * topics.sizes[own]
        is_at_home = names[home, name] >= AT_HOME * mentions[name]
        if is_chief and is_at_home and topics.sizes[home] >= LARGER * topics.sizes[own]:
            found[own] = found[home]
    return found


def _joined(
    subjects: "Subjects", fitted: Mapping[str, float], likely: float, block: int
) -> Integers:
    """The largest are clustered. In a large pile the others join those clusters, or wait."""
    found, waiting = np.full(len(subjects.sizes), -1), np.argsort(-subjects.sizes, kind="stable")
    while len(waiting):
        first, waiting, start = waiting[:block], waiting[block:], found.max() + 1
        labels = _clustered(chances(subjects.shared(first, first), fitted), likely)
        found[first] = start + labels
        means = sparse.csr_array((1 / np.bincount(labels)[labels], (range(len(first)), labels)))
        for rows in (
            waiting[at : at + _ROWS_AT_ONCE] for at in range(0, len(waiting), _ROWS_AT_ONCE)
        ):
            chance = chances(subjects.shared(rows, first), fitted) @ means
            found[rows] = np.where(chance.max(axis=1) >= likely, start + chance.argmax(axis=1), -1)
        waiting = waiting[found[waiting] < 0]
    return found


def _clustered(chance: Floats, likely: float) -> Integers:
    if len(chance) == 1:
        return np.zeros(1, int)
    tree = linkage(squareform(1 - chance, checks=False), "average")
    return fcluster(tree, 1 - likely, "distance") - 1


@dataclass(frozen=True)
class Subjects:
    """What groups of articles are about. Each row is a sum over its group."""

    sizes: Floats
    words: sparse.csr_array
    names: sparse.csr_array
    languages: sparse.csr_array
    vectors: Floats
    encoder: SentenceEncoder | None

    @classmethod
    def of(
        cls, stories: Sequence[Sequence[Article]], encoder: SentenceEncoder | None
    ) -> "Subjects":
        articles = [own for story in stories for own in story]
        names, tables = _names(articles), (_Table(), _Table(), _Table())
        for own in articles:
            for table, bag in zip(tables, _bags(own, names), strict=True):
                table.add(bag)
        stemmed, named, languages = (table.rows() for table in tables)
        openings = [own.opening for own in articles] if encoder else []
        vectors = encoder.encode(openings) if encoder else np.empty((len(articles), 0))
        rows = _unit(stemmed), _unit(named, FEW_NAMES), languages, vectors.astype(float)
        owners = np.repeat(np.arange(len(stories)), [len(story) for story in stories])
        return cls(np.ones(len(articles)), *rows, encoder).summed(owners)

    def summed(self, labels: Integers) -> "Subjects":
        members = sparse.csr_array((np.ones(len(labels), np.float32), (labels, range(len(labels)))))
        rows = self.sizes, self.words, self.names, self.languages, self.vectors
        sizes, stemmed, named, languages, vectors = (members @ own for own in rows)
        return Subjects(sizes, stemmed, named, languages, vectors, self.encoder)

    @cached_property
    def _tables(self) -> dict[str, sparse.csr_array]:
        names = _unit(self.names * (1 / self.sizes[:, None]).astype(np.float32), FEW_SHARED_NAMES)
        return {"words": _unit(self.words), "names": names, "rare_names": _by_rarity(names)}

    def shared(self, rows: Integers, columns: Integers) -> dict[str, Floats]:
        """What each of these stories has in common with each of those."""

        def cosines(table: sparse.csr_array) -> Floats:
            return (table[rows] @ table[columns].T).toarray()

        found = {name: np.sqrt(cosines(table)) for name, table in self._tables.items()}
        same = cosines(_unit(self.languages))
        if self.encoder:
            ones, others = (self.vectors[own] for own in (rows, columns))
            lengths = np.outer(np.linalg.norm(ones, axis=1), np.linalg.norm(others, axis=1))
            found["sense"] = self.encoder.likeness((ones @ others.T / lengths).astype(np.float32))
            found["sense_in_one_language"] = found["sense"] * same
        # Across languages, names are all that there is to share.
        found["names_in_one_language"] = found["names"] * same
        return found | {"same_language": same, "bias": np.ones_like(same)}


def _lines(article: Article) -> list[str]:
    return [own.text for own in article.sentences[:SENTENCES]]


def _names(articles: Iterable[Article]) -> set[tuple[str, str]]:
    """With its language, each word that the pile mostly writes with a capital inside sentences."""
    balance = Counter[tuple[str, str]]()
    for own in articles:
        for line in _lines(own):
            for name in names_in(line):
                balance.update((own.language, word) for word in words(name, own.language))
            balance.subtract((own.language, word) for word in line.split() if word.islower())
    return {key for key, count in balance.items() if count > 0}


def _bags(article: Article, names: set[tuple[str, str]]) -> tuple[_Bag, _Bag, _Bag]:
    """The weights of its stems, of its names and of its language."""
    language = article.language
    stemmed, named = defaultdict[str, float](float), defaultdict[str, float](float)
    for depth, line in enumerate([article.headline, *_lines(article)]):
        for word in dict.fromkeys(words(line, language)):
            stem, weight, keys, is_caseless_name = _word(word, language)
            stemmed[stem] += weight / (1 + depth / 2)
            for key in keys if is_caseless_name or (language, word) in names else ():
                named[key] += weight / (1 + depth / 2)
    return stemmed, named, {language: 1}


@lru_cache(maxsize=1 << 16)
def _word(word: str, language: str) -> tuple[str, float, tuple[str, ...], bool]:
    """Its stem, its weight, its keys as a name, and whether it may be one without a capital."""
    if word in stop_words(language) or word.isdigit():
        return "", 0, (), False
    frequency = frequency_of(word, language)
    spelt = _DOUBLED.sub(r"\1", anyascii(word).lower().translate(_SPELLINGS))
    keys = tuple(spelt[:size].ljust(size) for size in PREFIXES)
    stem, weight = f"{language} {stems([word], language)[0]}", max(log(COMMON / frequency), 0)
    return stem, weight, keys, word.upper() == word and frequency < RARE


class _Table:
    """Collects a row at a time, since a large pile's bags would not fit in memory."""

    def __init__(self) -> None:
        self._columns: dict[str, int] = {}
        self._values, self._indices, self._starts = array("f"), array("i"), array("i", [0])

    def add(self, bag: _Bag) -> None:
        self._indices.extend(self._columns.setdefault(term, len(self._columns)) for term in bag)
        self._values.extend(bag.values())
        self._starts.append(len(self._values))

    def rows(self) -> sparse.csr_array:
        shape = len(self._starts) - 1, len(self._columns) + 1
        return sparse.csr_array((self._values, self._indices, self._starts), shape)


def _unit(rows: sparse.csr_array, slack: float = 1e-12) -> sparse.csr_array:
    """`slack` is added to each squared length, so that a light row stays short."""
    return sparse.csr_array(rows * (((rows * rows).sum(axis=1) + slack) ** -0.5)[:, None])


def _by_rarity(rows: sparse.csr_array) -> sparse.csr_array:
    """Discounts the terms that many of the pile's stories have."""
    holders = (rows > 0).sum(axis=0)
    return _unit(rows * np.log((rows.shape[0] + PRIOR_STORIES) / (holders + 1)).astype(np.float32))
