"""An article of a pile, which has no event to give it a language."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from urllib.parse import urlsplit

from polysum.core.records import Article

# An encoder reads about a hundred words, so it is given no more than these.
_OPENING_SENTENCES, _OPENING_CHARACTERS = 12, 1200

_HEADLINE_CHARACTERS = 110
_COMMON_LABELS = "news", "edition", "amp", "m", "co", "com"
_LAST_PART = re.compile(r"(.{15,}) [-–—|·»:]+ (.{2,40})")


@dataclass(frozen=True, eq=False)
class Clipping:
    article: Article
    language: str
    # Its reader has seen it already.
    is_read: bool = False
    # The id of its story, where an earlier run or the user has settled that.
    story: str = ""

    @cached_property
    def key(self) -> str:
        """The same for the same text, whatever its file, name or date."""
        text = "".join([self.article.title, *(s.text for s in self.article.sentences)])
        return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:32]

    @property
    def opening(self) -> str:
        lines = (sentence.text for sentence in self.article.sentences[:_OPENING_SENTENCES])
        return "\n".join(dict.fromkeys([self.article.title, *lines])).strip()[:_OPENING_CHARACTERS]

    @cached_property
    def headline(self) -> str:
        """The title without its outlet's name, or else the start of the text."""
        title = " ".join(self.article.title.split())
        if not title:
            line = self.article.sentences[0].text
            cut = line[:_HEADLINE_CHARACTERS].rsplit(" ", 1)[0].rstrip(",;:")
            return line if len(line) <= _HEADLINE_CHARACTERS else f"{cut}…"
        site = _letters(self.article.outlet + host_of(self.article.url))
        while (end := _LAST_PART.fullmatch(title)) and len(name := _letters(end[2])) > 1:
            if name.removeprefix("the") not in site:
                break
            title = end[1]
        return title

    @property
    def outlet(self) -> str:
        return self.article.outlet or host_of(self.article.url)

    @cached_property
    def publisher(self) -> str:
        """The same for `BBC`, `BBC News` and bbc.com, but not for all that an aggregator links."""
        name = _letters(self.article.outlet).removeprefix("the")
        host = host_of(self.article.url)
        labels = [_letters(label).removeprefix("the") for label in host.split(".")[:-1] or [host]]
        labels = [label for label in labels if label not in _COMMON_LABELS]
        own = next((label for label in labels if len(label) > 2 and name.startswith(label)), "")
        return own or name or ".".join(labels)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def host_of(url: str) -> str:
    """Empty for anything but an `http` or `https` address."""
    try:
        parts = urlsplit(url)
        return (parts.hostname or "").removeprefix("www.") * (parts.scheme in ("http", "https"))
    except ValueError:
        return ""


def with_unique_names(clippings: Iterable[Clipping]) -> list[Clipping]:
    """The first of a name keeps it, and the others become `name~2`, `name~3` and so on."""
    found = list(clippings)
    taken = {clipping.article.name for clipping in found}
    numbers: dict[str, Iterator[int]] = {}
    for at, clipping in enumerate(found):
        if (name := clipping.article.name) not in numbers:
            numbers[name] = count(2)
            continue
        name = next(new for n in numbers[name] if (new := f"{name}~{n}") not in taken)
        sentences = tuple(replace(s, article=name) for s in clipping.article.sentences)
        article = replace(clipping.article, name=name, sentences=sentences)
        found[at] = replace(clipping, article=article)
    return found
