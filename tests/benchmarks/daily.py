"""Daily runs on a real week of feeds: that kills lose nothing, and that a state does not slow down.

python -m tests.benchmarks.daily week
python -m tests.benchmarks.daily year [--items 60]
"""

import argparse
import datetime
import json
import logging
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import polysum
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions
from polysum.text.lexicon import stop_words
from tests.places import SHARED

DAYS = sorted((SHARED / "data/weeks/teasers").glob("day*"))
START = datetime.datetime(2020, 1, 1, 6, tzinfo=datetime.UTC).timestamp()
# It runs `polysum` with the clock set to its first argument, and prints its CPU time and memory.
COMMAND = """import sys, time, polysum.cli.main as cli
now = float(sys.argv.pop(1)); time.time = lambda: now; status = cli.main()
print(time.process_time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
sys.exit(status)"""


def start(source, folder, now):
    models = "--encoder", "none", "--entailment", "none"
    words = "brief", "-q", source, *models, "--state", folder / "news.db"
    outputs = "-o", folder / "today.html", "-o", folder / "today.atom"
    line = [sys.executable, "-c", COMMAND, str(now), *words, *outputs]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def week(folder):
    draw, kills, seconds = random.Random(0), 0, 3.0
    for number, day in enumerate(DAYS):
        now = datetime.datetime(2026, 1, 3 + number, 6, tzinfo=datetime.UTC).timestamp()
        for _ in range(2):
            process = start(day, folder, now)
            time.sleep(draw.uniform(0.5, 1.05) * seconds)
            process.kill()
            kills += process.wait() < 0
        for again in range(2):
            began = time.perf_counter()
            assert start(day, folder, now + 60 * again).wait() == 0
            seconds = seconds if again else max(time.perf_counter() - began, 3.0)
    editions = polysum.editions(folder / "news.db")
    in_stories = Counter(
        (own.url, own.title)
        for edition in editions
        for story in edition.stories
        for own in story.articles
        if not own.read
    )
    repeats = {(own.url, own.title) for edition in editions for own in edition.repeats}
    texts = {(a.url, a.headline, a.digest) for a in read_pile(DAYS, ReadOptions()).articles}
    missing = [own for own in texts if own[:2] not in in_stories and own[:2] not in repeats]
    print(f"{kills} kills, {len(editions)} editions, {len(texts):,} articles")
    print(
        f"Only listed as nothing new: {len(repeats - in_stories.keys())}. Missing: {len(missing)}"
    )


def drifted(text, language, day):
    """Each content word gets a new ending every 5 to 40 days, so stories drift and then end."""

    def word(found):
        if found[0].lower() in stop_words(language):
            return found[0]
        code = zlib.crc32(found[0].lower().encode())
        age = (day + code % 97) // (5 + code % 36)
        return found[0] + "bcdfgkmp"[age % 8] + "bcdfgkmp"[age // 8 % 8]

    return re.sub(r"[^\W\d_]{4,}", word, text)


def save_day(path, articles, day):
    date = datetime.datetime.fromtimestamp(START + day * 86400 - 3600, datetime.UTC).isoformat()
    lines = (
        {
            "title": drifted(own.title, own.language, day),
            "text": drifted(own.body, own.language, day),
            "url": f"{own.url}/{day}",
            **{"outlet": own.outlet, "language": own.language, "date": date},
        }
        for own in articles
    )
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def year(folder, items):
    # Six days of feeds take turns, so that days 30 and 300 get the same one.
    piles = [read_pile([day], ReadOptions()).articles for day in DAYS[:6]]
    piles = [random.Random(0).sample(own, min(items, len(own))) for own in piles]
    for day in range(1, 301):
        save_day(folder / "pile.jsonl", piles[day % 6], day)
        if day in (30, 300):
            shutil.copytree(folder, folder.with_name(f"day{day}"))
        with patch("time.time", lambda day=day: START + day * 86400):
            polysum.brief(
                folder / "pile.jsonl", encoder="none", entailment="none", state=folder / "news.db"
            )
    costs = {30: [], 300: []}
    for day in [30, 300] * 5:
        shutil.copytree(folder.with_name(f"day{day}"), folder, dirs_exist_ok=True)
        process = start(folder / "pile.jsonl", folder, START + day * 86400)
        seconds, kilobytes = map(float, process.communicate()[0].split())
        assert process.returncode == 0
        costs[day].append((seconds, (folder / "news.db").stat().st_size / 1e6, kilobytes / 1024))
    print("| Day | CPU seconds | State, MB | Memory, MiB |")
    for day, rounds in costs.items():
        print(
            f"| {day} |", *(f"{statistics.median(own):.1f} |" for own in zip(*rounds, strict=True))
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("week", "year"))
    parser.add_argument("--items", type=int, default=60, help="articles a day, for `year`")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "run")).mkdir()
        week(folder) if options.what == "week" else year(folder, options.items)


if __name__ == "__main__":
    main()
