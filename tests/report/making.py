"""A small run's tables, written out so that the tests know what the page must show."""

import datetime
from itertools import groupby, product

import yaml

from polysum.core import tables
from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.settings import Scoring
from polysum.report.packing import pack_events
from polysum.report.page import Run

MARKUP = """</script><script>document.title = 'ran'</script><img src="x.png"> & 'so' on"""
ODD_SYSTEM = "=<b>best"
SCORING = Scoring(baseline="lead", metrics=["rouge2", "memog"])
SCHEMAS = {
    "articles": tables.ARTICLES,
    "sentences": tables.SENTENCES,
    "summaries": tables.SUMMARIES,
    "references": tables.REFERENCES,
    "links": tables.LINKS,
    "scores": tables.SCORES,
}

ROSE = {"en": "The river flooded the old town bridge.", "ar": "غمر النهر جسر المدينة القديم."}
ECHO = {
    "en": "On Friday the river flooded the old town bridge again.",
    "ar": "غمر النهر جسر المدينة القديم يوم الجمعة.",
}
RAIN = {"en": "More rain is due.", "ar": "يتوقع مزيد من المطر."}
SHUT = {"en": ["Schools closed.", "Buses stopped."], "ar": ["أغلقت المدارس وتوقفت الحافلات."]}
TITLE = {"en": "Town floods", "ar": "فيضان في المدينة"}
# Enough that an article, and a summary of it, must scroll.
FILLER = {
    "en": [f"Gauge {number} stood at its usual mark for all of that week." for number in range(60)],
    "ar": [f"بقي المقياس {number} عند مستواه المعتاد طوال ذلك الأسبوع." for number in range(60)],
}
# By event, language and article: the title and the sentences. Arabic lacks the earliest article.
TEXTS = {
    ("flood", "en", "early"): ("The mayor’s warning: DÉLUGE", ["A secret warning was given."]),
    **{
        ("flood", code, "main"): (TITLE[code], [ROSE[code], *SHUT[code], *FILLER[code], RAIN[code]])
        for code in ("ar", "en")
    },
    ("flood", "en", "late"): ("The day-after", [ECHO["en"]]),
    ("flood", "ar", "late"): ("أَضْرَار الجسر", [ECHO["ar"]]),
    ("vote", "ar", "main"): ("نتيجة التصويت", ["صوت المجلس أمس.", "فاز الاقتراح."]),
    ("vote", "en", "main"): (MARKUP, ["The council voted yesterday.", f"A banner read {MARKUP}."]),
    ("zoo", "en", "main"): ("Café opens at the zoo", ["A café opened.", "It sells tea."]),
}
DAYS = {"early": 1, "main": 2, "late": 3}
ORIGINS = {
    "flood": {
        "outlet": "Valley Post",
        "url": "https://ann:pw@post.example/a",
        "time": "21:40:00+01:00",
    },
    "vote": {"outlet": MARKUP, "url": f"https://post.example/{MARKUP}"},
    "zoo": {"outlet": "Zoo News", "url": "javascript:document.title='ran'"},
}
# Arabic positions, English positions and the probability.
LINKS = {
    "flood": [
        ([0], [0], 1.0),
        ([1], [1, 2], 0.95),
        *(([at], [at + 1], 1.0) for at in range(2, 62)),
        ([62], [63], 0.6),
    ],
    "vote": [([0], [0], 1.0), ([1], [], 0.9), ([], [1], 0.9)],
}
# `lead` takes the first 12 sentences of `main` or else one, and `last` the last. The odd one is an
# outside system.
RECALL = {
    "lead": {"flood": 0.25, "vote": 0.25, "zoo": 0.25},
    "last": {"flood": 0.75, "vote": 0.125, "zoo": 0.5},
    ODD_SYSTEM: {"flood": 0.125, "vote": 0.125, "zoo": 0.125},
}
REFERENCE = {"en": "A river flooded some town.", "ar": "لقد غمر النهر كل المدينة."}


def write_batch(folder, rows):
    """`rows` yields a kind of table, and a row of it."""
    files = {}
    for kind, held in groupby(sorted(rows, key=lambda row: row[0]), key=lambda row: row[0]):
        files[kind] = [folder / f"{kind}.parquet"]
        tables.write_rows(files[kind][0], SCHEMAS[kind], (row for _, row in held))
    return files


def with_a_grid(rows):
    """`last` runs at three widths and two depths, with two seeds that differ by 0.02."""
    for kind, row in rows:
        if row.get("system") != "last":
            yield kind, row
            continue
        for width, depth, seed in product((2, 10, 30), (1, 2), (3, 4)):
            gain = {"value": row.get("value", 0) + width * depth / 500 + 0.02 * (seed - 3)}
            yield kind, row | gain | {"system": f"last@width={width}@depth={depth}@seed={seed}"}


def small_batches(folder, scored=True, vary=iter):
    return [
        write_batch(folder / events[0], vary(row for e in events for row in _rows(e, scored)))
        for events in (["vote", "zoo"], ["flood"])
    ]


def small_run(folder, scored=True, full_text=True, settings=None, vary=iter, **more):
    batches = small_batches(folder, scored, vary)
    packed = [folder / f"report-events/batch{number}" for number in range(len(batches))]
    for files, own in zip(batches, packed, strict=True):
        pack_events(files, own, full_text)
    write_tables(
        [path for files in batches for path in files.get("scores", [])], folder, SCORING, 0
    )
    return Run("trial", 100, yaml.safe_dump(settings or {}), packed, folder, SCORING, **more)


def _rows(event, scored):
    for sources, targets, probability in LINKS.get(event, []):
        link = {"event": event, "article": "main", "source": "ar", "target": "en"}
        positions = {"source_positions": sources, "target_positions": targets}
        yield "links", link | positions | {"probability": probability}
    for (name, language, article), (title, texts) in TEXTS.items():
        if name != event:
            continue
        key, date = {"event": event, "language": language}, datetime.date(2024, 3, DAYS[article])
        yield "articles", key | {"article": article, "title": title, "date": date} | ORIGINS[event]
        sentences = [
            {"article": article, "position": at, "paragraph": at // 2, "text": text}
            for at, text in enumerate(texts)
        ]
        yield from (("sentences", key | sentence) for sentence in sentences)
        if article == "main":
            yield from _summaries(key, sentences, scored)


def _summaries(key, sentences, scored):
    lead = sentences[: 12 if key["event"] == "flood" else 1]
    for system, picks in {"lead": lead, "last": sentences[-1:], ODD_SYSTEM: []}.items():
        text = "\n".join(pick["text"] for pick in picks) or MARKUP
        summary = key | {"system": system, "note": ""}
        yield "summaries", summary | {"text": text, "sentences": picks, "scored": True}
        shares = {"rouge2_recall": 1, "rouge2_precision": 0.25, "memog": 0.5}
        for metric, share in shares.items() if scored else ():
            value = share * RECALL[system][key["event"]]
            yield "scores", summary | {"metric": metric, "value": value, "references": 2}
    texts = {"x": REFERENCE[key["language"]], "y": " ".join(["Other", *FILLER["en"][-20:]])}
    for name, text in texts.items() if scored else ():
        yield "references", key | {"reference": name, "text": text}
