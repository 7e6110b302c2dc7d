"""MultiLing 2011 as tasks, each with its references and its six translations."""

import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

from polysum.alignment.links import align_events
from polysum.core import tables
from polysum.core.event_tables import load_translations
from polysum.core.task import Budget, Task
from polysum.datasets.catalog import list_documents
from polysum.datasets.documents import read_document
from polysum.datasets.from_catalog import read_events
from tests.places import SHARED

DATA = SHARED / "data/multiling2011"
LANGUAGES = ("en", "fr", "el", "ar", "cs", "he", "hi")


@cache
def tasks():
    documents = list_documents([DATA], {"M0069.czech": "cp1250"})
    events = read_events(documents)
    references = defaultdict(tuple)
    for document in documents:
        if document.kind == "reference":
            references[document.event, document.language] += (read_document(document),)
    with tempfile.TemporaryDirectory() as folder:
        links = Path(folder, "links.parquet")
        tables.write_rows(links, tables.LINKS, align_events(events))
        views = load_translations([links], events, LANGUAGES)
    return [
        Task(events[key], Budget(250), translations=views[key], references=references[key])
        for key in sorted(events)
    ]
