"""Score a table of summaries against their events' references."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from polysum.errors import PolysumError
from polysum.metrics.names import ROUGE_METRICS, expand_metrics
from polysum.metrics.scorer import Scorer
from polysum.metrics.tokens import DROPS_MOST, drops_most
from polysum.scoring.crosscheck import cross_check
from polysum.stored import Key
from polysum.tables import Row

log = logging.getLogger(__name__)


def score_summaries(
    summaries: Iterable[Row], references: Mapping[Key, Sequence[str]], settings: Mapping[str, Any]
) -> list[Row]:
    """Rows of `tables.SCORES` for the summaries that are to be scored and have references."""
    by_event: dict[Key, list[Row]] = defaultdict(list)
    for summary in summaries:
        key = summary["event"], summary["language"]
        if summary["scored"] and references.get(key):
            by_event[key].append(summary)
    if set(expand_metrics(settings["metrics"])).intersection(ROUGE_METRICS):
        _warn_of_dropped_text({key: references[key] for key in by_event}, settings["tokens"])

    rows: list[Row] = []
    checked_languages: set[str] = set()
    for (event, language), group in sorted(by_event.items()):
        texts = references[event, language]
        try:
            scorer = Scorer(texts, settings["tokens"], settings["graphs"], settings["metrics"])
        except PolysumError as error:
            raise PolysumError(f"Event {event} ({language}) cannot be scored. {error}") from None
        for summary in group:
            values = scorer.score(summary["text"])
            if language not in checked_languages:
                cross_check(summary["text"], texts, settings["tokens"], values)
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
