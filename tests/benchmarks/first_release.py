"""Summaries by `coverage` of version 0.1.0, whose code is taken from the clone's history."""

import io
import json
import logging
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "4cf7027"


def summaries(path, encodings, words, train=False):
    """By event and language. With `train`, by weights fitted on the other events."""
    archive = ["git", "archive", COMMIT, "scripts", "resources", "workflow"]
    tree = subprocess.check_output(archive, cwd=Path(__file__).parents[2])
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(tree)) as files:
        files.extractall(folder, filter="data")
        command = [sys.executable, "-P", __file__, json.dumps([str(path), encodings, words, train])]
        found = subprocess.check_output(
            command, env=os.environ | {"PYTHONPATH": f"{folder}/scripts"}
        )
    return {(event, language): text for event, language, text in json.loads(found)}


def _by_released_code(path, encodings, words, train):
    from polysum.coverage.model import DEFAULT_WEIGHTS, load_weights
    from polysum.coverage.training import fit_held_out
    from polysum.events.content import read_document
    from polysum.events.reading import read_events
    from polysum.selection.coverage import select
    from polysum.task import Budget, Task

    from polysum.datasets.catalog import in_order, list_documents

    documents = list_documents([Path(path)], encodings)
    references = {}
    for each in in_order(documents, "reference") if train else ():
        references.setdefault((each.event, each.language), []).append(read_document(each))
    tasks = [
        Task(event, Budget.of(event.language, words), references=references.get(key, ()))
        for key, event in read_events(documents).items()
    ]
    models = {name: m for fold, m in (fit_held_out(tasks, 0) if train else ()) for name in fold}
    for task in tasks:
        model = models.get(task.event.name) or load_weights(DEFAULT_WEIGHTS)
        text = "\n".join(pick.sentence.text for pick in select(task, {"model": model}))
        yield task.event.name, task.event.language, text


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    json.dump(list(_by_released_code(*json.loads(sys.argv[1]))), sys.stdout)
