"""One event from loose files or texts, outside any workflow."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes
from polysum.core.records import Event
from polysum.events import filenames, layouts
from polysum.readers.common import checks
from polysum.readers.common.articles import Parsed, build_event, parse_article, parse_file
from polysum.readers.common.checks import check_encodings, clean_text
from polysum.readers.common.interface import Format, Saved, format_of
from polysum.readers.plain import MULTILING, TEXT, from_text
from polysum.text.languages import language_code

logger = logging.getLogger(__name__)

_EVENT = "articles"
_INPUT = Path("-")
_ADVICE = "Save it as UTF-8, or name its encoding with `--encoding`."


def read_loose(paths: Sequence[Path], language: str, encoding: str = "utf-8") -> Event:
    """Read files, folders of one event's articles, and `-` for standard input."""
    language = layouts.known_language(language, "language")
    check_encodings([encoding])
    found = {
        file: _format(file, language, file in paths) for p in paths for file in _files(p, language)
    }
    if others := [str(file) for file, format in found.items() if not format]:
        logger.warning(
            "Left out what is not a .txt, .md or .html file: %s", filenames.some_of(others)
        )
    files = {file: format for file, format in found.items() if format}
    checks.check_count(_EVENT, language, len(files))
    stems = Counter(file.stem for file in files)
    parsed = []
    for file, format in files.items():
        label = _label(file)
        name = filenames.clean_name(file.stem if stems[file.stem] == 1 else str(file), label)
        saved = Saved(_content(file, format.limit), label, language, encoding, _ADVICE)
        parsed += parse_file(name, saved, format)
    where = ", ".join(map(_label, paths))
    if not files:
        raise PolysumError(
            f"{where}: no .txt, .md or .html article in {language}. Name the files or the folder "
            "of one event. For several events, JSONL or an archive, use "
            "`polysum run --config events=...`."
        )
    return _event(parsed, language, where)


def event_from_texts(texts: Sequence[str] | Mapping[str, str], language: str) -> Event:
    """Read articles given as in `.txt` files. Those in a list are named 1, 2, 3 and so on."""
    language = layouts.known_language(language, "language")
    if isinstance(texts, str):
        texts = [texts]
    if not isinstance(texts, Mapping):
        texts = {str(number): text for number, text in enumerate(texts, 1)}
    checks.check_count(_EVENT, language, len(texts))
    parsed = []
    for name, text in texts.items():
        label = f"article {name}"
        prose = from_text(clean_text(text, label))
        parsed.append(parse_article(str(name), prose, language, label))
    return _event(parsed, language, "texts")


def _event(parsed: Sequence[Parsed], language: str, label: str) -> Event:
    event = build_event(_EVENT, language, parsed, {})
    if not event.articles:
        raise PolysumError(f"{label}: no article with any text in {language}.")
    return event


def _label(path: Path) -> str:
    return "standard input" if path == _INPUT else str(path)


def _files(path: Path, language: str) -> Iterator[Path]:
    if path != _INPUT and not path.exists():
        raise PolysumError(f"{path}: no such file or folder.")
    if path == _INPUT or not path.is_dir():
        yield path
        return
    files, folders = filenames.list_folder(path)
    if own := [folder for folder in folders if language_code(folder) == language]:
        for folder in own:
            yield from _files(path / folder, language)
        unread = files + [f for f in folders if not language_code(f)]
    else:
        yield from (path / file for file in files)
        unread = folders
    if unread := [name for name in unread if not layouts.is_references(name)]:
        logger.warning("%s: left out %s", path, filenames.some_of(unread))


def _format(file: Path, language: str, is_named: bool) -> Format | None:
    if role := layouts.multiling_role((file.name,)):
        return MULTILING if role.language == language else None
    # Standard input and pipes have no suffix.
    return TEXT if is_named and not file.suffix else format_of(file.suffix)


def _content(file: Path, limit: int) -> bytes:
    if file != _INPUT:
        checks.check_size(file, file.stat().st_size, limit)
    content = sys.stdin.buffer.read(limit + 1) if file == _INPUT else read_bytes(file)
    checks.check_size(_label(file), len(content), limit)  # A pipe has no size until it is read.
    return content
