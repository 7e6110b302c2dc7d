"""From a text to the tokens that ROUGE counts: cut, tokenized, without stop words, and stemmed."""

import logging
import re
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from itertools import chain

from polysum.evaluation import truncation
from polysum.evaluation.options import Options
from polysum.evaluation.porter import LISTS, rouge_stem
from polysum.text import lexicon
from polysum.text.languages import language_name
from polysum.text.tokens import tokenize

logger = logging.getLogger(__name__)

_ASCII_RUN = re.compile("[A-Za-z0-9]+")
_KEPT_STEMS = 1 << 18
DROPS_MOST = (
    "%s tokens keep only ASCII letters and digits, and so drop most of this text. "
    "Use unicode tokens, unless you are comparing with published figures."
)


def perl_tokens(text: str) -> list[str]:
    # Lower-cased only once found, as the Kelvin sign and İ would otherwise turn into ASCII.
    return " ".join(_ASCII_RUN.findall(text)).lower().split()


def _rouge_score_tokens(text: str) -> list[str]:
    from rouge_score.tokenize import tokenize as theirs

    return theirs(text, None)


TOKENIZERS: dict[str, Callable[[str], list[str]]] = {
    "unicode": tokenize,
    "perl": perl_tokens,
    "rouge-score": _rouge_score_tokens,
}


def drops_most(rule: str, text: str) -> bool:
    """Whether the rule keeps less than half of the text's letters and digits."""
    if rule == "unicode" or text.isascii():
        return False
    return 2 * len("".join(TOKENIZERS[rule](text))) < len("".join(tokenize(text)))


class Prepared:
    """One summary or reference. Each form of it is made when a metric first asks."""

    def __init__(self, text: str, options: Options) -> None:
        self._whole, self._options = text, options

    @cached_property
    def text(self) -> str:
        own, lines = self._options, self._whole.split("\n")
        if own.truncate_bytes:
            return "\n".join(truncation.first_bytes(lines, own.truncate_bytes))
        if own.truncate_words:
            first = truncation.first_perl_words if own.tokens == "perl" else truncation.first_words
            return "\n".join(first(lines, own.truncate_words))
        return self._whole

    @cached_property
    def tokens(self) -> list[str]:
        return self.tokens_of(self.text)

    @cached_property
    def sentences(self) -> list[list[str]]:
        return self._sentences_of(self.text.split("\n"))

    @cached_property
    def perl_sentences(self) -> list[list[str]]:
        if not (limit := self._options.truncate_bytes):
            return self.sentences
        return self._sentences_of(truncation.lines_for_perl_lcs(self._whole.split("\n"), limit))

    def _sentences_of(self, lines: list[str]) -> list[list[str]]:
        if self._options.split_sentences:
            from polysum.text.sentences import split_sentences  # Its tables are slow to load.

            language = self._options.language or "en"
            lines = list(chain.from_iterable(split_sentences(line, language) for line in lines))
        return list(filter(None, map(self.tokens_of, lines)))

    def tokens_of(self, text: str) -> list[str]:
        own = self._options
        tokens = TOKENIZERS[own.tokens](text)
        if own.remove_stopwords:
            stops = _stop_words(own.tokens, own.language)
            tokens = [token for token in tokens if token not in stops]
        return list(map(_stemmer(own.tokens, own.language), tokens)) if own.stem else tokens


@cache
def _stop_words(rule: str, language: str) -> frozenset[str]:
    if rule == "unicode":
        return frozenset(word.replace("ı", "i") for word in lexicon.stop_words(language))
    return frozenset((LISTS / "stopwords.txt").read_text(encoding="utf-8").split())


@cache
def _stemmer(rule: str, language: str) -> Callable[[str], str]:
    remembered = lru_cache(_KEPT_STEMS)
    if rule == "perl":
        return remembered(rouge_stem)
    if rule == "rouge-score":
        from nltk.stem.porter import PorterStemmer  # Takes seconds.

        porter = PorterStemmer()
        return remembered(lambda word: porter.stem(word) if len(word) > 3 else word)
    if not lexicon.has_stemmer(language):
        logger.warning("%s has no stemmer, so is scored without stems.", language_name(language))
    return remembered(lambda word: lexicon.stems([word], language)[0])
