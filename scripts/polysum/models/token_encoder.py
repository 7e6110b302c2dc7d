"""A vector for each token of a text, from one layer of a model such as BERT."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from polysum.models.hub import Pretrained, silence_transformers

# A batch holds this many tokens, with its padding. A processor gains nothing from larger ones.
_TOKENS_ON_CPU, _TOKENS_ON_GPU = 1024, 32768
# Some tokenizers state no limit, though their models have this one.
_MOST_TOKENS, _NO_LIMIT = 512, 100_000


class Tokens(NamedTuple):
    # A tensor with a row of length 1 for each token, and one that is false for [CLS] and [SEP].
    vectors: Any
    is_text: Any
    # The text was longer than the model reads.
    is_cut: bool


def encode_tokens(model: Pretrained, layer: int, texts: Sequence[str]) -> list[Tokens]:
    """On a GPU where there is one, and there the tensors stay."""
    tokenizer, network = _loaded(model, model.identity, layer)
    import torch

    limit = own if (own := tokenizer.model_max_length) < _NO_LIMIT else _MOST_TOKENS
    numbers = tokenizer([text.strip() for text in texts], truncation=True, max_length=limit)
    rows, found = numbers["input_ids"], dict[int, Tokens]()
    marks = {tokenizer.cls_token_id, tokenizer.sep_token_id}
    room = _TOKENS_ON_CPU if network.device.type == "cpu" else _TOKENS_ON_GPU
    for batch in _batches([len(row) for row in rows], room):
        padded = tokenizer.pad(
            {"input_ids": [rows[at] for at in batch]}, padding_side="right", return_tensors="pt"
        )
        with torch.inference_mode():
            states = network(**padded.to(network.device)).last_hidden_state
            states = torch.nn.functional.normalize(states, dim=-1)
        for at, vectors in zip(batch, states, strict=True):
            is_text = torch.tensor([own not in marks for own in rows[at]], device=network.device)
            found[at] = Tokens(vectors[: len(is_text)], is_text, len(is_text) == limit)
    return [found[at] for at in range(len(texts))]


def _batches(lengths: Sequence[int], room: int) -> Iterator[list[int]]:
    """Texts of like length share a batch, which saves padding."""
    waiting = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    while waiting:
        count = max(room // max(lengths[waiting[0]], 1), 1)
        yield waiting[:count]
        del waiting[:count]


@lru_cache(maxsize=1)
def _loaded(pretrained: Pretrained, identity: str, layer: int) -> tuple[Any, Any]:
    """The last model stays loaded for the next call, unless its `identity` has changed."""
    return pretrained.load(partial(_open, layer))


def _open(layer: int, folder: str) -> tuple[Any, Any]:
    import torch
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    silence_transformers()
    config = AutoConfig.from_pretrained(folder, local_files_only=True)
    if layer > config.num_hidden_layers:
        raise ValueError(f"it has {config.num_hidden_layers} layers, and so no layer {layer}")
    # The later layers are never built.
    config.num_hidden_layers = layer
    network = AutoModel.from_pretrained(
        folder, config=config, dtype="float32", local_files_only=True
    )
    network = network.get_encoder() if config.is_encoder_decoder else network
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    return AutoTokenizer.from_pretrained(folder, local_files_only=True), network.to(device)
