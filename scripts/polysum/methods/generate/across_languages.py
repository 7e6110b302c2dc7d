"""A summary in one language from articles in others: quote, translate, and choose again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from polysum.core.records import Article, Event, Sentence
from polysum.core.summary import CitedSentence, Summary
from polysum.core.task import Task
from polysum.methods.common.written import Quote, within
from polysum.methods.generate.translator import Original, Translator, failure_among, refused_note
from polysum.models.generator import GeneratorError, ReplyError

Translations = Mapping[Original, str | GeneratorError]


def translated_summaries(
    tasks: Sequence[Task], translator: Translator, quote: Quote
) -> list[Summary | GeneratorError]:
    """Each task has the foreign articles in its `translations`, and may have some of its own."""
    extracts = [[quote(part) for part in task.in_other_languages()] for task in tasks]
    found: dict[int, Summary | GeneratorError] = {}
    for language in dict.fromkeys(task.event.language for task in tasks):
        own = [at for at, task in enumerate(tasks) if task.event.language == language]
        originals = [each for at in own for each in _originals(extracts[at])]
        texts = translator.translate(originals, language, tasks[0].seed)
        translations = dict(zip(originals, texts, strict=True))
        found |= {at: _summary(tasks[at], extracts[at], translations, quote) for at in own}
    return [found[at] for at in range(len(tasks))]


def _originals(extracts: Sequence[Summary]) -> list[Original]:
    return [Original(own.text, each.language) for each in extracts for own in each.sentences]


def _summary(
    task: Task, extracts: Sequence[Summary], translations: Translations, quote: Quote
) -> Summary | GeneratorError:
    asked = [translations[own] for own in _originals(extracts)]
    faults = [own for own in asked if isinstance(own, GeneratorError)]
    if failure := failure_among(faults):
        return failure
    notes = (refused_note(faults, len(asked)),) if faults else ()
    if faults and len(faults) == len(asked):
        return ReplyError(" ".join(notes))
    sentences = [
        own.translated(text, each.language)
        for each in extracts
        for own in each.sentences
        if isinstance(text := translations[Original(own.text, each.language)], str)
    ]
    is_one_extract = not task.event.articles and len({s.original_language for s in sentences}) < 2
    chosen = within(task.budget, sentences) if is_one_extract else _choose(task, sentences, quote)
    return Summary(task.event.language, chosen, notes, len(faults))


def _choose(
    task: Task, translated: Sequence[CitedSentence], quote: Quote
) -> tuple[CitedSentence, ...]:
    """The translations stand in for their articles, so that the method drops what they repeat."""
    stand_ins, behind = list[Article](), dict[tuple[str, int], CitedSentence]()
    for language, other in task.translations.items():
        for article in other.event.articles:
            name, place = f"{language}\n{article.name}", (language, article.name)
            own = [s for s in translated if (s.original_language, s.article) == place]
            own.sort(key=lambda sentence: sentence.position)
            behind |= {(name, at): sentence for at, sentence in enumerate(own)}
            body = tuple(Sentence(name, at, at, sentence.text) for at, sentence in enumerate(own))
            stand_ins += [replace(article, name=name, title="", sentences=body)] * bool(own)
    articles = sorted([*task.event.articles, *stand_ins], key=lambda article: article.moment)
    event = Event(task.event.name, task.event.language, tuple(articles))
    known = tuple(own for own in task.known if own.language == event.language)
    chosen = quote(Task(event, task.budget, task.seed, query=task.query, known=known)).sentences
    # The method may have trimmed a translation, and then the whole one may not fit.
    return within(task.budget, [behind.get((own.article, own.position), own) for own in chosen])
