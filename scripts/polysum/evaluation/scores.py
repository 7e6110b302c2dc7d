"""Score a table of summaries against their events' references."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import isclose
from types import SimpleNamespace
from typing import Literal

from pydantic import Field

from polysum.core.errors import PolysumError
from polysum.core.records import Key
from polysum.core.settings import Omissible, OneOrMore, Settings
from polysum.core.tables import Row
from polysum.evaluation.names import GRAPH_METRICS, ROUGE_FAMILIES, ROUGE_METRICS, expand_metrics
from polysum.evaluation.rouge import DROPS_MOST, TOKENIZERS, drops_most
from polysum.evaluation.scorer import Scorer

log = logging.getLogger(__name__)


class Scoring(Settings):
    """The keys of `scoring`."""

    tokens: Literal["unicode", "perl"] = Field(
        "unicode",
        description="ROUGE's token rule. `perl` is only to compare with published figures.",
    )
    graphs: Literal["standard", "multiling2011", "multiling2015"] = Field(
        "standard", description="The variant of the n-gram graph metrics."
    )
    metrics: OneOrMore[str] = Field(
        [*ROUGE_FAMILIES, *GRAPH_METRICS], description="The metrics, or families such as `rouge2`."
    )
    baseline: Omissible[str] = Field(
        None, description="The system that the others are tested against. By default `lead`."
    )
    participants: bool = Field(
        True, description="Score MultiLing participants' summaries, where the events include them."
    )


def score_summaries(
    summaries: Iterable[Row], references: Mapping[Key, Sequence[str]], settings: Scoring
) -> list[Row]:
    """Rows of `tables.SCORES` for the summaries that are to be scored and have references."""
    by_event: dict[Key, list[Row]] = defaultdict(list)
    for summary in summaries:
        key = summary["event"], summary["language"]
        if summary["scored"] and references.get(key):
            by_event[key].append(summary)
    if set(expand_metrics(settings.metrics)).intersection(ROUGE_METRICS):
        _warn_of_dropped_text({key: references[key] for key in by_event}, settings.tokens)

    rows: list[Row] = []
    checked_languages: set[str] = set()
    for (event, language), group in sorted(by_event.items()):
        texts = references[event, language]
        try:
            scorer = Scorer(texts, settings.tokens, settings.graphs, settings.metrics)
        except PolysumError as error:
            raise PolysumError(f"Event {event} ({language}) cannot be scored. {error}") from None
        for summary in group:
            values = scorer.score(summary["text"])
            if language not in checked_languages:
                cross_check(summary["text"], texts, settings.tokens, values)
                checked_languages.add(language)
            shared = {column: summary[column] for column in ("system", "language", "event", "note")}
            rows += [
                {**shared, "metric": metric, "value": value, "references": len(texts)}
                for metric, value in values.items()
            ]
    return rows


def _warn_of_dropped_text(references: Mapping[Key, Sequence[str]], rule: str) -> None:
    languages = {
        language for (_, language), texts in references.items() if drops_most(rule, " ".join(texts))
    }
    for language in sorted(languages):
        log.warning("References in %s: %s", language, DROPS_MOST)


def cross_check(
    summary: str, references: Sequence[str], tokens: str, values: Mapping[str, float]
) -> None:
    """Hold ROUGE-L to rouge-score's, which defines it but is too slow for every summary."""
    if values.keys().isdisjoint(ROUGE_FAMILIES["rougeL"]):
        return
    from rouge_score.rouge_scorer import RougeScorer  # Imports nltk, which takes seconds.

    peer = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=TOKENIZERS[tokens]))
    scores = (peer.score(reference, summary)["rougeL"] for reference in references)
    precision, recall, f = max(scores, key=lambda score: (score.fmeasure, score.recall))
    for name, expected in zip(ROUGE_FAMILIES["rougeL"], (recall, precision, f), strict=True):
        if name in values and not isclose(values[name], expected):
            raise RuntimeError(f"{name} is {values[name]}, but rouge-score gives {expected}")


_MULTILING_NOTES = {
    "ID9": "MultiLing 2011 baseline",
    "ID10": "MultiLing 2011 topline: read the references",
}


def outside_summary(
    system: str, language: str, event: str, text: str, multiling_participant: bool
) -> Row:
    """A row of `tables.SUMMARIES`. Only in MultiLing 2011 do ID9 and ID10 have special roles."""
    return {
        "system": system,
        "language": language,
        "event": event,
        "text": text,
        "sentences": [],
        "scored": True,
        "note": _MULTILING_NOTES.get(system, "") if multiling_participant else "",
    }
