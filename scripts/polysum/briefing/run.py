"""`polysum.brief`: a pile of sources in, a briefing out."""

import datetime
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from polysum.analysis.relations import Judge
from polysum.briefing.composing import WORDS, BriefingOptions, compose, now
from polysum.briefing.formats import Briefing, feed_id
from polysum.briefing.novelty import Memory, compare, remember
from polysum.briefing.outputs import Outputs, outputs_of, own_files
from polysum.briefing.records import ListedArticle
from polysum.briefing.sightings import DAY
from polysum.briefing.state import State, open_state
from polysum.core.errors import PolysumError
from polysum.core.languages import known_language
from polysum.core.records import Article
from polysum.ingest.pile import Pile, read_pile
from polysum.ingest.walker import ReadOptions, Source
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.models.entailment import entailment_model
from polysum.models.hub import ModelError
from polysum.readers.common.checks import clean_text
from polysum.stories.encoders import choose_encoder
from polysum.stories.grouping import group
from polysum.text.dates import read_field

logger = logging.getLogger(__name__)

_BY_WORDS = "Sources were counted by words alone, as the entailment model could not be loaded."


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
    entailment: str | Path | None = None,
    dry_run: bool = False,
    keep_days: int | None = None,
    output: Outputs = None,
    format: str | None = None,
    encoding: str = "utf-8",
    columns: Mapping[str, str] | None = None,
) -> Briefing:
    """Find the stories in a pile, and tell each in at most `words` words of cited sentences.

    A source is a file, a folder, an archive, an OPML list, or the address of a feed or a page.
    `language` is what the reader reads, in order of preference. `stories` is how many to give, and
    `query` what they must bear on. Articles from before `since` count as read, and so do those of
    earlier calls with the same `state` file. `encoder` is a multilingual model's name on the hub,
    its folder, or `none`. `entailment` names a model likewise, which helps to count sources.

    `output` is a path, `-` for standard output, or a list of them. The briefing is written before
    the state marks anything as read, and with `dry_run` the state stays as it was. The state keeps
    each edition for `keep_days`. A source that cannot be read is listed in `skipped`. Other bad
    input raises `PolysumError`.
    """
    named = [sources] if isinstance(sources, str | Path) else list(sources)
    if not named or not all(isinstance(source, str | Path) and source for source in named):
        raise PolysumError("sources: name one or more files, folders or addresses.")
    path = Path(state).expanduser() if state else None
    options, cutoff = _options(language, words, stories, query, method), _cutoff(since)
    if keep_days is not None and not (
        path and isinstance(keep_days, int) and 0 < keep_days < 10**6
    ):
        raise PolysumError(
            "keep_days: must be a whole number from 1 to 999,999, and needs a state."
        )
    outputs = outputs_of(output, format)
    inputs = [*named, *Summarizer.named(method).method.files]
    reading = ReadOptions({"*": encoding}, columns or {}, own_files(outputs, path, inputs))
    with open_state(path, keeps_changes=not dry_run) if path else nullcontext() as store:
        pile = read_pile(named, reading)
        marked = [replace(own, is_read=_is_older(own, cutoff)) for own in pile.articles]
        briefing = _edition(replace(pile, articles=marked), options, encoder, entailment, store)
        briefing = replace(briefing, feed=store.feed if store else feed_id(named, options.query))
        if store and not dry_run:
            store.expire_editions(briefing.made.timestamp(), keep_days)
            briefing = (
                store.add_edition(briefing) if briefing.stories or briefing.repeats else briefing
            )
        for each in outputs:
            each.write(briefing, store)
    return briefing


def editions(state: str | Path, number: int | None = None) -> list[Briefing]:
    """The editions that a state keeps, the latest first; or only that of this `number`."""
    if not (path := Path(state).expanduser()).is_file():
        raise PolysumError(f"{path}: no such state.")
    with open_state(path, keeps_changes=False) as store:
        return list(store.editions(number=number))


def _edition(
    pile: Pile,
    options: BriefingOptions,
    encoder: str | Path | None,
    entailment: str | Path | None,
    store: State | None,
) -> Briefing:
    """Also updates the memory in the `store`, whose transaction may yet be undone."""
    made = now()
    today, memory = int(made.timestamp() // DAY), store.memory(pile.articles) if store else Memory()
    comparison = compare(pile.articles, memory, options.query, today)
    model, grouped = None, list[Article]()
    if any(not (own.story and own.is_read) for own in comparison.live):
        model = choose_encoder(str(encoder) if encoder else None, comparison.live, pile.notes)
        grouped = group(comparison.live, model)
    compared, judge = replace(pile, articles=comparison.pile), Judge(entailment_model(entailment))
    try:
        briefing, told = compose(compared, grouped, options, model, judge, made)
    except ModelError as error:
        if entailment is not None or not judge.has_model:
            raise
        # A default model that cannot be had must not stop a daily run.
        compared.notes.append(_BY_WORDS)
        briefing, told = compose(compared, grouped, options, model, Judge(), made)
        logger.warning("%s %s", _BY_WORDS, error)
    if store:
        store.remember(
            remember(memory, pile.articles, comparison, grouped, told, options.query, today), today
        )
    reprints = (ListedArticle.of(own, None) for own in comparison.reprints if not options.query)
    return replace(briefing, repeats=(*briefing.repeats, *reprints))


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
    names = language.split(",") if isinstance(language, str) else language or ()
    codes = [known_language(name, "language") for name in names]
    return BriefingOptions(codes, words, stories, clean_text(query or "", "query").strip(), method)


def _cutoff(since: str | datetime.date | None) -> Article | None:
    """It is made an article, so that its clock and zone are compared as an article's are."""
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
