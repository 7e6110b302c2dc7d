"""The words and names that open each article, and what the pile shows of each name."""

from array import array
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
import regex
from anyascii import anyascii
from scipy import sparse

from polysum.analysis.signals import RARE, names_in
from polysum.core.records import Article
from polysum.stories.hierarchy import Floats
from polysum.text.frequencies import frequency_of
from polysum.text.lexicon import stems, stop_words
from polysum.text.tokens import fold, words

# An article's subject is in its headline and this many sentences.
SENTENCES = 3
# A word this frequent in ordinary text says nothing of a subject.
COMMON = 1e-3
# Words match across languages by this many first letters, so that `tanker` finds `Tankers`.
START = 5
# A name's root has this many letters. `Iranian` has that of `Iran`, if its ending is this short.
ROOT, LONGEST_ROOT, ENDING = 4, 6, 3
# A small pile says little of how rare a term is, so it is taken to have this many more articles.
PRIOR_ARTICLES = 50
# Added to squared lengths, so that one well-known name is not a short text's whole subject.
SLACK = {"terms": 50, "starts": 50, "heads": 20}
_NAMES_AT_ONCE = 512
_SPELLINGS = str.maketrans("wkyjz", "vciis")
_DOUBLED = regex.compile(r"(.)\1")
_BEFORE_A_NAME = regex.compile(r"\p{Lu}\p{L}+(?= \p{Lu})")

Table: TypeAlias = sparse.csr_array
# A language and a word of it.
_Word = tuple[str, str]


@dataclass(frozen=True)
class Terms:
    """A value for each term: a name's root, or another word's stem."""

    is_name: Floats
    # In this pile.
    rarity: Floats
    # What tells a name that makes a topic from one that is only well known.
    traits: dict[str, Floats]


def terms_of(stories: Sequence[Sequence[Article]]) -> tuple[dict[str, Table], Terms]:
    """Tables with a row for each article. `terms`, `heads` and `held` have the same columns."""
    articles = [own for story in stories for own in story]
    vocabulary, counts, headlines = _counted(articles)
    inside, lower, before = _capitals(articles, vocabulary)
    frequencies = np.array([_frequency(*own) for own in vocabulary])
    weights = np.log(COMMON / frequencies).clip(0)
    is_caseless = np.array([word.upper() == word for _, word in vocabulary], bool)
    is_name = ((inside > lower) | (is_caseless & (frequencies < RARE))) & (weights > 0)
    spelt = [_DOUBLED.sub(r"\1", anyascii(w).lower().translate(_SPELLINGS)) for _, w in vocabulary]
    roots = {_root(own) for own, named in zip(spelt, is_name, strict=True) if named}
    keys = [
        _name_key(own, roots) if named else f"{language} {stems([word], language)[0]}"
        for (language, word), own, named in zip(vocabulary, spelt, is_name, strict=True)
    ]
    to_terms = _columns(keys)
    weighted = {
        "terms": counts * weights @ to_terms,
        "heads": headlines * weights @ to_terms,
        "starts": counts * weights @ _columns([own[:START] for own in spelt]),
    }
    tables = {kind: unit(table, SLACK[kind]) for kind, table in weighted.items()}
    tables["heads"] = tables["heads"].power(2)
    tables["held"] = tables["terms"].sign()
    tables["languages"] = _columns([own.language for own in articles])
    is_name, holders = np.sign(is_name @ to_terms), tables["held"].sum(axis=0)
    # `Donald Trump` is one name, and not two.
    last = (1 - (before @ to_terms) / (inside @ to_terms + 1)).clip(0)
    owners = _columns([at for at, story in enumerate(stories) for _ in story])
    of_stories = Table(owners.T @ tables["terms"])
    spread = of_stories.sign().sum(axis=0)
    rows = unit(of_stories * np.where(is_name, last**2, 1))
    coherent, common = _coherence(rows, is_name * spread > 1), np.log1p(spread) / 3
    traits = {
        "last": last,
        "obscure": (weights / weights.max(initial=1)) ** 2 @ to_terms / to_terms.sum(axis=0),
        "in_headlines": tables["heads"].sign().sum(axis=0) / (holders + 1),
        "coherent": coherent,
        "common": common,
        "common_and_coherent": common * coherent,
    }
    rarity = np.log((len(articles) + PRIOR_ARTICLES) / (holders + 1))
    return tables, Terms(is_name, rarity, traits)


def unit(rows: Table, slack: float = 1e-12) -> Table:
    """`slack` is added to each squared length, so that a light row stays short."""
    found = Table(rows, dtype=np.float32, copy=True)
    found.data *= ((found.power(2).sum(axis=1) + slack) ** -0.5).repeat(np.diff(found.indptr))
    return found


def _lines(article: Article) -> list[str]:
    return [own.text for own in article.sentences[:SENTENCES]]


def _counted(articles: Sequence[Article]) -> tuple[list[_Word], Table, Table]:
    """All words, and those of each article and of its headline. Later lines count less."""
    columns = dict[_Word, int]()
    cells, values, starts = array("i"), array("f"), array("i", [0])
    for own in articles:
        for depth, line in enumerate([own.headline, *_lines(own)]):
            found = dict.fromkeys(words(line, own.language))
            cells.extend(columns.setdefault((own.language, word), len(columns)) for word in found)
            values.extend([1 / (1 + depth / 2)] * len(found))
        starts.append(len(cells))
    counts = Table((values, cells, starts), (len(articles), len(columns)))
    headlines = counts.copy()
    headlines.data = (counts.data == 1).astype(np.float32)
    return list(columns), counts, headlines


def _capitals(articles: Sequence[Article], vocabulary: Sequence[_Word]) -> list[Floats]:
    """How often each word has a capital inside a sentence, has none, and stands before a name."""
    inside, lower, before = found = Counter[_Word](), Counter[_Word](), Counter[_Word]()
    for own in articles:
        text = "\n\n".join(_lines(own))
        inside.update((own.language, fold(word)) for word in names_in(text))
        before.update((own.language, fold(word)) for word in _BEFORE_A_NAME.findall(text))
        lower.update((own.language, w) for w in f"{own.headline} {text}".split() if w.islower())
    return [np.array([counter[word] for word in vocabulary], float) for counter in found]


def _frequency(language: str, word: str) -> float:
    return 1 if word in stop_words(language) or word.isdigit() else frequency_of(word, language)


def _root(name: str) -> str:
    return max(name[:LONGEST_ROOT].rstrip("aeiou"), name[:ROOT], key=len)


def _name_key(name: str, roots: set[str]) -> str:
    starts = (name[:size] for size in range(max(ROOT, len(name) - ENDING), LONGEST_ROOT))
    return next((own for own in starts if own in roots), _root(name))


def _columns(keys: Sequence[Hashable]) -> Table:
    """Has a 1 in each row, in its key's column."""
    numbers = dict[Hashable, int]()
    cells = array("i", (numbers.setdefault(key, len(numbers)) for key in keys))
    rows = np.ones(len(keys), np.float32), cells, np.arange(len(keys) + 1, dtype=np.int32)
    return Table(rows, (len(keys), len(numbers)))


def _coherence(rows: Table, is_wanted: Floats) -> Floats:
    """How alike the rows with a term are, apart from it: for `Venezuela` more than `Trump`."""
    found, columns, wanted = np.zeros(rows.shape[1]), rows.T.tocsr(), np.flatnonzero(is_wanted)
    for some in (wanted[at : at + _NAMES_AT_ONCE] for at in range(0, len(wanted), _NAMES_AT_ONCE)):
        own = columns[some]
        holders = np.diff(own.indptr)
        # A sum's squared length holds the products of all its pairs, and of each row with itself.
        pairs = (own.sign() @ rows).power(2).sum(axis=1) - holders
        by_itself = own.sum(axis=1) ** 2 - own.power(2).sum(axis=1)
        found[some] = (pairs - by_itself) / (holders * (holders - 1))
    return np.sqrt(found.clip(0))
