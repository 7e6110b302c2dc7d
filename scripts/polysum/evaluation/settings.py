"""How a set of summaries is scored: the config's `scoring`, and the options of `evaluate`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, model_validator

from polysum.core.settings import BY_NUMBER, ONE, SEVERAL, Cap, Omissible, OneOrMore, Settings
from polysum.core.task import Budget
from polysum.evaluation.options import BERTSCORE_MODEL, Options, with_preset
from polysum.evaluation.registry import DEFAULT_METRICS, known_values
from polysum.evaluation.signature import signature
from polysum.text.languages import UNKNOWN_LANGUAGE

if TYPE_CHECKING:
    import pandas as pd

# These say which scores are compared and shown, and change none.
OF_THE_TABLES = frozenset({"baseline", "participants", "table"})


class Scoring(Settings):
    """The keys of `scoring`. [Metrics](metrics.md) explains them."""

    preset: Omissible[Literal["duc2004", "hong2014", "tac", "rouge-score"]] = Field(
        None,
        exclude=True,
        description="The settings of published work: `duc2004`, `hong2014`, `tac` or "
        "`rouge-score`. Other keys overrule it.",
    )
    tokens: Literal["unicode", "perl", "rouge-score"] = Field(
        "unicode",
        description="ROUGE's token rule. The last two are only to compare with published figures.",
    )
    graphs: Literal["standard", "multiling2011", "multiling2015"] = Field(
        "standard", description="The variant of the n-gram graph metrics."
    )
    metrics: OneOrMore[str] = Field(
        [*DEFAULT_METRICS], description="The metrics, families such as `rouge2`, or plug-ins."
    )
    stem: bool = Field(False, description="Compare stems.")
    remove_stopwords: bool = Field(False, description="Leave out stop words.")
    truncate_words: Annotated[Cap, ONE] | Annotated[Literal["budget"], SEVERAL] = Field(
        None,
        discriminator=Discriminator(lambda given: (SEVERAL if given == "budget" else ONE).tag),
        description="Cut summaries and references to this many words, or to each event's `budget`.",
    )
    truncate_bytes: Cap = Field(None, description="Cut them to this many bytes.")
    multi_reference: Literal["pooled", "best", "best-f"] = Field(
        "pooled", description="How several references count."
    )
    split_sentences: bool = Field(
        False, description="For `rougeLsum` and `rougeLperl`, split lines into sentences."
    )
    bertscore_model: str = Field(
        BERTSCORE_MODEL, description="For `bertscore`: a model's name on the hub, or its folder."
    )
    bertscore_layer: Cap = Field(None, description="Its layer. By default the usual one.")
    entailment: str = Field(
        "none",
        description="For `faithfulness`: an entailment model's hub name or folder.",
    )
    cross_check: bool = Field(
        False,
        description="Have rouge-score recompute ROUGE-L for a summary of each batch and language, "
        "and stop if it differs. It adds seconds to each job.",
    )
    baseline: Omissible[
        Annotated[Annotated[str, ONE] | Annotated[OneOrMore[str], SEVERAL], BY_NUMBER]
    ] = Field(
        None, description="The system or systems to test the others against. By default `lead`."
    )
    table: Omissible[OneOrMore[str]] = Field(
        None, description="The columns of the LaTeX and Markdown tables. By default one a family."
    )
    participants: bool = Field(
        True, description="Score a task's participants, where the events include their summaries."
    )

    @model_validator(mode="before")
    @classmethod
    def _apply_preset(cls, given: Any) -> Any:
        return with_preset(given) if isinstance(given, dict) and given.get("preset") else given

    @model_validator(mode="after")
    def _check(self) -> Self:
        computed = {*self.options("en", 1).metrics}
        if missing := [n for n in self.table or () if {*(self.members(n) or [n])} - computed]:
            raise ValueError(f"`table` has {', '.join(missing)}, which `metrics` lacks")
        return self

    @property
    def common(self) -> Options:
        """The options, for what does not depend on the event: the metrics and their needs."""
        return self.options("en", None)

    def members(self, name: str) -> list[str]:
        """The values that a name stands for: itself, a family's or a plug-in's."""
        known = known_values(tuple(self.metrics)).items()
        return [own for own, (v, metric) in known if name in {own, v.family, metric.plugin} - {""}]

    @property
    def baselines(self) -> list[str]:
        names = [self.baseline] if isinstance(self.baseline, str) else self.baseline or []
        return list(dict.fromkeys(names))

    def keywords(self, language: str | None, budget: int | None) -> dict[str, Any]:
        """For the `Scorer` of one event."""
        own = self.model_dump(exclude={*OF_THE_TABLES, "cross_check"}) | {"language": language}
        if self.truncate_words != "budget":
            return own
        room = Budget.of(language or UNKNOWN_LANGUAGE, budget or 0)
        return own | {"truncate_words": None} | {f"truncate_{room.unit}": room.limit or None}

    def options(self, language: str | None, budget: int | None) -> Options:
        return Options.of(self.keywords(language, budget))

    def signature(self, scores: "pd.DataFrame", statistics: Sequence[str] = ()) -> str:
        """The signature of these rows of `tables.SCORES`."""
        budgets = scores["budget"].fillna(0).unique()
        budget = "var" if len(budgets) > 1 else int(sum(budgets)) or "none"
        languages = [code for code in scores["language"].unique() if code != UNKNOWN_LANGUAGE]
        cut = "budget" if self.truncate_words == "budget" else ""
        counts = scores["references"].unique()
        return signature(self.options("en", None), counts, languages, budget, statistics, cut)
