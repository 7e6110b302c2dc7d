"""A pile's articles, each in its own language, and an account of what was left out."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import urljoin

from polysum.core.errors import PolysumError, RecordedWarnings, condensed_warnings
from polysum.core.progress import Progress
from polysum.datasets import jsonl, layouts
from polysum.ingest import filenames, opml
from polysum.ingest.walker import JSON_LINES, File, Reading, Skipped, Source, Sources
from polysum.readers.common.articles import Found, parse_article, read_file
from polysum.readers.common.checks import FILE_BYTES, check_encodings, check_size
from polysum.readers.common.fields import check_columns
from polysum.readers.common.interface import format_of
from polysum.readers.plain import MULTILING, TEXT, from_record
from polysum.readers.unread import UNREAD
from polysum.stories.clipping import Clipping, with_unique_names
from polysum.text.detection import are_alike, detect_language
from polysum.text.languages import language_code

logger = logging.getLogger(__name__)

ARTICLES_A_FILE = 100_000
_FIRST_RECORD = re.compile(r'\s*\{(?![^\n]*jsonfeed\.org)[^\n]*"text"\s*:[^\n]*\}\s*$', re.I | re.M)
_OWN_OUTPUT = re.compile(
    r'# Briefing, \d+ \w+ \d{4}\n|\{\s*"stories": \['
    r'|.{0,400}(content="polysum |urn:polysum:briefing)',
    re.S,
)
# Where no article has enough letters to tell.
_LAST_RESORT = "en"

# An article, and its language where that is known.
_Unparsed = tuple[Found, str | None]


@dataclass(frozen=True)
class Pile:
    clippings: list[Clipping]
    skipped: list[Skipped]
    # Warnings about files that were read.
    notes: list[str]


def read_pile(sources: Sequence[Source], reading: Reading) -> Pile:
    check_encodings(reading.encodings.values())
    check_columns(reading.columns)
    files, found = Sources(sources, reading), list[_Unparsed]()
    progress = Progress("Files read")
    with RecordedWarnings() as notes, condensed_warnings():
        for file in files:
            try:
                found += _with_languages(list(_articles(file)))
            except PolysumError as error:
                files.skip(file.saved.label, error)
            progress.advance(1)
        clippings = with_unique_names(_parsed(found, files))
    if not clippings:
        causes = [f"\n  {each.source}: {each.reason}" for each in files.skipped]
        raise PolysumError("The sources hold no article that can be read." + "".join(causes))
    with condensed_warnings():
        for each in files.skipped:
            logger.warning("Skipped %s: %s", each.source, each.reason)
    return Pile(clippings, files.skipped, notes)


def _articles(file: File) -> Iterator[_Unparsed]:
    saved, (stem, suffix) = file.saved, filenames.split_suffix(file.name)
    if not saved.content.strip():
        raise PolysumError("is empty.")
    if _OWN_OUTPUT.match(saved.head):
        raise PolysumError("is a briefing, and so no source of news.")
    if opml.is_opml(saved):
        raise PolysumError("is a list of feeds. To have them fetched, name its file as a source.")
    if suffix in JSON_LINES or _FIRST_RECORD.match(saved.head):
        yield from _lines(stem, file)
        return
    role = layouts.multiling_role((file.name,))
    by_suffix = MULTILING if role else (format_of(suffix) or UNREAD) if suffix else TEXT
    for one in read_file(stem, saved, by_suffix, most=ARTICLES_A_FILE):
        if file.address and (one.name == stem or one.prose.url):
            one = one._replace(prose=replace(one.prose, url=_absolute(one.prose.url, file.address)))
        yield one, role.language if role else None


def _absolute(url: str, base: str) -> str:
    try:
        return urljoin(base, url)
    except ValueError:
        return ""


def _lines(stem: str, file: File) -> Iterator[_Unparsed]:
    saved, references = file.saved, 0
    check_size(saved.label, len(saved.content), FILE_BYTES)
    for number, line in enumerate(saved.text.split("\n"), 1):
        if not (line := line.removeprefix("\ufeff").strip()):
            continue
        label = f"{saved.label}, line {number}"
        try:
            record = jsonl.parse_record(line, label, required=("text",))
            language = language_code(record.language)
            if record.kind == "reference":
                references += 1
            else:
                prose = replace(from_record(record, label), headline_will_do=True)
                yield Found(record.article or f"{stem}/{number}", label, prose), language
        except PolysumError as error:
            saved.leave_out(error)
    if references:
        cause = f"no system may read reference summaries ({references:,} here)"
        saved.leave_out(PolysumError(f"{saved.label}, references: {cause}."))


def _with_languages(found: Sequence[_Unparsed]) -> list[_Unparsed]:
    """An entry that is too short to tell takes the language of most of its file."""
    sure = [given or detect_language(_text(one)) for one, given in found]
    usual = _commonest(sure)
    return [(one, own or usual) for (one, _), own in zip(found, sure, strict=True)]


def _parsed(found: Sequence[_Unparsed], files: Sources) -> Iterator[Clipping]:
    counts = Counter(language for _, language in found if language)
    progress = Progress("Splitting sentences", len(found))
    for one, sure in found:
        own = sure or detect_language(_text(one), guess=True) or ""
        # A guess, or a language that is hardly told from another, gives way to the pile's.
        choices = [code for code, _ in counts.most_common()]
        alike = [code for code in choices if are_alike(code, own)]
        language = (alike or choices or [own or _LAST_RESORT])[0]
        parsed = parse_article(one, language)
        if parsed.article.sentences:
            yield Clipping(parsed.article, language)
        else:
            files.skip(one.label, "has no text but a title or a date.")
        if parsed.date_text and not parsed.article.date:
            logger.warning(
                "%s: the date %r is unreadable or ambiguous.", one.label, parsed.date_text
            )
        progress.advance(1)


def _text(one: Found) -> str:
    return f"{one.prose.title}\n{one.prose.text}"


def _commonest(languages: Iterable[str | None]) -> str | None:
    return next((code for code, _ in Counter(filter(None, languages)).most_common(1)), None)
