"""Articles and editions as the state stores them. Damaged ones raise ValueError or zlib.error."""

import datetime
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from polysum.core.records import Article, Sentence
from polysum.text.outlets import without_login

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class _Stored:
    name: str
    title: str
    date: datetime.date | None
    time: datetime.time | None
    outlet: str
    url: str
    language: str
    # Each sentence's paragraph and text.
    sentences: list[tuple[int, str]]
    origin: str = ""


def packed_article(article: Article) -> str:
    sentences = [(sentence.paragraph, sentence.text) for sentence in article.sentences]
    stored = _Stored(
        *(article.given_name, article.title, article.date, article.time),
        *(article.outlet, article.url, article.language, sentences),
        origin=article.origin,
    )
    return json.dumps(vars(stored), ensure_ascii=False, default=str)


def unpacked_article(content: str, story: str = "", is_read: bool = True) -> Article:
    own = _adapter(_Stored).validate_json(content)
    if not own.sentences:
        raise ValueError("an article has no text")
    sentences = tuple(Sentence(own.name, at, *each) for at, each in enumerate(own.sentences))
    about = own.time, own.outlet, without_login(own.url), own.language, story, is_read
    return Article(own.name, own.title, own.date, sentences, *about, own.origin)


def packed(record: object, exclude_defaults: bool = False) -> bytes:
    """An edition, a draft or a correction."""
    adapter = _adapter(type(record))
    return zlib.compress(adapter.dump_json(record, exclude_defaults=exclude_defaults))


def unpacked(kind: type[T], content: bytes) -> T:
    return _adapter(kind).validate_json(zlib.decompress(content))
