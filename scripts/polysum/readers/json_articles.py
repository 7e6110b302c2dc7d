"""JSON: an array of articles, an object that wraps one as news services do, or one article.

An article's keys are those of JSONL or the names of a table's columns.
"""

import json
import logging
import re
from collections.abc import Iterator
from typing import Any

from polysum.core.errors import PolysumError
from polysum.readers.common import dataset_rows, markup, rows
from polysum.readers.common.checks import XML_BYTES
from polysum.readers.common.fields import FIELDS, candidates, key, warn_of_missing
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.readers.common.json_values import is_json_feed, parse
from polysum.readers.jsonl import from_lines, is_jsonl

logger = logging.getLogger(__name__)
_Object = dict[str, Any]
_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
# The keys of this many first items stand for all.
_SAMPLE = 200
_LONGEST_OUTLET = 40
_DEEPEST_LIST = 3
_USUAL_LISTS = re.compile(
    "articles|items|results?|data|docs|documents|entries|hits|news|posts|stories|value"
)
# A summary's sentences have a text, a date and an address too, but are no news.
_NO_ARTICLES = re.compile("sentences|comments|errors|images|references?|summar(?:y|ies)")
# Services keep an article's own fields under these keys. Any other may describe its picture.
_WRAPPERS = "fields", "_source", "attributes", "data", "node"
# NewsAPI and GNews end a shortened text with the count of what is missing.
_REST = re.compile(r" \[\+?\d+ chars\]$")


def read(saved: SavedFile) -> Iterator[RawArticle]:
    value = parse(saved.text, saved.label)
    items = _wrapped(value, saved) if isinstance(value, dict) else value
    if not _is_objects(items):
        raise PolysumError(f"{saved.label}: is JSON, but holds no article and no list of articles.")
    items = [_flat(item) if isinstance(item, dict) else item for item in items]
    sample = [item for item in items[:_SAMPLE] if isinstance(item, dict)]
    keys = {} if _are_events(sample[0], saved) else _keys(sample, saved)
    renamed = (_renamed(item, keys, saved) if isinstance(item, dict) else item for item in items)
    return from_lines(enumerate(map(json.dumps, renamed), 1), saved, "item")


def _wrapped(whole: _Object, saved: SavedFile) -> list[Any]:
    """The list that the user named, or the evident one, unless the object is itself the item."""
    if _is_row(whole, saved):
        return [whole]
    lists = dict(_lists(whole))
    if (named := saved.columns.get("documents", "")) in lists:
        return lists[named]
    found = {path: own for path, own in lists.items() if _hold_articles(path, own, saved)}
    usual = [path for path in found if _USUAL_LISTS.fullmatch(_last_key(path))] or list(found)
    if _is_article(whole, saved, has_lists=bool(found)):
        return [whole]
    if usual[1:]:
        raise PolysumError(
            f"{saved.label}: several lists may hold the articles: {', '.join(usual[:30])}. "
            "Name one with `--column documents=NAME`, or in the `columns` setting."
        )
    if others := [path for path in found if path not in usual]:
        logger.warning("%s: read the list %s, and not %s", saved.label, *usual, ", ".join(others))
    return found[usual[0]] if usual else []


def _lists(whole: _Object, above: str = "", depth: int = 1) -> Iterator[tuple[str, list[Any]]]:
    """Each list of objects, by a path such as `response.results`."""
    for name, value in whole.items():
        if _is_objects(value):
            yield above + name, value
        elif isinstance(value, dict) and depth < _DEEPEST_LIST:
            yield from _lists(value, f"{above}{name}.", depth + 1)


def _last_key(path: str) -> str:
    return key(path.rpartition(".")[2])


def _is_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(own, dict) for own in value[:_SAMPLE])


def _hold_articles(path: str, items: list[Any], saved: SavedFile) -> bool:
    if _NO_ARTICLES.fullmatch(name := _last_key(path)):
        return False
    names = _names([_flat(item) for item in items[:_SAMPLE] if isinstance(item, dict)])
    count = rows.named_fields(names, saved.columns)
    return count > 1 or bool(_USUAL_LISTS.fullmatch(name) and (count or candidates("title", names)))


def _is_row(whole: _Object, saved: SavedFile) -> bool:
    """A data set's event has a name or a summary, or else bare texts for its articles."""
    fields = {name.lower(): value for name, value in whole.items() if value}
    is_marked = dataset_rows.has_name_or_summary(fields, saved.columns)
    return _are_events(fields, saved) and (is_marked or not any(_lists(whole)))


def _is_article(whole: _Object, saved: SavedFile, has_lists: bool) -> bool:
    """A `description` alone may be that of a list or a program, and a summary has `sentences`."""
    names = [name for name, value in whole.items() if _text(value) and key(name) != "description"]
    count = rows.named_fields(names, saved.columns)
    return "sentences" not in whole and (count > 1 or ("text" in whole and not has_lists))


def _are_events(item: _Object, saved: SavedFile) -> bool:
    """An article's `source` and `summary` are its outlet and its teaser, as in a table."""
    fields = {name.lower(): value for name, value in item.items()}
    if (
        not isinstance(source := fields.get("source"), list)
        and len(_text(source)) < _LONGEST_OUTLET
    ):
        fields.pop("source", None)
    return "text" not in fields and dataset_rows.is_row(fields, saved.columns)


def _flat(item: _Object) -> _Object:
    inner = {name: own for name in _WRAPPERS if isinstance(own := item.get(name), dict)}
    pairs = (pair for own in (*inner.values(), item) for pair in own.items())
    return {name: value for name, value in pairs if name not in inner}


def _names(items: list[_Object]) -> list[str]:
    return list(dict.fromkeys(name for item in items for name in item))


def _keys(items: list[_Object], saved: SavedFile) -> dict[str, str]:
    """The key that holds each field. Some services give headlines alone."""
    names = _names(items)
    table = [names, *([_text(item.get(name)) for name in names] for item in items)]
    has_text = rows.named_fields(names, saved.columns) or rows.prose_column(table, saved.columns)
    if not has_text and all(candidates(field, names) for field in ("title", "url")):
        table = [[*names, "text"]]
    _, places = rows.find_fields(table, saved)
    keys = {field: table[0][place] for field, place in places.items() if place is not None}
    named = [field for field, name in saved.columns.items() if keys.get(field) == name]
    warn_of_missing(saved.label, saved.columns, FIELDS, named)
    return keys


def _renamed(item: _Object, keys: dict[str, str], saved: SavedFile) -> _Object:
    if not keys:
        return item
    fields = {field: _text(item.get(name)) for field, name in keys.items()}
    # A service may leave the full text empty, or put a short notice in its place.
    teaser = "" if keys["text"] in ("text", saved.columns.get("text")) else item.get("description")
    texts = (markup.text_or_html(own, saved.label) for own in (fields["text"], _text(teaser)))
    fields["text"] = max((_REST.sub("", own) for own in texts), key=len)
    kept = {
        name: item[name]
        for name in item
        if name.lower() in ("event", "language", "article", "kind") and name not in keys.values()
    }
    return kept | fields


def _text(value: object) -> str:
    """News services nest a source's `name` or a headline's `main`, and WordPress its text."""
    if isinstance(value, dict):
        inner = map(value.get, ("name", "rendered", "main", "title", "content"))
        value = next(filter(None, inner), "")
    if isinstance(value, list):
        return "\n\n".join(own for own in value if isinstance(own, str))
    return value if isinstance(value, str) else ""


def _recognises(saved: SavedFile) -> bool:
    return bool(_START.match(saved.head)) and not (is_jsonl(saved) or is_json_feed(saved))


FORMATS = (Format("json", (".json",), read, XML_BYTES, _recognises),)
