"""Which numbers are taken for tolls, with each corpus left out of fitting in turn.

python -m tests.benchmarks.tolls

The labels are a model's. A tenth of the model-written sentences is left out at a time. The
rules that the model replaced are read from the history, so this needs a clone.
"""

import logging
import time

import numpy as np

from polysum.analysis.tolls import SURE, TOLLS, chances, toll_chances
from tests.places import SHARED
from tools.timed_sentences import text_hash
from tools.toll_sentences import CORPORA, labelled_sentences, written_sentences
from tools.toll_weights import fit, numbers_of

FOLDS = 10


def part(number):
    own = number.sentence
    return int(text_hash(own.text), 16) % FOLDS if own.corpus == "written" else own.corpus


def held_out(numbers):
    """Each number's chances. Corpora share some sentences, which are left out with either."""
    found, parts = np.zeros((len(numbers), len(TOLLS))), [part(one) for one in numbers]
    for left_out in set(parts):
        places = [at for at, own in enumerate(parts) if own == left_out]
        texts = {numbers[at].sentence.text for at in places}
        weights = fit([one for one in numbers if one.sentence.text not in texts])
        found[places] = [chances(numbers[at].features, weights) for at in places]
    return found


def kinds_above(found, least):
    return np.where(found.max(axis=1) > least, np.array(TOLLS)[found.argmax(axis=1)], "")


def show(name, truth, said):
    right, tolls = np.sum((truth == said) & (said != "")), np.sum(truth != "")
    precision = right / max(np.sum(said != ""), 1)
    print(f"{name:<20}{len(truth):>8}{tolls:>8}{precision:>11.3f}{right / max(tolls, 1):>8.3f}")


def report(numbers, said):
    truth, corpus, language = np.array(
        [(one.toll, one.sentence.corpus, one.sentence.language) for one in numbers]
    ).T
    is_real = corpus != "written"
    groups = {name: corpus == name for name in CORPORA} | {
        "all real": is_real,
        "real, not English": is_real & (language != "en"),
        "written": ~is_real,
        "written, English": ~is_real & (language == "en"),
    }
    print(f"{'':<20}{'numbers':>8}{'tolls':>8}{'precision':>11}{'recall':>8}")
    for name, own in groups.items():
        show(name, truth[own], said[own])


def speed(sentences):
    start = time.process_time()
    for one in sentences:
        toll_chances(one.text, one.language)
    spent = (time.process_time() - start) / len(sentences)
    print(f"{1e6 * spent:.0f} µs of CPU time for a sentence with numbers")


def main():
    logging.disable(logging.WARNING)
    sentences = labelled_sentences(SHARED / "data") + written_sentences()
    numbers = numbers_of(sentences)
    found = held_out(numbers)
    report(numbers, kinds_above(found, SURE))
    for least in 0.5, 0.7, 0.9:
        show(f"all, above {least}", np.array([n.toll for n in numbers]), kinds_above(found, least))
    speed(sentences)


if __name__ == "__main__":
    main()
