"""Sentence splitting on NTREX documents joined into paragraphs, beside bare sentencex."""

from itertools import accumulate

import sentencex

from polysum.text.sentences import split_sentences
from tests.text.ntrex import LANGUAGES, documents, held_out

LINES_A_PARAGRAPH = 5


def bare_sentencex(paragraph, language):
    return sentencex.segment(language, paragraph)


def paragraphs(language, names):
    for name in names:
        _headline, *lines = documents(language)[name]
        for start in range(0, len(lines), LINES_A_PARAGRAPH):
            yield lines[start : start + LINES_A_PARAGRAPH]


def inner_ends(sentences):
    ends = list(accumulate(len("".join(sentence.split())) for sentence in sentences))
    return set(ends) - {ends[-1]}


def boundary_f1(split, language, names):
    right = total = 0
    for lines in paragraphs(language, names):
        paragraph = ("" if language == "zh" else " ").join(lines)
        found, true = inner_ends(split(paragraph, language)), inner_ends(lines)
        right += len(found & true)
        total += len(found) + len(true)
    return 2 * right / total


def main():
    print("language  polysum  sentencex  (boundary F1)")
    for language in LANGUAGES:
        ours, bare = (
            boundary_f1(s, language, held_out()) for s in (split_sentences, bare_sentencex)
        )
        print(f"{language:8}  {ours:7.3f}  {bare:9.3f}")


if __name__ == "__main__":
    main()
