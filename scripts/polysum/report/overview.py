"""What a run holds: its events, articles, languages and systems."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from polysum import tables
from polysum.report.batches import Batch
from polysum.tables import Row
from polysum.text.languages import is_right_to_left, language_name


@dataclass(frozen=True)
class Overview:
    events: int
    articles: int
    # `summarized` is false for a language that is only read, as a view.
    languages: list[Row]
    # `traced` is false for an outside system, whose sentences have no known source.
    systems: list[Row]


def overview(batches: Sequence[Batch]) -> Overview:
    articles: Counter[str] = Counter()
    events, systems, traced, summarized = set(), set(), set(), set()
    for batch in batches:
        for row in _columns(batch.articles, tables.ARTICLES, ["event", "language"]):
            events.add(row["event"])
            articles[row["language"]] += 1
        for row in _columns(batch.summaries, tables.SUMMARIES, ["system", "language", "sentences"]):
            systems.add(row["system"])
            if row["sentences"]:
                traced.add(row["system"])
                summarized.add(row["language"])
    return Overview(
        len(events),
        articles.total(),
        [_language(code, code in summarized or not summarized) for code in sorted(articles)],
        [{"name": name, "traced": name in traced} for name in sorted(systems)],
    )


def _language(code: str, summarized: bool) -> Row:
    direction = "rtl" if is_right_to_left(code) else "ltr"
    return {"code": code, "name": language_name(code), "dir": direction, "summarized": summarized}


def _columns(paths: Sequence[Path], schema: pa.Schema, names: list[str]) -> list[Row]:
    read = (tables.open_table(path, schema).read(names) for path in paths)
    return [row for table in read for row in table.to_pylist()]
