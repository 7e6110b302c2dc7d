"""The one way to score a summary, behind the workflow, the commands and the Python API."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from math import isfinite
from typing import TYPE_CHECKING, Any, Unpack

from polysum.core.errors import PolysumError
from polysum.core.plugins import explaining_faults
from polysum.core.records import Event
from polysum.evaluation.interface import Metric
from polysum.evaluation.items import Item
from polysum.evaluation.options import Keywords, Options
from polysum.evaluation.preparation import Prepared
from polysum.evaluation.signature import signature

if TYPE_CHECKING:
    from polysum.datasets.given import Articles


class Scorer:
    """Scores any number of summaries of one event, whose references it prepares once.

    `tokens` is ROUGE's token rule, `unicode` by default, and `graphs` the variant of the graph
    metrics, to which the order of the references matters. `metrics` names metrics, families such
    as `rouge2`, or plug-ins. A `preset` sets these and the other options as published work did.
    `sources` are the event's articles, in any form that `summarize` takes.
    """

    def __init__(
        self,
        references: Sequence[str] = (),
        tokens: str | None = None,
        graphs: str | None = None,
        metrics: Sequence[str] | None = None,
        *,
        sources: "Articles | Event | None" = None,
        **options: Unpack[Keywords],
    ) -> None:
        usual = {"tokens": tokens, "graphs": graphs, "metrics": metrics}
        self.options = Options.of({k: v for k, v in usual.items() if v is not None} | options)
        self.metrics = self.options.metrics
        _check_references(references, self.options.needs_references)
        self._sources = _read_sources(sources, self.options)
        self._references = tuple(Prepared(text, self.options) for text in references)
        self._kept: dict[Hashable, Any] = {}

    @property
    def signature(self) -> str:
        language = self.options.language
        return signature(self.options, [len(self._references)], [language] if language else [])

    def score(self, summary: str) -> dict[str, float]:
        """The value of each metric, by name."""
        return score_together([(self, summary)])[0]

    def score_all(self, summaries: Iterable[str]) -> list[dict[str, float]]:
        """The same for each summary. A model reads them in batches, which is faster."""
        return score_together([(self, summary) for summary in summaries])


def score(
    summary: str,
    references: Sequence[str] = (),
    tokens: str | None = None,
    graphs: str | None = None,
    metrics: Sequence[str] | None = None,
    *,
    sources: "Articles | None" = None,
    **options: Unpack[Keywords],
) -> dict[str, float]:
    """Score one summary. For several against the same references, a `Scorer` is faster."""
    return Scorer(references, tokens, graphs, metrics, sources=sources, **options).score(summary)


def score_together(summaries: Sequence[tuple[Scorer, str]]) -> list[dict[str, float]]:
    """Each metric gets all the summaries at once. Their scorers must have the same metrics."""
    for _, text in summaries:
        _check_text(text, "The summary")
    if not summaries:
        return []
    options = summaries[0][0].options
    prepared = [(scorer, Prepared(text, scorer.options)) for scorer, text in summaries]
    found: list[dict[str, float]] = [{} for _ in summaries]
    for metric in options.declared:
        model = options.model_of(metric)
        items = [
            Item(
                *(scorer.options, summary, scorer._references if metric.references else ()),
                *(scorer._sources if metric.sources else None, model, scorer._kept),
            )
            for scorer, summary in prepared
        ]
        for own, values in zip(found, _measured(metric, items), strict=True):
            own |= values
    return [{name: own[name] for name in options.metrics} for own in found]


def _measured(metric: Metric, items: list[Item]) -> list[Mapping[str, float]]:
    with explaining_faults(metric.plugin) if metric.plugin else nullcontext():
        found = list(metric(items))
    names = [value.name for value in metric.values]
    rows = [own if isinstance(own, Mapping) else {names[0]: own} for own in found]
    if not metric.plugin:
        return rows
    if len(rows) != len(items):
        raise PolysumError(f"{metric.plugin}: gave {len(rows)} results for {len(items)} summaries.")
    return [{name: _finite(row.get(name), name, metric) for name in names} for row in rows]


def _finite(value: Any, name: str, metric: Metric) -> float:
    with suppress(TypeError):
        if isfinite(value):
            return float(value)
    raise PolysumError(f"{metric.plugin}: `{name}` must be a finite number, not {value!r}.")


def _read_sources(sources: "Articles | Event | None", options: Options) -> Event | None:
    if not (needing := [metric.name for metric in options.declared if metric.sources]):
        return None
    if sources is None:
        raise PolysumError(f"`{needing[0]}` needs the articles. Give `--sources`, or `sources=`.")
    if isinstance(sources, Event):
        return sources
    from polysum.datasets.given import read_event  # ROUGE need not wait for the readers.

    return read_event(sources, options.language, argument="sources")


def _check_references(references: Sequence[str], are_needed: bool) -> None:
    if isinstance(references, str) or (are_needed and not len(references)):
        raise PolysumError("References must be a list of one text or more.")
    for number, text in enumerate(references, start=1):
        _check_text(text, f"Reference {number}")
        if not text.strip():
            raise PolysumError(f"Reference {number} of {len(references)} is empty.")


def _check_text(text: object, label: str) -> None:
    if not isinstance(text, str):
        raise PolysumError(
            f"{label} must be a str, not a {type(text).__name__}. "
            "Give str(summary), or a file's text."
        )
