"""The model folder: a JSON description, a JSON list of words, and NumPy arrays."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from polysum.errors import PolysumError
from polysum.files import read_text, write_text
from polysum.formats import FORMAT_VERSION, check_format

PARAGRAPH_MODELS = ("dm", "dbow")
Arrays = dict[str, NDArray[Any]]
LONGEST_SENTENCE = 10_000  # gensim drops the words past this.


def write_description(folder: Path, description: Mapping[str, Any], words: Sequence[str]) -> None:
    whole = {"format": FORMAT_VERSION, **description, "vocabulary": len(words)}
    write_text(folder / "model.json", json.dumps(whole, indent=2, sort_keys=True) + "\n")
    write_text(folder / "words.json", json.dumps(words, ensure_ascii=False, indent=0) + "\n")


def read_description(folder: Path) -> dict[str, Any]:
    description = _read_json(folder / "model.json")
    check_format(folder, description["format"])
    return description


def read_words(folder: Path) -> list[str]:
    """The word of each row of the arrays."""
    return _read_json(folder / "words.json")


def array_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.npy"


def map_array(folder: Path, name: str) -> NDArray[Any]:
    path = array_path(folder, name)
    try:
        return np.asarray(np.load(path, mmap_mode="r"))
    except (OSError, ValueError, EOFError) as error:
        raise _damaged(path, error) from None


def _read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except ValueError as error:
        raise _damaged(path, error) from None


def _damaged(path: Path, error: Exception) -> PolysumError:
    return PolysumError(f"{path}: is damaged ({error}). Delete its folder, and it is made again.")
