"""The source side of a line-aligned data set, such as Multi-News: an event's articles a line."""

from collections.abc import Iterator

from polysum.readers.common.dataset_rows import NEXT_ARTICLE, Row, split_articles
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.jsonl import from_row


def read(saved: SavedFile) -> Iterator[RawArticle]:
    for number, line in enumerate(saved.text.split("\n"), 1):
        if line.strip():
            name, label = f"{saved.name}/{number}", f"{saved.label}, line {number}"
            yield from from_row(Row(split_articles(line), []), name, label)


def _recognises(saved: SavedFile) -> bool:
    """By a separator after the first line's first article. JSON and markup may hold one too."""
    first = saved.head.lstrip().partition("\n")[0]
    return first[:1].isalnum() and "\0" not in first and NEXT_ARTICLE.search(first) is not None


FORMATS = (Format("source-lines", (".source", ".src"), read, recognises=_recognises),)
