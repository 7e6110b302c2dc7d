"""A multilingual sentence encoder of sentence-transformers, with its vectors cached by content."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.core.progress import Progress
from polysum.core.user_cache import UserCache
from polysum.embeddings import store

logger = logging.getLogger(__name__)

# As a `model` of the config.
ENCODER = "encoder"
DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
INSTALL = "run `pip install '.[multilingual]'` in polysum's folder"
# Vectors are stored after this many texts, so an interrupted run keeps most of its work.
_CHUNK = 256

# Model-written, and with no subject in common.
_UNRELATED = (
    "The central bank left its interest rate unchanged on Thursday.",
    "A late goal won the cup final for the visiting team.",
    "Astronomers have found water on a distant moon.",
    "The singer will release her fifth album in the spring.",
    "Floods have closed roads and schools in the north.",
    "The court sentenced a former mayor to six years for bribery.",
    "A new vaccine protected most children in a large trial.",
    "The two neighbours signed a ceasefire after months of talks.",
)

Vectors = NDArray[np.float32]


def is_installed() -> bool:
    return find_spec("sentence_transformers") is not None


def check_installed(name: str) -> None:
    if not is_installed():
        raise PolysumError(f"The encoder {name} needs polysum[multilingual]: {INSTALL}.")


class SentenceEncoder:
    """`name` is a model's name on the hub, or its folder. It is loaded only for a new text."""

    def __init__(self, name: str, cache: Path | None = None) -> None:
        check_installed(name)
        self.name, self._cache = name, UserCache("vectors", cache)
        self._identity = repr(identity(name))

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text."""
        keys = {text: f"{self._identity}\n{text}" for text in texts}
        stored = self._cache.get(keys.values())
        new = sorted((text for text, key in keys.items() if key not in stored), key=len)
        progress = Progress("Encoding", len(new))
        for start in range(0, len(new), _CHUNK):
            chunk = new[start : start + _CHUNK]
            rows = encode_with(self.model, chunk)
            fresh = {
                keys[t]: row.astype("<f2").tobytes() for t, row in zip(chunk, rows, strict=True)
            }
            self._cache.put(fresh)
            stored |= fresh
            progress.advance(len(chunk))
        return np.array([np.frombuffer(stored[keys[text]], "<f2") for text in texts], np.float32)

    def likeness(self, cosines: Vectors) -> Vectors:
        """With 0 for unrelated texts, to which some models give a cosine of 0.7."""
        return (cosines - self._baseline) / (1 - self._baseline)

    @cached_property
    def _baseline(self) -> float:
        vectors = self.encode(_UNRELATED)
        mean = (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()
        return float(np.clip(mean, 0, 0.999))

    @cached_property
    def model(self) -> Any:
        return load_model(self.name)


def identity(name: str) -> list[object]:
    """What decides a model's vectors: its name, or the files of its folder."""
    if not (folder := Path(name).expanduser()).is_dir():
        return [name]
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    stamps = ((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files)
    return [str(folder.resolve()), *stamps]


def encode_with(model: Any, texts: Sequence[str]) -> Vectors:
    options = {"batch_size": 16, "normalize_embeddings": True, "show_progress_bar": False}
    return model.encode(list(texts), **options)


def store_encoder(name: str, folder: Path) -> None:
    """As an embedding for every language, with a copy of the model for jobs that are offline."""
    model = load_model(name)
    dim = encode_with(model, _UNRELATED).shape[1]
    with replacing(folder) as scratch:
        model.save(str(scratch / ENCODER), create_model_card=False)
        about = store.Description(model=ENCODER, language="", dim=dim, source=name)
        store.write_description(scratch, about, [])


def load_model(name: str) -> Any:
    """From this machine if it is here, so that only the first use needs the network."""
    check_installed(name)
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging as transformers_logging

    folder = Path(name).expanduser()
    if not folder.is_dir() and (folder.is_absolute() or name.startswith(".")):
        raise PolysumError(f"{name}: no such folder of an encoder.")
    transformers_logging.disable_progress_bar()
    try:
        if folder.is_dir():
            return SentenceTransformer(str(folder), device="cpu", local_files_only=True)
        with suppress(OSError):
            return SentenceTransformer(name, device="cpu", local_files_only=True)
        logger.warning("Downloading the encoder %s. This is needed only once.", name)
        transformers_logging.enable_progress_bar()
        return SentenceTransformer(name, device="cpu")
    except Exception as error:  # Each loader behind it has errors of its own.
        cause = str(error).strip().partition("\n")[0]
        raise PolysumError(f"{name}: cannot be loaded as an encoder: {cause}") from None
