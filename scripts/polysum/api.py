"""One event's articles to one summary, by the same selector as the workflow's `coverage`."""

import datetime
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.records import Event
from polysum.core.task import Budget, Task
from polysum.events.from_paths import event_from_texts, read_loose
from polysum.methods.common.draft import warn_if_short
from polysum.methods.coverage import selection
from polysum.methods.coverage.weights import DEFAULT_WEIGHTS, load_weights

# One unspaced word that ends like a file or a folder, or a web address.
_PLACE = re.compile(r"[!-~]+(/|\.txt|\.md|\.html?)|https?://\S+", re.IGNORECASE)

Articles = str | Path | Iterable[str] | Iterable[Path] | Mapping[str, str]


@dataclass(frozen=True)
class SourcedSentence:
    text: str
    # The file's name without its suffix, the text's key, or its number in the list, from 1.
    article: str
    title: str
    date: datetime.date | None
    # The sentence's place in the article's body, from 0.
    position: int
    # The sum of its concepts' weights.
    score: float


@dataclass(frozen=True)
class Summary:
    """`str(summary)` is the text, one sentence a line."""

    language: str
    sentences: tuple[SourcedSentence, ...]

    def __str__(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)


def summarize(
    articles: Articles,
    language: str,
    words: int = 250,
    *,
    encoding: str = "utf-8",
    weights: str | Path = DEFAULT_WEIGHTS,
) -> Summary:
    """Summarize the articles of one event in at most `words` words of their own sentences.

    A `Path` is a file or a folder, read in `encoding`. A `str` is an article's text: an optional
    title line, an optional date line, then the body. Give one, a list of either kind, or a
    mapping from names to texts. `language` is a code or an English name. Chinese and Japanese
    get three bytes of UTF-8 a word. Bad input raises `PolysumError`.
    """
    if not isinstance(words, int) or words < 1:
        raise PolysumError(f"words: must be a whole number of 1 or more, not {words!r}.")
    model = load_weights(Path(weights))
    event = _read(articles, language, encoding)
    task = Task(event, Budget.of(event.language, words))
    picks = selection.select(task, model)
    warn_if_short(task, picks)
    sources = {article.name: article for article in event.articles}
    sentences = []
    for pick in picks:
        sentence, source = pick.sentence, sources[pick.sentence.article]
        sentences.append(
            SourcedSentence(
                sentence.text, source.name, source.title, source.date, sentence.position, pick.score
            )
        )
    return Summary(event.language, tuple(sentences))


def _read(articles: Articles, language: str, encoding: str) -> Event:
    if isinstance(articles, Mapping):
        return event_from_texts(articles, language)
    given = [articles] if isinstance(articles, str | Path) else list(articles)
    paths = [article for article in given if isinstance(article, Path)]
    texts = [article for article in given if isinstance(article, str)]
    if len(given) not in (len(paths), len(texts)):
        raise PolysumError("articles: must be all texts (str) or all files and folders (Path).")
    if named := [text for text in texts if _names_a_file(text)]:
        raise PolysumError(
            f"{named[0]}: a str is an article's text. For a saved file, give a Path."
        )
    return read_loose(paths, language, encoding) if paths else event_from_texts(texts, language)


def _names_a_file(text: str) -> bool:
    return bool(_PLACE.fullmatch(text)) or os.path.exists(text)  # noqa: PTH110, takes any text
