"""From a job's tables to the tasks that a selector is given."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from polysum.fusion.fusing import load_fusion, load_vectors
from polysum.stored import load_events, load_references, load_translations
from polysum.task import Budget, Task


def load_tasks(files: Mapping[str, Sequence[Path]], settings: Mapping[str, Any]) -> list[Task]:
    """A task for each event in each of `settings["languages"]`, in that order.

    `files` has `articles` and `sentences`, and as needed `links`, `matrices`, `autoencoder` and
    `references`. A task holds nothing that its job was not given.
    """
    events = load_events(files["articles"], files["sentences"])
    references = load_references(files.get("references", []))
    translations, vectors = {}, {}
    if "links" in files:
        translations = load_translations(files["links"], events, settings["views"])
    if "matrices" in files:
        fuse = load_fusion(settings["fusion"], next(iter(files.get("autoencoder", [])), None))
        vectors = load_vectors(files["matrices"], fuse, events)
    return [
        Task(
            event,
            Budget.of(event.language, settings["words"]),
            settings["seed"],
            translations.get(key, {}),
            vectors.get(key),
            references.get(key, ()),
        )
        for key, event in sorted(events.items())
        if event.language in settings["languages"]
    ]
