"""A CSV or TSV with a reference or a summary in each row."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes
from polysum.readers.common.checks import FILE_BYTES, check_size
from polysum.readers.common.fields import key
from polysum.readers.common.interface import SavedFile

_OF_REFERENCES = "reference references ref referencesummary gold goldsummary target tgt highlights"
_OF_SYSTEMS = (
    "prediction predictions pred predictedsummary generated generatedsummary generatedtext "
    "summarytext output hypothesis hyp candidate systemsummary modelsummary"
)
# For each kind of text, groups of names. A name of an earlier group wins.
_NAMES = {
    "reference": (_OF_REFERENCES, "summary summaries", "abstract"),
    "summary": (_OF_SYSTEMS, "summary summaries"),
}
_OF_ARTICLES = "article articles document documents source src text body content"


class Column(NamedTuple):
    name: str
    texts: list[str]
    # Each row's `id`, if the table has one for every row.
    ids: list[str]


def is_table(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv")


def read_table(path: Path, encoding: str) -> tuple[list[str], list[list[str]]]:
    """The header, and the rows below it."""
    header, *body = _rows(path, encoding, path.stat().st_mtime_ns) or [[]]
    for number, row in enumerate(body, 2):
        if any(row[len(header) :]):
            raise PolysumError(
                f"{path}: row {number} has more cells than the header. "
                "Text that holds the separator must be in quotation marks."
            )
    return header, body


def read_column(path: Path, encoding: str, kind: str, columns: Mapping[str, str]) -> Column:
    """The column that the user named, or else the evident one for this kind of text."""
    from polysum.readers.common import rows  # A listing without tables need not wait for it.

    header, body = read_table(path, encoding)
    cells = [["".join(row[at : at + 1]).strip() for row in body] for at in range(len(header))]
    keys = [key(name) for name in header]
    groups = [[key(columns["summary"])]] if "summary" in columns else []
    groups += [group.split() for group in _NAMES[kind]]
    other = f"{_OF_ARTICLES} {_OF_SYSTEMS if kind == 'reference' else _OF_REFERENCES}".split()
    sentences = [at for at, own in enumerate(cells) if rows.is_prose(own, shortest=1)]
    named = ([at for at, own in enumerate(keys) if own in group] for group in groups)
    found = next(filter(None, named), [at for at in sentences if keys[at] not in other])
    found = found or [0] * (len(header) == 1)
    if len(found) != 1 or rows.is_prose([header[found[0]]], shortest=1):
        names = ", ".join(repr(name[:40]) for name in header[:30]) or "none"
        raise PolysumError(
            f"{path}: no one column is known to hold the {kind}. Its first row has {names}. "
            "Name one with `--column summary=NAME`, or head it `summary`."
        )
    ids = cells[keys.index("id")] if "id" in keys else []
    is_unique = all(ids) and len(set(ids)) == len(ids)
    return Column(header[found[0]], cells[found[0]], ids if is_unique else [])


def cell(path: Path, encoding: str, column: str, number: int) -> str:
    """Rows count from 1 below the header."""
    table = _rows(path, encoding, path.stat().st_mtime_ns)
    if number >= len(table) or column not in table[0]:
        return ""
    at = table[0].index(column)
    return "".join(table[number][at : at + 1]).strip()


@lru_cache(maxsize=8)
def _rows(path: Path, encoding: str, _changed: int) -> list[list[str]]:
    from polysum.readers.delimited import parse

    content = read_bytes(path, FILE_BYTES + 1)
    check_size(path, len(content), FILE_BYTES)
    saved = SavedFile(content, str(path), encoding=encoding)
    first = saved.head.partition("\n")[0]
    separator = "\t" if path.suffix.lower() == ".tsv" else max(",;\t|", key=first.count)
    table = parse(saved.text, separator, saved.label)
    while table and not table[-1]:
        table.pop()
    return table
