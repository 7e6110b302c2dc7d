"""LexisNexis text exports. Their headers differ by year, source and language."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from polysum.readers.common.exports import COPYRIGHT, export_date
from polysum.readers.common.interface import Format, RawArticle, SavedFile

_COUNT = r"\d+ (?:of|von|van|de|sur|di) \d+"
_SEPARATOR = re.compile(
    rf"^[^\S\n]*(?:FOCUS - )?(?:{_COUNT} DO[CK]UMENT\w*|Do[ck]ument\w* {_COUNT})[^\S\n]*$", re.M
)
_TITLE, _BODY = "HEADLINE|TITLE|TITRE|ÜBERSCHRIFT", "BODY|TEXT|ARTICLE|TEXTE"
_FOOTER = (
    "LOAD-DATE|LANGUAGE|GRAPHIC|PUBLICATION-TYPE|PUB-TYPE|DOCUMENT-TYPE|JOURNAL-CODE|CORRECTION-DATE|"
    "VIEW ORIGINAL PAGE|UPDATE|SPRACHE|GRAFIK|DATE-CHARGEMENT|LANGUE|GRAPHIQUE|TYPE-PUBLICATION"
)
_HEADER = (
    "BYLINE|SECTION|LENGTH|DATELINE|HIGHLIGHT|SHOW|GUESTS|ANCHORS|REPORTERS|NAME|BIO|SOURCE|SERIES|URL|"
    "EDITION|AUTOR|RUBRIK|LÄNGE|ORTSZEILE|AUTEUR|RUBRIQUE|LONGUEUR|SIGNATURE|CHAPEAU|ORIGINE-DEPECHE"
)
_FIELD = re.compile(rf"({_TITLE}|{_BODY}|{_FOOTER}|{_HEADER}):\s*|\d+ words$")
# The date is among this many first blocks, and a title and a byline are the most before a field.
_TOP, _BEFORE_FIELDS = 6, 2


class _Block(NamedTuple):
    lines: list[str]
    is_centred: bool

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    def is_field(self, labels: str = ".*") -> bool:
        found = _FIELD.match(self.text)
        return found is not None and re.fullmatch(labels, found[1] or "") is not None

    @property
    def is_plain(self) -> bool:
        return not (self.is_centred or self.is_field() or self.text.startswith("http"))


def read(saved: SavedFile) -> Iterator[RawArticle]:
    _cover, *documents = _SEPARATOR.split(saved.text)
    return (_article(list(_blocks(document))) for document in documents)


def _blocks(document: str) -> Iterator[_Block]:
    for chunk in re.split(r"\n(?:[^\S\n]*\n)+", document):
        lines = [line for line in chunk.split("\n") if line.strip()]
        # A centred line that fills the width is indented little, but more than a wrapped one.
        is_centred = all(line[0] == " " for line in lines) and chunk.count(" " * 6) > 0
        lines = [" ".join(line.split()) for line in lines]
        if lines and COPYRIGHT.search(lines[0]):
            lines, is_centred = [line for line in lines if not COPYRIGHT.search(line)], True
        if lines:
            yield _Block(lines, is_centred)


def _article(blocks: list[_Block]) -> RawArticle:
    blocks = blocks[: _first(blocks, _FOOTER)]
    if not blocks:
        return RawArticle("")
    top = blocks[: min(_first(blocks, "LENGTH|LÄNGE|LONGUEUR"), _TOP)]
    dates = {at: export_date(b.text) for at, b in enumerate(top) if at and _may_be_date(b)}
    dated = [at for at in dates if dates[at]]
    # A title may hold a date too, but is not centred.
    date_at = min(dated, key=lambda at: not blocks[at].is_centred, default=0)
    title, rest = _split_title(blocks[1:date_at], blocks[date_at + 1 :])
    if (marker := _first(rest, _BODY)) < len(rest):
        rest = [_Block([_FIELD.sub("", rest[marker].text, 1)], False), *rest[marker + 1 :]]
    body = "\n\n".join("\n".join(b.lines) for b in rest if not b.is_field())
    url = next(("".join(b.lines) for b in top if b.text.startswith("http")), "")
    return RawArticle(
        body, title, dates.get(date_at, ""), blocks[0].lines[0], url, headline_will_do=True
    )


def _may_be_date(block: _Block) -> bool:
    return not block.is_field() and not block.text.startswith("http")


def _split_title(above: list[_Block], below: list[_Block]) -> tuple[str, list[_Block]]:
    """The title, which is a field or stands above or below the date, and what follows it."""
    while below and below[0].is_centred:
        below = below[1:]
    if (at := _first(below[:_TOP], _TITLE)) < len(below[:_TOP]):
        return _FIELD.sub("", below[at].text, 1), below[at + 1 :]
    titles = [block.text for block in above if block.is_plain]
    fields = _first(below, ".*")
    # Where no text follows the fields, they are a footer, and what precedes them is the body.
    has_text = any(block.is_plain for block in below[fields:])
    if fields <= _BEFORE_FIELDS and (has_text or not titles):
        titles, below = titles + [block.text for block in below[:fields]], below[fields:]
    return min(titles, key=lambda title: title.endswith("."), default=""), below


def _first(blocks: list[_Block], labels: str) -> int:
    return next((at for at, block in enumerate(blocks) if block.is_field(labels)), len(blocks))


def _recognises(saved: SavedFile) -> bool:
    head = saved.head[:50_000]
    return not head.lstrip().startswith(("<", "{")) and _SEPARATOR.search(head) is not None


FORMATS = (Format("nexis", (), read, recognises=_recognises),)
