"""What a file format declares, and the formats that there are: one module each in `readers`."""

import logging
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module

from w3lib.encoding import html_body_declared_encoding, read_bom, to_unicode

from polysum import readers
from polysum.core.errors import PolysumError
from polysum.core.files import decode, plain_lines
from polysum.readers.common.checks import ENCODING_ADVICE, FILE_BYTES, TEXT_BYTES

logger = logging.getLogger(__name__)

# A format is recognised by this much of a file. A page's styles may come before its first article.
HEAD_BYTES = TEXT_BYTES
# This many bytes may be stray in any file that states its charset.
_FEW_STRAYS = 20


def warn_left_out(error: PolysumError) -> None:
    logger.warning("%s Left out.", error)


@dataclass(frozen=True)
class SavedFile:
    """A file's bytes, where they came from, and what the user says of them."""

    content: bytes
    # How a message names the file.
    label: str
    # It is empty where the language is yet to be detected.
    language: str = ""
    encoding: str = "utf-8"
    # For tables, from a field of an article to the name of its column.
    columns: Mapping[str, str] = field(default_factory=dict)
    # The charset that a server gave for it.
    served_as: str | None = None
    # The walker resolves the links of a fetched file, against its address.
    is_fetched: bool = False
    # Called for each part that cannot be read, in a file whose other parts can.
    leave_out: Callable[[PolysumError], None] = warn_left_out
    # The name that its articles go by, and the file's suffix in lower case.
    name: str = ""
    suffix: str = ""

    @property
    def text(self) -> str:
        return decode(self.content, self.label, self.encoding, ENCODING_ADVICE)

    @cached_property
    def head(self) -> str:
        """The first text, only for telling the format: what cannot be decoded is replaced."""
        encoding = read_bom(self.content)[0] or self.encoding
        return plain_lines(self.content[:HEAD_BYTES].decode(encoding, "replace"))

    def markup(self, is_unicode: bool = False) -> str:
        """The text of a page or feed, in the charset that it or its server declares.

        `is_unicode` is for a format that is UTF-8 unless it says otherwise.
        """
        declared = html_body_declared_encoding(self.content)
        return self.text_in(self.served_as, declared, is_unicode=is_unicode)

    def text_in(self, *charsets: str | None, is_unicode: bool = False) -> str:
        """The text as a browser decodes it. The user's encoding counts if no charset is true."""
        is_named = self.encoding != "utf-8"
        stated = [*dict.fromkeys("utf-8" if own[:3] == "utf" else own for own in charsets if own)]
        if read_bom(self.content)[0] or not (stated or (is_unicode and not is_named)):
            return self.text
        # Programs that save a file as UTF-8 leave its old declaration in place.
        text = to_unicode(self.content, "utf-8")
        if not text.isascii() and text.encode() == self.content:
            return plain_lines(text)
        # Programs state these two by default, so any other statement is more likely to be true.
        charset = min(stated or ["utf-8"], key=lambda own: (own == "utf-8", own == "cp1252"))
        text = to_unicode(self.content, charset)
        strays, foreign = text.count("\ufffd"), len(text) - len(text.encode("ascii", "ignore"))
        if 2 * strays > foreign and (is_named or strays > _FEW_STRAYS):
            return self.text
        if stated[1:] and foreign:
            doubt = "%s: is said to be in both %s and %s. It was read as %s."
            logger.warning(doubt, self.label, *stated, charset)
        if strays:
            doubt = "%s: has bytes that are not %s text (%d), which were replaced. %s"
            logger.warning(doubt, self.label, charset, strays, ENCODING_ADVICE)
        return plain_lines(text)


@dataclass(frozen=True)
class RawArticle:
    """What a reader extracts, before `ingest` finds its language and makes an `Article` of it.

    The text has no markup, but may open with a title and a date of its own.
    """

    text: str
    title: str = ""
    date: str = ""
    outlet: str = ""
    url: str = ""
    # A date of less certain meaning, for when there is no other.
    likely_date: str = ""
    # In a feed or an export, a headline may be all that there is, and is then the text too.
    headline_will_do: bool = False
    # The first line is a title, whatever it looks like.
    opens_with_title: bool = False
    # A lone line end is a space.
    soft_breaks: bool = False
    # Most readers leave these empty, and the file's name and label stand in.
    name: str = ""
    label: str = ""
    # As the file declares them.
    language: str = ""
    event: str = ""
    categories: tuple[str, ...] = ()


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    read: Callable[[SavedFile], Iterator[RawArticle]]
    # The most bytes of one file.
    limit: int = FILE_BYTES
    # Whether a file's head shows it to be of this format, whatever its suffix.
    recognises: Callable[[SavedFile], object] | None = None
    # In a folder, such a file must be an article. Any other may be something else, such as notes.
    is_article: bool = False


@cache
def all_formats() -> dict[str, Format]:
    """Each of these modules is imported, so it must leave slow imports to its `read`."""
    names = {each.name for each in pkgutil.iter_modules(readers.__path__)} - {"common"}
    modules = (import_module(f"{readers.__name__}.{name}") for name in sorted(names))
    return {format.name: format for module in modules for format in module.FORMATS}


def format_of(suffix: str) -> Format | None:
    return next((each for each in all_formats().values() if suffix.lower() in each.suffixes), None)


def holds_an_article(suffix: str) -> bool:
    return (format := format_of(suffix)) is not None and format.is_article


def identify(saved: SavedFile, by_suffix: Format) -> Format:
    """What the file is. Two formats never recognise the same file."""
    known = (each for each in all_formats().values() if each.recognises and each.recognises(saved))
    return next(known, by_suffix)
