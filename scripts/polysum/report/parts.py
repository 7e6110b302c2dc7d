"""Compressed pieces of the page's data, which it holds or loads from files beside it.

A page on `file://` may load nothing but scripts, so a part's file is a script that hands it over.
"""

import base64
import gzip
import hashlib
import json
from pathlib import Path

_OPENING, _END = 'document.currentScript.dataset.packed = "', '";\n'


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pack(text: str) -> str:
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def write_part(folder: Path, text: str) -> str:
    """Named by its content, so that a page never shows the parts of another run."""
    name = hashlib.sha256(text.encode()).hexdigest()[:12]
    (folder / f"{name}.js").write_text(_OPENING + pack(text) + _END, encoding="ascii")
    return name


def read_packed(path: Path) -> str:
    return path.read_text(encoding="ascii").removeprefix(_OPENING).removesuffix(_END)
