"""References that lie among an event's articles, where every system could quote them."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes
from polysum.core.records import Key
from polysum.datasets.documents import ARCHIVE, IN_A_LINE, CatalogEntry, read_document
from polysum.ingest.filenames import names_a_reference
from polysum.readers.common.interface import SavedFile, all_formats

logger = logging.getLogger(__name__)

NAMED = "is named as a reference, so no system gets it. Move it to `references`, or rename it"
HOLDS = "holds the text of its event's references, so no system gets it"
AMONG = "holds a reference among its articles, which systems can quote. Remove that article"
# A text is within another when this share of it is there.
COPIED = 0.85
# Texts are compared in pieces of this many bytes of letters.
PIECE = 24
# A shorter reference, such as a headline, may stand in an article by chance.
SHORTEST = 4 * PIECE
# These formats are their own text. Any other needs its reader.
_PLAIN = *IN_A_LINE, "text", "multiling"
_NOT_LETTERS = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_MARKS = "‘’“”–—…\u00a0"


def without_leaks(documents: Sequence[CatalogEntry]) -> list[CatalogEntry]:
    references, articles = (defaultdict[Key, list[CatalogEntry]](list) for _ in range(2))
    for own in documents:
        if own.kind in ("article", "reference"):
            (articles if own.kind == "article" else references)[own.event, own.language].append(own)
    leaks = set()
    for key, some in articles.items():
        copied = list(_copies(some, references[key]))
        if len(copied) == len(some):
            logger.warning(
                "Event %s (%s): its articles all hold references, so scores say nothing.", *key
            )
            copied = []
        for article in some:
            if (is_named := names_a_reference(article.name)) or article in copied:
                logger.warning("%s: %s.", article.label, NAMED if is_named else HOLDS)
                leaks.add(article)
    return [own for own in documents if not leaks or own not in leaks]


def _copies(
    articles: Sequence[CatalogEntry], references: Sequence[CatalogEntry]
) -> Iterator[CatalogEntry]:
    """A file that also holds other articles stays, with a warning."""
    texts = [text for reference in references for text in _texts(reference)]
    for article in articles if texts else ():
        found = [_holds_reference(own, texts) for own in _texts(article)]
        if found and all(found):
            yield article
        elif any(found):
            logger.warning("%s: %s.", article.label, AMONG)


def _holds_reference(article: bytes, references: Sequence[bytes]) -> bool:
    """A reference stands in it as one passage, or references are nearly all of it.

    A reference that takes sentences from here and there in the article is an extract, and no leak.
    """
    within = [text for text in references if _is_within(text, article)]
    return any(_is_passage(text, article) for text in within) or (
        bool(within) and _is_within(article, b"".join(within))
    )


def _is_passage(text: bytes, article: bytes) -> bool:
    slack = int((1 - COPIED) * len(text) / 2)
    for at in range(0, len(text), PIECE) if len(text) >= SHORTEST else ():
        if (found := article.find(text[at : at + PIECE])) >= 0:
            start = found - at
            if _is_within(text, article[max(start - slack, 0) : start + len(text) + slack]):
                return True
    return False


def _is_within(text: bytes, other: bytes) -> bool:
    starts = range(0, len(text), PIECE)
    # Most articles are cleared by a glance at a few pieces.
    if not any(text[at : at + PIECE] in other for at in starts[:: max(len(starts) // 4, 1)]):
        return False
    pieces = (text[at : at + PIECE] for at in starts)
    return sum(len(piece) for piece in pieces if piece in other) >= COPIED * len(text)


def _texts(document: CatalogEntry) -> list[bytes]:
    """The letters of each text in the document, as systems would get it."""
    try:
        if document.kind == "reference" or document.markup in _PLAIN:
            return [_letters(read_document(document))]
        return [] if document.markup == ARCHIVE else [*map(_letters, _extracted(document))]
    except PolysumError:  # It will be named when it is read.
        return []


def _extracted(document: CatalogEntry) -> list[str]:
    from polysum.ingest.files import read_file  # A listing of plain texts need not wait for it.

    format, path = all_formats()[document.markup], Path(document.path)
    given = document.language, document.encoding, document.columns
    content, suffix = read_bytes(path, format.limit + 1), path.suffix.lower()
    saved = SavedFile(content, document.file, *given, leave_out=lambda _: None, suffix=suffix)
    return [f"{raw.title} {raw.text}" for raw in read_file(saved, format)]


def _letters(text: str) -> bytes:
    text = text.casefold()
    for mark in () if text.isascii() else _MARKS:
        text = text.replace(mark, "")
    return text.encode().translate(None, _NOT_LETTERS)
