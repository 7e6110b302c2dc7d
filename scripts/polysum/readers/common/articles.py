"""From an article's text to its sentences; and from articles to an event."""

import datetime
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

import regex

from polysum.core.errors import PolysumError
from polysum.core.records import Article, Event, Sentence
from polysum.readers.common.checks import ARTICLES_AN_EVENT, check_count, check_size, clean_text
from polysum.readers.common.fields import FIELDS
from polysum.readers.common.interface import Format, RawArticle, SavedFile, identify
from polysum.text import dates
from polysum.text.detection import are_alike, detect_language
from polysum.text.headlines import parse_story
from polysum.text.languages import language_name
from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences
from polysum.text.tokens import UNSPACED

logger = logging.getLogger(__name__)
When = tuple[datetime.date, datetime.time | None]

# In Markdown a lone line end is a space, but not in scripts that have no spaces.
_SOFT_BREAK = regex.compile(rf"(?<![\n{UNSPACED}，。])\n(?!\n)")


@dataclass(frozen=True)
class Parsed:
    article: Article
    # Where it came from and how its date was written, for warnings.
    label: str
    date_text: str


class Found(NamedTuple):
    """An article as its reader gave it."""

    name: str
    label: str
    prose: RawArticle


def read_file(
    name: str,
    saved: SavedFile,
    by_suffix: Format,
    may_skip: bool = False,
    most: int = ARTICLES_AN_EVENT,
) -> list[Found]:
    """A file's only article has its name, and several are numbered.

    With `may_skip`, a file that gives no article costs only a warning.
    """
    format = identify(saved, by_suffix)
    try:
        check_size(saved.label, len(saved.content), format.limit)
        articles = list(islice(format.read(saved), most + 1))
        if not articles:
            raise PolysumError(f"{saved.label}: holds no article.")
        if len(articles) > most:
            raise PolysumError(f"{saved.label}: holds over {most:,} articles, the limit. Split it.")
        found = [
            Found(f"{name}/{number}", f"{saved.label}, article {number}", prose)
            for number, prose in enumerate(articles, 1)
        ]
        found = found if len(found) > 1 else [Found(name, saved.label, articles[0])]
        return [one._replace(prose=_cleaned(one.prose, one.label)) for one in found]
    except PolysumError as error:
        if not may_skip:
            raise
        saved.leave_out(error)
        return []


def _cleaned(prose: RawArticle, label: str) -> RawArticle:
    fields = {name: clean_text(getattr(prose, name), label) for name in FIELDS}
    return replace(prose, **fields)  # type: ignore[arg-type]


def parse_article(found: Found, language: str) -> Parsed:
    name, label, prose = found
    declared = dates.read_field(prose.date, language) if prose.date else None
    title, stamp, body = parse_story(
        prose.text, language, prose.title, prose.opens_with_title, declared and declared.date
    )
    if declared and (declared.date or not stamp):
        stamp = declared
    if (likely := dates.read_field(prose.likely_date, language)).date and (
        not stamp
        or not stamp.date
        or (stamp.date == likely.date and likely.time and not stamp.time)
    ):
        stamp = likely
    if prose.headline_will_do and not body:
        body = title
    if prose.soft_breaks:
        body = _SOFT_BREAK.sub(" ", body)
    stamp = stamp or dates.Stamp("", None)
    sentences, time = _sentences(name, body, language), stamp.time if stamp.date else None
    source = (" ".join(text.split()) for text in (prose.outlet, prose.url))
    return Parsed(Article(name, title, stamp.date, sentences, time, *source), label, stamp.text)


def _sentences(name: str, body: str, language: str) -> tuple[Sentence, ...]:
    paragraphs = [
        paragraph
        for paragraph in split_paragraphs(body, language)
        if not ((stamp := dates.date_line(paragraph, language)) and stamp.bare and stamp.date)
    ]
    sentences: list[Sentence] = []
    for number, paragraph in enumerate(paragraphs):
        for text in split_sentences(paragraph, language):
            sentences.append(Sentence(name, len(sentences), number, text))
    return tuple(sentences)


def build_event(
    name: str, language: str, parsed: Sequence[Parsed], borrowed: Mapping[str, When]
) -> Event:
    """Put articles in order of time, with `borrowed` dates for those that have none."""
    check_count(name, language, len(parsed))
    articles = []
    for one in parsed:
        article = one.article
        if not article.date and (when := borrowed.get(article.name)):
            article = replace(article, date=when[0], time=when[1])
        if not article.sentences:
            logger.warning("%s: is empty, or has no text but a title or date; left out.", one.label)
            continue
        warn_if_mislabelled(article, language, one.label)
        if one.date_text and not article.date:
            logger.warning(
                "%s: the date %r is unreadable or ambiguous, so the article keeps its place in "
                "file order. Write it as YYYY-MM-DD.",
                one.label,
                one.date_text,
            )
        articles.append(article)
    # The dated ones are sorted among themselves, around those that keep their place.
    dated = iter(sorted((a for a in articles if a.date), key=lambda a: a.moment))
    return Event(name, language, tuple(next(dated) if a.date else a for a in articles))


def warn_if_mislabelled(article: Article, language: str, label: str) -> None:
    found = detect_language(" ".join(sentence.text for sentence in article.sentences))
    if found and not are_alike(found, language):
        logger.warning(
            "%s: is given as %s, but reads more like %s.",
            *(label, language_name(language), language_name(found)),
        )
