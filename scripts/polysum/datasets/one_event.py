"""One event from loose files or texts, outside any workflow."""

import logging
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import MappingProxyType

from polysum.core.errors import PolysumError, stop, tolerated
from polysum.core.records import Event
from polysum.datasets import layouts
from polysum.ingest import filenames
from polysum.readers.common import checks
from polysum.readers.common.articles import Found, build_event, parse_article, read_file
from polysum.readers.common.checks import check_encodings, clean_text
from polysum.readers.common.fields import check_columns
from polysum.readers.common.interface import HEAD_BYTES, Format, SavedFile, format_of, identify
from polysum.readers.plain import MULTILING, TEXT
from polysum.readers.unread import UNREAD
from polysum.text.detection import are_alike, detect_language
from polysum.text.languages import language_code, language_name

logger = logging.getLogger(__name__)

_EVENT = "articles"
_INPUT = Path("-")
ADVICE = "Save it as UTF-8, or name its encoding with `--encoding`."


def read_loose(
    paths: Sequence[Path],
    language: str | None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] = MappingProxyType({}),
) -> Event:
    """Read files, folders of one event's articles, and `-` for standard input."""
    code = "" if language is None else layouts.known_language(language, "language")
    check_encodings([encoding])
    check_columns(columns)
    code = code or _folder_language(paths)
    listed = {file: _format(file, code, file in paths) for p in paths for file in _files(p, code)}
    if others := [str(file) for file, format in listed.items() if not format]:
        logger.warning("Left out files of other kinds or languages: %s", filenames.some_of(others))
    files = {file: format for file, format in listed.items() if format}
    for file in [
        file for file in files if file not in paths and layouts.names_a_reference(file.stem)
    ]:
        logger.warning("%s: is named as a reference, so is left out. Name it to read it.", file)
        del files[file]
    checks.check_count(_EVENT, code, len(files))
    stems = Counter(file.stem for file in files)
    found = []
    for file, by_suffix in files.items():
        label = _label(file)
        name = filenames.clean_name(file.stem if stems[file.stem] == 1 else str(file), label)
        saved = SavedFile(b"", label, code, encoding, ADVICE, columns)
        may_skip = file not in paths and not by_suffix.is_article
        with tolerated(saved.leave_out if may_skip else stop):
            content = read_content(file, partial(_limit, saved, by_suffix))
            found += read_file(name, replace(saved, content=content), by_suffix)
    where = ", ".join(map(_label, paths))
    if not found:
        raise PolysumError(
            f"{where}: no article{code and ' in '}{code}. Name the files or the folder of one "
            "event. For several events, JSONL or an archive, use `polysum run --config events=...`."
        )
    return _event(found, code, where)


def event_from_texts(texts: Sequence[str] | Mapping[str, str], language: str | None) -> Event:
    """Read articles given as in `.txt` files. Those in a list are named 1, 2, 3 and so on."""
    code = "" if language is None else layouts.known_language(language, "language")
    if isinstance(texts, str):
        texts = [texts]
    if not isinstance(texts, Mapping):
        texts = {str(number): text for number, text in enumerate(texts, 1)}
    checks.check_count(_EVENT, code, len(texts))
    found = []
    for name, text in texts.items():
        label = f"article {name}"
        saved = SavedFile(clean_text(text, label).encode(), label, code)
        found += read_file(str(name), saved, TEXT)
    return _event(found, code, "texts")


def _event(found: Sequence[Found], language: str, label: str) -> Event:
    if not any(one.prose.text.strip() or one.prose.title for one in found):
        raise PolysumError(f"{label}: no article with any text.")
    if not language:
        language, found = _in_main_language(found, label)
    event = build_event(_EVENT, language, [parse_article(one, language) for one in found], {})
    if not event.articles:
        raise PolysumError(f"{label}: no article with any text in {language}.")
    return event


def _in_main_language(found: Sequence[Found], label: str) -> tuple[str, list[Found]]:
    """That of the most articles, and all the articles that are not surely in another."""
    texts = [f"{one.prose.title}\n{one.prose.text}" for one in found]
    detected = [detect_language(text) for text in texts]
    votes = Counter[str | None](filter(None, detected))
    # Between equals, the language with the longest article.
    by_length = sorted(zip(texts, detected, strict=True), key=lambda pair: -len(pair[0]))
    main = max((own for _, own in by_length), key=votes.__getitem__)
    main = main or detect_language(" ".join(texts), guess=True)
    if not main:
        raise PolysumError(f"{label}: has too little text to tell its language. Use `--language`.")
    kept = []
    for one, own in zip(found, detected, strict=True):
        if own and not are_alike(own, main):
            logger.warning(
                "%s: is in %s, so is left out of this summary in %s.",
                *(one.label, language_name(own), language_name(main)),
            )
        else:
            kept.append(one)
    return main, kept


def _folder_language(paths: Sequence[Path]) -> str:
    """The language of an event's folder that has only one."""
    for path in filter(Path.is_dir, paths):
        codes = set(filter(None, map(language_code, filenames.list_folder(path)[1])))
        if len(codes) > 1:
            raise PolysumError(f"{path}: has {', '.join(sorted(codes))}. Choose with `--language`.")
        if codes:
            return codes.pop()
    return ""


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
        return MULTILING if language in ("", role.language) else None
    if not is_named:
        return format_of(file.suffix)
    # Standard input and pipes have no suffix.
    return format_of(file.suffix) or UNREAD if file.suffix else TEXT


def read_content(file: Path, limit_of: Callable[[bytes], int]) -> bytes:
    """No more than the limit that its start calls for, as a pipe may have no end."""
    try:
        with nullcontext(sys.stdin.buffer) if file == _INPUT else file.open("rb") as opened:
            if len(content := opened.read(HEAD_BYTES)) < HEAD_BYTES:
                return content
            limit = limit_of(content)
            size = file.stat().st_size if file != _INPUT else 0
            rest = b"" if size > limit else opened.read(limit + 1 - len(content))
    except OSError as error:
        raise PolysumError(f"{file}: cannot be read: {error.strerror}") from None
    checks.check_size(_label(file), max(size, len(content) + len(rest)), limit)
    return content + rest


def _limit(saved: SavedFile, by_suffix: Format, start: bytes) -> int:
    return identify(replace(saved, content=start), by_suffix).limit
