"""10,000 summaries with stems, beside ROUGE-1.5.5 and rouge-score; and 1,000 references.

python -m tests.benchmarks.stemmed_scoring

The metrics are ROUGE-1, ROUGE-2 and ROUGE-L by sentence.
Each summary is an English article, against the reference of its event, which is prepared anew.
"""

import json
import sys
import tempfile
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

from rouge_score.rouge_scorer import RougeScorer

import polysum
from tests.benchmarks.racing import best_seconds, measured
from tests.evaluation import perl_rouge
from tests.places import SHARED

COUNT = 10_000


def cases():
    events = defaultdict(lambda: defaultdict(list))
    for name in "multinews", "neus-train", "neus-test":
        for line in (SHARED / f"data/summaries/{name}.jsonl").read_bytes().splitlines():
            record = json.loads(line)
            events[record["event"]][record.get("kind", "article")].append(record["text"])
    return [(text, own["reference"]) for own in events.values() for text in own["article"]]


def main():
    some = list(islice(cycle(cases()), COUNT))
    print(f"{COUNT:,} summaries of {sum(len(text.split()) for text, _ in some) // COUNT} words")
    with tempfile.TemporaryDirectory() as scratch:
        perl_rouge.prepare(folder := Path(scratch), some)
        metrics, peer = (
            ["rouge1", "rouge2", "rougeLperl"],
            RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True),
        )
        seconds = best_seconds(
            1,
            lambda: [polysum.score(*case, "perl", metrics=metrics, stem=True) for case in some],
            lambda: perl_rouge.run(folder, "-m -n 2"),
            lambda: [
                polysum.score(*case, metrics=peer.rouge_types, preset="rouge-score")
                for case in some
            ],
            lambda: [peer.score_multi(references, text) for text, references in some],
        )
        for name, (ours, theirs) in {
            "ROUGE-1.5.5": seconds[:2],
            "rouge-score": seconds[2:],
        }.items():
            print(f"{ours:.1f} s, {name} {theirs:.1f} s, {theirs / ours:.1f} times")
        words = " ".join(text for text, _ in cases()).split()
        for number in range(1000):
            (folder / f"r{number}").write_text(" ".join(words[250 * number : 250 * (number + 1)]))
        for count in 10, 100, 1000:
            files = [folder / f"r{number}" for number in (0, *range(count))]
            print(
                f"{count:,} references of 250 words:",
                measured(Path(sys.executable).with_name("polysum"), "score", *files),
            )


if __name__ == "__main__":
    main()
