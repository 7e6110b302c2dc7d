"""One event from loose files or texts, outside any workflow."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from polysum.documents import Event
from polysum.errors import PolysumError
from polysum.events import layouts, limits, names
from polysum.events.articles import Parsed, build_event, parse_article
from polysum.events.decoding import check_encodings, clean_text
from polysum.events.markup import Prose
from polysum.files import read_text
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
        file: _markup(file, language, file in paths) for p in paths for file in _files(p, language)
    }
    if others := [str(file) for file, markup in found.items() if not markup]:
        logger.warning("Left out what is not a .txt, .md or .html file: %s", names.some_of(others))
    files = {file: markup for file, markup in found.items() if markup}
    limits.check_count(_EVENT, language, len(files))
    stems = Counter(file.stem for file in files)
    parsed = []
    for file, markup in files.items():
        label = _label(file)
        name = names.clean_name(file.stem if stems[file.stem] == 1 else str(file), label)
        prose = Prose(
            _read_input(encoding) if file == _INPUT else _read_file(file, markup, encoding)
        )
        parsed.append(parse_article(name, prose, markup, language, label))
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
    limits.check_count(_EVENT, language, len(texts))
    parsed = []
    for name, text in texts.items():
        label = f"article {name}"
        prose = Prose(clean_text(text, label))
        parsed.append(parse_article(str(name), prose, "text", language, label))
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
    files, folders = names.list_folder(path)
    if own := [folder for folder in folders if language_code(folder) == language]:
        for folder in own:
            yield from _files(path / folder, language)
        unread = files + [f for f in folders if not language_code(f)]
    else:
        yield from (path / file for file in files)
        unread = folders
    if unread := [name for name in unread if not layouts.is_references(name)]:
        logger.warning("%s: left out %s", path, names.some_of(unread))


def _markup(file: Path, language: str, is_named: bool) -> str:
    """The file's markup, or nothing for a file of another kind."""
    if role := layouts.multiling_role((file.name,)):
        return "multiling" if role.language == language else ""
    # Standard input and pipes have no suffix.
    return "text" if is_named and not file.suffix else names.MARKUPS.get(file.suffix.lower(), "")


def _read_file(file: Path, markup: str, encoding: str) -> str:
    limits.check_size(file, file.stat().st_size, markup)
    text = read_text(file, encoding, _ADVICE)
    limits.check_size(file, len(text), markup)  # A pipe has no size until it is read.
    return text


def _read_input(encoding: str) -> str:
    content = sys.stdin.buffer.read(limits.TEXT_BYTES + 1)
    limits.check_size("standard input", len(content))
    try:
        return clean_text(content.decode(encoding), "standard input")
    except UnicodeError as error:
        raise PolysumError(f"standard input: is not {encoding} text ({error}). {_ADVICE}") from None
