"""The ISO 639-1 languages, by code or English name."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from polysum.paths import RESOURCES

TABLES = RESOURCES / "languages"


class _Language(NamedTuple):
    direction: str
    other_codes: list[str]
    names: list[str]


# ISO 639's code, for files of lines that come with no language.
UNKNOWN_LANGUAGE = "und"


def language_code(name: str) -> str | None:
    """`en` for `EN`, `eng`, `English` or `en_GB`; None for what is no language."""
    spelling = name.strip().casefold().replace("_", "-")
    if code := _codes().get(spelling):
        return code
    language, *subtags = spelling.split("-")
    return _codes().get(language) if all(map(_is_region_or_script, subtags)) else None


def all_languages() -> list[str]:
    return list(_languages())


def language_name(code: str) -> str:
    return _languages()[code].names[0]


def is_right_to_left(code: str) -> bool:
    return _languages()[code].direction == "rtl"


def resource_code(code: str) -> str:
    """The code under which a language's stop list and stemmer are filed."""
    return "no" if code == "nb" else code


def _is_region_or_script(subtag: str) -> bool:
    # Any four letters would make a language of a folder named `my-news`.
    if subtag in ("arab", "cyrl", "deva", "hans", "hant", "latn"):
        return True
    return subtag.isascii() and ((len(subtag) == 2 and subtag.isalpha()) or subtag == "419")


def read_table(path: Path) -> list[list[str]]:
    """The rows below the header of a table that users may edit."""
    _, *lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line.strip()]


@cache
def _languages() -> dict[str, _Language]:
    return {
        code: _Language(direction, other_codes.split(","), names.split(","))
        for code, direction, other_codes, names in read_table(TABLES / "languages.tsv")
    }


@cache
def _codes() -> dict[str, str]:
    return {
        spelling.casefold(): code
        for code, language in _languages().items()
        for spelling in (code, *language.other_codes, *language.names)
    }
