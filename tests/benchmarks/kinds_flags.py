"""How this tree, or an earlier one, judges sentences. As a script, it reads and writes pickles."""

import pickle
import sys

from polysum.analysis.quotability import Quotability
from polysum.core.records import Event


def flags(places):
    """For each article and index, whether that sentence is junk, and whether it is dependent."""
    for article, at in places:
        found = Quotability(Event(article.name, article.language, (article,)))
        yield found.is_junk[at], found.forms[at].context_dependent


if __name__ == "__main__":
    pickle.dump(list(flags(pickle.load(sys.stdin.buffer))), sys.stdout.buffer)
