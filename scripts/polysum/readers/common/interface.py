"""What a file format declares, and the formats that there are: one module each in `readers`."""

import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from polysum import readers
from polysum.core.files import decode
from polysum.readers.common.checks import ENCODING_ADVICE, TEXT_BYTES


@dataclass(frozen=True)
class Saved:
    """A file's bytes, and what the user says of them."""

    content: bytes
    # How a message names the file.
    label: str
    language: str
    encoding: str = "utf-8"
    advice: str = ENCODING_ADVICE

    @property
    def text(self) -> str:
        return decode(self.content, self.label, self.encoding, self.advice)


@dataclass(frozen=True)
class Prose:
    """One article without markup. Its text may open with a title and a date of its own."""

    text: str
    title: str = ""
    date: str = ""
    # The first line is a title, whatever it looks like.
    opens_with_title: bool = False
    # A lone line end is a space.
    soft_breaks: bool = False


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    read: Callable[[Saved], Iterator[Prose]]
    # The most bytes of one file.
    limit: int = TEXT_BYTES


@cache
def all_formats() -> dict[str, Format]:
    """Each of these modules is imported, so it must leave slow imports to its `read`."""
    names = {each.name for each in pkgutil.iter_modules(readers.__path__)} - {"common"}
    modules = (import_module(f"{readers.__name__}.{name}") for name in sorted(names))
    return {format.name: format for module in modules for format in module.FORMATS}


def format_of(suffix: str) -> Format | None:
    return next((each for each in all_formats().values() if suffix.lower() in each.suffixes), None)
