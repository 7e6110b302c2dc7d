"""The scores of the summaries that people have graded, to be set beside their grades."""

import logging
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from polysum.core.counting import some_of
from polysum.core.errors import PolysumError
from polysum.core.records import Event, Key
from polysum.core.tables import SCORE_KEY, SUMMARY_KEY
from polysum.core.tsv import as_text
from polysum.datasets.grades import Grades
from polysum.datasets.one_event import event_from_texts
from polysum.evaluation.leaderboard import frame_of_rows
from polysum.evaluation.outside import outside_summary
from polysum.evaluation.scores import score_summaries
from polysum.evaluation.settings import Scoring
from polysum.text.languages import UNKNOWN_LANGUAGE

logger = logging.getLogger(__name__)

# The summary's length stands among the metrics, since a good one must do better than that.
LENGTH = "(length)"


def score_graded(grades: Grades, settings: Scoring) -> pd.DataFrame:
    """Rows of `tables.SCORES`, from the texts that came with the grades."""
    options, summaries, copies = settings.common, [], []
    for needed, held, name in (
        (options.needs_references, grades.references, "references"),
        (options.needs_sources, grades.sources, "sources"),
    ):
        if needed and not held:
            raise PolysumError(f"A metric needs {name}, and the grades come with none.")
    for (system, language, event), text in grades.summaries.items():
        if options.needs_references and text in grades.references.get((event, language), ()):
            copies.append(system)
        else:
            summaries.append(outside_summary(system, language, event, text, False))
    if copies:
        left_out = "Left out %d summaries that are also their event's reference, by %s."
        logger.warning(left_out, len(copies), some_of(sorted({*copies})))
    sources = {
        key: _event(key, own) for key, own in grades.sources.items() if options.needs_sources
    }
    rows = score_summaries(summaries, grades.references, settings, sources=sources)
    return frame_of_rows(rows, settings)


def _event(key: Key, texts: Sequence[str]) -> Event:
    try:
        return event_from_texts(texts, None if key[1] == UNKNOWN_LANGUAGE else key[1])
    except PolysumError as error:
        raise PolysumError(f"Event {key[0]}: {error}") from None


def read_scores(path: Path) -> pd.DataFrame:
    """The `scores.tsv` of the workflow or of `evaluate`."""
    types = dict.fromkeys(SCORE_KEY, str) | {"value": float}
    try:
        frame = pd.read_csv(path, sep="\t", usecols=[*types], dtype=types, keep_default_na=False)
    except ValueError as error:
        raise PolysumError(f"{path}: is not a scores.tsv: {error}") from None
    if frame.duplicated(SCORE_KEY).any():
        raise PolysumError(f"{path}: has two values of one metric for one summary.")
    # The table guards a name such as `=best` from spreadsheets with an apostrophe.
    return frame.assign(**{column: frame[column].map(_unguarded) for column in SUMMARY_KEY})


def _unguarded(name: str) -> str:
    return name[1:] if as_text(name[1:]) == name else name


def side_by_side(
    scores: pd.DataFrame, grades: Grades, without: Sequence[str] = ()
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The scores and the grades of the summaries that have both, with a row for each."""
    values = scores.astype({"metric": str}).pivot(
        index=SUMMARY_KEY, columns="metric", values="value"
    )
    if "length" in scores:
        values[LENGTH] = scores.groupby(SUMMARY_KEY)["length"].first()
    graded = pd.DataFrame(grades.means.values(), pd.MultiIndex.from_tuples(grades.means))
    graded = graded.rename_axis(SUMMARY_KEY)
    systems = sorted(graded.index.unique("system"))
    if unknown := [name for name in without if name not in systems]:
        raise PolysumError(f"--without: no {unknown[0]!r} among {some_of(systems)}.")
    graded = graded.drop(list(without), level="system")
    languages = [own.index.unique("language") for own in (values, graded)]
    if list(languages[1]) == [UNKNOWN_LANGUAGE] and len(languages[0]) == 1:
        graded = graded.rename(index={UNKNOWN_LANGUAGE: languages[0][0]}, level="language")
    if list(languages[0]) == [UNKNOWN_LANGUAGE] and len(languages[1]) == 1:
        values = values.rename(index={UNKNOWN_LANGUAGE: languages[1][0]}, level="language")
    both, lacking = graded.index.intersection(values.index), graded.index.difference(values.index)
    if both.empty:
        examples = (", ".join(next(iter(own.index), ["none"])) for own in (graded, values))
        raise PolysumError(
            "No summary has both a grade and a score. They must agree in system, language and "
            "event, and the first grade is of ({}), the first score of ({}).".format(*examples)
        )
    if len(lacking):
        names = some_of(sorted(lacking.unique("system")))
        logger.warning("%d graded summaries have no score, by %s.", len(lacking), names)
    return values.loc[both], graded.loc[both]
