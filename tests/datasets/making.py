"""Small folders, archives and JSONL files for the tests of this package."""

import io
import json
import tarfile
import zipfile

from polysum.datasets.catalog import list_documents
from polysum.datasets.from_catalog import read_events

TITLE = "River closes the old bridge"
SENTENCES = [
    "The council of Saint-Rémy closed the old bridge on Monday after the river Orne rose by "
    "nearly three metres in one night.",
    "Engineers from the Ministry of Public Works will inspect the piers when the water falls.",
    "A café on the east bank gave free soup to the families who had to leave their homes.",
]
BODY = f"{SENTENCES[0]} {SENTENCES[1]}\n\n{SENTENCES[2]}\n"
ARTICLE = f"{TITLE}\n\nTuesday, March 5, 2024\n\n{BODY}"


def encoded(content):
    return content.encode() if isinstance(content, str) else content


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded(content))
    return folder


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(encoded(content))
            archive.addfile(member, io.BytesIO(encoded(content)))
    return buffer.getvalue()


def line(**fields):
    record = {"event": "flood", "language": "en", "article": "a", "text": BODY} | fields
    return json.dumps(record) + "\n"


def places(source):
    return [(d.kind, d.event, d.language, d.name) for d in list_documents([source], {})]


def events_in(folder, files, encodings=None):
    return read_events(list_documents([write(folder, files)], encodings or {}))


def texts(article_or_event):
    return [sentence.text for sentence in article_or_event.sentences]
