"""Score a table of summaries against their events' references."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isclose
from types import SimpleNamespace
from typing import Any

from polysum.core.errors import PolysumError
from polysum.core.records import Key
from polysum.core.tables import Row
from polysum.core.task import length_in_words
from polysum.evaluation import fairness
from polysum.evaluation.names import ROUGE_FAMILIES, ROUGE_METRICS, expand_metrics
from polysum.evaluation.options import Options
from polysum.evaluation.preparation import DROPS_MOST, Prepared, drops_most
from polysum.evaluation.scorer import Scorer
from polysum.evaluation.settings import Scoring
from polysum.text.languages import UNKNOWN_LANGUAGE

log = logging.getLogger(__name__)


def score_summaries(
    summaries: Iterable[Row],
    references: Mapping[Key, Sequence[str]],
    settings: Scoring,
    budget_of: Callable[[Key], int | None] = lambda _: None,
    earlier: Iterable[Row] = (),
    version: object = None,
) -> list[Row]:
    """Rows of `tables.SCORES` for the summaries that are to be scored and have references.

    What `earlier` rows hold of the same texts, settings and `version` is not computed again.
    """
    known: dict[str, dict[str, float]] = defaultdict(dict)
    for row in earlier:
        known[row.get("key", "")][row["metric"]] = row["value"]
    by_event: dict[Key, list[Row]] = defaultdict(list)
    for summary in summaries:
        key = summary["event"], summary["language"]
        if summary["scored"] and references.get(key):
            by_event[key].append(summary)
    if set(expand_metrics(settings.metrics)).intersection(ROUGE_METRICS):
        _warn_of_dropped_text({key: references[key] for key in by_event}, settings.tokens)
    scored = (summary for group in by_event.values() for summary in group)
    fairness.warn_of_single_lines(scored, settings.options("en", 1))

    rows: list[Row] = []
    unchecked = {language for _, language in by_event if settings.cross_check}
    for (event, language), group in sorted(by_event.items()):
        texts, budget = references[event, language], budget_of((event, language))
        options = settings.keywords(None if language == UNKNOWN_LANGUAGE else language, budget)
        scorer, of_event = None, _digest(repr([version, options, texts]))
        for summary in group:
            fingerprint = _digest(of_event + summary["text"])
            if not (values := known.get(fingerprint)):
                scorer = scorer or _scorer(f"{event} ({language})", texts, options)
                values = scorer.score(summary["text"])
                if language in unchecked:
                    cross_check(summary["text"], texts, scorer.options, values)
                    unchecked.remove(language)
            shared = {column: summary[column] for column in ("system", "language", "event", "note")}
            shared |= {"references": len(texts), "key": fingerprint}
            shared |= _lengths(summary, budget, options)
            rows += [{**shared, "metric": name, "value": value} for name, value in values.items()]
    return rows


def _lengths(summary: Row, budget: int | None, keywords: Mapping[str, Any]) -> Row:
    text, language = summary["text"], summary["language"]
    found: Row = {"length": length_in_words(text, language), "budget": budget, "is_over": False}
    if not budget or found["length"] <= budget:
        return found
    options = Options.of(keywords)
    if fairness.keeps_to_the_bytes(text, budget, options):
        return found
    excess = fairness.excess_note(text, language, budget, options)
    return found | {"is_over": True, "note": fairness.joined(summary["note"], excess)}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def _scorer(name: str, references: Sequence[str], options: Mapping[str, Any]) -> Scorer:
    try:
        return Scorer(references, **options)
    except PolysumError as error:
        raise PolysumError(f"Event {name} cannot be scored. {error}") from None


def _warn_of_dropped_text(references: Mapping[Key, Sequence[str]], rule: str) -> None:
    languages = {
        language for (_, language), texts in references.items() if drops_most(rule, " ".join(texts))
    }
    for language in sorted(languages):
        log.warning("References in %s: %s", language, DROPS_MOST % rule)


def cross_check(
    summary: str, references: Sequence[str], options: Options, values: Mapping[str, float]
) -> None:
    """Hold ROUGE-L to rouge-score's, which defines it but is too slow for every summary."""
    if values.keys().isdisjoint(ROUGE_FAMILIES["rougeL"]):
        return
    from rouge_score.rouge_scorer import RougeScorer  # Imports nltk, which takes seconds.

    tokenizer = SimpleNamespace(tokenize=lambda text: Prepared(text, options).tokens)
    peer = RougeScorer(["rougeL"], tokenizer=tokenizer)
    scores = (peer.score(reference, summary)["rougeL"] for reference in references)
    breaks_ties = options.multi_reference != "best-f"
    precision, recall, f = max(scores, key=lambda own: (own.fmeasure, own.recall * breaks_ties))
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
