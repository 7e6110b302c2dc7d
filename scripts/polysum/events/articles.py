"""One article: its title, date and body, and the sentences of the body."""

import datetime
import unicodedata
from dataclasses import dataclass

from polysum.documents import Article, Sentence
from polysum.events.dates import leading_date
from polysum.text.sentences import split_paragraphs, split_sentences


@dataclass(frozen=True)
class Story:
    title: str
    date: datetime.date | None
    body: str


def parse_story(text: str, language: str) -> Story:
    lines = unicodedata.normalize("NFC", text).split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    for rank, at in enumerate(filled[:3]):
        date, rest = leading_date(lines[at].strip(), language)
        if date:
            title = lines[filled[0]].strip() if rank else ""
            return Story(title, date, "\n".join([rest, *lines[at + 1 :]]).strip())
    if len(filled) < 2:
        return Story("", None, "\n".join(lines).strip())
    return Story(lines[filled[0]].strip(), None, "\n".join(lines[filled[1] :]).strip())


def to_article(name: str, story: Story, language: str) -> Article:
    sentences: list[Sentence] = []
    for number, paragraph in enumerate(split_paragraphs(story.body, language)):
        for text in split_sentences(paragraph, language):
            sentences.append(Sentence(name, len(sentences), number, text))
    return Article(name, story.title, story.date, tuple(sentences))
