"""`polysum brief` on a large pile with no model, and on a day of feeds with both models.

python -m tests.benchmarks.briefing_scale pile [--articles 10000] [--beside CHECKOUT] [--cores 1]
python -m tests.benchmarks.briefing_scale day

The pile is also given to dense tf-idf clustering, and to another release if one is named.
The public English articles are repeated with their rarer words respelt, so that each round has
stories of its own.
"""

import argparse
import json
import logging
import re
import sys
import tempfile
from itertools import count, islice
from pathlib import Path

from polysum.models.encoder import DEFAULT_ENCODER
from polysum.models.entailment import DEFAULT_ENTAILMENT
from polysum.paths import ROOT
from polysum.text.frequencies import frequency_of
from tests.benchmarks.racing import measured_in_all
from tests.places import SHARED
from tests.stories.measures import pairwise_f1
from tools.labelled_piles import events_in, read_corpus

DATA = SHARED / "data"
BRIEF = [Path(sys.executable).with_name("polysum"), "brief", "--quiet"]
# Grouping alone, without sentences or summaries.
PEER = """
import json, sys
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances
texts = [json.loads(line)["text"] for line in open(sys.argv[1])]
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


def write_pile(folder, size):
    """Returns each article's story."""
    stories, texts = zip(*islice(articles(), size), strict=True)
    lines = ({"article": str(at), "language": "en", "text": own} for at, own in enumerate(texts))
    (folder / "pile.jsonl").write_text("\n".join(map(json.dumps, lines)))
    print(f"{size:,} articles of {sum(len(own.split()) for own in texts) // size} words")
    return stories


def pile(folder, options):
    true, output = write_pile(folder, options.articles), folder / "out.json"
    cores = ["--cores", options.cores] if options.cores else []
    runs = {"This release": (ROOT, "--entailment", "none", *cores)}
    runs |= {str(options.beside): (options.beside,)} if options.beside else {}
    for name, (checkout, *more) in runs.items():
        words = *BRIEF, folder / "pile.jsonl", "--encoder", "none", "-o", output, *more
        cost = measured_in_all(*words, PYTHONPATH=str(checkout / "scripts"))
        stories = json.loads(output.read_bytes())["stories"]
        found = {int(a["article"]): story["id"] for story in stories for a in story["articles"]}
        score = pairwise_f1(found.values(), [true[at] for at in found])
        print(f"{name}: {cost}; {len(stories):,} stories, F1 {score:.2f}", flush=True)
    cost = measured_in_all(sys.executable, "-c", PEER, folder / "pile.jsonl")
    print(f"scikit-learn, grouping alone: {cost}")


def day(folder, _):
    """The second day of the teasers, after the first. The models have cached nothing of it."""
    words = *BRIEF, "--language", "en", "--state", folder / "news.db", "-o", folder / "out.html"
    models = "--encoder", DEFAULT_ENCODER, "--entailment", DEFAULT_ENTAILMENT
    for name in "day1", "day2":
        feeds = DATA / "weeks/teasers" / name
        print(f"{name}: {measured_in_all(*words, feeds, *models, POLYSUM_CACHE=str(folder))}")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("case", choices=("pile", "day"))
    parser.add_argument("--articles", type=int, default=10_000)
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--cores")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        {"pile": pile, "day": day}[options.case](Path(scratch), options)


if __name__ == "__main__":
    main()
