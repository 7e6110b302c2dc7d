"""One event's articles to one summary, by any method of the registry."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import Judge, Relations
from polysum.core.errors import PolysumError
from polysum.core.languages import known_language
from polysum.core.records import Article, Event, Translation
from polysum.core.summary import CitedSentence, Summary
from polysum.core.task import MOST_LANGUAGES, Budget, Task
from polysum.datasets.given import Articles, read_event, read_event_by_language
from polysum.methods.common.short import warn_if_short
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.methods.generate.generation import Generation
from polysum.methods.generate.settings import Writing, quoting_method
from polysum.models.entailment import entailment_model
from polysum.models.generator import GeneratorError
from polysum.models.hub import NONE
from polysum.readers.common.checks import clean_text
from polysum.text.detection import are_alike
from polysum.text.languages import language_name

logger = logging.getLogger(__name__)


def summarize(
    articles: Articles,
    language: str | None = None,
    words: int = 250,
    *,
    method: str = DEFAULT_METHOD,
    encoding: str = "utf-8",
    weights: str | Path | None = None,
    query: str | None = None,
    known: Articles | None = None,
    trim: bool = False,
    entailment: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    generator: str | Path | None = None,
    endpoint: str | None = None,
    translate: bool = False,
    prompt: str | Path | None = None,
    whole_articles: bool = False,
    generator_options: Mapping[str, object] | None = None,
) -> Summary:
    """Summarize the articles of one event in at most `words` words.

    A `Path` is a file or a folder, read in `encoding`. A `str` is an article's text: an optional
    title line, an optional date line, then the body. Give one, a list of either kind, or a
    mapping from names to texts. `language` is a code or an English name, and by default that of
    the most articles. Chinese and Japanese get three bytes of UTF-8 a word. `columns` maps `text`,
    `title`, `date`, `outlet` or `url` to a table's column. Bad input raises `PolysumError`.

    `method` is a built-in method or a plug-in, as a config's `select` names it.

    With a `query`, the summary answers that question or follows that subject. With `known`, in the
    same forms as `articles`, it says only what is new to their reader. `trim` cuts datelines and
    asides, and marks each cut. `entailment` is a model's name on the hub or its folder, and helps
    to decide which other articles support a sentence.

    A `generator` writes the summary, and each sentence is checked as by `check`, with its default
    `entailment`. It is a model's name on the hub or its folder, or its name at an OpenAI-compatible
    `endpoint`. It reads an extract, or the `whole_articles`. `prompt` is a template or its file,
    and `generator_options` has further settings. With `translate`, the articles may be in any
    language, and the summary is in `language`. If the generator fails, the summary quotes, and
    its `notes` say why.
    """
    if not isinstance(words, int) or words < 1:
        raise PolysumError(f"words: must be a whole number of 1 or more, not {words!r}.")
    named = {"endpoint": endpoint, "prompt": prompt, "whole_articles": whole_articles}
    writing = Writing.given(generator_options, translate, generator=generator, **named)
    method = quoting_method(method, writing)
    summarizer = Summarizer.named(method, weights=weights and str(weights), trim=trim)
    is_checked = writing is not None and writing.write
    judge = Judge(entailment_model(NONE if entailment is None and not is_checked else entailment))
    summarizer = summarizer.checking_with(entailment)
    event, foreign, read = _read(articles, known, language, encoding, columns, translate)
    asked = clean_text(query, "query").strip() if query is not None else ""
    if query is not None and not asked:
        logger.warning("The query is empty, so the summary is a general one.")
    elif asked and not summarizer.follows_queries:
        logger.warning("The method %s ignores the query, so the summary is a general one.", method)
    budget = Budget.of(event.language, words)
    task = Task(event, budget, translations=foreign, query=asked, known=read)
    if writing:
        task, summary = _generated(task, Generation(writing, summarizer, judge), summarizer)
    else:
        summary = summarizer(task)
    for note in summary.notes:
        logger.warning("%s", note)
    if not task.translations:
        warn_if_short(task, summary)
    elif not summary.sentences:
        logger.warning("The summary is empty, as no translation is new and fits the budget.")
    return _with_support(summary, task, judge)


def _read(
    articles: Articles,
    known: Articles | None,
    language: str | None,
    encoding: str,
    columns: Mapping[str, str] | None,
    translate: bool,
) -> tuple[Event, dict[str, Translation], tuple[Article, ...]]:
    """The event in the reader's language, its foreign articles, and those that the reader knows."""
    if not translate:
        event = read_event(articles, language, encoding, columns)
        read = known and read_event(known, event.language, encoding, columns, "known")
        return event, {}, read.articles if isinstance(read, Event) else ()
    if language is None:
        raise PolysumError("translate: needs the `language` to translate into.")
    code = known_language(language, "language")
    events = read_event_by_language(articles, encoding, columns)
    earlier = known and read_event_by_language(known, encoding, columns, "known")
    name = next(iter(events.values())).name
    alike = next((own for own in events if are_alike(own, code)), code)
    event = events.pop(alike, Event(name, code, ()))
    # In an event's folders, an article of the same name is a translation that the reader has.
    taken = {own.name for own in event.articles}
    foreign = {
        own: Translation(replace(other, articles=kept), {})
        for own, other in events.items()
        if (kept := tuple(each for each in other.articles if each.name not in taken))
    }
    for own in [*foreign][MOST_LANGUAGES:]:
        logger.warning("Left out the articles in %s, the rarer language.", language_name(own))
    read = earlier.values() if isinstance(earlier, dict) else ()
    return event, foreign, tuple(own for each in read for own in each.articles)


def _generated(task: Task, generation: Generation, quote: Summarizer) -> tuple[Task, Summary]:
    """If the generator fails, the task may become one in the articles' own language."""
    [found] = generation.summaries([task])
    if isinstance(found, GeneratorError):
        task = (
            replace(task, translations={}) if task.event.articles else task.in_other_languages()[0]
        )
        note = f"{found} The summary quotes the articles in {language_name(task.event.language)}."
        return task, replace(quote(task), notes=(note,))
    if count := sum(bool(own.original) for own in found.sentences):
        note = f"Machine translations: {count:,} of {len(found.sentences):,} sentences."
        found = replace(found, notes=(*found.notes, note))
    return task, found


def _with_support(summary: Summary, task: Task, judge: Judge) -> Summary:
    """Each quotation also cites the other articles that say the same, in its own language."""

    @cache
    def relations(language: str) -> Relations:
        event = task.translations[language].event if language else task.event
        return Relations(event, Quotability(event, task.query).is_prose, judge)

    def supported(sentence: CitedSentence) -> CitedSentence:
        if sentence.written:
            return sentence
        quoted = replace(sentence, text=sentence.original or sentence.text)
        cited = quoted.also_citing(relations(sentence.original_language).support_for(quoted))
        sources = len({own.article for own in cited.citations})
        return replace(cited, text=sentence.text, sources=sources)

    return replace(summary, sentences=tuple(map(supported, summary.sentences)))
