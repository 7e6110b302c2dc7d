"""The usual names of an article's fields, in tables and in front matter."""

import logging
import re
from collections.abc import Collection, Mapping

from polysum.core.errors import PolysumError

logger = logging.getLogger(__name__)

# For each field, groups of names. A name of an earlier group wins.
_NAMES = {
    "text": (
        "text body content fulltext articletext articlebody maintext bodytext texte texto testo "
        "tekst inhalt contenu contenido conteúdo текст 正文 本文",
        "article story",
        "description summary abstract snippet lead",
        "excerpt teaser trailtext",
    ),
    "title": (
        "title headline titre titel título titolo überschrift заголовок 标题",
        "heading webtitle schlagzeile",
    ),
    "date": (
        "published publisheddate publisheddatetime publishedat publishedtime publishdate pubdate "
        "publicationdate datepublished datepublish webpublicationdate",
        "date datum fecha data дата 日期 日付",
        "datetime timestamp created createdat seendate",
    ),
    "outlet": (
        "outlet publication newspaper medianame sourcename sitename",
        "source quelle fuente fonte bron источник 来源",
        "publisher journal zeitung medium media site sourcedomain domain",
    ),
    "url": ("url articleurl weburl", "link permalink address lien enlace ссылка 链接", "href uri"),
}
FIELDS = tuple(_NAMES)
ROW_FIELDS = "documents", "summary", "id"


def check_columns(columns: Mapping[str, str]) -> None:
    known = *FIELDS, *ROW_FIELDS
    if unknown := [str(field) for field in columns if field not in known]:
        raise PolysumError(f"columns: {', '.join(unknown)} is none of {', '.join(known)}.")


def warn_of_missing(
    label: str, columns: Mapping[str, str], fields: Collection[str], found: Collection[str]
) -> None:
    """A named column counts only in the files that have it, so a slip would pass unseen."""
    for field, name in columns.items():
        if field in fields and field not in found:
            logger.warning(
                "%s: has no column %r, so its %s is sought by the usual names.", label, name, field
            )


def key(name: str) -> str:
    """The same for `Published at`, `published_at` and `publishedAt`."""
    return re.sub(r"[\W_]", "", name.casefold())


def candidates(field: str, names: list[str]) -> list[int]:
    """The places of the names that fit the field best."""
    keys = [key(name) if len(name) < 40 else "" for name in names]
    groups = (
        [at for at, own in enumerate(keys) if own in group.split()] for group in _NAMES[field]
    )
    return next(filter(None, groups), [])
