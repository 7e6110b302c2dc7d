"""Finished summaries of a whole test set, scored outside any workflow."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from polysum.core.counting import some_of
from polysum.core.errors import PolysumError
from polysum.core.languages import known_language
from polysum.core.records import Event, Key
from polysum.core.tables import Row
from polysum.datasets import packed
from polysum.datasets.aligned import source_of, target_of
from polysum.datasets.budgets import event_budgets
from polysum.datasets.catalog import ListingOptions, list_documents
from polysum.datasets.documents import CatalogEntry, in_order, read_document
from polysum.datasets.from_catalog import read_events
from polysum.datasets.layouts import is_multiling_event
from polysum.datasets.line_files import LineFile
from polysum.datasets.outside import list_line_files, list_summaries
from polysum.evaluation.fairness import mark_long_systems
from polysum.evaluation.leaderboard import frame_of_rows
from polysum.evaluation.outside import outside_summary
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring
from polysum.text.languages import UNKNOWN_LANGUAGE

logger = logging.getLogger(__name__)


def score_test_set(
    systems: Mapping[str, Path],
    events: Sequence[Path],
    settings: Scoring,
    language: str | None = None,
    words: int | str | None = None,
    *,
    sources: Sequence[Path] = (),
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """Rows of `tables.SCORES`. With no `systems`, those of the participants in the `events`.

    `events` has the references, and the articles too unless `sources` has them.
    """
    if words not in (None, "references") and not (isinstance(words, int) and words > 0):
        raise PolysumError(f"--words: must be 1 or more, or `references`, not {words!r}.")
    code, encodings = language and known_language(language, "--language"), {"*": encoding}
    with TemporaryDirectory(prefix="polysum-") as scratch:
        options = ListingOptions(columns=columns or {}, language=code, needs_articles=False)
        documents, read = (
            _listed(events, encodings, options, Path(scratch))
            if events
            else _articles(sources, (), encodings, options, Path(scratch))
        )
        documents = [own for own in documents if code in (None, own.language)]
        articles: dict[Key, Event] = {}
        if settings.common.needs_sources:
            given = sources or [*filter(Path.exists, filter(None, map(source_of, events)))]
            apart = given, documents, encodings, options, Path(scratch, "sources")
            listed = _articles(*apart)[0] if given and events else documents
            articles = _read_articles(listed, documents)
        found = [] if systems else in_order(documents, "summary")
        for name, path in systems.items():
            found += list_summaries(name, path, encodings, documents, read, columns=options.columns)
        references: dict[Key, list[str]] = defaultdict(list)
        for own in in_order(documents, "reference"):
            references[own.event, own.language].append(read_document(own))
        summaries = [
            outside_summary(
                *(own.name, own.language, own.event, read_document(own)),
                not systems and is_multiling_event(own.event),
            )
            for own in found
            if code in (None, own.language)
        ]
        budgets = event_budgets(documents, "references" if words == "references" else {})

    def budget_of(key: Key) -> int | None:
        return words if isinstance(words, int) else budgets.get(key[0], {}).get(key[1])

    if unlimited := [key[0] for key in references if not budget_of(key)]:
        _without_budget(unlimited, summaries, references, settings)
    unreferenced = {s["event"] for s in summaries if (s["event"], s["language"]) not in references}
    if unreferenced and settings.common.needs_references:
        logger.warning(
            "No references for these events, so no scores: %s", some_of(sorted(unreferenced))
        )
    if not (rows := score_summaries(summaries, references, settings, budget_of, sources=articles)):
        raise PolysumError("No summary has a reference. Name the systems before `--references`.")
    if unscored := sorted(systems.keys() - {row["system"] for row in rows}):
        raise PolysumError(
            f"{systems[unscored[0]]}: none of its summaries is of an event and a language that "
            "have a reference."
        )
    return frame_of_rows(rows, settings)


def _without_budget(
    events: Sequence[str],
    summaries: Sequence[Row],
    references: Mapping[Key, Sequence[str]],
    settings: Scoring,
) -> None:
    if settings.truncate_words == "budget":
        raise PolysumError(
            f"--truncate-words budget: give the budget, with `--words`. There is none for "
            f"{some_of(events)}."
        )
    mark_long_systems(summaries, references, settings.common)


def _articles(
    sources: Sequence[Path],
    references: Sequence[CatalogEntry],
    encodings: Mapping[str, str],
    options: ListingOptions,
    scratch: Path,
) -> tuple[list[CatalogEntry], list[Path]]:
    """A file of lines follows the order of the references. Other events go by their names."""
    first, *others = sources
    if others or not (packed.is_plain_lines(first) or target_of(first)):
        return _listed(sources, encodings, options, scratch)
    in_lines = sorted(references, key=lambda own: own.line)
    names = list(dict.fromkeys(own.event for own in in_lines if own.kind == "reference"))
    file = LineFile(first, encodings["*"], given_language=options.language)
    return file.articles(names), [first]


def _read_articles(
    listed: Sequence[CatalogEntry], documents: Sequence[CatalogEntry]
) -> dict[Key, Event]:
    """References in lines may have no language, and then take the articles of their event."""
    wanted = {(own.event, own.language) for own in documents}
    own = [d for d in listed if wanted & {(d.event, d.language), (d.event, UNKNOWN_LANGUAGE)}]
    found = read_events(own, lambda error: logger.warning("%s Left out.", error))
    if not found:
        raise PolysumError(
            "A metric needs the articles, and these events have none. Give them with `--sources`."
        )
    return found | {(name, UNKNOWN_LANGUAGE): event for (name, _), event in found.items()}


def _listed(
    sources: Sequence[Path], encodings: Mapping[str, str], options: ListingOptions, scratch: Path
) -> tuple[list[CatalogEntry], list[Path]]:
    """The documents, and the places that they were read from."""
    if all(map(packed.is_plain_lines, sources)):
        return list_line_files(sources, encodings, options.language, options.columns), list(sources)
    ready, origins = list(sources), {}
    for at, source in enumerate(sources):
        if packed.is_packed(source):
            ready[at] = scratch / str(at)
            packed.unpack(source, ready[at])
            origins[ready[at]] = str(source)
    return list_documents(ready, encodings, replace(options, origins=origins)), ready
