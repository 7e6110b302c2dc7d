"""From text to summary: `polysum.summarize` beside sumy's LexRank, and on a tenfold event."""

import logging
import subprocess
import sys
from functools import partial

import regex
from sentencex import segment
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

from polysum import summarize
from polysum.analysis.relations.statement import wording_of
from polysum.methods.coverage.model.analysis import analyse
from tests.benchmarks.racing import best_seconds
from tests.methods.coverage.multiling import DATA


class Tokenizer:
    """Stands in for sumy's own, which is slower and needs a download."""

    language = "english"
    to_sentences = staticmethod(partial(segment, "en"))
    to_words = staticmethod(regex.compile(r"\p{L}[\p{L}'-]*").findall)


def by_sumy(texts):
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return summarizer(PlaintextParser.from_string("\n\n".join(texts), Tokenizer()).document, 10)


def by_polysum(texts):
    analyse.cache_clear()
    wording_of.cache_clear()
    return summarize(texts, "en")


def main():
    logging.disable(logging.WARNING)
    files = sorted(DATA.glob("SourceTexts/M*.english"))
    texts = [file.read_text(encoding="utf-8-sig") for file in files]
    events = [texts[start : start + 10] for start in range(0, len(texts), 10)]
    times = [best_seconds(5, partial(by_polysum, e), partial(by_sumy, e)) for e in events]
    ours, theirs = (sum(column) / len(events) for column in zip(*times, strict=True))
    print(f"an English event, mean of {len(events)}: polysum {ours:.3f} s, sumy {theirs:.3f} s")
    [large] = best_seconds(5, partial(by_polysum, texts))
    print(
        f"all {len(texts)} articles as one event: {large:.3f} s, {large / ours:.1f} times as long"
    )
    script = "from polysum.cli.main import main; main()"
    command = [sys.executable, "-c", script, "summarize", "--language", "en", *files[:10]]
    [cold] = best_seconds(5, partial(subprocess.run, command, check=True, capture_output=True))
    print(f"polysum summarize on ten articles, in a new process: {cold:.2f} s")


if __name__ == "__main__":
    main()
