"""A PDF's lines of text, with the size of their type."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from math import cos
from statistics import median
from typing import Any, NamedTuple

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import PAGE_BYTES, check_size, damage
from polysum.readers.common.interface import SavedFile
from polysum.text.mending import with_whole_characters

# A digit this much smaller than its line, and raised, is a note's mark.
_SMALL = 0.88
_ARABIC = re.compile(r"[\u0621-\u064a\u0671-\u06d3]{2,}")
_LETTERS = r"\u05d0-\u05f2\u0621-\u064a\u0671-\u06d3\ufb1d-\ufdfb\ufe80-\ufefc"
# A word of Hebrew or Arabic letters, with the vowel marks between them.
_RIGHT_TO_LEFT = re.compile(rf"[{_LETTERS}][{_LETTERS}\u05b0-\u05bd\u064b-\u065f]*[{_LETTERS}]")
_ALEF_LAM, _LAM_ALEF = re.compile("[اأإآٱ]ل"), re.compile("ل[اأإآٱ]")
_PRESENTATION_FORMS = re.compile(r"[\ufb00-\ufdff\ufe70-\ufefc]+")


class Line(NamedTuple):
    text: str
    size: float


def read_pages(saved: SavedFile) -> list[list[Line]]:
    import pypdfium2

    with damage(saved.label, "a PDF"):
        try:
            document = pypdfium2.PdfDocument(saved.content)
        except pypdfium2.PdfiumError as error:
            if "password" not in str(error):
                raise
            raise PolysumError(
                f"{saved.label}: is encrypted. Save it without a password."
            ) from None
        pages, size = [], 0
        for page in document:
            text = page.get_textpage()
            check_size(saved.label, size := size + text.count_chars(), PAGE_BYTES)
            pages.append(list(_lines(text)))
        document.close()
    return pages


def _lines(page: Any) -> Iterator[Line]:
    from pypdfium2.raw import FPDFText_GetUnicode

    codes = (FPDFText_GetUnicode(page, at) for at in range(page.count_chars()))
    characters = _with_words_in_order(
        _with_ligatures_in_order("".join(map(chr, codes)), page), page
    )
    # PDFium marks a hyphen at a line's end, and puts no line break after it.
    for line in re.finditer("[^\r\n\x02\ufffe]+[\x02\ufffe]?", characters):
        inked = [
            at for at, character in enumerate(line[0], line.start()) if not character.isspace()
        ]
        if not inked:
            continue
        boxes = {at: page.get_charbox(at, loose=True) for at in inked}
        size = median(top - bottom for _, bottom, _, top in boxes.values())
        base = median(bottom for _, bottom, _, _ in boxes.values())
        marks = {
            at
            for at, (_, bottom, _, top) in boxes.items()
            if line.string[at].isdecimal()
            and top - bottom < _SMALL * size
            and bottom > base + size / 5
        }
        text = "".join(c for at, c in enumerate(line[0], line.start()) if at not in marks)
        text = with_whole_characters(text)
        text = _PRESENTATION_FORMS.sub(lambda own: unicodedata.normalize("NFKC", own[0]), text)
        if text := " ".join(re.sub("[\x02\ufffe]", "-", text).replace("\0", "").split()):
            yield Line(text, size)


def _with_ligatures_in_order(text: str, page: Any) -> str:
    """PDFium reverses right-to-left text, and with it the letters that one glyph stands for.

    That depends on how the font names its glyphs. Lam and alef show it, as they join only one way.
    """
    glyphs = (
        list(places)
        for word in _ARABIC.finditer(text)
        for _, places in groupby(range(*word.span()), page.get_charbox)
    )
    ligatures = {own[0]: text[own[0] : own[-1] + 1] for own in glyphs if 1 < len(own) < 5}
    if not any(map(_ALEF_LAM.fullmatch, ligatures.values())):
        return text
    letters = list(text)
    for start, ligature in ligatures.items():
        if not _LAM_ALEF.fullmatch(ligature):
            letters[start : start + len(ligature)] = reversed(ligature)
    return "".join(letters)


def _with_words_in_order(text: str, page: Any) -> str:
    """PDFium gives some right-to-left words of a browser's PDF backwards. Their places show it."""
    from pypdfium2.raw import FPDFText_GetCharAngle

    def in_order(word: re.Match[str]) -> str:
        first, last = (page.get_charbox(at)[0] for at in (word.start(), word.end() - 1))
        is_upright = cos(FPDFText_GetCharAngle(page, word.start())) > 0.5
        if first >= last or not is_upright:
            return word[0]
        glyphs = [list(places) for _, places in groupby(range(*word.span()), page.get_charbox)]
        return "".join(text[at] for places in reversed(glyphs) for at in places)

    return _RIGHT_TO_LEFT.sub(in_order, text)
