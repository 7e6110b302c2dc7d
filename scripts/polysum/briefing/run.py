"""`polysum.brief`: a pile of sources in, a briefing out."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from polysum.briefing.composing import WORDS, BriefingOptions, now
from polysum.briefing.corrections import arranged, marked, stories_of
from polysum.briefing.drafts import Draft
from polysum.briefing.formats import Briefing, feed_id
from polysum.briefing.mail import Envelope
from polysum.briefing.muting import muted
from polysum.briefing.novelty import Memory, compare, remember
from polysum.briefing.options_file import located, with_options_file
from polysum.briefing.outputs import Outputs, outputs_of, own_files
from polysum.briefing.page_options import PageOptions
from polysum.briefing.records import ListedArticle
from polysum.briefing.sightings import DAY
from polysum.briefing.state import State, existing, open_state
from polysum.core.errors import PolysumError
from polysum.core.languages import known_language
from polysum.core.records import Article
from polysum.core.settings import checked
from polysum.ingest.pile import Pile, read_pile
from polysum.ingest.walker import ReadOptions, Source
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.methods.generate.settings import Writing, quoting_method
from polysum.models.generator import Generator
from polysum.readers.common.checks import clean_text
from polysum.stories.boilerplate import without_boilerplate
from polysum.stories.encoders import choose_encoder
from polysum.stories.grouping import group
from polysum.text.dates import read_field


@with_options_file
def brief(
    sources: Source | Iterable[Source] = (),
    language: str | Sequence[str] | None = None,
    words: int = WORDS,
    *,
    config: str | Path | None = None,
    title: str = "",
    note: str = "",
    topics: int | None = None,
    watch: Mapping[str, str | Sequence[str]] | Sequence[str] | None = None,
    mute: str | Sequence[str] = (),
    mail_from: str | None = None,
    mail_to: str | Sequence[str] | None = None,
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
    generator: str | Path | None = None,
    endpoint: str | None = None,
    translate: bool = False,
    prompt: str | Path | None = None,
    whole_articles: bool = False,
    generator_options: Mapping[str, object] | None = None,
) -> Briefing:
    """Find the stories in a pile, and tell each in at most `words` words of cited sentences.

    A source is a file, a folder, an archive, an OPML list, or the address of a feed or a page.
    `language` is what the reader reads, in order of preference. `stories` is how many to give, and
    `query` what they must bear on. Articles from before `since` count as read, and so do those of
    earlier calls with the same `state` file. `encoder` is a multilingual model's name on the hub,
    its folder, or `none`. `entailment` names a model likewise, which helps to count sources.
    `generator` and the arguments after it are those of `summarize`. With `translate`, a story with
    no news in the reader's languages is given in the first of them.

    `topics` is how many are told in full. `watch` maps the name of each further section to its
    queries. `mute` has words, categories of feeds and sections of sites to leave out. `config` is
    a YAML file with any of these arguments.

    `output` is a path, `-` for standard output, or a list of them. The briefing is written before
    the state marks anything as read, and with `dry_run` the state stays as it was. The state keeps
    each edition for `keep_days`. A source that cannot be read is listed in `skipped`. Other bad
    input raises `PolysumError`.
    """
    named = [sources] if isinstance(sources, str | Path) else list(sources)
    if not named or not all(isinstance(source, str | Path) and source for source in named):
        raise PolysumError("sources: name one or more files, folders or addresses.")
    path = Path(state).expanduser() if state else None
    given = {"endpoint": endpoint, "prompt": prompt, "whole_articles": whole_articles}
    writing = Writing.given(generator_options, translate, generator=generator, **given)
    method = quoting_method(method, writing)
    if writing:
        Generator(writing)  # A wrong model is refused before the sources are read.
    options, cutoff = _options(language, words, stories, query, method), _cutoff(since)
    # The draft may be corrected from another folder, so it names each model by its full path.
    if writing and not writing.endpoint:
        writing = writing.model_copy(update={"generator": located("model", writing.generator)})
    options = replace(options, writing=writing, translate=translate)
    if keep_days is not None and not (
        path and isinstance(keep_days, int) and 0 < keep_days < 10**6
    ):
        raise PolysumError(
            "keep_days: must be a whole number from 1 to 999,999, and needs a state."
        )
    texts = {"title": title, "note": note, "topics": topics, "watch": watch or {}, "mute": mute}
    page = checked(PageOptions, texts, prefix="")
    outputs = outputs_of(output, format, Envelope.of(mail_from, mail_to))
    inputs = [*named, *Summarizer.named(method).method.files]
    settings = [Path(config).expanduser()] if config else []
    excluded = [*own_files(outputs, path, [*inputs, *settings]), *settings]
    models = (located("model", str(own)) if own else None for own in (encoder, entailment))
    draft = Draft([], replace(options, method=located("method", method)), page, *models)
    with open_state(path, keeps_changes=not dry_run) if path else nullcontext() as store:
        pile = read_pile(named, ReadOptions({"*": encoding}, columns or {}, excluded))
        dated = [replace(own, is_read=_is_older(own, cutoff)) for own in pile.articles]
        briefing, draft = _edition(replace(pile, articles=dated), draft, store)
        feed = store.feed if store else feed_id(named, options.query)
        briefing = replace(briefing, feed=feed)
        if store and not dry_run:
            store.expire_editions(briefing.made.timestamp(), keep_days)
            if briefing.stories or briefing.repeats:
                briefing = store.add_edition(briefing)
                store.keep_draft(briefing, draft)
        briefing = arranged(briefing)
        for each in outputs:
            each.write(briefing, store)
    return briefing


def editions(state: str | Path, number: int | None = None) -> list[Briefing]:
    """The editions that a state keeps, the latest first; or only that of this `number`."""
    with open_state(existing(state), keeps_changes=False) as store:
        return list(store.editions(number=number))


def _edition(pile: Pile, draft: Draft, store: State | None) -> tuple[Briefing, Draft]:
    """Also updates the memory in the `store`, whose transaction may yet be undone."""
    made, query = now(), draft.options.query
    today, memory = int(made.timestamp() // DAY), store.memory(pile.articles) if store else Memory()
    corrections = store.corrections() if store else []
    comparison = compare(pile.articles, memory, query, today)
    silent = muted(comparison.live, draft.page.mute)
    live = [own for own in comparison.live if own.name not in silent]
    model, grouped = None, list[Article]()
    if any(not (own.story and own.is_read) for own in live):
        live = without_boilerplate(live, [*pile.articles, *(own for own, _ in memory.kept)])
        model = choose_encoder(draft.encoder, live, pile.notes)
        grouped = group(live, model, settled={id for own in corrections for id in own.ids})
    dropped = stories_of(corrections, "drop")
    options = replace(draft.options, exempt=[*dropped, *stories_of(corrections, "pin")])
    draft = replace(draft, articles=grouped, options=options)
    briefing, told = draft.edition(replace(pile, articles=comparison.pile), model, made, dropped)
    if store:
        store.remember(
            remember(memory, pile.articles, comparison, grouped, told, query, today), today
        )
    reprints = [own for own in comparison.reprints if not query and own.story not in dropped]
    repeats = *briefing.repeats, *(ListedArticle.of(own, None) for own in reprints)
    briefing = marked(replace(briefing, repeats=repeats, muted=len(silent)), corrections)
    return briefing, draft.of_told(briefing, told)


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
