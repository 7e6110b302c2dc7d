"""The sentences of a text that a person or a language model wrote, which may be in Markdown."""

import regex

from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences
from polysum.text.tokens import tokenize

# The marks of list items and headings, and of footnotes. Their numbers are not the text's figures.
_ITEM = regex.compile(r"^[ \t]*(?:[-*+•▪]|#+|\d\d?\)|1\.)[ \t]+", regex.MULTILINE)
_NUMBERED = regex.compile(r"^[ \t]*\d\d?\.[ \t]+", regex.MULTILINE)
_FOOTNOTE = regex.compile(r" ?\[\^?\d{1,3}(?:, ?\d{1,3})*\]")


def has_words(text: str) -> bool:
    return bool(tokenize(_FOOTNOTE.sub("", _ITEM.sub("", text))))


def sentences_of(text: str, language: str) -> list[str]:
    # A line that starts with `5. ` is an item only in a list, as it may be a date.
    if len(_NUMBERED.findall(text)) > 1:
        text = _NUMBERED.sub("\n", text)
    paragraphs = split_paragraphs(_FOOTNOTE.sub("", _ITEM.sub("\n", text)), language)
    found = (own for paragraph in paragraphs for own in split_sentences(paragraph, language))
    return [sentence for sentence in found if tokenize(sentence)]
