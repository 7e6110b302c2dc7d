"""The model-labelled lines that a briefing leaves out, by weights fitted on the other piles.

python -m tests.benchmarks.lines
"""

import logging
from collections import Counter

from polysum.analysis.lines import worth
from tests.places import SHARED
from tools.labelled_sentences import PILES
from tools.line_weights import fit, read_lines


def main():
    logging.disable(logging.WARNING)
    lines = list(read_lines(SHARED / "data"))
    weights = {name: fit([own for own in lines if own.source != name]) for name in PILES}
    worths = [(own, worth(own.line, own.headed, own.above, weights[own.source])) for own in lines]
    kept = [own for own, found in worths if found.is_enough(not own.above)]
    left = Counter(own.label for own in kept)
    for label, count in Counter(own.label for own in lines).most_common():
        print(f"{label}: {1 - left[label] / count:.0%} of {count} left out")
    entries = len({own.entry for own in lines})
    for name, shown in ("All lines", lines), ("Kept lines", kept):
        faulty = {own.entry for own in shown if own.label != "keep"}
        print(f"{name}: {len(faulty) / entries:.0%} of {entries} entries have a fault")


if __name__ == "__main__":
    main()
