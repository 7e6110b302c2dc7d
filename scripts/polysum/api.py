"""One event's articles to one summary, by the same method as the workflow's `coverage`."""

import datetime
import logging
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.records import Event
from polysum.core.task import Budget, Task
from polysum.datasets.one_event import event_from_texts, read_loose
from polysum.methods.common.draft import warn_if_short
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from polysum.methods.coverage.selection import Selection
from polysum.methods.coverage.trimming import trimmed
from polysum.readers.common.checks import clean_text

logger = logging.getLogger(__name__)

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
    # The article's time of day, with its zone where it gave one.
    time: datetime.time | None = None
    # The other articles that make the same point, and do not contradict it.
    supported_by: tuple[str, ...] = ()
    # The sentence as it stands in the article. `text` differs from it only when trimmed.
    whole: str = ""
    # Who published the article, and its web address, where its file says.
    outlet: str = ""
    url: str = ""

    @property
    def citation(self) -> str:
        clock = self.time and f" {self.time:%H:%M %Z}".rstrip()
        when = f"{self.date or 'undated'}{clock or ''}"
        return ", ".join(filter(None, (self.article, self.outlet, when, self.url)))


@dataclass(frozen=True)
class Summary:
    """`str(summary)` is the text, one sentence a line."""

    language: str
    sentences: tuple[SourcedSentence, ...]

    def __str__(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)

    def cited(self) -> str:
        """The text, with each line's source and date."""
        return "\n".join(f"{sentence.text} [{sentence.citation}]" for sentence in self.sentences)


def summarize(
    articles: Articles,
    language: str | None = None,
    words: int = 250,
    *,
    encoding: str = "utf-8",
    weights: str | Path = DEFAULT_WEIGHTS,
    query: str | None = None,
    known: Articles | None = None,
    trim: bool = False,
    columns: Mapping[str, str] | None = None,
) -> Summary:
    """Summarize the articles of one event in at most `words` words of their own sentences.

    A `Path` is a file or a folder, read in `encoding`. A `str` is an article's text: an optional
    title line, an optional date line, then the body. Give one, a list of either kind, or a
    mapping from names to texts. `language` is a code or an English name, and by default that of
    the most articles. Chinese and Japanese get three bytes of UTF-8 a word. `columns` maps `text`,
    `title`, `date`, `outlet` or `url` to a table's column. Bad input raises `PolysumError`.

    With a `query`, the summary answers that question or follows that subject. With `known`, in the
    same forms as `articles`, it says only what is new to their reader. `trim` cuts datelines and
    asides, and marks each cut.
    """
    if not isinstance(words, int) or words < 1:
        raise PolysumError(f"words: must be a whole number of 1 or more, not {words!r}.")
    model = load_weights(Path(weights))
    event = _read(articles, language, encoding, columns or {}, "articles")
    read = _read(known, event.language, encoding, columns or {}, "known").articles if known else ()
    asked = clean_text(query, "query").strip() if query is not None else ""
    if query is not None and not asked:
        logger.warning("The query is empty, so the summary is a general one.")
    task = Task(event, Budget.of(event.language, words), query=asked, known=read)
    selection = Selection(trimmed(task) if trim else task, model)
    warn_if_short(task, picks := selection.picks())
    sources = {article.name: article for article in event.articles}
    indices = {sentence.place: index for index, sentence in enumerate(event.sentences)}
    sentences = []
    for pick in picks:
        source, index = sources[pick.sentence.article], indices[pick.sentence.place]
        sentences.append(
            SourcedSentence(
                text=pick.sentence.text,
                article=source.name,
                title=source.title,
                date=source.date,
                position=pick.sentence.position,
                score=pick.score,
                time=source.time,
                supported_by=tuple(selection.updates.supporters(index)),
                whole=event.sentences[index].text,
                outlet=source.outlet,
                url=source.url,
            )
        )
    return Summary(event.language, tuple(sentences))


def _read(
    articles: Articles,
    language: str | None,
    encoding: str,
    columns: Mapping[str, str],
    argument: str,
) -> Event:
    if isinstance(articles, Mapping):
        return event_from_texts(articles, language)
    given = (
        [articles]
        if isinstance(articles, str) or not isinstance(articles, Iterable)
        else list(articles)
    )
    paths = [article for article in given if isinstance(article, Path)]
    texts = [article for article in given if isinstance(article, str)]
    if len(given) not in (len(paths), len(texts)):
        raise PolysumError(f"{argument}: must be all texts (str) or all files and folders (Path).")
    if named := [text for text in texts if _names_a_file(text)]:
        raise PolysumError(
            f"{named[0]}: a str is an article's text. For a saved file, give a Path."
        )
    if paths:
        return read_loose(paths, language, encoding, columns)
    return event_from_texts(texts, language)


def _names_a_file(text: str) -> bool:
    return bool(_PLACE.fullmatch(text)) or os.path.exists(text)  # noqa: PTH110, takes any text
