"""Score a table of summaries against their events' references and sources."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from polysum.core.counting import some_of
from polysum.core.errors import PolysumError
from polysum.core.progress import Progress
from polysum.core.records import Event, Key
from polysum.core.tables import SCORES, Row
from polysum.core.task import length_in_words
from polysum.evaluation import fairness
from polysum.evaluation.cross_check import cross_check
from polysum.evaluation.options import Options
from polysum.evaluation.preparation import DROPS_MOST, drops_most
from polysum.evaluation.scorer import Scorer, score_together
from polysum.evaluation.settings import Scoring
from polysum.text.languages import UNKNOWN_LANGUAGE

log = logging.getLogger(__name__)


# The metrics get whole events, until those have this many summaries and references between them.
_TEXTS_AT_ONCE = 128


def score_summaries(
    summaries: Iterable[Row],
    references: Mapping[Key, Sequence[str]],
    settings: Scoring,
    budget_of: Callable[[Key], int | None] = lambda _: None,
    earlier: Iterable[Row] = (),
    version: object = None,
    sources: Mapping[Key, Event] | None = None,
) -> list[Row]:
    """Rows of `tables.SCORES` for the summaries to be scored whose events have all that is needed.

    What `earlier` rows hold of the same texts, settings and `version` is not computed again.
    """
    known: dict[str, dict[str, float]] = defaultdict(dict)
    for row in earlier:
        known[row.get("key", "")][row["metric"]] = row["value"]
    sources = sources if sources and settings.common.needs_sources else {}
    by_event = _by_event(summaries, references, sources, settings)
    progress = Progress("Scoring", sum(map(len, by_event.values())))
    rows: list[Row] = []
    unchecked = {language for _, language in by_event if settings.cross_check}
    for keys in _in_batches(by_event, references):
        scored, new = list[Row](), dict[str, tuple[Scorer, str]]()
        for key in keys:
            texts, event, budget = references.get(key, ()), sources.get(key), budget_of(key)
            options = settings.keywords(None if key[1] == UNKNOWN_LANGUAGE else key[1], budget)
            scorer, of_event = None, _digest(repr([version, options, texts, _content(event)]))
            for summary in by_event[key]:
                if (fingerprint := _digest(of_event + summary["text"])) not in known:
                    scorer = scorer or _scorer(key, texts, event, options)
                    new[fingerprint] = scorer, summary["text"]
                about = {"references": len(texts), "key": fingerprint}
                scored.append(summary | about | _lengths(summary, budget, options))
        known.update(zip(new, score_together([*new.values()]), strict=True))
        for own in scored:
            values, key = known[own["key"]], (own["event"], own["language"])
            if own["key"] in new and key[1] in unchecked:
                cross_check(
                    own["text"], references.get(key, ()), new[own["key"]][0].options, values
                )
                unchecked.remove(key[1])
            shared = {column: own[column] for column in SCORES.names if column in own}
            rows += [{**shared, "metric": name, "value": value} for name, value in values.items()]
        progress.advance(len(scored))
    return rows


def _by_event(
    summaries: Iterable[Row],
    references: Mapping[Key, Sequence[str]],
    sources: Mapping[Key, Event],
    settings: Scoring,
) -> dict[Key, list[Row]]:
    """Every metric covers the same summaries, so one that needs more decides for all."""
    options, found = settings.common, defaultdict[Key, list[Row]](list)
    needs_references = options.needs_references
    for summary in summaries:
        key = summary["event"], summary["language"]
        if summary["scored"] and (references.get(key) or not needs_references):
            found[key].append(summary)
    if options.needs_sources and (lacking := sorted(found.keys() - sources.keys())):
        listed = some_of([f"{event} ({language})" for event, language in lacking])
        log.warning("A metric needs the articles, so these events have no scores: %s", listed)
        for key in lacking:
            del found[key]
    if options.has_rouge:
        _warn_of_dropped_text({key: references[key] for key in found}, settings.tokens)
    fairness.warn_of_single_lines((own for group in found.values() for own in group), options)
    return found


def _in_batches(
    by_event: Mapping[Key, Sequence[Row]], references: Mapping[Key, Sequence[str]]
) -> Iterator[list[Key]]:
    keys, size = list[Key](), 0
    for key in sorted(by_event):
        keys.append(key)
        size += len(by_event[key]) + len(references.get(key, ()))
        if size >= _TEXTS_AT_ONCE:
            yield keys
            keys, size = [], 0
    yield keys


def _content(event: Event | None) -> list[object]:
    """What of the sources can decide a score."""
    return [(own.digest, own.date, own.time, own.outlet) for own in event.articles] if event else []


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


def _scorer(
    key: Key, references: Sequence[str], sources: Event | None, options: Mapping[str, Any]
) -> Scorer:
    try:
        return Scorer(references, sources=sources, **options)
    except PolysumError as error:
        raise PolysumError(f"Event {key[0]} ({key[1]}) cannot be scored. {error}") from None


def _warn_of_dropped_text(references: Mapping[Key, Sequence[str]], rule: str) -> None:
    languages = {
        language for (_, language), texts in references.items() if drops_most(rule, " ".join(texts))
    }
    for language in sorted(languages):
        log.warning("References in %s: %s", language, DROPS_MOST % rule)
