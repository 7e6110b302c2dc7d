"""From an article's text, in any markup, to its sentences; and from articles to an event."""

import datetime
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import regex

from polysum.documents import Article, Event, Sentence
from polysum.events import dates
from polysum.events.heading import parse_story
from polysum.events.markup import Prose, from_markdown, from_page, is_page
from polysum.events.mislabelled import warn_if_mislabelled
from polysum.text.sentences import split_paragraphs, split_sentences
from polysum.text.tokens import UNSPACED

logger = logging.getLogger(__name__)

# In Markdown a lone line end is a space, but not in scripts that have no spaces.
_SOFT_BREAK = regex.compile(rf"(?<![\n{UNSPACED}，。])\n(?!\n)")


@dataclass(frozen=True)
class Parsed:
    article: Article
    # Where it came from and how its date was written, for warnings.
    label: str
    date_text: str


def parse_article(name: str, prose: Prose, markup: str, language: str, label: str) -> Parsed:
    if markup == "markdown":
        prose = from_markdown(prose.text, language, label)
    elif markup == "html" or is_page(prose.text):
        prose = from_page(prose.text)
    title, stamp, body = parse_story(prose.text, language, prose.title, markup == "multiling")
    if prose.date:
        declared = dates.read_field(prose.date, language)
        stamp = declared if declared.date or not stamp else stamp
    if markup == "markdown":
        body = _SOFT_BREAK.sub(" ", body)
    date_text, date, _ = stamp or dates.Stamp("", None)
    return Parsed(Article(name, title, date, _sentences(name, body, language)), label, date_text)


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
    name: str, language: str, parsed: Sequence[Parsed], borrowed: Mapping[str, datetime.date]
) -> Event:
    """Put articles in date order, with `borrowed` dates for those that have none."""
    articles = []
    for one in parsed:
        article = replace(one.article, date=one.article.date or borrowed.get(one.article.name))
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
    dated = iter(sorted((a for a in articles if a.date), key=lambda a: str(a.date)))
    return Event(name, language, tuple(next(dated) if a.date else a for a in articles))
