"""Many small made-up events, in folders or in one JSONL file."""

import json
import random

from tests.benchmarks.event_scale import demo_sentences

ARTICLES, SENTENCES = 3, 8


def rows(events):
    sentences = demo_sentences()
    for event in events:
        chance = random.Random(event)
        for name in (*map(str, range(ARTICLES)), "a"):
            kind, count = ("reference", 3) if name == "a" else ("article", SENTENCES)
            text = " ".join(
                [f"Some {chance.randrange(10**6)} came.", *chance.sample(sentences, count)]
            )
            yield {
                "event": f"e{event}",
                "language": "en",
                "article": name,
                "kind": kind,
                "text": text,
            }


def write_folders(folder, events):
    for row in rows(events):
        own = folder / row["event"] / ("en" if row["kind"] == "article" else "en/references")
        own.mkdir(parents=True, exist_ok=True)
        (own / f"{row['article']}.txt").write_text(row["text"], encoding="utf-8")


def write_lines(path, events):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows(events)))
