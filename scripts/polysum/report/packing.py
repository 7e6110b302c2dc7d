"""A batch of events as a folder of parts, with an index from which the page is written."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import fmean

import pyarrow as pa

from polysum.core import tables
from polysum.core.event_tables import load_events
from polysum.core.files import Files, replacing
from polysum.core.tables import Row
from polysum.core.variants import split_seed
from polysum.evaluation.fairness import joined
from polysum.report.events import EventRows, event_record
from polysum.report.index import INDEX, Index
from polysum.report.parts import as_json, write_part

# A part of events is closed once it has this many characters, which unpack in an instant.
_PART_CHARACTERS = 1_000_000


def pack_events(files: Files, folder: Path, full_text: bool = True) -> None:
    """`files` has one batch's articles and sentences, and whichever other tables there are."""
    events = _read(files)
    columns = _score_columns([*events.values()])
    events = {name: _first_seeds(event) for name, event in events.items()}
    summaries = [row for event in events.values() for row in event.summaries]
    headlines = [
        [(own.language, [article.title for article in own.articles]) for own in event.versions]
        for event in events.values()
    ]
    with replacing(folder) as scratch:
        scratch.mkdir()
        parts = dict(_write_records(events, scratch, full_text))
        index = Index(
            events=[(name, _titles(event), parts[name]) for name, event in events.items()],
            headlines=write_part(scratch, as_json(headlines)),
            scores=write_part(scratch, as_json(columns)),
            articles=Counter(
                own.language for e in events.values() for own in e.versions for _ in own.articles
            ),
            systems=sorted({row["system"] for row in summaries}),
            languages=sorted({row["language"] for row in summaries}),
            traced=sorted({(r["system"], r["language"]) for r in summaries if r["sentences"]}),
            links=_link_counts([*events.values()]),
        )
        (scratch / INDEX).write_text(json.dumps(vars(index)), encoding="ascii")


def _read(files: Files) -> dict[str, EventRows]:
    def by_event(kind: str, schema: pa.Schema) -> dict[str, list[Row]]:
        grouped = defaultdict(list)
        for row in tables.read_rows(files.get(kind, []), schema):
            grouped[row.pop("event")].append(row)
        return grouped

    kinds = [
        by_event("summaries", tables.SUMMARIES),
        by_event("references", tables.REFERENCES),
        by_event("links", tables.LINKS),
        by_event("scores", tables.SCORES),
    ]
    events = load_events(files["articles"], files["sentences"])
    return {
        name: EventRows([events[key] for key in keys], *(rows[name] for rows in kinds))
        for name, keys in groupby(sorted(events), key=lambda key: key[0])
    }


def _first_seeds(event: EventRows) -> EventRows:
    """Of a system's runs the page shows the one with the lowest seed, under the system's name."""
    seeds: dict[str, set[int]] = defaultdict(set)
    for system, seed in (split_seed(row["system"]) for row in event.summaries):
        seeds[system] |= set() if seed is None else {seed}

    def shown(rows: Sequence[Row]) -> Iterator[Row]:
        for row in rows:
            system, seed = split_seed(row["system"])
            if seed is None:
                yield row
            elif seed == min(seeds[system]):
                note = joined(f"seed {seed}, of {len(seeds[system])} seeds", row["note"])
                yield row | {"system": system, "note": note}

    return replace(event, summaries=[*shown(event.summaries)], scores=[*shown(event.scores)])


def _write_records(
    events: Mapping[str, EventRows], folder: Path, full_text: bool
) -> Iterator[tuple[str, str]]:
    """Each event's name, and the part that holds it."""
    held, last = dict[str, str](), max(events, default=None)
    for name, event in events.items():
        held[name] = as_json({"name": name} | event_record(event, full_text))
        if name == last or sum(map(len, held.values())) > _PART_CHARACTERS:
            part = write_part(folder, f"[{','.join(held.values())}]")
            yield from ((name, part) for name in held)
            held = {}


def _titles(event: EventRows) -> dict[str, str]:
    return {own.language: own.articles[0].title for own in event.versions}


def _score_columns(events: Sequence[EventRows]) -> list[object]:
    """A metric, a system, a language, and each event's value or null. Seeds are averaged."""
    columns: dict[tuple[str, str, str], list[float | None]] = defaultdict(
        lambda: [None] * len(events)
    )
    for at, event in enumerate(events):
        runs = defaultdict(list)
        for row in event.scores:
            runs[row["metric"], split_seed(row["system"])[0], row["language"]].append(row["value"])
        for key, values in runs.items():
            columns[key][at] = round(fmean(values), 6)
    return [[*key, values] for key, values in columns.items()]


def _link_counts(events: Sequence[EventRows]) -> dict[str, dict[str, int]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for event in events:
        for row in event.links:
            sizes = len(row["source_positions"]), len(row["target_positions"])
            kind = "unlinked" if 0 in sizes else "one_to_one" if sizes == (1, 1) else "merged"
            counts[f"{row['source']}+{row['target']}"][kind] += sum(sizes)
        for source, target, _ in {(r["source"], r["target"], r["article"]) for r in event.links}:
            counts[f"{source}+{target}"]["articles"] += 1
    return dict(counts)
