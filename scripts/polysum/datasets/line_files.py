"""Lists what files of lines hold: polysum's JSONL, data sets' rows, and line-aligned files."""

import json
import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from polysum.core.counting import some_of
from polysum.core.errors import OnError, PolysumError, stop, tolerated
from polysum.core.languages import known_language
from polysum.datasets import layouts, text_tables
from polysum.datasets.aligned import target_of
from polysum.datasets.documents import (
    CELL,
    JSONL,
    ROW,
    SOURCE_LINE,
    TEXT_LINE,
    CatalogEntry,
    checked,
    digest,
)
from polysum.datasets.lines import Line, read_lines
from polysum.readers.common import dataset_rows, records
from polysum.readers.common.checks import UNPACKED_BYTES
from polysum.readers.common.fields import ROW_FIELDS, warn_of_missing
from polysum.readers.common.parquet_rows import json_lines
from polysum.text.date_order import in_order, place_of_day

logger = logging.getLogger(__name__)

# A data set's language is that of most of its first lines.
_SAMPLE = 20


@dataclass(frozen=True)
class LineFile:
    path: Path
    encoding: str
    origin: str = ""
    columns: Mapping[str, str] | None = None
    # The user's default language, for rows that name none.
    given_language: str | None = None
    # It is called for each line that cannot be read.
    on_error: OnError = stop

    def documents(self) -> Iterator[CatalogEntry]:
        return self._aligned() if target_of(self.path) else self._json()

    def texts(
        self, kind: str, name: str, language: str, events: Sequence[str]
    ) -> list[CatalogEntry]:
        """A reference or a summary for each event, from its line. An empty name passes one over."""
        if text_tables.is_table(self.path):
            return self._cells(kind, name, language, events)
        slots = list(self.slots(self.on_error))
        while len(slots) > len(events) and slots[-1] and not slots[-1].text:
            slots.pop()
        self._check_plain([line.text for line in slots if line and line.text])
        if len(slots) != len(events):
            raise self._unequal(len(slots), len(events))
        return [
            self._document(layouts.Role(kind, event, language, name), line, TEXT_LINE)
            for event, line in zip(events, slots, strict=True)
            if event and line and (line.text or kind == "summary")
        ]

    def articles(self, events: Sequence[str] = ()) -> list[CatalogEntry]:
        """The articles of each event, from its line. Without `events`, the lines name them."""
        lines = [line for line in self.slots(stop) if line]
        while len(lines) > len(events) and not lines[-1].text:
            lines.pop()
        if events and len(lines) != len(events):
            raise self._unequal(len(lines), len(events))
        names = events or [self.event_at(line.number) for line in lines]
        rows = (
            (dataset_rows.Row(dataset_rows.split_articles(line.text), [], name), line)
            for name, line in zip(names, lines, strict=True)
        )
        return [own for row, line in rows for own in self._row(row, line, SOURCE_LINE)]

    def slots(self, on_error: OnError, is_aligned: bool = True) -> Iterator[Line | None]:
        """Every line, with None for one that cannot be read, so that the rest keep their places."""
        faults: list[PolysumError] = []
        for line in chain(read_lines(self.path, self.encoding, is_aligned, faults.append), [None]):
            while faults:
                on_error(faults.pop(0))
                yield None
            if line:
                yield line

    def column(self, kind: str) -> text_tables.Column:
        return text_tables.read_column(self.path, self.encoding, kind, self.columns or {})

    def _cells(
        self, kind: str, name: str, language: str, events: Sequence[str]
    ) -> list[CatalogEntry]:
        """Rows go by their `id` if those are the events' names, and otherwise by their order."""
        column = self.column(kind)
        if len(column.texts) != len(events):
            raise PolysumError(
                f"{self._label}: has {len(column.texts):,} rows below its header, and there are "
                f"{len(events):,} events. It must have a row for each."
            )
        named = column.ids if set(column.ids) == set(events) else events
        return [
            replace(
                self._document(layouts.Role(kind, event, language, name), Line(at, 0, text), CELL),
                columns={"summary": column.name},
            )
            for at, (event, text) in enumerate(zip(named, column.texts, strict=True), 1)
            if event and (text or kind == "summary")
        ]

    def _unequal(self, lines: int, events: int) -> PolysumError:
        return PolysumError(
            f"{self._label}: has {lines:,} lines, and there are {events:,} events. "
            "It must have a line for each, in their order."
        )

    def _check_plain(self, texts: Sequence[str]) -> None:
        if _are_json(texts, self.path):
            raise PolysumError(
                f"{self._label}: its lines are JSON, and here each must be a plain text. "
                "Write the field with the summary to a text file."
            )

    def event_at(self, number: int) -> str:
        return f"{self.path.name.partition('.')[0]}-{number}"

    def _json(self) -> Iterator[CatalogEntry]:
        unknown, in_rows, dates = set[str](), set[str](), dict[int, str]()
        found: list[CatalogEntry] = []
        for line in read_lines(self.path, self.encoding, on_error=self.on_error):
            with tolerated(self.on_error):
                found += list(self._json_line(line, unknown, in_rows, dates)) if line.text else ()
        day = place_of_day(dates.values())
        for own in found:
            date = dates.get(own.line, "")
            yield own if in_order(date, day) == date else replace(own, day_place=day)
        if in_rows and self.columns:
            named = [field for field, name in self.columns.items() if name.lower() in in_rows]
            warn_of_missing(self._label, self.columns, ROW_FIELDS, named)
        if unknown:
            names = some_of(sorted(map(repr, unknown)))
            logger.warning("%s: unused fields: %s", self._label, names)

    def _json_line(
        self, line: Line, unknown: set[str], in_rows: set[str], dates: dict[int, str]
    ) -> Iterator[CatalogEntry]:
        label, columns = f"{self._label}, line {line.number}", self.columns or {}
        fields = records.parse_object(line.text, label)
        if dataset_rows.is_row(fields, columns):
            in_rows.update(fields)
            yield from self._row(dataset_rows.parse_row(fields, columns, label), line, ROW)
            return
        own = records.checked_fields(fields, label)
        dates[line.number] = own.get("date", "")
        unknown.update(fields.keys() - records.KNOWN)
        language = known_language(own["language"], label)
        budget = records.budget_of(own.get("budget", ""), label)
        role = layouts.Role(own["kind"], own["event"], language, own["article"], budget)
        yield self._document(role, line, JSONL, len(own["text"]))

    def _aligned(self) -> Iterator[CatalogEntry]:
        events = []
        for line in self.slots(self.on_error):
            if line:
                row = dataset_rows.Row(dataset_rows.split_articles(line.text), [])
                yield from self._row(row, line, SOURCE_LINE)
            events.append(self.event_at(line.number) if line else "")
        target = target_of(self.path)
        if target and target.exists():
            origin = self.origin and self.origin.removesuffix(self.path.name) + target.name
            references = replace(self, path=target, origin=origin)
            yield from references.texts("reference", "1", self._language, events)

    def _row(self, row: dataset_rows.Row, line: Line, markup: str) -> Iterator[CatalogEntry]:
        label = f"{self._label}, line {line.number}"
        language = known_language(row.language, label) if row.language else self._language
        event = row.id or self.event_at(line.number)
        texts = {
            "article": [each.get("text", "") for each in row.articles],
            "reference": row.references,
        }
        for kind, own in texts.items():
            for number, text in enumerate(own, 1):
                role = layouts.Role(kind, event, language, str(number), row.budget)
                yield self._document(role, line, markup, len(text))
        if row.query:
            topic = self._document(layouts.Role("topic", event, language, "query"), line, markup)
            yield replace(topic, query=row.query)

    def _document(self, role: layouts.Role, line: Line, markup: str, size: int = 0) -> CatalogEntry:
        role = checked(role, f"{self._label}, line {line.number}")
        where = str(self.path), self.encoding, digest(line.text.encode()), markup, self.origin
        columns = dict(self.columns or {}) if markup == ROW else {}
        position = line.number, line.place, size or len(line.text)
        return CatalogEntry(*role[:4], *where, columns, *position, role.budget)

    @cached_property
    def _language(self) -> str:
        if self.given_language:
            return self.given_language
        from polysum.text.detection import detect_language  # Few listings need to wait for it.

        lines = read_lines(self.path, self.encoding, on_error=lambda _: None)
        texts = filter(None, map(self._sample, lines))
        votes = Counter(detect_language(text, guess=True) for text in islice(texts, _SAMPLE))
        if found := [language for language, _ in votes.most_common() if language]:
            return found[0]
        raise PolysumError(f"{self._label}: its language is unclear. Give it in `languages`.")

    def _sample(self, line: Line) -> str:
        if target_of(self.path) or not line.text.lstrip().startswith("{"):
            return line.text
        label = f"{self._label}, line {line.number}"
        with suppress(PolysumError):
            row = dataset_rows.parse_row(
                records.parse_object(line.text, label), self.columns or {}, label
            )
            return " ".join(article.get("text", "") for article in row.articles)
        return ""

    @property
    def _label(self) -> str:
        return self.origin or str(self.path)


def defines_events(path: Path, encoding: str, columns: Mapping[str, str]) -> bool:
    """Whether a file names events itself, though it may lie where one event's articles would."""
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        lines = json_lines(path, str(path), UNPACKED_BYTES)
    elif suffix in (".jsonl", ".ndjson"):
        lines = (line.text for line in read_lines(path, encoding, on_error=lambda _: None))
    else:
        return suffix in (".source", ".src")
    for line in islice(filter(None, lines), _SAMPLE):
        with suppress(PolysumError):
            fields = records.parse_object(line, str(path))
            return "event" in fields or dataset_rows.is_row(fields, columns)
    return False


def _are_json(lines: Sequence[str], path: Path) -> bool:
    """Whether the lines are JSON. A lone quoted line counts only in a file with a JSON suffix."""
    with suppress(ValueError, RecursionError):
        if lines and isinstance(json.loads(lines[0]), dict | list):
            return True
        are_strings = all(isinstance(json.loads(line), str) for line in lines)
        return are_strings and (len(lines) > 1 or "json" in path.suffix.lower())
    return False
