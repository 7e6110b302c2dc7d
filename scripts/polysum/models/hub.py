"""How every pretrained model is named, pinned, downloaded, cached and missing.

A model is named by its folder, by its name on the Hugging Face hub, or by `name@revision`. A
default model is pinned: its revision is a commit. Any other name keeps the commit that it had when
it was first used on this machine. A new kind of model needs only a function that opens a folder:

    model = Pretrained(name, "classifier")
    network = model.load(lambda folder: AutoModel.from_pretrained(folder))
    key = model.identity  # For whatever is cached of its results.
"""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import TypeVar

from polysum.core import progress
from polysum.core.errors import PolysumError

INSTALL = "run `pip install '.[multilingual]'` in polysum's folder"
# As a name, this asks for no model.
NONE = "none"
_COMMIT = re.compile(r"[0-9a-f]{40}")
# Settings, tokenizers and weights. A repository often holds the same weights in other formats too.
_WANTED = ["*.json", "*.txt", "*.jinja", "*.model", "*.spm", "*.codes", "*.safetensors"]
_UNWANTED = ["onnx/*", "openvino/*", "coreml/*", "original/*", "consolidated*"]

Loaded = TypeVar("Loaded")


class ModelError(PolysumError):
    """A model cannot be found, downloaded or loaded."""


def is_none(name: str | Path | None) -> bool:
    """Whether this name asks for no model. Python's None asks for the default one."""
    return name is not None and str(name).lower() == NONE


def is_installed() -> bool:
    """Whether the extra is here, which brings the libraries of every kind of model."""
    return find_spec("sentence_transformers") is not None


def silence_transformers() -> None:
    """Its progress bars and advice would mix with polysum's own lines."""
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()


@dataclass(frozen=True)
class Pretrained:
    name: str
    # What messages call it, such as `encoder`.
    kind: str

    def check_installed(self) -> None:
        if not is_installed():
            raise PolysumError(f"The {self._title} needs polysum[multilingual]: {INSTALL}.")

    @cached_property
    def identity(self) -> str:
        """What decides the model's results: `name@commit`, or a hash of its folder's listing."""
        if (folder := self._folder()) is None:
            return f"{self._repository}@{self._commit}"
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        return f"{folder.name}@{hashlib.sha256(repr(stamps).encode()).hexdigest()[:40]}"

    @property
    def version(self) -> str:
        """The identity, or else the name, since the extra may be only in a job's environment."""
        return self.identity if is_installed() else self.name

    def load(self, open_folder: Callable[[str], Loaded]) -> Loaded:
        """Calls `open_folder` on the model's files. Only missing files need the network."""
        self._prepare()
        if (folder := self._folder()) is None:
            # The download below finishes a copy that is absent or was cut short.
            with suppress(Exception):
                return open_folder(self._cached())
            folder = self._download()
        with self._explaining("cannot be loaded"):
            return open_folder(str(folder))

    def _folder(self) -> Path | None:
        if (folder := Path(self.name).expanduser()).is_dir():
            return folder.resolve()
        if folder.is_absolute() or self.name.startswith("."):
            raise PolysumError(f"{self.name}: no such folder for the {self.kind}.")
        return None

    @property
    def _repository(self) -> str:
        return self.name.partition("@")[0]

    @property
    def _title(self) -> str:
        return f"{self.kind} {self._repository}"

    @cached_property
    def _commit(self) -> str:
        revision = self.name.partition("@")[2] or "main"
        if _COMMIT.fullmatch(revision):
            return revision
        self._prepare()
        from huggingface_hub import resolve_revision

        name = self._repository
        with suppress(Exception):
            return resolve_revision(name, revision=revision, local_files_only=True).resolved
        with self._explaining("is no folder, and cannot be found on the hub"):
            return resolve_revision(name, revision=revision).resolved

    def _cached(self) -> str:
        from huggingface_hub import snapshot_download

        return snapshot_download(
            self._repository,
            revision=self._commit,
            allow_patterns=_WANTED,
            ignore_patterns=_UNWANTED,
            local_files_only=True,
        )

    def _download(self) -> Path:
        from huggingface_hub import list_repo_files, snapshot_download

        name, commit = self._repository, self._commit
        progress.log.info("Downloading the %s. This is needed only once.", self._title)
        with self._explaining("cannot be downloaded"):
            wanted = _WANTED + _older_weights(list_repo_files(name, revision=commit))
            folder = snapshot_download(
                name, revision=commit, allow_patterns=wanted, ignore_patterns=_UNWANTED
            )
        return Path(folder)

    def _prepare(self) -> None:
        self.check_installed()
        # huggingface_hub reads this when it is imported. Without it, a cached model makes requests.
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

    @contextmanager
    def _explaining(self, failure: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Each library behind a model has errors of its own.
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            raise ModelError(f"{self.name}: the {self.kind} {failure}: {cause}") from None


def _older_weights(files: list[str]) -> list[str]:
    """PyTorch's own files of weights, for the folders that have no safetensors."""
    paths = [PurePosixPath(file) for file in files]
    have_newer = {path.parent for path in paths if path.suffix == ".safetensors"}
    return [str(p) for p in paths if p.match("pytorch_model*.bin") and p.parent not in have_newer]
