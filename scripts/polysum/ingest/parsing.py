"""From what a reader extracted to an `Article`: its language, title, date and sentences."""

import datetime
import logging
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import regex

from polysum.core import parallel
from polysum.core.records import Article, Sentence
from polysum.ingest.skipped import Account
from polysum.readers.common.interface import RawArticle
from polysum.text import dates
from polysum.text.detection import are_alike, detect_language
from polysum.text.headlines import parse_story
from polysum.text.mending import with_windows_marks
from polysum.text.outlets import without_login
from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences
from polysum.text.tokens import UNSPACED

logger = logging.getLogger(__name__)

# In Markdown a lone line end is a space, but not in scripts that have no spaces.
_SOFT_BREAK = regex.compile(rf"(?<![\n{UNSPACED}，。])\n(?!\n)")
# The language of a pile in which no article has enough letters to tell.
_LAST_RESORT = "en"
# In characters, of an article that has a `cost` of 1.
_USUAL_LENGTH = 1800
# A publisher's clock may be this many seconds fast, and a date with no zone may be from this zone.
_FAST_CLOCK, _FIRST_ZONE = 900, datetime.timezone(datetime.timedelta(hours=14))
# The zeros of Unix in any zone, of spreadsheets, of SQL Server and of Windows.
_ZERO_DATES = {
    datetime.date(*own)
    for own in (
        (1969, 12, 31),
        (1970, 1, 1),
        (1899, 12, 30),
        (1899, 12, 31),
        (1900, 1, 1),
        (1904, 1, 1),
        (1753, 1, 1),
        (1601, 1, 1),
    )
}


def parse_files(files: Iterable[Sequence[RawArticle]], account: Account) -> Iterator[Article]:
    """Each file's articles. Those without a language get the one that is detected."""
    raws = [raw for file in files for raw in _with_detected_languages(file)]
    # Of equally common languages, that of the longest article comes first.
    by_length = sorted(raws, key=lambda raw: -len(raw.text))
    common = [code for code, _ in Counter(r.language for r in by_length).most_common() if code]

    def with_language(raw: RawArticle) -> RawArticle:
        own = raw.language or detect_language(_text(raw), guess=True) or ""
        # A guess, or a language that is hardly told from another, gives way to a common one.
        alike = [code for code in common if are_alike(code, own)]
        return replace(raw, language=(alike or common or [own or _LAST_RESORT])[0])

    length = sum(len(raw.text) for raw in raws) / max(len(raws), 1)
    cost = max(length / _USUAL_LENGTH, 0.5)
    articles = parallel.mapped(_parsed, list(map(with_language, raws)), "Splitting sentences", cost)
    for raw, article in zip(raws, articles, strict=True):
        if article.sentences:
            yield article
        else:
            account.skip(raw.label, "is empty, or has no text but a title or a date.")


def _parsed(raw: RawArticle) -> Article:
    return parse_article(raw, raw.language)


def _with_detected_languages(file: Sequence[RawArticle]) -> list[RawArticle]:
    """An entry that is too short to tell takes the language of most of its file."""
    sure = [raw.language or detect_language(_text(raw)) for raw in file]
    usual = next((code for code, _ in Counter(filter(None, sure)).most_common(1)), "")
    return [replace(raw, language=own or usual) for raw, own in zip(file, sure, strict=True)]


def _text(raw: RawArticle) -> str:
    return f"{raw.title}\n{raw.text}"


def parse_article(raw: RawArticle, language: str) -> Article:
    text, title, outlet = map(with_windows_marks, (raw.text, raw.title, raw.outlet))
    declared = dates.read_field(raw.date, language) if raw.date else None
    title, stamp, body = parse_story(
        text, language, title, raw.opens_with_title, declared and declared.date
    )
    if declared and (declared.date or not stamp):
        stamp = declared
    if (likely := dates.read_field(raw.likely_date, language)).date and (
        not stamp
        or not stamp.date
        or (stamp.date == likely.date and likely.time and not stamp.time)
    ):
        stamp = likely
    if raw.headline_will_do and not body:
        body = title
    if raw.soft_breaks:
        body = _SOFT_BREAK.sub(" ", body)
    stamp = stamp or dates.Stamp("", None)
    article = Article(
        name=raw.name,
        title=title,
        date=stamp.date,
        sentences=_sentences(raw.name, body, language),
        time=stamp.time if stamp.date else None,
        outlet=" ".join(outlet.split()),
        url=without_login(" ".join(raw.url.split())),
        language=language,
        story=raw.event,
        origin=raw.label,
        written_date=stamp.text,
        categories=raw.categories,
    )
    return without_impossible_date(article, time.time())


def without_impossible_date(article: Article, now: float) -> Article:
    """A date after `now`, or one that software writes for a missing date, is no date."""
    if not article.date:
        return article
    if article.time and article.time.tzinfo:
        earliest = article.moment.timestamp() - _FAST_CLOCK
    else:
        earliest = datetime.datetime.combine(
            article.date, article.time or datetime.time(), _FIRST_ZONE
        ).timestamp()
    is_possible = earliest <= now and article.date not in _ZERO_DATES
    return article if is_possible else replace(article, date=None, time=None)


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


def warn_of_bad_date(article: Article) -> None:
    if article.written_date and not article.date:
        logger.warning(
            "%s: the date %r is unreadable, ambiguous or impossible, so the article is undated. "
            "Write it as YYYY-MM-DD.",
            *(article.origin, article.written_date),
        )
