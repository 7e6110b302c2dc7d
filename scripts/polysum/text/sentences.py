"""An article's body to paragraphs, and a paragraph to sentences."""

import sentencex


def split_paragraphs(body: str, language: str) -> list[str]:
    return [" ".join(line.split()) for line in body.split("\n") if any(map(str.isalnum, line))]


def split_sentences(paragraph: str, language: str) -> list[str]:
    return [s.strip() for s in sentencex.segment(language, paragraph) if s.strip()]
