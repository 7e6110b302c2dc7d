"""An article's body to paragraphs, and a paragraph to sentences."""

from itertools import pairwise

from polysum.text.boundaries import boundaries
from polysum.text.wrapping import unwrap


def split_paragraphs(body: str, language: str) -> list[str]:
    """Each paragraph on one line, with single spaces. Only LF ends a line of `body`."""
    sections: list[list[str]] = [[]]
    for line in body.split("\n"):
        if not line.strip() or any(map(str.isalnum, line)):
            sections[-1].append(" ".join(line.split()))
        else:
            sections.append([])
    return [paragraph for lines in sections for paragraph in unwrap(lines, language)]


def split_sentences(paragraph: str, language: str) -> list[str]:
    text = " ".join(paragraph.split())
    cuts = [0, *boundaries(text, language), len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts) if text]
