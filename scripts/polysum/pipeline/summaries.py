"""From a job's tables to the tasks that a method is given, and from its summaries to rows."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from polysum.core import tables
from polysum.core.event_tables import load_events, load_references, load_translations
from polysum.core.files import Files
from polysum.core.records import Article, Event, Translation
from polysum.core.settings import Omissible, Settings
from polysum.core.summary import Summary
from polysum.core.task import Budget, Task
from polysum.fusion.fusing import load_fusion, load_vectors
from polysum.methods import MethodSettings, Tuned, WithVectors, Written
from polysum.methods.common.duplicates import duplicate_groups
from polysum.methods.common.folds import load_folds
from polysum.methods.common.interface import Grid, Method
from polysum.methods.common.registry import find_method
from polysum.methods.common.short import warn_if_short
from polysum.methods.common.tuning import read_choices
from polysum.methods.common.written import dropped_note
from polysum.pipeline.missing import missing_systems

logger = logging.getLogger(__name__)


class Assignment(Settings):
    """What a job is told of its system and of the run."""

    settings: MethodSettings
    languages: list[str]
    views: list[str]
    words: int
    seed: int
    # By event and language, those that differ from `words`.
    budgets: dict[str, dict[str, int]] = Field({})
    # By event, the languages in which the system writes though the event has no articles in them.
    targets: Omissible[dict[str, list[str]]] = None

    @field_validator("settings", mode="before")
    @classmethod
    def _of_its_method(cls, given: Any) -> Any:
        return find_method(given["select"]).settings(**given) if isinstance(given, dict) else given

    @property
    def method(self) -> Method:
        return find_method(self.settings.select)


class Focus(Settings):
    """The config's `queries` and `known`, for one batch."""

    queries: dict[str, str | dict[str, str]]
    known: dict[str, list[str]]

    def applied(self, tasks: Sequence[Task], files: Files) -> Iterator[Task]:
        earlier = load_events(files.get("known_articles", []), files.get("known_sentences", []))
        for task in tasks:
            name, language = task.event.name, task.event.language
            query, known = self.queries.get(name, ""), list[Article]()
            if isinstance(query, dict) and language not in query:
                logger.warning("%s (%s): has no query in this language", name, language)
            for event in self.known.get(name, []):
                if not task.event.articles:
                    known += (
                        a for key in earlier if key[0] == event for a in earlier[key].articles
                    )
                elif (event, language) in earlier:
                    known += earlier[event, language].articles
                else:
                    logger.warning("%s (%s): %s has no articles to know", name, language, event)
            own = query.get(language, "") if isinstance(query, dict) else query
            yield replace(task, query=own, known=tuple(known))


def load_tasks(files: Files, given: Assignment) -> list[Task]:
    """A task for each event in each language.

    `files` has `articles` and `sentences`, and as needed `links`, `matrices`, `autoencoder` and
    `references`. A task holds nothing that its job was not given.
    """
    events = load_events(files["articles"], files["sentences"])
    references = load_references(files.get("references", []))
    translations, vectors = {}, {}
    if "links" in files:
        translations = load_translations(files["links"], events, given.views)
    if isinstance(given.settings, WithVectors):
        fuse = load_fusion(given.settings.fusion, next(iter(files.get("autoencoder", [])), None))
        vectors = load_vectors(files["matrices"], fuse, events)
    wanted = {key: event for key, event in events.items() if event.language in given.languages}
    for name, languages in (given.targets or {}).items():
        foreign = {key[1]: Translation(own, {}) for key, own in events.items() if key[0] == name}
        for language in languages if foreign else ():
            wanted[name, language] = Event(name, language, ())
            translations[name, language] = foreign
    return [
        Task(
            event,
            Budget.of(
                event.language, given.budgets.get(event.name, {}).get(event.language, given.words)
            ),
            given.seed,
            translations.get(key, {}),
            vectors.get(key),
            references.get(key, ()),
        )
        for key, event in sorted(wanted.items())
    ]


@dataclass(frozen=True)
class Learnt:
    """The settings that a system has learnt for one event, and what that means for its score."""

    settings: dict[str, object] = field(default_factory=dict)
    scored: bool = True
    note: str = ""


def summarize_batch(
    name: str, files: Files, given: Assignment, focus: Focus
) -> Iterator[tables.Row]:
    if reason := missing_systems(files).get(name):
        logger.warning("The system %r has no summaries. %s", name, reason)
        return
    tasks = list(focus.applied(load_tasks(files, given), files))
    parts = ([task] if task.event.articles else task.in_other_languages() for task in tasks)
    sources = list(_learning(files, given, [part.event for own in parts for part in own]))
    if given.method.references:
        for event in (task.event for task in tasks if not task.references):
            logger.warning("%s (%s): no references, so no %s", event.name, event.language, name)
        tasks = [task for task in tasks if task.references]
    lessons = [[source(task.event) for source in sources] for task in tasks]
    summaries = _summaries(tasks, lessons, given)
    _warn_of_dropped(name, summaries)
    for task, learnt, summary in zip(tasks, lessons, summaries, strict=True):
        event = task.event
        if event.articles:
            warn_if_short(task, summary)
        notes = [*(each.note for each in learnt), *_how_written(summary, given.settings)]
        yield {
            "system": name,
            "language": event.language,
            "event": event.name,
            "text": "".join(f"{sentence.text}\n" for sentence in summary.sentences),
            "sentences": [sentence.as_json() for sentence in summary.sentences],
            "scored": all(each.scored for each in learnt),
            "note": "; ".join(filter(None, notes)),
            "dropped": summary.dropped,
        }


def _summaries(
    tasks: Sequence[Task], lessons: Sequence[Sequence[Learnt]], given: Assignment
) -> list[Summary]:
    """Neighbouring tasks with the same settings go to the method together."""
    changes = ({k: v for each in own for k, v in each.settings.items()} for own in lessons)
    found = []
    for own, group in groupby(zip(changes, tasks, strict=True), itemgetter(0)):
        settings = given.settings.model_copy(update=own)
        found += given.method.all([task for _, task in group], settings)
    return found


def _how_written(summary: Summary, settings: MethodSettings) -> Iterator[str]:
    """For the leaderboard, which must tell a raw generator from a checked one."""
    written = [own for own in summary.sentences if own.written]
    if any(own.original for own in summary.sentences):
        yield "machine-translated"
    elif not all(own.citations for own in written):
        yield "written, unchecked"
    elif isinstance(settings, Written) and (written or summary.dropped):
        yield "written, checked"


def _warn_of_dropped(system: str, summaries: Sequence[Summary]) -> None:
    sentences = [own.sentences for own in summaries]
    is_translated = [any(each.original for each in own) for own in sentences]
    if dropped := sum(
        own.dropped for own, t in zip(summaries, is_translated, strict=True) if not t
    ):
        kept = sum(each.written for own in sentences for each in own)
        logger.warning("%s: %s", system, dropped_note(dropped, dropped + kept))
    for note in (note for own in compress(summaries, is_translated) for note in own.notes):
        logger.warning("%s: %s", system, note)


def _learning(
    files: Files, given: Assignment, events: Sequence[Event]
) -> Iterator[Callable[[Event], Learnt]]:
    if "tuning" in files and isinstance(given.settings, Tuned):
        yield _tuned(files["tuning"], given.settings.GRID)
    if "folds" in files:
        yield _trained(files["folds"][0])
    if "learnt_articles" in files:
        yield _unless_duplicate(files, given, events)
    if "weights" in files and (trainer := given.method.trainer):
        path, note = files["weights"][0], "not held out: the weights were fitted on these events"
        # Seen in one language is seen in all.
        seen = {event.name for event in events if trainer.has_seen(path, event)}
        yield lambda event: Learnt({"weights": str(path)}, note=note if event.name in seen else "")
    if given.method.references:
        yield lambda _: Learnt(note="reads the references")


def _unless_duplicate(
    files: Files, given: Assignment, events: Sequence[Event]
) -> Callable[[Event], Learnt]:
    """An event that shares an article with one that the system learnt from is not scored."""
    named = events_to_learn_from(given.settings)
    loaded = load_events(files["learnt_articles"], files["learnt_sentences"]).values()
    duplicates = duplicate_groups([*events, *(event for event in loaded if event.name in named)])
    seen = {name: others for name, own in duplicates.items() if (others := own & named)}
    for name in sorted(seen.keys() - named):
        logger.warning(
            "%s: shares an article with %r, which a system learnt from, so is not scored for it.",
            *(name, min(seen[name])),
        )
    return lambda event: Learnt(scored=event.name not in seen)


def events_to_learn_from(settings: MethodSettings) -> set[str]:
    """The events that the settings `tune` and `train` list."""
    choices = (getattr(settings, key, None) for key in ("tune", "train"))
    return {event for choice in choices if isinstance(choice, list) for event in choice}


def _tuned(paths: Sequence[Path], grid: Grid) -> Callable[[Event], Learnt]:
    rows = {(row["event"], row["language"]): row for row in read_choices(paths, grid)}

    def learnt(event: Event) -> Learnt:
        row = rows.get((event.name, event.language), rows[None, event.language])
        return Learnt({name: row[name] for name in grid}, row["scored"])

    return learnt


def _trained(folder: Path) -> Callable[[Event], Learnt]:
    folds = load_folds(folder)

    def learnt(event: Event) -> Learnt:
        unseen = [path for path, seen in folds if event.name not in seen]
        # The last fold is for events without references, and has seen all the others.
        return Learnt({"weights": str(unseen[-1] if unseen else folds[0][0])}, scored=bool(unseen))

    return learnt
