"""What the report costs to write and to open, for synthetic events of ten articles."""

import resource
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np

from polysum.evaluation.names import METRICS
from polysum.report.page import write_report
from tests.places import DEMO
from tests.report.browser import chromium
from tests.report.making import run_of, write_batch

LANGUAGES, SYSTEMS = ["el", "en", "fr"], ["lead", "b", "c", "d"]
ARTICLES, SENTENCES, WORDS, BATCH = 10, 25, 22, 50


def event_rows(event, corpora, random):
    """Words are drawn at random, which compresses worse than real text."""
    for language in LANGUAGES:
        key = {"event": event, "language": language}
        drawn = random.choice(corpora[language], (ARTICLES * SENTENCES, WORDS))
        sentences = [
            {"article": str(at // SENTENCES), "position": at % SENTENCES, "text": " ".join(words)}
            for at, words in enumerate(drawn)
        ]
        for first in sentences[::SENTENCES]:
            yield "articles", key | {"article": first["article"], "title": first["text"][:60]}
        yield from (("sentences", key | s | {"paragraph": s["position"] // 2}) for s in sentences)
        for system in SYSTEMS:
            picks = list(random.choice(sentences, 11, replace=False))
            summary = key | {"system": system, "text": "\n".join(s["text"] for s in picks)}
            yield "summaries", summary | {"sentences": picks, "scored": True}
            for metric in METRICS:
                score = {"metric": metric, "value": random.random(), "references": 3}
                yield "scores", key | {"system": system} | score
        for name in "abc":
            text = " ".join(random.choice(corpora[language], 250))
            yield "references", key | {"reference": name, "text": text}
    for source, target in combinations(LANGUAGES, 2):
        for sentence in sentences:
            link = {"article": sentence["article"], "source": source, "target": target}
            sides = dict.fromkeys(["source_positions", "target_positions"], (sentence["position"],))
            yield "links", {"event": event} | link | sides


def synthetic_batches(folder, events):
    random = np.random.default_rng(0)
    corpora = {
        code: np.array((DEMO / f"corpora/news.{code}.txt").read_text().split(), object)
        for code in LANGUAGES
    }
    for start in range(0, events, BATCH):
        names = [f"event-{number}" for number in range(start, start + BATCH)]
        rows = (row for name in names for row in event_rows(name, corpora, random))
        yield write_batch(folder / str(start), rows)


def measured_writing(path, run):
    start = process_time()
    write_report(path, run)
    return process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measured_reading(browser, path):
    page, start = browser.new_page(), perf_counter()
    page.goto(path.as_uri())
    page.wait_for_selector(".sentence")
    opened = perf_counter()
    page.fill("#search", "event-99")
    page.wait_for_selector("#about:has-text('event-99')")
    found = perf_counter()
    page.close()
    return opened - start, found - opened


def main():
    # The writer starts before this process grows, since a child inherits its parent's peak.
    with TemporaryDirectory() as name, ProcessPoolExecutor(1, get_context("spawn")) as writer:
        writer.submit(int).result()
        folder, path = Path(name), Path(name, "report.html")
        batches = list(synthetic_batches(folder, 1000))
        for events in (100, 500, 1000):
            run = run_of(folder, batches[: events // BATCH])
            seconds, peak = writer.submit(measured_writing, path, run).result()
            with chromium() as browser:
                opening, search = min(measured_reading(browser, path) for _ in range(3))
            print(
                f"{events} events: written in {seconds:.1f} s with {peak:.0f} MiB; "
                f"{path.stat().st_size / 1e6:.0f} MB; opens in {opening:.1f} s; "
                f"finds and shows an event in {search:.2f} s"
            )


if __name__ == "__main__":
    main()
