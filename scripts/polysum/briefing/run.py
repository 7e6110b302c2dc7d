"""`polysum.brief`: a pile of sources in, a briefing out."""

import datetime
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from polysum.briefing.composing import WORDS, BriefingOptions, compose
from polysum.briefing.formats import Briefing, format_for
from polysum.briefing.state import ENDED, open_state
from polysum.core.errors import PolysumError
from polysum.core.files import write_text
from polysum.core.languages import known_language
from polysum.core.records import Article, with_unique_names
from polysum.ingest.pile import read_pile
from polysum.ingest.walker import ReadOptions, Source
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.readers.common.checks import clean_text
from polysum.stories.encoders import choose_encoder
from polysum.stories.grouping import group
from polysum.text.dates import read_field

_STANDARD_OUTPUT = Path("-")


def brief(
    sources: Source | Iterable[Source],
    language: str | Sequence[str] | None = None,
    words: int = WORDS,
    *,
    method: str = DEFAULT_METHOD,
    stories: int | None = None,
    query: str | None = None,
    since: str | datetime.date | None = None,
    state: str | Path | None = None,
    encoder: str | Path | None = None,
    output: str | Path | None = None,
    format: str | None = None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
) -> Briefing:
    """Find the stories in a pile, and tell each in at most `words` words of cited sentences.

    A source is a file, a folder, an archive, an OPML list, or the address of a feed or a page.
    `language` is what the reader reads, in order of preference. `stories` is how many to give, and
    `query` what they must bear on. Articles from before `since` count as read, and so do those of
    earlier calls with the same `state` file. `encoder` is a multilingual model's name on the hub,
    its folder, or `none`.

    With an `output` path, or `-` for standard output, the briefing is written there before the
    state marks anything as read. A source that cannot be read is listed in `skipped`. Other bad
    input raises `PolysumError`.
    """
    named = [sources] if isinstance(sources, str | Path) else list(sources)
    target, kept = (Path(path).expanduser() if path else None for path in (output, state))
    options, format = _options(language, words, stories, query, method), format_for(format, target)
    cutoff, own_files = _cutoff(since), _own_files(named, target, kept)
    reading = ReadOptions({"*": encoding}, columns or {}, own_files)
    with open_state(kept) if kept else nullcontext() as memory:
        pile = read_pile(named, reading)
        marked = [replace(c, is_read=_is_older(c, cutoff)) for c in pile.articles]
        pile = replace(pile, articles=memory.marked(marked) if memory else marked)
        live = [own for own in pile.articles if own.story != ENDED]
        model, grouped = None, list[Article]()
        if any(not own.story for own in live):
            live = with_unique_names(live + (memory.earlier(live) if memory else []))
            model = choose_encoder(str(encoder) if encoder else None, live, pile.notes)
            grouped = group(live, model)
        briefing = compose(pile, grouped, options, model)
        if target:
            _write(briefing.render(format), target)
        if memory:
            memory.remember(pile.articles, grouped)
    return briefing


def _options(
    language: str | Sequence[str] | None,
    words: int,
    stories: int | None,
    query: str | None,
    method: str,
) -> BriefingOptions:
    for name, count in ("words", words), ("stories", 1 if stories is None else stories):
        if not isinstance(count, int) or count < 1:
            raise PolysumError(f"{name}: must be a whole number of 1 or more, not {count!r}.")
    Summarizer.named(method)  # A mistake in it is refused before anything is read.
    names = language.split(",") if isinstance(language, str) else language or ()
    codes = [known_language(name, "language") for name in names]
    return BriefingOptions(codes, words, stories, clean_text(query or "", "query").strip(), method)


def _own_files(sources: Sequence[Source], target: Path | None, state: Path | None) -> list[Path]:
    if not sources or not all(isinstance(source, str | Path) and source for source in sources):
        raise PolysumError("sources: name one or more files, folders or addresses.")
    own = [path.resolve() for path in (target, state) if path and path != _STANDARD_OUTPUT]
    for path in own:
        if own.count(path) > 1 or path in (Path(source).resolve() for source in sources):
            raise PolysumError(f"{path}: is named twice among the sources, output and state.")
        if path.is_dir():
            raise PolysumError(f"{path}: is a folder. Name a file to write.")
    return [*own, *(path.with_name(f"{path.name}-journal") for path in own)]


def _cutoff(since: str | datetime.date | None) -> Article | None:
    """As an article, so that clocks and zones are compared as those of two articles are."""
    if since is None:
        return None
    stamp = read_field(str(since), "en")
    if not stamp.date:
        raise PolysumError(f"since: {since!r} is unreadable or ambiguous. Write it as YYYY-MM-DD.")
    return Article("since", "", stamp.date, (), stamp.time)


def _is_older(article: Article, cutoff: Article | None) -> bool:
    if cutoff and cutoff.date and article.time and article.time.tzinfo:
        # Without a zone, it is by the reader's clock.
        start = datetime.datetime.combine(cutoff.date, cutoff.time or datetime.time())
        return article.moment < start.astimezone()
    return cutoff is not None and cutoff.is_later_than(article)


def _write(text: str, target: Path) -> None:
    try:
        if target == _STANDARD_OUTPUT:
            sys.stdout.write(text)
            sys.stdout.flush()
        elif target.exists() and not target.is_file():
            target.write_text(text, encoding="utf-8")  # A pipe or a device is not to be replaced.
        else:
            write_text(target.resolve(), text)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PolysumError(f"{target}: cannot be written: {error.strerror}") from None
