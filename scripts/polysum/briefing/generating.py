"""A generator's part in a briefing: it writes the reader's stories, and translates the others."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

from polysum.briefing.notes import Kind, Note
from polysum.briefing.records import Story
from polysum.briefing.sources import StorySources
from polysum.briefing.story import StoryWriter
from polysum.core.task import Budget
from polysum.methods.common.written import dropped_note, within
from polysum.methods.generate.generation import Generation
from polysum.methods.generate.settings import Writing
from polysum.methods.generate.translator import Original, Translator, causes_of, failure_among
from polysum.models.generator import GeneratorError

logger = logging.getLogger(__name__)


def generated(
    stories: Sequence[Story],
    sources: Mapping[str, StorySources],
    writer: StoryWriter,
    settings: Writing,
    translate: bool,
    falls_back: bool,
) -> tuple[list[Story], list[Note]]:
    """If it `falls_back`, a story for which the generator fails stays as it was quoted."""
    generation = Generation(settings, writer.summarizer, writer.judge)
    found, notes = list(stories), list[Note]()
    if settings.write:
        found, notes = _written(found, sources, writer, generation, falls_back)
    if translate:
        found, more = _translated(found, writer, generation.translator, falls_back)
        notes += more
    for note in notes:
        logger.warning("%s", note.text)
    return found, notes


def _written(
    stories: Sequence[Story],
    sources: Mapping[str, StorySources],
    writer: StoryWriter,
    generation: Generation,
    falls_back: bool,
) -> tuple[list[Story], list[Note]]:
    # A single story is shown as its headline, and an outlet's correction is told in its own words.
    chosen = [
        own
        for own in stories
        if own.sentences and not (own.single or own.foreign or any(sources[own.id].edits.values()))
    ]
    plans = [
        writer.task(sources[own.id], writer.wanted(sources[own.id]), own.language) for own in chosen
    ]
    summaries = generation.summaries([task for task, _ in plans])
    rewritten, faults, dropped, kept = dict[str, Story](), list[GeneratorError](), 0, 0
    for story, (_, cite), summary in zip(chosen, plans, summaries, strict=True):
        if isinstance(summary, GeneratorError):
            faults.append(summary)
            continue
        dropped += summary.dropped
        kept += sum(own.written for own in summary.sentences)
        rewritten[story.id] = replace(story, sentences=cite(summary).sentences or story.sentences)
    if faults and not falls_back:
        raise faults[0]
    notes = _noted("quoted_instead", "Stories that are quoted, as the generator failed", faults)
    if dropped:
        notes.append(Note("dropped", dropped_note(dropped, dropped + kept), dropped))
    return [rewritten.get(own.id, own) for own in stories], notes


def _translated(
    stories: Sequence[Story], writer: StoryWriter, translator: Translator, falls_back: bool
) -> tuple[list[Story], list[Note]]:
    language = writer.languages[0]
    originals = [
        Original(text, story.language)
        for story in stories
        if story.foreign
        for text in (story.headline, *(own.text for own in story.sentences))
    ]
    answers = dict(zip(originals, translator.translate(originals, language), strict=True))
    faults = [own for own in answers.values() if isinstance(own, GeneratorError)]
    if not falls_back and (failure := failure_among(faults)):
        raise failure
    texts = {original: own for original, own in answers.items() if isinstance(own, str)}
    budget = Budget.of(language, writer.words)
    found = [_in_language(own, texts, language, budget) if own.foreign else own for own in stories]
    return found, _noted("untranslated", "Lines left untranslated", faults)


def _noted(kind: Kind, heading: str, faults: Sequence[GeneratorError]) -> list[Note]:
    text = f"{heading}: {len(faults):,}. {causes_of(faults)}"
    return [Note(kind, text, len(faults))] if faults else []


def _in_language(
    story: Story, texts: Mapping[Original, str], language: str, budget: Budget
) -> Story:
    """What has no translation stays in its own language, so that the reader loses nothing."""
    source = story.language
    headline = texts.get(Original(story.headline, source))
    sentences = within(
        budget,
        [
            own.translated(text, source) if (text := texts.get(Original(own.text, source))) else own
            for own in story.sentences
        ],
    )
    is_translated = headline or any(own.original for own in sentences)
    if not is_translated or (story.sentences and not sentences):
        return story
    return replace(
        story,
        headline=headline or story.headline,
        language=language,
        foreign=False,
        sentences=sentences,
        translated_from=source,
        original_headline=story.headline if headline else "",
    )
