"""References that lie among an event's articles, where every system could quote them."""

import logging
from collections import defaultdict
from collections.abc import Sequence

from polysum.core.errors import PolysumError
from polysum.core.records import Key
from polysum.datasets.documents import CatalogEntry, read_document
from polysum.ingest.filenames import names_a_reference

logger = logging.getLogger(__name__)

NAMED = "is named as a reference, so no system gets it. Move it to `references`, or rename it"
# An article is a reference when this share of it is in references, and as much of one is in it.
# A reference may well quote an article, but is then far from all of it.
COPIED = 0.85
# Texts are compared in pieces of this many letters.
PIECE = 24
# Markup, a heading or another encoding may make the file this many times as large.
_LARGER = 2.5
_NOT_LETTERS = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_MARKS = "‘’“”–—…\u00a0"


def without_leaks(documents: Sequence[CatalogEntry]) -> list[CatalogEntry]:
    references, articles = (defaultdict[Key, list[CatalogEntry]](list) for _ in range(2))
    for own in documents:
        if own.kind in ("article", "reference"):
            (articles if own.kind == "article" else references)[own.event, own.language].append(own)
    leaks = set()
    for key, some in articles.items():
        room = _LARGER * sum(reference.size for reference in references[key])
        small = [article for article in some if article.size <= room]
        texts = [_letters(reference) for reference in references[key]] if small else []
        copied = [article for article in small if _is_copied(_letters(article), texts)]
        if len(copied) == len(some):
            logger.warning(
                "Event %s (%s): its articles are all references, so scores say nothing.", *key
            )
            copied = []
        for article in some:
            if names_a_reference(article.name):
                cause = NAMED
            elif article in copied:
                cause = "holds the text of its event's references, so no system gets it"
            else:
                continue
            logger.warning("%s: %s.", article.label, cause)
            leaks.add(article)
    return [own for own in documents if not leaks or own not in leaks]


def _is_copied(article: bytes, references: Sequence[bytes]) -> bool:
    whole = b"".join(text for text in references if _is_within(text, article))
    return bool(whole) and _is_within(article, whole)


def _is_within(text: bytes, other: bytes) -> bool:
    pieces = [text[at : at + PIECE] for at in range(0, len(text), PIECE)]
    # Most articles are cleared by a glance at a few pieces.
    if not any(piece in other for piece in pieces[:: max(len(pieces) // 4, 1)]):
        return False
    return sum(len(piece) for piece in pieces if piece in other) >= COPIED * len(text)


def _letters(document: CatalogEntry) -> bytes:
    try:
        text = read_document(document).casefold()
    except PolysumError:  # It is not text, or will be named when it is read.
        return b""
    for mark in () if text.isascii() else _MARKS:
        text = text.replace(mark, "")
    return text.encode().translate(None, _NOT_LETTERS)
