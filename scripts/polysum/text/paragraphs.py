"""Lines to paragraphs, whether a line is a paragraph or the text was wrapped to a width."""

from itertools import groupby, pairwise
from statistics import median

import regex

from polysum.text.full_stops import starts_small
from polysum.text.line_ends import WIDE, join_lines
from polysum.text.marks import STOPLESS
from polysum.text.sentences import boundaries

# The columns at which people wrap text.
_WIDTHS = range(25, 141)
_WIDE_CHARACTER = regex.compile(f"[{WIDE}]")
_WORD_END = regex.compile(f"[ {WIDE}]")
_BULLET = regex.compile(r"[*•▪]|- |\w\) ")


def split_paragraphs(body: str, language: str) -> list[str]:
    """Each paragraph on one line, with single spaces. Only LF ends a line of `body`."""
    sections: list[list[str]] = [[]]
    for line in body.split("\n"):
        if not line.strip() or any(map(str.isalnum, line)):
            sections[-1].append(" ".join(line.split()))
        else:
            sections.append([])
    return [paragraph for lines in sections for paragraph in _unwrap(lines, language)]


def _unwrap(lines: list[str], language: str) -> list[str]:
    """The paragraphs of `lines`, which are stripped and may be empty."""
    blocks = [list(block) for has_text, block in groupby(lines, bool) if has_text]
    if language in STOPLESS:
        return [paragraph for block in blocks for paragraph in _unwrap_stopless(block, language)]
    if all(len(block) == 1 for block in blocks):
        # Blank lines that stand everywhere say nothing.
        blocks = [[line for [line] in blocks]] if blocks else []
    usual = _wrapping_width(blocks, language)
    paragraphs = []
    for block in blocks:
        width = usual
        # One wrapped paragraph among others shows by its small letters; a list has capitals.
        if not width and any(line[0].islower() for line in block[1:]):
            width = _wrapping_width([block], language)
        paragraphs.append([block[0]])
        for line, following in pairwise(block):
            if _continues(line, following, width, language):
                paragraphs[-1].append(following)
            else:
                paragraphs.append([following])
    return [join_lines(parts, language) for parts in paragraphs]


def _unwrap_stopless(block: list[str], language: str) -> list[str]:
    """With no stops to go by, only several lines of nearly one width show wrapping."""
    widest = max(map(len, block))
    is_full = [len(line) > 0.85 * widest for line in block]
    if widest not in _WIDTHS or sum(is_full[:-1]) < max(3, 0.6 * len(block)):
        return block
    ends = [at + 1 for at, full in enumerate(is_full[:-1]) if not full]
    return [join_lines(block[a:b], language) for a, b in pairwise([0, *ends, len(block)])]


def _wrapping_width(blocks: list[list[str]], language: str) -> float | None:
    """The width at which lines stop in mid-sentence, if much of the text is in such lines."""
    cut = [
        _width(line)
        for block in blocks
        for line, following in pairwise(block)
        if _width(line) in _WIDTHS and _is_open(line, following, language)
    ]
    if not cut:
        return None
    width = median(cut)
    in_full_lines = sum(each for each in cut if abs(each - width) < width / 4)
    in_all = sum(_width(line) for block in blocks for line in block)
    return width if in_full_lines > in_all / 3 else None


def _continues(line: str, following: str, width: float | None, language: str) -> bool:
    if _BULLET.match(following):
        return False
    next_word = _WORD_END.split(following, 1)[0]
    if width and 0.85 * width < _width(f"{line} {next_word}") and _width(line) < 1.5 * width:
        return True
    return starts_small(next_word) and _is_open(line, following, language)


def _is_open(line: str, following: str, language: str) -> bool:
    tail = line[-30:]
    return not _BULLET.match(following) and len(tail) not in boundaries(
        f"{tail} {following[:30]}", language
    )


def _width(line: str) -> int:
    return len(line) + len(_WIDE_CHARACTER.findall(line))
