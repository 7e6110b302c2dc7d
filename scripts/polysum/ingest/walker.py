"""Reads articles from files, folders, archives, addresses and lists of feeds, for all commands."""

import mimetypes
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from w3lib.encoding import http_content_type_encoding

from polysum.core import parallel
from polysum.core.errors import PolysumError
from polysum.core.progress import Progress
from polysum.core.records import Article
from polysum.ingest import archives, filenames, opml
from polysum.ingest.fetching import Fetched, fetch_all, is_address
from polysum.ingest.filenames import Parts, multiling_language
from polysum.ingest.files import (
    ARTICLES_A_FILE,
    STANDARD_INPUT,
    format_by_name,
    is_briefing,
    load,
    read_file,
)
from polysum.ingest.links import host_name, mistyped_address, public_link, public_text
from polysum.ingest.parsing import parse_files
from polysum.ingest.skipped import Account
from polysum.readers.common.checks import check_encodings, encoding_of
from polysum.readers.common.fields import check_columns
from polysum.readers.common.interface import Format, RawArticle, SavedFile
from polysum.text.detection import are_alike
from polysum.text.languages import language_name
from polysum.text.outlets import host_of

# A str that starts with http:// or https:// is an address. Anything else is a path.
Source = str | Path
# The articles of each file.
_ByFile = Iterator[list[RawArticle]]
# A file with one of these suffixes takes about as long as splitting this many articles.
_SLOW, _PAGE_COST = (".htm", ".html", ".mht", ".mhtml", ".pdf"), 25


@dataclass(frozen=True)
class ReadOptions:
    # From a pattern of paths to their encoding.
    encodings: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)
    # The run's own files and folders, which may lie in a source.
    excluded: Sequence[Path] = ()
    # The language of all articles. If it is empty, each article's own is detected.
    language: str = ""
    articles_a_file: int = ARTICLES_A_FILE
    # Given the files in a folder or an archive, and its label, this returns those to read.
    choose: Callable[[list[Parts], str], Iterable[Parts]] = lambda files, _: files


class Walker:
    """Reads each file once, and records in the `account` each input that gives no article."""

    def __init__(self, options: ReadOptions, account: Account) -> None:
        check_encodings(options.encodings.values())
        check_columns(options.columns)
        self._options, self._account = options, account
        self._seen = {os.path.realpath(path) for path in options.excluded}
        self._addresses: list[str] = []
        self._named: set[str] = set()
        # The articles of the pages that other processes have read, by their path and label.
        self._ahead: dict[tuple[Path, str], list[RawArticle]] = {}

    def read(self, sources: Sequence[Source]) -> list[Article]:
        """The articles of what a user named. Only addresses that they named are fetched."""
        return self._parsed(self._sources(sources))

    def read_listed(self, path: Path, label: str, name: str, is_required: bool) -> list[Article]:
        """The articles of a file that a data set's layout has named. It fetches nothing."""
        return self._parsed(self._visit(path, label, name=name, is_required=is_required))

    def _parsed(self, files: _ByFile) -> list[Article]:
        progress, found = Progress("Files read"), []
        for raws in files:
            found.append([own for raw in raws if (own := self._in_language(raw))])
            progress.advance(1)
        return list(parse_files(found, self._account))

    def _in_language(self, raw: RawArticle) -> RawArticle | None:
        wanted = self._options.language
        if wanted and raw.language and not are_alike(raw.language, wanted):
            self._account.skip(raw.label, f"is in {language_name(raw.language)}.")
            return None
        return replace(raw, language=wanted or raw.language)

    def _sources(self, sources: Sequence[Source]) -> _ByFile:
        self._addresses += [str(source) for source in sources if is_address(source)]
        paths = [Path(source) for source in sources if not is_address(source)]
        # A file that is named is read as such, though it may also lie in a named folder.
        self._named = {os.path.realpath(path.expanduser()) for path in paths}
        self._read_ahead([(path.expanduser(), label_of(path)) for path in paths])
        for path in paths:
            yield from self._visit(path.expanduser(), label_of(path))
        for address, answer in fetch_all(self._addresses).items():
            try:
                yield self._fetched(address, answer)
            except PolysumError as error:
                self._account.skip(host_name(address), error, is_required=address in sources)

    def _read_ahead(self, files: Sequence[tuple[Path, str]]) -> None:
        """Extracting a page takes far longer than reading any other article."""
        pages = [own for own in files if own[0].suffix.lower() in _SLOW and os.path.isfile(own[0])]  # noqa: PTH113, never raises
        found = parallel.attempted(partial(_read_alone, self._options), pages, _PAGE_COST)
        progress = Progress("Extracting pages", len(pages))
        for page, done in zip(pages, found, strict=True):
            if done:
                self._ahead[page] = done[0]
                progress.advance(1)

    def _visit(
        self,
        path: Path,
        label: str,
        is_required: bool = False,
        name: str = "",
    ) -> _ByFile:
        if (place := os.path.realpath(path)) in self._seen:
            return
        self._seen.add(place)
        is_named = place in self._named
        is_required |= is_named or format_by_name(path.name).is_article
        if path != STANDARD_INPUT and os.path.isdir(path):  # noqa: PTH112, never raises
            yield from self._folder(path, label, lambda parts: str(Path(label, *parts)))
        elif (path, label) in self._ahead:
            yield self._ahead.pop((path, label))
        elif archives.is_archive(path):
            yield from self._archive(path, label, is_required)
        else:
            try:
                yield self._file(path, label, is_named, name)
            except PolysumError as error:
                self._account.skip(label, error, is_required)

    def _archive(self, path: Path, label: str, is_required: bool) -> _ByFile:
        with TemporaryDirectory(prefix="polysum-") as scratch:
            try:
                archives.unpack(path, folder := Path(scratch, "files"), label)
            except PolysumError as error:
                self._account.skip(label, error, is_required)
            else:
                yield from self._folder(folder, label, lambda at: f"{label}: {'/'.join(at)}")

    def _folder(self, folder: Path, label: str, label_in: Callable[[Parts], str]) -> _ByFile:
        def unreadable(parts: Parts, error: PolysumError) -> None:
            self._account.skip(label_in(parts), error, is_required=not parts)

        files = list(filenames.walk(folder, self._options.excluded, unreadable))
        refused = dict[Parts, str]()
        chosen = list(self._options.choose(files, label))
        articles = (own for own in chosen if not filenames.not_an_article(own))
        self._read_ahead([(folder.joinpath(*own), label_in(own)) for own in articles])
        for parts in chosen:
            if refusal := filenames.not_an_article(parts):
                refused.setdefault(*refusal)
            else:
                yield from self._visit(folder.joinpath(*parts), label_in(parts))
        for parts, reason in refused.items():
            self._account.skip(label_in(parts), reason)

    def _file(self, path: Path, label: str, is_named: bool, name: str) -> list[RawArticle]:
        file_name = "stdin" if path == STANDARD_INPUT else filenames.clean_name(path.name, label)
        own, wanted = multiling_language(file_name), self._options.language
        if own and wanted not in ("", own):
            self._account.skip(label, f"is in {language_name(own)}.")
            return []
        by_name, saved = format_by_name(file_name), self._saved(file_name, label)
        saved = load(path, replace(saved, name=name or saved.name), by_name, may_be_pipe=is_named)
        if is_named and (opml.is_opml(saved) or saved.suffix == ".opml"):
            self._addresses += opml.feeds_of(saved)
            return []
        return [replace(raw, language=own or raw.language) for raw in self._read(saved, by_name)]

    def _fetched(self, address: str, answer: Fetched | PolysumError) -> list[RawArticle]:
        if isinstance(answer, PolysumError):
            raise answer
        kind = answer.content_type.partition(";")[0].strip().lower()
        name = host_of(address) + (mimetypes.guess_extension(kind) or ".html")
        charset = http_content_type_encoding(answer.content_type)
        saved = replace(
            self._saved(name, host_name(address)),
            content=answer.content,
            served_as=charset,
            is_fetched=True,
        )

        def public(raw: RawArticle) -> RawArticle:
            title, text, outlet = (
                public_text(own, address, answer.url) for own in (raw.title, raw.text, raw.outlet)
            )
            url = public_link(raw.url, address, answer.url)
            return replace(raw, title=title, text=text, outlet=outlet, url=url)

        return list(map(public, self._read(saved, format_by_name(name))))

    def _saved(self, name: str, label: str) -> SavedFile:
        stem, suffix = filenames.split_suffix(name)
        return SavedFile(
            content=b"",
            label=label,
            name=stem,
            suffix=suffix,
            language=self._options.language,
            encoding=encoding_of(label, self._options.encodings),
            columns=self._options.columns,
            leave_out=lambda error: self._account.skip(label, error),
        )

    def _read(self, saved: SavedFile, by_name: Format) -> list[RawArticle]:
        if not saved.content.strip():
            reason = "is empty."
        elif is_briefing(saved.head):
            reason = "is a briefing, and so no source of news."
        elif opml.is_opml(saved):
            reason = "is a list of feeds. To have them fetched, name its file as a source."
        else:
            return read_file(saved, by_name, self._options.articles_a_file)
        self._account.skip(saved.label, reason)
        return []


def _read_alone(options: ReadOptions, page: tuple[Path, str]) -> list[RawArticle]:
    """A page of which anything is skipped raises, and so is read again in its turn."""
    walker = Walker(options, account := Account())
    raws = walker._file(*page, is_named=False, name="")
    if account.skipped:
        raise account.error(page[1])
    return raws


def label_of(source: Source) -> str:
    """How messages name a source."""
    if is_address(source):
        return host_name(str(source))
    if (host := mistyped_address(str(source))) and not os.path.lexists(Path(source).parts[0]):
        return f"{host}/…"
    return "standard input" if Path(source) == STANDARD_INPUT else str(source)
