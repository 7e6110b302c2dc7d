"""Finished summaries of a whole test set, scored outside any workflow."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import pandas as pd
import pyarrow as pa

from polysum.core.errors import PolysumError
from polysum.core.records import Key
from polysum.core.tables import SCORES, Row
from polysum.core.task import length_in_words
from polysum.evaluation.leaderboard import frame_of
from polysum.evaluation.scores import outside_summary, score_summaries
from polysum.evaluation.settings import UNKNOWN_LANGUAGE, Scoring
from polysum.events import packed
from polysum.events.budgets import event_budgets
from polysum.events.catalog import Hints, list_documents
from polysum.events.documents import Document, in_order, read_document
from polysum.events.filenames import some_of
from polysum.events.layouts import known_language
from polysum.events.outside import list_line_files, list_summaries

logger = logging.getLogger(__name__)

# Without a budget, a system is warned of at this many times the references' length.
LONG = 1.5


def score_test_set(
    systems: Mapping[str, Path],
    sources: Sequence[Path],
    settings: Scoring,
    language: str | None = None,
    words: int | str | None = None,
    encoding: str = "utf-8",
) -> pd.DataFrame:
    """Rows of `tables.SCORES`. With no `systems`, those of the participants in the `sources`."""
    if words not in (None, "references") and not (isinstance(words, int) and words > 0):
        raise PolysumError(f"--words: must be 1 or more, or `references`, not {words!r}.")
    code, encodings = language and known_language(language, "--language"), {"*": encoding}
    with TemporaryDirectory(prefix="polysum-") as scratch:
        documents = _listed(sources, encodings, code, Path(scratch))
        found = [] if systems else in_order(documents, "summary")
        for name, path in systems.items():
            found += list_summaries(name, path, encodings, documents)
        references: dict[Key, list[str]] = defaultdict(list)
        for own in in_order(documents, "reference"):
            references[own.event, own.language].append(read_document(own))
        summaries = [
            outside_summary(own.name, own.language, own.event, read_document(own), not systems)
            for own in found
            if code in (None, own.language)
        ]
        budgets = event_budgets(documents, "references" if words == "references" else {})

    def budget_of(key: Key) -> int | None:
        return words if isinstance(words, int) else budgets.get(key[0], {}).get(key[1])

    if not (words or budgets):
        if settings.truncate_words == "budget":
            raise PolysumError("--truncate-words budget: give the budget, with `--words`.")
        if not (settings.truncate_words or settings.truncate_bytes):
            _warn_of_long_systems(summaries, references)
    if strays := sorted(
        {s["event"] for s in summaries if (s["event"], s["language"]) not in references}
    ):
        logger.warning("No references for these events, so no scores: %s", some_of(strays))
    if not (rows := score_summaries(summaries, references, settings, budget_of, is_checked=False)):
        raise PolysumError("No summary has a reference. Name the systems before `--references`.")
    return frame_of([pa.Table.from_pylist(rows, SCORES)])


def _listed(
    sources: Sequence[Path], encodings: Mapping[str, str], language: str | None, scratch: Path
) -> list[Document]:
    if all(map(packed.is_plain_lines, sources)):
        return list_line_files(sources, encodings, language or UNKNOWN_LANGUAGE)
    ready, origins = list(sources), {}
    for at, source in enumerate(sources):
        if packed.is_packed(source):
            ready[at] = scratch / str(at)
            packed.unpack(source, ready[at])
            origins[ready[at]] = str(source)
    hints = Hints(origins=origins, language=language, needs_articles=False)
    return list_documents(ready, encodings, hints)


def _warn_of_long_systems(
    summaries: Sequence[Row], references: Mapping[Key, Sequence[str]]
) -> None:
    lengths = defaultdict(list)
    for own in summaries:
        lengths[own["system"]].append(length_in_words(own["text"], own["language"]))
    usual = fmean(
        [length_in_words(t, key[1]) for key, own in references.items() for t in own] or [1]
    )
    for system, each in lengths.items():
        if fmean(each) > LONG * usual:
            logger.warning(
                "%s: its summaries are %.1f times as long as the references, which wins recall. "
                "Give the budget with `--words`, or truncate.",
                *(system, fmean(each) / usual),
            )
