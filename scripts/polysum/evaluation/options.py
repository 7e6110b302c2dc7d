"""Every option that decides a score, and the presets of published work."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from numbers import Integral
from typing import Any, TypedDict

from polysum.core.errors import PolysumError, unknown
from polysum.evaluation.interface import ByOptions, Metric, Value
from polysum.evaluation.registry import as_names, expand_metrics, known_values
from polysum.models import hub
from polysum.text.languages import language_code

TOKEN_RULES = ("unicode", "perl", "rouge-score")
GRAPH_VARIANTS = ("standard", "multiling2015", "multiling2011")
MULTI_REFERENCE = ("pooled", "best", "best-f")
BERTSCORE_MODEL = (
    "google-bert/bert-base-multilingual-cased@3f076fdb1ab68d5b2880cb87a0886f315b8146f8"
)
_TRUNCATIONS = "truncate_words", "truncate_bytes"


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
    bertscore_model: str
    bertscore_layer: int | None
    entailment: str


@dataclass(frozen=True)
class Options:
    tokens: str = "unicode"
    graphs: str = "standard"
    # The names of the values to compute.
    metrics: tuple[str, ...] = ()
    stem: bool = False
    language: str | None = None
    truncate_words: int | None = None
    truncate_bytes: int | None = None
    remove_stopwords: bool = False
    multi_reference: str = "pooled"
    split_sentences: bool = False
    bertscore_model: str = BERTSCORE_MODEL
    bertscore_layer: int | None = None
    entailment: str = hub.NONE
    # `metrics` as it was given, with its families and plug-ins.
    _asked: tuple[str, ...] = ()

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Options":
        own = with_preset(given)
        known = [field.name for field in fields(cls) if not field.name.startswith("_")]
        for name in own.keys() - known:
            raise PolysumError(unknown("option", name, [*known, "preset"]))
        own["_asked"] = as_names(own.get("metrics"))
        own["metrics"] = expand_metrics(own["_asked"])
        for name in "bertscore_model", "entailment":
            own[name] = str(own.get(name) or getattr(cls, name))
        if (language := own.get("language")) is not None:
            own["language"] = language_code(str(language))
            if not own["language"]:
                raise PolysumError(f"Unknown language {language!r}. Use a code such as 'en'.")
        found = cls(**own)
        found._check()
        return found

    @property
    def values(self) -> dict[str, Value]:
        """Every built-in value and those of the plug-ins, in the order of the tables."""
        return {name: value for name, (value, _) in known_values(self._asked).items()}

    @cached_property
    def declared(self) -> list[Metric]:
        """The metrics that give the values to compute."""
        known = known_values(self._asked)
        return list({id(known[name][1]): known[name][1] for name in self.metrics}.values())

    @property
    def needs_references(self) -> bool:
        return any(metric.references for metric in self.declared)

    @property
    def needs_sources(self) -> bool:
        return any(metric.sources for metric in self.declared)

    @property
    def has_rouge(self) -> bool:
        return any(metric.name == "rouge" and not metric.plugin for metric in self.declared)

    def model_of(self, metric: Metric) -> hub.Pretrained | None:
        name = self.resolved(metric.model)
        return None if hub.is_none(name) else hub.Pretrained(name, f"{metric.name} model")

    def resolved(self, declared: ByOptions) -> str:
        return str(declared(self) if callable(declared) else declared)

    def _check(self) -> None:
        check_choice("token rule", self.tokens, TOKEN_RULES)
        check_choice("graph variant", self.graphs, GRAPH_VARIANTS)
        check_choice("rule for several references", self.multi_reference, MULTI_REFERENCE)
        for name in *_TRUNCATIONS, "bertscore_layer":
            limit = getattr(self, name)
            is_whole = isinstance(limit, Integral) and not isinstance(limit, bool)
            if limit is not None and not (is_whole and limit >= 1):
                raise PolysumError(f"{name}: must be a whole number of 1 or more, not {limit!r}.")
        for name in "stem", "remove_stopwords", "split_sentences":
            if (given := getattr(self, name)) not in (True, False, None):
                raise PolysumError(f"{name}: must be True or False, not {given!r}.")
        if hub.is_none(self.bertscore_model):
            raise PolysumError("bertscore_model: must be a model's name on the hub, or its folder.")
        for metric in self.declared:
            self.resolved(metric.signature)  # It may refuse the options, before any work is done.
        if self.truncate_words and self.truncate_bytes:
            raise PolysumError("Truncate by words or by bytes, not by both.")
        if (self.stem or self.remove_stopwords) and self.tokens == "unicode" and not self.language:
            raise PolysumError(
                "Stems and stop words need a language: give one, as language='en' or "
                "`--language en`. For those of ROUGE-1.5.5, use perl tokens."
            )


def check_choice(kind: str, name: str, choices: Collection[str]) -> None:
    if name not in choices:
        raise PolysumError(f"Unknown {kind} {name!r}. Choose from: {', '.join(choices)}.")


def with_preset(given: Mapping[str, Any]) -> dict[str, Any]:
    """What is given beside a preset overrules it."""
    own = dict(given)
    if (name := own.pop("preset", None)) is None:
        return own
    check_choice("preset", str(name), PRESETS)
    replaced = _TRUNCATIONS if own.keys() & _TRUNCATIONS else ()
    return {key: value for key, value in PRESETS[name].items() if key not in replaced} | own
