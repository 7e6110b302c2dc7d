"""Articles and editions as the state stores them. Damaged ones raise ValueError or zlib.error."""

import datetime
import json
import zlib
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from pydantic import TypeAdapter

from polysum.briefing.formats import Briefing
from polysum.core.records import Article, Sentence
from polysum.text.outlets import without_login

T = TypeVar("T")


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


def packed_article(article: Article) -> str:
    sentences = [(sentence.paragraph, sentence.text) for sentence in article.sentences]
    stored = _Stored(
        *(article.given_name, article.title, article.date, article.time),
        *(article.outlet, article.url, article.language, sentences),
    )
    return json.dumps(vars(stored), ensure_ascii=False, default=str)


def unpacked_article(packed: str, story: str = "", is_read: bool = True) -> Article:
    own = _adapter(_Stored).validate_json(packed)
    if not own.sentences:
        raise ValueError("an article has no text")
    sentences = tuple(Sentence(own.name, at, *each) for at, each in enumerate(own.sentences))
    about = own.time, own.outlet, without_login(own.url), own.language, story, is_read
    return Article(own.name, own.title, own.date, sentences, *about)


def packed_edition(edition: Briefing) -> bytes:
    return zlib.compress(_adapter(Briefing).dump_json(edition))


def unpacked_edition(packed: bytes) -> Briefing:
    return _adapter(Briefing).validate_json(zlib.decompress(packed))


@cache
def _adapter(kind: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(kind)
