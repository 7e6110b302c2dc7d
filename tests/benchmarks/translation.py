"""Translation on NTREX: a generator's chrF, and how the test of figures treats people's work.

Usage: python -m tests.benchmarks.translation [GENERATOR [ENDPOINT]].
"""

import random
import sys
import time

import regex
from sacrebleu.metrics import CHRF

from polysum.methods.generate.settings import Writing
from polysum.methods.generate.translator import Original, Translator, fault_of
from polysum.models.generator import Generator, Reply
from tests.places import SHARED

FILES = {
    **{"ar": "arb", "cs": "ces", "el": "ell", "es": "spa", "fr": "fra"},
    **{"he": "heb", "hi": "hin", "ro": "ron", "zh": "zho-CN"},
}
SAMPLE = 32
# Of each language, this many of people's translations meet the test of figures.
LINES = 200
_FIGURE = regex.compile(r"\d+")


def lines(language):
    name = "src.eng" if language == "en" else f"ref.{FILES[language]}"
    return (SHARED / f"data/ntrex/newstest2019-{name}.txt").read_text("utf-8").splitlines()


def refusals():
    """People's translations into English, as they are and with their first figure changed."""
    for language in FILES:
        pairs = [
            (Original(own, language), en)
            for own, en in zip(lines(language), lines("en"), strict=True)
        ]
        pairs = random.Random(0).sample(pairs, LINES)
        refused = [fault_of(*pair, "en") is not None for pair in pairs]
        changed = [
            fault_of(own, _FIGURE.sub(lambda found: str(int(found[0]) + 3), text, 1), "en")
            for (own, text), is_refused in zip(pairs, refused, strict=True)
            if _FIGURE.search(text) and not is_refused
        ]
        print(
            f"{language}: refuses {sum(refused) / len(pairs):.1%} of {len(pairs)} true ones, "
            f"and {sum(map(bool, changed))} of {len(changed)} with a changed figure"
        )


def quality(settings, language="fr"):
    pairs = random.Random(0).sample([*zip(lines("en"), lines(language), strict=True)], SAMPLE)
    originals, references = [Original(own, "en") for own, _ in pairs], [own for _, own in pairs]
    translator, start = Translator(settings, Generator(settings)), time.process_time()
    accepted = [isinstance(own, str) for own in translator.translate(originals, language)]
    print(f"{(time.process_time() - start) / SAMPLE:.1f} CPU seconds a sentence")
    requests = [translator.request(own, language) for own in originals]
    replies = translator.generator.replies(requests, "Translating")
    texts = [own.text if isinstance(own, Reply) else "" for own in replies]
    metric = CHRF()
    for name, wanted in ("all", (True, False)), ("accepted", (True,)), ("refused", (False,)):
        chosen = [at for at, own in enumerate(accepted) if own in wanted]
        if chosen:
            score = metric.corpus_score(
                [texts[at] for at in chosen], [[references[at] for at in chosen]]
            )
            print(f"en to {language}, {name}: {len(chosen)} sentences, {score}")
    copied = metric.corpus_score([own.text for own in originals], [references])
    print(f"untranslated: {copied}\n{metric.get_signature()}", flush=True)


def main(generator="google/flan-t5-base", endpoint=None):
    quality(Writing.given({"at_once": 16}, True, generator=generator, endpoint=endpoint))
    refusals()


if __name__ == "__main__":
    main(*sys.argv[1:])
