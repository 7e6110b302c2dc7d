"""People's grades of summaries, from JSONL, CSV or TSV, with any texts that come with them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path
from statistics import fmean
from typing import Any

from polysum.core.errors import PolysumError, unknown
from polysum.core.languages import known_language
from polysum.core.records import Key
from polysum.datasets import text_tables
from polysum.datasets.lines import read_lines
from polysum.readers.common import dataset_rows, records
from polysum.readers.common.checks import clean_text
from polysum.readers.common.fields import key
from polysum.text.languages import UNKNOWN_LANGUAGE, language_code

# The usual names of each column, as `key` spells them. An earlier one wins.
_COLUMNS = {
    "event": "event topic documentid docid instanceid document doc id",
    "system": "system systemid peer model modelid summarizer",
    "language": "language lang",
    "summary": "summary prediction hypothesis candidate decoded output",
    "references": "references reference target",
    "sources": "sources source articles article documents text",
}
# These may hold numbers too.
_NO_GRADES = "length truelength words evaluator annotator rater judge worker index"
_NO_VALUE = "", "na", "n/a", "nan", "null", "-"
# MultiLing 2011 has a file for each language, such as `greekGrades.csv`.
_MULTILING = "Grades.csv"

# A system, a language and an event.
SummaryKey = tuple[str, str, str]


@dataclass
class Grades:
    # For each summary, the mean of each kind of grade over its graders.
    means: dict[SummaryKey, dict[str, float]] = field(default_factory=dict)
    summaries: dict[SummaryKey, str] = field(default_factory=dict)
    references: dict[Key, list[str]] = field(default_factory=dict)
    sources: dict[Key, list[str]] = field(default_factory=dict)


def read_grades(
    paths: Sequence[Path],
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
    language: str | None = None,
    kinds: Sequence[str] = (),
) -> Grades:
    """A row is a summary, or one grader's view of it. Without `kinds`, any number is a grade."""
    found, given = Grades(), defaultdict[SummaryKey, list[dict[str, float]]](list)
    for name in (columns or {}).keys() - _COLUMNS.keys():
        raise PolysumError(f"--column: {unknown('field', name, _COLUMNS)}")
    for path in (file for named in paths for file in _files(named)):
        usual = path.name.endswith(_MULTILING) and language_code(path.name[: -len(_MULTILING)])
        for label, row in _rows(path, encoding):
            own = _named(row, columns or {}, label)
            code = known_language(own["language"], label) if own["language"] else usual or language
            system, event = (clean_text(own[n], label).strip() for n in ("system", "event"))
            summary = system, code or UNKNOWN_LANGUAGE, event
            if language in (None, code):
                given[summary].append(_grades(row, columns or {}, kinds, label))
                _keep_texts(found, summary, own, label)
    for summary, rows in given.items():
        names = dict.fromkeys(name for row in rows for name in row)
        found.means[summary] = {n: fmean(row[n] for row in rows if n in row) for n in names}
    present = {name for own in found.means.values() for name in own}
    if lacking := [name for name in kinds if name not in present]:
        raise PolysumError(f"{paths[0]}: has no grades named {lacking[0]!r}.")
    if not present:
        raise PolysumError(
            f"{paths[0]}: has no grades{f' in {language}' if language else ''}. "
            "A row needs a system, an event and a number."
        )
    return found


def _files(path: Path) -> list[Path]:
    if not (found := sorted(path.rglob(f"*{_MULTILING}")) if path.is_dir() else [path]):
        raise PolysumError(f"{path}: is a folder without MultiLing's grades. Name a file.")
    if not path.exists():
        raise PolysumError(f"{path}: no such file.")
    return found


def _rows(path: Path, encoding: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if text_tables.is_table(path):
        header, body = text_tables.read_table(path, encoding)
        names = [name.strip().lower() for name in header]
        for number, row in enumerate(body, 2):
            if any(row):
                yield f"{path}, row {number}", dict(zip(names, row, strict=False))
        return
    for line in read_lines(path, encoding):
        if line.text:
            label = f"{path}, line {line.number}"
            yield label, records.parse_object(line.text, label)


def _named(row: Mapping[str, Any], columns: Mapping[str, str], label: str) -> dict[str, Any]:
    values = {key(name): value for name, value in row.items()}
    found = {}
    for name, usual in _COLUMNS.items():
        names = [key(columns[name])] if name in columns else usual.split()
        found[name] = next((values[own] for own in names if own in values), None)
    if lacking := [name for name in ("system", "event") if not found[name]]:
        raise PolysumError(
            f"{label}: names no {lacking[0]}. Say where it is, with `--column {lacking[0]}=NAME`."
        )
    return found


def _grades(
    row: Mapping[str, Any], columns: Mapping[str, str], kinds: Sequence[str], label: str
) -> dict[str, float]:
    """Those under `scores` or `grades`, or else the row's own numbers."""
    nested = row.get("scores", row.get("grades"))
    if isinstance(nested, dict):
        row = {name.lower(): value for name, value in nested.items()}
    others = {"", *" ".join([_NO_GRADES, *_COLUMNS.values()]).split(), *map(key, columns.values())}
    found = {}
    for name in kinds or (name for name in row if key(name) not in others):
        try:
            numbers = list(_numbers(row.get(name)))
        except (TypeError, ValueError):
            if kinds or isinstance(nested, dict):
                raise PolysumError(f"{label}: `{name}` is not a number.") from None
            continue
        if numbers:
            found[name] = fmean(numbers)
    return found


def _numbers(given: Any) -> Iterable[float]:
    """A list has a grade from each grader. A spreadsheet may write `3,5`."""
    for each in given if isinstance(given, list) else [given]:
        if each is not None and str(each).strip().lower() not in _NO_VALUE:
            if not isfinite(number := float(each.replace(",", ".") if type(each) is str else each)):
                raise ValueError(each)
            yield number


def _keep_texts(grades: Grades, summary: SummaryKey, row: Mapping[str, Any], label: str) -> None:
    """An event's references and sources need stand in only one of its rows."""
    system, language, event = summary
    if row["summary"] is not None:
        text = clean_text(row["summary"], label).strip()
        if grades.summaries.setdefault(summary, text) != text:
            raise PolysumError(f"{label}: {system} already has another summary of {event}.")
    texts = dataset_rows.parse_row(
        {"documents": row["sources"] or "", "references": row["references"]}, {}, label
    )
    if texts.references:
        grades.references.setdefault((event, language), [own.strip() for own in texts.references])
    if articles := [own["text"] for own in texts.articles if own.get("text")]:
        grades.sources.setdefault((event, language), articles)
