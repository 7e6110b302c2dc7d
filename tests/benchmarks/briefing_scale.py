"""`polysum brief` on 1,000 and 10,000 English articles, beside dense tf-idf clustering.

python -m tests.benchmarks.briefing_scale

The public English articles are repeated with their rarer words respelt, so that each round has
stories of its own.
"""

import json
import logging
import re
import sys
import tempfile
from itertools import count, islice
from pathlib import Path

from polysum.text.frequencies import frequency_of
from tests.benchmarks.racing import measured
from tests.places import SHARED
from tests.stories.measures import pairwise_f1
from tools.labelled_piles import events_in, read_corpus

DATA = SHARED / "data"
BRIEF = [Path(sys.executable).with_name("polysum"), "brief", "--entailment", "none", "--quiet"]
# Grouping alone, without sentences or summaries.
PEER = """
import pathlib, sys
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances
texts = [path.read_text() for path in pathlib.Path(sys.argv[1]).iterdir()]
distances = cosine_distances(TfidfVectorizer(sublinear_tf=True).fit_transform(texts))
options = {"metric": "precomputed", "linkage": "average", "distance_threshold": 0.8}
AgglomerativeClustering(None, **options).fit(distances)
"""


def articles():
    found = [one for name in ("pages", "multiling", "ntrex") for one in read_corpus(name, DATA)]
    found += events_in(DATA / "summaries/multinews.jsonl")
    english = [one for one in found if one.article.language == "en"][:1000]
    for turn in count():
        for one in english:
            own = one.article
            yield (
                f"{one.story}-{turn}",
                respelt(f"{own.title}\n{own.date or ''}\n\n{own.body}", turn),
            )


def respelt(text, turn):
    def word(found):
        is_rare = frequency_of(found[0].lower(), "en") < 5e-4
        return found[0][0] + "bklmnprst"[turn - 1] + found[0][1:] if is_rare else found[0]

    return re.sub(r"[A-Za-z]{4,}", word, text) if turn else text


def main():
    logging.disable(logging.WARNING)
    every = list(islice(articles(), 10_000))
    for size in 1000, 10_000:
        with tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch, "pile")).mkdir()
            lines = (
                {"article": str(at), "language": "en", "text": text}
                for at, (_, text) in enumerate(every[:size])
            )
            (folder / "pile.jsonl").write_text("\n".join(map(json.dumps, lines)))
            (files := Path(scratch, "files")).mkdir()
            for at, (_, text) in enumerate(every[:size]):
                (files / f"{at}.txt").write_text(text)
            output = Path(scratch, "out.json")
            cost = measured(*BRIEF, folder, "-o", output)
            stories = json.loads(output.read_bytes())["stories"]
            found = {int(a["article"]): story["id"] for story in stories for a in story["articles"]}
            score = pairwise_f1(found.values(), [every[at][0] for at in found])
            words = sum(len(text.split()) for _, text in every[:size]) // size
            print(f"{size:,} of {words} words: {cost}; {len(stories):,} stories, F1 {score:.2f}")
            print(f"  scikit-learn, grouping alone: {measured(sys.executable, '-c', PEER, files)}")
            for state in ("new", "cached") if size == 1000 else ():
                encoder = "--encoder", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
                cost = measured(*BRIEF, folder, "-o", output, *encoder, POLYSUM_CACHE=scratch)
                print(f"  with the encoder, vectors {state}: {cost}")


if __name__ == "__main__":
    main()
