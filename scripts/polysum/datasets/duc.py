"""The layouts of DUC and TAC, told from the names of their folders and files."""

import html
import re
from collections.abc import Iterator

from polysum.datasets.layouts import Role

LANGUAGE = "en"
# A topic's number, its selector's letter, and for an update task its set.
_CLUSTER = re.compile(r"(d\d{3,5})[a-z]{0,2}(-[a-c])?", re.IGNORECASE)
_DOCUMENT = re.compile(r"[A-Z][A-Z_]+\d[\d.-]+(LDC\w+)?")
# As in D30001.M.100.T.A. People have letters, and systems numbers.
_SUMMARY = re.compile(r"(D\d{3,5}(?:-[A-C])?)\.M\.(\d+)\.[A-Z]\.([A-Z]|\d+)")
_TOPIC = re.compile(r"<topic\b([^>]*)>(.*?)</topic>", re.IGNORECASE | re.DOTALL)
_ID = re.compile(r"""\bid\s*=\s*["']([^"']+)""")


def event_of(name: str) -> str | None:
    """`D0801-A` for `D0801A-A`, and `D30001` for `d30001t`."""
    found = _CLUSTER.fullmatch(name)
    return found and f"{found[1]}{found[2] or ''}".upper()


def role(parts: tuple[str, ...]) -> Role | None:
    if summary := _SUMMARY.fullmatch(parts[-1]):
        event, words, author = summary.groups()
        kind, name = ("summary", f"ID{author}") if author.isdigit() else ("reference", author)
        return Role(kind, event, LANGUAGE, name, int(words))
    if len(parts) > 1 and _DOCUMENT.fullmatch(parts[-1]) and (cluster := event_of(parts[-2])):
        return Role("article", cluster, LANGUAGE, parts[-1])
    return None


def is_for_rouge(parts: tuple[str, ...]) -> bool:
    """Whether the file is in a ROUGE folder. Other evaluations' folders hold duplicates."""
    return any("rouge" in part.lower() for part in parts[:-1])


def may_hold_topics(name: str) -> bool:
    return "topic" in name.lower() and bool(re.search(r"\.(sgml?|xml)\b", name, re.IGNORECASE))


def topics(text: str) -> Iterator[tuple[str, str]]:
    """Each topic's event, without a set, and its title and narrative as one query."""
    for attributes, body in _TOPIC.findall(text):
        number = found[1] if (found := _ID.search(attributes)) else _element("num", body)
        query = " ".join(
            filter(None, (_element(tag, body) for tag in ("title", "narr", "narrative")))
        )
        if (event := event_of(number)) and query:
            yield event, query


def earlier_sets(event: str) -> list[str]:
    """The topic's earlier document sets, such as `D0801-A` for `D0801-B`."""
    topic, _, own = event.partition("-")
    return [f"{topic}-{letter}" for letter in "AB" if letter < own]


def _element(tag: str, body: str) -> str:
    found = re.search(rf"<{tag}>([^<]*)", body, re.IGNORECASE)
    return " ".join(html.unescape(found[1]).split()) if found else ""
