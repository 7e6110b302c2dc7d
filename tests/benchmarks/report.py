"""What the report costs to write and to use, for synthetic events of ten articles."""

import argparse
import resource
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, repeat
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np

from polysum.evaluation.leaderboard import write_tables
from polysum.evaluation.registry import expand_metrics
from polysum.evaluation.settings import Scoring
from polysum.report.packing import pack_events
from polysum.report.page import Run, write_report
from tests.places import DEMO
from tests.report import browser
from tests.report.making import write_batch
from tests.report.visitor import Visitor

LANGUAGES, SYSTEMS = ["el", "en", "fr"], ["lead", "b", "c", "d"]
ARTICLES, SENTENCES, WORDS, BATCH = 10, 25, 22, 50
SCORING = Scoring(baseline="lead")
METRICS = expand_metrics(SCORING.metrics)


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
            about = {"title": first["text"][:60], "outlet": "Post", "url": "https://post.example/a"}
            yield "articles", key | {"article": first["article"]} | about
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


def measured(function, *arguments):
    start = process_time()
    function(*arguments)
    return process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def made_and_packed(folder, start):
    random = np.random.default_rng(start)
    corpora = {
        code: np.array((DEMO / f"corpora/news.{code}.txt").read_text().split(), object)
        for code in LANGUAGES
    }
    names = [f"event-{number}" for number in range(start, start + BATCH)]
    rows = (row for name in names for row in event_rows(name, corpora, random))
    files = write_batch(folder / f"tables/{start}", rows)
    return measured(pack_events, files, folder / f"report-events/batch{start}")


def in_own_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measured, function, *arguments).result()


def measured_use(driver, page, last):
    visitor, seconds = Visitor(driver, "en", by_keyboard=True, page=page.as_uri()), []
    for act, expected in (
        (visitor.open, "event-0:"),
        (lambda: visitor.run(f"location.hash = 'search=event-{last}'"), f"event-{last}:"),
        (lambda: visitor.run("location.hash = 'order=difference&event=event-0'"), "event-0:"),
    ):
        start = perf_counter()
        act()
        visitor.reads("#about", expected)
        seconds.append(perf_counter() - start)
    return seconds


def measure(folder, events):
    starts, page = range(0, events, BATCH), folder / "report.html"
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        times, peaks = zip(*pool.map(made_and_packed, repeat(folder), starts), strict=True)
    ranking = in_own_process(write_tables, [*folder.glob("tables/*/scores.*")], folder, SCORING, 0)
    batches = [folder / f"report-events/batch{start}" for start in starts]
    writing = in_own_process(write_report, page, Run("trial", 250, "", batches, folder, SCORING))
    beside = sum(path.stat().st_size for path in folder.glob("report-events/*/*"))
    sizes = f"{page.stat().st_size / 1e6:.1f} MB, with {beside / 1e6:.0f} MB beside it"
    print(f"{events:,} events: a page of {sizes}")
    packing = sum(times), max(peaks)
    jobs = {"pack_events": packing, "rank_systems": ranking, "write_report": writing}
    for job, (seconds, peak) in jobs.items():
        print(f"  {job}: {seconds:.1f} s of CPU, at most {peak:.0f} MiB", flush=True)
    for start in browser.chromium, *[browser.firefox] * browser.has_firefox():
        with start() as driver:
            tries = [measured_use(driver, page, events - 1) for _ in range(3)]
        said = "opens in {:.2f} s, first search {:.2f} s, first sort {:.2f} s"
        print(f"  {start.__name__}: {said.format(*map(median, zip(*tries, strict=True)))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--folder", type=Path, help="keep the report here")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        measure(options.folder or Path(scratch), options.events)


if __name__ == "__main__":
    main()
