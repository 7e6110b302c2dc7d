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
    files = list(dict.fromkeys(file for path in paths for file in _files(path, language)))
    if others := [str(file) for file in files if not _markup(file)]:
        logger.warning("Left out what is not a .txt, .md or .html file: %s", names.some_of(others))
    files = [file for file in files if _markup(file)]
    limits.check_count(_EVENT, language, len(files))
    stems = Counter(file.stem for file in files)
    parsed = []
    for file in files:
        label = "standard input" if file == _INPUT else str(file)
        name = names.clean_name(file.stem if stems[file.stem] == 1 else str(file), label)
        prose = Prose(_read_input(encoding) if file == _INPUT else _read_file(file, encoding))
        parsed.append(parse_article(name, prose, _markup(file), language, label))
    return _event(parsed, language, ", ".join(map(str, paths)))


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
        parsed.append(parse_article(name, prose, "text", language, label))
    return _event(parsed, language, "texts")


def _event(parsed: Sequence[Parsed], language: str, label: str) -> Event:
    event = build_event(_EVENT, language, parsed, {})
    if not event.articles:
        raise PolysumError(f"{label}: no article with any text. Give one event's articles.")
    return event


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


def _markup(file: Path) -> str:
    """The file's markup, or nothing for a file of another kind. Pipes have no suffix."""
    if layouts.multiling_role((file.name,)):
        return "multiling"
    return names.MARKUPS.get(file.suffix.lower() or ".txt", "")


def _read_file(file: Path, encoding: str) -> str:
    limits.check_size(file, file.stat().st_size, _markup(file))
    text = read_text(file, encoding, _ADVICE)
    limits.check_size(file, len(text), _markup(file))  # A pipe has no size until it is read.
    return text


def _read_input(encoding: str) -> str:
    content = sys.stdin.buffer.read(limits.TEXT_BYTES + 1)
    limits.check_size("standard input", len(content))
    try:
        return clean_text(content.decode(encoding), "standard input")
    except UnicodeError as error:
        raise PolysumError(f"standard input: is not {encoding} text ({error}). {_ADVICE}") from None
