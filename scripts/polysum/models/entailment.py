"""A model of natural language inference, with its scores cached by content."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from polysum.core.errors import PolysumError
from polysum.core.user_cache import UserCache
from polysum.models.caching import cached_results
from polysum.models.hub import NONE, Pretrained, is_installed, is_none, silence_transformers

DEFAULT_ENTAILMENT = (
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
    "@b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
)
_BATCH = 8
# Some tokenizers state no limit, though their models have this one.
_MOST_TOKENS = 512

Scores = NDArray[np.float32]


def entailment_model(name: str | Path | None) -> "EntailmentModel | None":
    """None stands for $POLYSUM_ENTAILMENT, or the default model where the extra is installed."""
    if name is None:
        name = os.environ.get("POLYSUM_ENTAILMENT") or (
            DEFAULT_ENTAILMENT if is_installed() else NONE
        )
    if not str(name).strip():
        raise PolysumError(f"entailment: must be a model's name, its folder or `{NONE}`.")
    return None if is_none(name) else EntailmentModel(str(name))


class EntailmentModel:
    """`name` is any that `hub` knows. The model is loaded only for a pair that is not cached."""

    def __init__(self, name: str, cache: Path | None = None) -> None:
        self._pretrained = Pretrained(name, "entailment model")
        self._pretrained.check_installed()
        self.name, self.identity = name, self._pretrained.identity
        self._cache = UserCache("entailment", cache)

    def read(self, pairs: Sequence[tuple[str, str]]) -> Scores:
        """For each premise and hypothesis, the chances of entailment and of contradiction."""
        keys = {pair: repr((self.identity, *pair)) for pair in pairs}

        def packed(batch: Sequence[tuple[str, str]]) -> list[bytes]:
            return [row.tobytes() for row in self._read_uncached(batch).astype("<f4")]

        task = "Reading pairs of sentences"
        found = cached_results(self._cache, keys, packed, _BATCH, lambda own: len(str(own)), task)
        return np.frombuffer(b"".join(found[pair] for pair in pairs), "<f4").reshape(-1, 2)

    def _read_uncached(self, pairs: Sequence[tuple[str, str]]) -> Scores:
        tokenizer, network, columns = _loaded(self._pretrained, self.identity)
        import torch

        premises, hypotheses = map(list, zip(*pairs, strict=True))
        options = {"truncation": True, "max_length": min(tokenizer.model_max_length, _MOST_TOKENS)}
        tokens = tokenizer(premises, hypotheses, padding=True, return_tensors="pt", **options)
        with torch.inference_mode():
            return network(**tokens).logits.softmax(-1)[:, columns].numpy()


@lru_cache(maxsize=1)
def _loaded(pretrained: Pretrained, identity: str) -> tuple[Any, Any, list[int]]:
    """The last model stays loaded for the next call, unless its `identity` has changed."""
    # The labels are checked first, so that the weights of a wrong model are not loaded.
    columns = label_columns(pretrained.name, pretrained.load(_open_config).id2label)
    return *pretrained.load(_open), columns


def label_columns(name: str, labels: Mapping[int, str]) -> list[int]:
    """Where a model gives entailment and contradiction, as models differ in their order."""
    found = [
        [column for column, label in labels.items() if label.casefold().startswith(start)]
        for start in ("entail", "contradict")
    ]
    if any(len(columns) != 1 for columns in found):
        shown = ", ".join([*labels.values()][:5]) + ", ..." * (len(labels) > 5)
        raise PolysumError(
            f"{name}: is no entailment model. The labels in its config.json must include "
            f"`entailment` and `contradiction`, but are {shown}."
        )
    return [columns[0] for columns in found]


def _open_config(folder: str) -> Any:
    from transformers import AutoConfig

    return AutoConfig.from_pretrained(folder, local_files_only=True)


def _open(folder: str) -> tuple[Any, Any]:
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    silence_transformers()
    # Half precision, in which some models are stored, is slow on most processors.
    network = AutoModelForSequenceClassification.from_pretrained(
        folder, dtype="float32", local_files_only=True
    )
    return AutoTokenizer.from_pretrained(folder, local_files_only=True), network
