"""A small run's tables, written out so that the tests know what the page must show."""

import datetime
from itertools import groupby

import yaml

from polysum.core import tables
from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.settings import Scoring
from polysum.report.events import Batch
from polysum.report.page import Run

MARKUP = """</script><script>document.title = 'ran'</script><img src="x.png"> & 'so' on"""
ODD_SYSTEM = "=<b>best"
SCORING = Scoring(baseline="lead")
SCHEMAS = {
    "articles": tables.ARTICLES,
    "sentences": tables.SENTENCES,
    "summaries": tables.SUMMARIES,
    "references": tables.REFERENCES,
    "links": tables.LINKS,
    "scores": tables.SCORES,
}

# By event and language, the title and the sentences of the one article.
TEXTS = {
    ("flood", "ar"): ("فيضان في المدينة", ["ارتفع النهر ليلا.", "أغلقت المدارس وتوقفت الحافلات."]),
    ("flood", "en"): (
        "Town floods",
        ["The river rose at night.", "Schools closed.", "Buses stopped.", "More rain is due."],
    ),
    ("vote", "ar"): ("نتيجة التصويت", ["صوت المجلس أمس.", "فاز الاقتراح."]),
    ("vote", "en"): (MARKUP, ["The council voted yesterday.", f"A banner read {MARKUP}."]),
    ("zoo", "en"): ("Café opens at the zoo", ["A café opened.", "It sells tea."]),
}
LINKS = {"flood": [([0], [0]), ([1], [1, 2]), ([], [3])], "vote": [([0], [0]), ([1], [1])]}
# `lead` takes the first sentence and `last` the last. The odd one is an outside system.
RECALL = {"lead": 0.25, "last": 0.5, ODD_SYSTEM: 0.125}
BONUS = {"flood": 0.0, "vote": 0.03, "zoo": 0.06}


def write_batch(folder, rows):
    """`rows` yields a kind of table, and a row of it."""
    files = {}
    for kind, held in groupby(sorted(rows, key=lambda row: row[0]), key=lambda row: row[0]):
        files[kind] = [folder / f"{kind}.parquet"]
        tables.write_rows(files[kind][0], SCHEMAS[kind], (row for _, row in held))
    return Batch(**files)


def run_of(folder, batches, **more):
    write_tables([path for batch in batches for path in batch.scores], folder, SCORING, seed=0)
    return Run(
        "trial",
        100,
        yaml.safe_dump(more.pop("settings", {})),
        batches,
        folder / "leaderboard.tsv",
        **more,
    )


def small_run(folder, scored=True, **more):
    batches = [
        write_batch(folder / events[0], (row for name in events for row in _rows(name, scored)))
        for events in (["vote", "zoo"], ["flood"])
    ]
    return run_of(folder, batches, **more)


def _rows(event, scored):
    for sources, targets in LINKS.get(event, []):
        link = {"event": event, "article": "a", "source": "ar", "target": "en"}
        yield "links", link | {"source_positions": sources, "target_positions": targets}
    for language in (language for name, language in TEXTS if name == event):
        title, texts = TEXTS[event, language]
        key = {"event": event, "language": language}
        yield "articles", key | {"article": "a", "title": title, "date": datetime.date(2024, 3, 1)}
        sentences = [
            {"article": "a", "position": at, "paragraph": at // 2, "text": text}
            for at, text in enumerate(texts)
        ]
        yield from (("sentences", key | sentence) for sentence in sentences)
        for system, picks in {
            "lead": sentences[:1],
            "last": sentences[-1:],
            ODD_SYSTEM: [],
        }.items():
            text = picks[0]["text"] if picks else MARKUP
            summary = key | {"system": system, "note": ""}
            yield "summaries", summary | {"text": text, "sentences": picks, "scored": True}
            for metric, share in {"rouge2_recall": 1, "memog": 0.5}.items() if scored else ():
                value = share * (RECALL[system] + BONUS[event])
                yield "scores", summary | {"metric": metric, "value": value, "references": 2}
        for name in "xy" if scored else "":
            yield "references", key | {"reference": name, "text": f"Reference {name} of {event}."}
