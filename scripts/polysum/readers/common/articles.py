"""From an article's text to its sentences; and from articles to an event."""

import datetime
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import regex

from polysum.core.records import Article, Event, Sentence
from polysum.readers.common.interface import Format, Prose, Saved
from polysum.text import dates
from polysum.text.headlines import parse_story
from polysum.text.languages import language_name, resource_code
from polysum.text.lexicon import listed_languages, stop_words
from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences
from polysum.text.tokens import UNSPACED, tokenize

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


def parse_file(name: str, saved: Saved, format: Format) -> list[Parsed]:
    """A file's only article has its name, and several are numbered."""
    found = list(format.read(saved))
    if len(found) == 1:
        return [parse_article(name, found[0], saved.language, saved.label)]
    return [
        parse_article(f"{name}-{number}", prose, saved.language, f"{saved.label}, article {number}")
        for number, prose in enumerate(found, 1)
    ]


def parse_article(name: str, prose: Prose, language: str, label: str) -> Parsed:
    title, stamp, body = parse_story(prose.text, language, prose.title, prose.opens_with_title)
    if prose.date:
        declared = dates.read_field(prose.date, language)
        stamp = declared if declared.date or not stamp else stamp
    if prose.soft_breaks:
        body = _SOFT_BREAK.sub(" ", body)
    stamp = stamp or dates.Stamp("", None)
    sentences, time = _sentences(name, body, language), stamp.time if stamp.date else None
    return Parsed(Article(name, title, stamp.date, sentences, time), label, stamp.text)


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


_SAMPLE_CHARACTERS = 2000
# Fewer function words than this are no evidence, and related languages share up to a third.
_ENOUGH, _MARGIN = 10, 3


def warn_if_mislabelled(article: Article, language: str, label: str) -> None:
    if resource_code(language) not in listed_languages():
        return
    tokens = tokenize(" ".join(s.text for s in article.sentences)[:_SAMPLE_CHARACTERS])
    hits = {code: sum(map(stop_words(code).__contains__, tokens)) for code in listed_languages()}
    best = max(hits, key=hits.__getitem__)
    if hits[best] >= max(_ENOUGH, _MARGIN * hits[resource_code(language)]):
        logger.warning(
            "%s: is given as %s, but reads more like %s.",
            *(label, language_name(language), language_name(best)),
        )
