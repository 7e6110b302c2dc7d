"""One event's articles, in the forms that a program may give them."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.records import Event
from polysum.datasets.one_event import event_from_sources, event_from_texts, events_by_language

# One unspaced word that ends like a file or a folder, or a web address.
_PLACE = re.compile(r"[!-~]+(/|\.txt|\.md|\.html?)|https?://\S+", re.IGNORECASE)


class Address(str):
    """The address of a feed or a page to fetch. A plain `str` is always an article's text."""


Articles = str | Path | Iterable[str] | Iterable[Path | Address] | Mapping[str, str]


def read_event(
    articles: Articles,
    language: str | None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
    argument: str = "articles",
) -> Event:
    """`articles` takes the forms of `summarize`. Messages call it by the name in `argument`."""
    paths, texts = _sorted_out(articles, argument)
    if paths:
        return event_from_sources(paths, language, encoding, columns or {})
    return event_from_texts(texts, language)


def read_event_by_language(
    articles: Articles, encoding: str, columns: Mapping[str, str] | None, argument: str = "articles"
) -> dict[str, Event]:
    """Likewise, for articles in any languages."""
    return events_by_language(*_sorted_out(articles, argument), encoding, columns or {})


def _sorted_out(
    articles: Articles, argument: str
) -> tuple[list[Path | Address], list[str] | Mapping[str, str]]:
    """The files and addresses, and the texts. One of the two is empty."""
    if isinstance(articles, Mapping):
        return [], articles
    given = (
        [articles]
        if isinstance(articles, str) or not isinstance(articles, Iterable)
        else list(articles)
    )
    paths = [article for article in given if isinstance(article, Path | Address)]
    texts = [
        article
        for article in given
        if isinstance(article, str) and not isinstance(article, Address)
    ]
    if len(given) not in (len(paths), len(texts)):
        raise PolysumError(f"{argument}: must be all texts (str) or all files and folders (Path).")
    if named := [text for text in texts if _names_a_file(text)]:
        raise PolysumError(
            f"{named[0]}: a str is an article's text. For a saved file, give a Path."
        )
    return paths, texts


def _names_a_file(text: str) -> bool:
    return bool(_PLACE.fullmatch(text)) or os.path.exists(text)  # noqa: PTH110, takes any text
