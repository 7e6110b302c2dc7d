"""Data sets with an event a row: JSONL as on the Hugging Face hub, and line-aligned files."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from polysum.core.errors import PolysumError
from polysum.readers.common.checks import clean_text
from polysum.readers.common.records import Fields, budget_of

# The usual names of each column. The config's `columns` may give another.
_COLUMNS = {
    "documents": "documents document docs articles source_documents input_texts source src "
    "article text",
    "summary": "summary summaries references reference target tgt highlights abstract",
    "id": "id instance_id",
}
# And of an article's fields, where it is an object.
_FIELDS = {
    "text": "text content body description",
    "title": "title headline",
    "date": "date time published publishedAt",
    "outlet": "outlet",
    "url": "url",
}
# A short value in one of these is an outlet, an address or a name, if another column has the text.
_LABELS, _LONGEST_LABEL = ("source", "src", "article"), 200
NEXT_ARTICLE = re.compile(r"\|{5}|story_separator_special_tag")
_LINE_END = re.compile(r" ?(?:NEWLINE_CHAR|<n>|<q>) ?")


class Row(NamedTuple):
    articles: list[Fields]
    references: list[str]
    # These are empty or 0 where the row lacks them.
    id: str = ""
    language: str = ""
    query: str = ""
    budget: int = 0


def is_row(fields: Mapping[str, Any], columns: Mapping[str, str]) -> bool:
    """Whether this object is a whole event. If not, it is meant as one article."""
    name = _column("documents", fields, columns)
    if "event" in fields and "article" in fields:
        return False
    has_summary = bool(_column("summary", fields, columns))
    return bool(name) and (has_summary or name not in ("source", "article", "text"))


def has_name_or_summary(fields: Mapping[str, Any], columns: Mapping[str, str]) -> bool:
    return any(_column(key, fields, columns) for key in ("id", "summary"))


def parse_row(fields: Mapping[str, Any], columns: Mapping[str, str], label: str) -> Row:
    documents, summaries, name = (fields.get(_column(key, fields, columns)) for key in _COLUMNS)
    if documents is None:
        raise PolysumError(f"{label}: has no documents. Name their column in `columns.documents`.")
    if isinstance(documents, list):
        articles = [_article(each, label) for each in documents if each is not None]
    else:
        articles = split_articles(_text(documents, label))
    each = summaries if isinstance(summaries, list) else [summaries]
    references = [text for one in each if (text := with_line_ends(_text(one, label))).strip()]
    others = (
        _text(value, label).strip() for value in (name, fields.get("language"), fields.get("query"))
    )
    id, language, query = others
    budget = budget_of(fields.get("budget", ""), label)
    return Row(articles or [{}], references, id, language, query, budget)


def split_articles(line: str) -> list[Fields]:
    """The line's articles. An empty line has one empty article, so that it is still an event."""
    texts = filter(None, map(str.strip, NEXT_ARTICLE.split(with_line_ends(line))))
    return [{"text": text} for text in texts] or [{}]


def with_line_ends(line: str) -> str:
    return _LINE_END.sub("\n", line)


def _column(key: str, fields: Mapping[str, Any], columns: Mapping[str, str]) -> str:
    """The column that the user named, or else the first usual one that holds what it should."""
    if (named := columns.get(key, "").lower()) and named in fields:
        return named
    present = [name for name in _COLUMNS[key].split() if name in fields]
    if key == "documents":
        sizes = {name: _size(fields[name]) for name in present} if len(present) > 1 else {}
        likely = (n for n in sizes if n not in _LABELS or sizes[n] > _LONGEST_LABEL)
        return next(likely, "") or max(present, key=lambda name: sizes.get(name, 0), default="")
    return next((name for name in present if _size(fields[name])), next(iter(present), ""))


def _size(given: object, depth: int = 0) -> int:
    """The characters in a text, or in a list or object of texts."""
    if isinstance(given, list | dict) and depth < 4:
        parts = given.values() if isinstance(given, dict) else given
        return sum(_size(part, depth + 1) for part in parts)
    return 0 if given is None else len(str(given).strip())


def _article(given: object, label: str) -> Fields:
    if not isinstance(given, dict):
        return {"text": _text(given, label)}
    return {
        field: _text(next(filter(None, map(given.get, names.split())), ""), label)
        for field, names in _FIELDS.items()
    }


def _text(given: object, label: str, depth: int = 0) -> str:
    """A text may come as a list of sentences or of paragraphs, or under the key `text`."""
    if isinstance(given, dict) and "text" in given:
        given = given["text"]
    if isinstance(given, list) and depth < 2:
        return "\n".join(_text(part, label, depth + 1) for part in given)
    return "" if given is None else clean_text(given, label)
