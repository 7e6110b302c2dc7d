"""False names, figures and negations, planted in true sentences: how many does the check drop?

Usage: python -m tests.benchmarks.planted. The sentences are those of people's summaries of
MultiLing's English events, which paraphrase, and of bart-large-cnn's replies, which mostly copy.
"""

import logging
import random

import pandas as pd
import regex

from polysum.methods.common.written import Verifier, split_reply
from polysum.methods.generate.settings import Writing
from polysum.methods.generate.writer import Writer
from polysum.models.generator import Generator
from tests.benchmarks import generation

# The sentences that are drawn from people's summaries of each event.
AN_EVENT = 12
_NAME = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}{2,})*")
_FIGURE = regex.compile(r"\b\d+(?:[.,]\d+)*\b")
_VERB = regex.compile(r"\b(is|are|was|were|will|would|can|could|(has|have|had)(?= \w+e[dn]\b))\b")
_NOT = regex.compile(r" not\b")


def planted(text, own, other, draw):
    """By kind, the sentence with one fault. `own` is its event's text, and `other` another's."""

    def swapped(pattern, choices):
        olds = list(pattern.finditer(text))
        news = sorted(new for new in set(choices) if not any(w in text for w in new.split()))
        if olds and news:
            old = draw.choice(olds)
            return text[: old.start()] + draw.choice(news) + text[old.end() :]
        return None

    negated = _NOT.sub("", text, 1) if _NOT.search(text) else _VERB.sub(r"\g<0> not", text, 1)
    found = {
        "name from elsewhere": swapped(_NAME, (n for n in _NAME.findall(other) if n not in own)),
        "name from the event": swapped(_NAME, _NAME.findall(own)),
        "new figure": swapped(_FIGURE, (str(n) for n in range(2, 999) if str(n) not in own)),
        "figure from the event": swapped(_FIGURE, _FIGURE.findall(own)),
        "negation": negated,
    }
    return {kind: changed for kind, changed in found.items() if changed and changed != text}


def rows(cases, judge):
    """`cases` has tasks, each with its true sentences."""
    texts = [" ".join(own.text for own in task.event.sentences) for task, _ in cases]
    for at, (task, sentences) in enumerate(cases):
        verifier = Verifier(task.event, judge)
        for text in sentences:
            is_kept = verifier.cited(text) is not None
            yield {"kind": "none", "text": text, "dropped": not is_kept}
            # A fault in a sentence that is dropped in any case would flatter the check.
            faults = planted(text, texts[at], texts[at - 1], random.Random(text)) if is_kept else {}
            for kind, changed in faults.items():
                yield {"kind": kind, "text": changed, "dropped": verifier.cited(changed) is None}


def by_people(tasks):
    for task in tasks:
        sentences = [own for text in task.references for own in split_reply(text, "en")]
        yield task, random.Random(0).sample(sentences, min(AN_EVENT, len(sentences)))


def by_generator(samples):
    settings = Writing(generator=generation.BART, **generation.GREEDY)
    for tasks, quote in samples.values():
        summaries = Writer(settings, Generator(settings), quote, None).write(tasks)
        for task, summary in zip(tasks, summaries, strict=True):
            yield task, [own.text for own in summary.sentences]


def report(title, table):
    faults = table[table.kind != "none"].assign(kind="any fault")
    shares = pd.concat([table, faults]).groupby("kind").dropped.agg(["size", "sum", "mean"])
    print(f"\n{title}\n{shares.round(3).to_string()}", flush=True)


def main():
    logging.disable(logging.WARNING)
    samples = generation.samples()
    cases = {"people": [*by_people(samples["MultiLing"][0])], "bart": [*by_generator(samples)]}
    for name, judge in generation.judges().items():
        for author, own in cases.items():
            report(f"{author}, {name}", pd.DataFrame(rows(own, judge)))


if __name__ == "__main__":
    main()
