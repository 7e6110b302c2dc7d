"""One event from loose files or texts, outside any workflow."""

import logging
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import MappingProxyType

from polysum.core.counting import some_of
from polysum.core.errors import PolysumError, stop
from polysum.core.languages import known_language
from polysum.core.records import Article, Event
from polysum.datasets.events import build_event
from polysum.datasets.layouts import is_references
from polysum.ingest.filenames import Parts, list_folder
from polysum.ingest.files import format_by_name, read_file
from polysum.ingest.parsing import parse_files
from polysum.ingest.skipped import Account
from polysum.ingest.walker import ReadOptions, Source, Walker, label_of
from polysum.readers.common.checks import ARTICLES_AN_EVENT, check_count, clean_text
from polysum.readers.common.interface import SavedFile
from polysum.readers.plain import TEXT
from polysum.text.detection import detect_language
from polysum.text.languages import language_code, language_name

logger = logging.getLogger(__name__)

_EVENT = "articles"
# In place of a language, it asks for the articles of every language.
_ANY = "all languages"
_SEVERAL_EVENTS_ADVICE = (
    "For several events, use `polysum brief`, or `polysum run --config events=...`."
)


def event_from_sources(
    sources: Sequence[Source],
    language: str | None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] = MappingProxyType({}),
) -> Event:
    """Reads the sources as one event. A bad file stops it if it is named or must be an article."""
    code = "" if language is None else known_language(language, "language")
    code, account = code or _folder_language(sources), Account(on_error=stop)
    articles = _named_apart(_read_sources(sources, code, encoding, columns, account))
    return _event(articles, code, ", ".join(map(label_of, sources)), account)


def events_by_language(
    sources: Sequence[Source],
    texts: Sequence[str] | Mapping[str, str],
    encoding: str = "utf-8",
    columns: Mapping[str, str] = MappingProxyType({}),
) -> dict[str, Event]:
    """The event in each language of the sources, or else of the texts. The commonest is first."""
    account = Account(on_error=stop)
    if sources:
        articles = _read_sources(sources, _ANY, encoding, columns, account)
    else:
        articles = _read_texts(texts, "", account)
    if not articles:
        label = ", ".join(map(label_of, sources)) or "texts"
        raise account.error(f"{label}: no article with any text.")
    account.warn()
    return {
        code: build_event(_EVENT, code, _named_apart([a for a in articles if a.language == code]))
        for code, _ in Counter(own.language for own in articles).most_common()
    }


def _read_sources(
    sources: Sequence[Source],
    code: str,
    encoding: str,
    columns: Mapping[str, str],
    account: Account,
) -> list[Article]:
    options = ReadOptions(
        {"*": encoding},
        columns,
        language="" if code == _ANY else code,
        articles_a_file=ARTICLES_AN_EVENT,
        choose=partial(_files_of_the_event, language=code),
    )
    return Walker(options, account).read(sources)


def _named_apart(articles: Sequence[Article]) -> list[Article]:
    """Two files of one name are cited by their paths, so that a reader can tell them apart."""
    names = Counter(article.name for article in articles)
    return [own if names[own.name] == 1 else own.renamed(own.origin) for own in articles]


def event_from_texts(texts: Sequence[str] | Mapping[str, str], language: str | None) -> Event:
    """Parses each text as a `.txt` article. Those in a list are named 1, 2, 3 and so on."""
    code = "" if language is None else known_language(language, "language")
    account = Account()
    return _event(_read_texts(texts, code, account), code, "texts", account)


def _read_texts(
    texts: Sequence[str] | Mapping[str, str], code: str, account: Account
) -> list[Article]:
    if isinstance(texts, str):
        texts = [texts]
    if not isinstance(texts, Mapping):
        texts = {str(number): text for number, text in enumerate(texts, 1)}
    check_count(_EVENT, code, len(texts))
    files = []
    for name, text in texts.items():
        label = f"article {name}"
        saved = SavedFile(clean_text(text, label).encode(), label, code, name=str(name))
        files.append([replace(raw, language=code) for raw in read_file(saved, TEXT)])
    return list(parse_files(files, account))


def _folder_language(sources: Sequence[Source]) -> str:
    """The language of a folder's only language subfolder, or nothing."""
    for folder in map(Path, filter(os.path.isdir, sources)):
        _, folders = list_folder(folder)
        codes = set(filter(None, map(language_code, folders)))
        if len(codes) == 1:
            return codes.pop()
    return ""


def _files_of_the_event(files: list[Parts], label: str, language: str) -> list[Parts]:
    """All files of a folder; or, where it has a folder for each language, those of one."""
    files = [parts for parts in files if not any(map(is_references, parts[:-1]))]
    events = {parts[:-2] for parts in files if len(parts) > 1 and language_code(parts[-2])}
    # `en/my/` is a folder inside an event's `en`, and no second event in Burmese.
    events = {
        event for event in events if not any(event[:at] in events for at in range(len(event)))
    }
    if len(events) > 1:
        listed = some_of(sorted("/".join(event) for event in events), 3)
        raise PolysumError(
            f"{label}: holds several events ({listed}). Name one. {_SEVERAL_EVENTS_ADVICE}"
        )
    for event in events if language != _ANY else ():
        depth = len(event)
        inside = (parts for parts in files if parts[:depth] == event and len(parts) > depth + 1)
        codes = {parts: code for parts in inside if (code := language_code(parts[depth]))}
        if not language and len(found := sorted(set(codes.values()))) > 1:
            raise PolysumError(f"{label}: has {', '.join(found)}. Choose with `--language`.")
        chosen = [parts for parts, code in codes.items() if language in ("", code)]
        others = [parts for parts in files if parts not in codes]
        if others:
            left_out = ["/".join(parts) for parts in (others if chosen else codes)]
            logger.warning("%s: left out %s", label, some_of(left_out))
        files = chosen or others
    check_count(_EVENT, language, sum(format_by_name(parts[-1]).is_article for parts in files))
    return files


def _event(articles: Sequence[Article], language: str, label: str, account: Account) -> Event:
    if not articles:
        raise account.error(f"{label}: no article with any text{language and ' in '}{language}.")
    if not language:
        language = _commonest_language(articles, label)
        for article in (own for own in articles if own.language != language):
            names = language_name(article.language), language_name(language)
            account.skip(article.origin, "is in {}, and this summary in {}.".format(*names))
    own = [article for article in articles if article.language == language]
    if len(events := sorted({article.story for article in own} - {""})) > 1:
        logger.warning(
            "%s: names the events %s, here summarized as one. %s",
            label,
            some_of(events, 3),
            _SEVERAL_EVENTS_ADVICE,
        )
    account.warn()
    return build_event(_EVENT, language, own)


def _commonest_language(articles: Sequence[Article], label: str) -> str:
    """Of equally common languages, that of the longest article wins."""
    if not any(detect_language(article.opening, guess=True) for article in articles):
        raise PolysumError(f"{label}: has too little text to tell its language. Use `--language`.")
    by_length = sorted(articles, key=lambda article: -len(article.body))
    return Counter(article.language for article in by_length).most_common(1)[0][0]
