"""Every option that decides a score, the presets of published work, and the signature."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, TypedDict

from polysum import __version__
from polysum.core.errors import PolysumError, unknown
from polysum.evaluation.names import check_choice, expand_metrics, family_of
from polysum.text.languages import language_code
from polysum.text.lexicon import has_stemmer, has_stop_words

TOKEN_RULES = ("unicode", "perl", "rouge-score")
GRAPH_VARIANTS = ("standard", "multiling2015", "multiling2011")
MULTI_REFERENCE = ("pooled", "best", "best-f")
_TRUNCATIONS = "truncate_words", "truncate_bytes"
_ROUGE_L = {"rougeL": "whole", "rougeLsum": "sum", "rougeLperl": "perl"}

_AS_IN_PERL = {"tokens": "perl", "stem": True}
_N_GRAMS = "rouge1", "rouge2", "rouge3", "rouge4"
PRESETS: dict[str, dict[str, Any]] = {
    "duc2004": _AS_IN_PERL | {"truncate_bytes": 665, "metrics": [*_N_GRAMS, "rougeLperl"]},
    "hong2014": _AS_IN_PERL | {"truncate_words": 100, "metrics": [*_N_GRAMS]},
    "tac": _AS_IN_PERL | {"truncate_words": 100, "metrics": ["rouge1", "rouge2", "rougeSU4"]},
    "rouge-score": {
        "tokens": "rouge-score",
        "stem": True,
        "multi_reference": "best-f",
        "metrics": ["rouge1", "rouge2", "rougeL", "rougeLsum"],
    },
}


class Keywords(TypedDict, total=False):
    """The options of `score` and `Scorer` that are given by name."""

    preset: str | None
    stem: bool
    language: str | None
    truncate_words: int | None
    truncate_bytes: int | None
    remove_stopwords: bool
    multi_reference: str
    split_sentences: bool


@dataclass(frozen=True)
class Options:
    tokens: str = "unicode"
    graphs: str = "standard"
    metrics: tuple[str, ...] = expand_metrics(None)
    stem: bool = False
    language: str | None = None
    truncate_words: int | None = None
    truncate_bytes: int | None = None
    remove_stopwords: bool = False
    multi_reference: str = "pooled"
    split_sentences: bool = False

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Options":
        own = with_preset(given)
        for name in own.keys() - (known := [field.name for field in fields(cls)]):
            raise PolysumError(unknown("option", name, [*known, "preset"]))
        own["metrics"] = expand_metrics(own.get("metrics"))
        if (language := own.get("language")) is not None:
            own["language"] = language_code(str(language))
            if not own["language"]:
                raise PolysumError(f"Unknown language {language!r}. Use a code such as 'en'.")
        found = cls(**own)
        found._check()
        return found

    def _check(self) -> None:
        check_choice("token rule", self.tokens, TOKEN_RULES)
        check_choice("graph variant", self.graphs, GRAPH_VARIANTS)
        check_choice("rule for several references", self.multi_reference, MULTI_REFERENCE)
        for name in _TRUNCATIONS:
            limit = getattr(self, name)
            is_whole = isinstance(limit, Integral) and not isinstance(limit, bool)
            if limit is not None and not (is_whole and limit >= 1):
                raise PolysumError(f"{name}: must be a whole number of 1 or more, not {limit!r}.")
        for name in "stem", "remove_stopwords", "split_sentences":
            if (given := getattr(self, name)) not in (True, False, None):
                raise PolysumError(f"{name}: must be True or False, not {given!r}.")
        if self.truncate_words and self.truncate_bytes:
            raise PolysumError("Truncate by words or by bytes, not by both.")
        if (self.stem or self.remove_stopwords) and self.tokens == "unicode" and not self.language:
            raise PolysumError(
                "Stems and stop words need a language: give one, as language='en' or "
                "`--language en`. For those of ROUGE-1.5.5, use perl tokens."
            )


def with_preset(given: Mapping[str, Any]) -> dict[str, Any]:
    """What is given beside a preset overrules it."""
    own = dict(given)
    if (name := own.pop("preset", None)) is None:
        return own
    check_choice("preset", str(name), PRESETS)
    replaced = _TRUNCATIONS if own.keys() & _TRUNCATIONS else ()
    return {key: value for key, value in PRESETS[name].items() if key not in replaced} | own


def signature(
    options: Options,
    reference_counts: Iterable[int],
    languages: Collection[str] = (),
    budget: object = "none",
    statistics: Sequence[str] = (),
    truncation: str = "",
) -> str:
    """What two scores must share to be compared. `reference_counts` has a number an event."""
    counts = set(reference_counts) or {0}
    limits = {"words": options.truncate_words, "bytes": options.truncate_bytes}
    cut = (f"{limit}-{unit}" for unit, limit in limits.items() if limit)
    variants = dict.fromkeys(_ROUGE_L.get(family_of(metric)) for metric in options.metrics)
    languages = languages if options.stem or options.remove_stopwords else ()
    stem = {"perl": "rouge-1.5.5", "rouge-score": "nltk-porter"}.get(options.tokens)
    stem = stem or _for_languages("snowball", filter(has_stemmer, languages))
    stops = _for_languages("polysum", filter(has_stop_words, languages))
    stops = stops if options.tokens == "unicode" else "smart"
    return "|".join(
        [
            f"polysum:{__version__}|tokens:{options.tokens}|graphs:{options.graphs}",
            f"references:{counts.pop() if len(counts) == 1 else 'var'}",
            *statistics,
            f"budget:{budget}|truncate:{truncation or next(cut, 'none')}",
            f"stem:{stem if options.stem else 'none'}",
            f"stopwords:{stops if options.remove_stopwords else 'none'}",
            f"multiref:{options.multi_reference}",
            f"rougeL:{'+'.join(filter(None, variants)) or 'none'}",
            f"sentences:{'split' if options.split_sentences else 'lines'}",
        ]
    )


def _for_languages(name: str, languages: Iterable[str]) -> str:
    codes = "+".join(sorted(set(languages)))
    return f"{name}-{codes}" if codes else "none"
