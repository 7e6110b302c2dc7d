"""The model folder: a JSON description, a JSON list of words, and NumPy arrays."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from polysum.core.errors import PolysumError
from polysum.core.files import FORMAT_VERSION, check_format, read_text, replacing, write_text


class Description(TypedDict, total=False):
    model: str
    language: str
    dim: int
    # The file of pretrained vectors.
    source: str
    # For a trained model: its settings with `seed` and `deterministic`, and what it trained on.
    settings: dict[str, Any]
    sentences: int
    words: int
    capped: bool


Arrays = dict[str, NDArray[Any]]
LONGEST_SENTENCE = 10_000  # gensim drops the words past this.


def write_description(folder: Path, description: Description, words: Sequence[str]) -> None:
    whole = {"format": FORMAT_VERSION, **description, "vocabulary": len(words)}
    write_text(folder / "model.json", json.dumps(whole, indent=2, sort_keys=True) + "\n")
    write_text(folder / "words.json", json.dumps(words, ensure_ascii=False, indent=0) + "\n")


def read_description(folder: Path) -> Description:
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


def export_word2vec(folder: Path, target: Path) -> None:
    """Binary if `target` ends in .bin, else text with the digits that restore each float."""
    model = read_description(folder)["model"]
    if not array_path(folder, "vectors").exists():
        raise PolysumError(f"{folder}: {model} has no word vectors to export")
    vectors = map_array(folder, "vectors")
    rows, dim = vectors.shape
    is_binary, numbers = target.suffix.lower() == ".bin", b" ".join([b"%.9g"] * dim)
    with replacing(target) as scratch, scratch.open("wb") as file:
        file.write(b"%d %d\n" % (rows, dim))
        for word, vector in zip(read_words(folder), vectors, strict=True):
            data = vector.tobytes() if is_binary else numbers % tuple(vector.tolist())
            file.write(b"%s %s\n" % (word.encode(), data))
