"""BERTScore (Zhang et al., 2020), as the bert-score package gives it without idf or rescaling."""

import logging
import struct
from collections.abc import Iterator, Sequence
from typing import Any

from polysum.core.errors import PolysumError
from polysum.evaluation.interface import metric, recall_precision_f
from polysum.evaluation.items import Item
from polysum.evaluation.options import Options

logger = logging.getLogger(__name__)

# The layers that bert-score's authors chose on WMT16, by the model's name without its owner.
LAYERS = {
    "bert-base-multilingual-cased": 9,
    "distilbert-base-multilingual-cased": 5,
    "xlm-roberta-base": 9,
    "xlm-roberta-large": 17,
    "mdeberta-v3-base": 10,
    "bert-base-uncased": 9,
    "bert-base-chinese": 8,
    "distilbert-base-uncased": 5,
    "roberta-base": 10,
    "roberta-large": 17,
    "deberta-large-mnli": 18,
    "deberta-xlarge-mnli": 40,
}
_MEANINGS = (
    "the mean likeness of a reference’s tokens to their nearest in a summary, by a model’s vectors",
    "the mean likeness of a summary’s tokens to their nearest in a reference, by a model’s vectors",
)
_VALUES = recall_precision_f("bertscore", "BERTScore", "BERTScore", _MEANINGS)
# Recall, precision and F, and whether the model cut one of the two texts short.
_STORED = struct.Struct("<3d?")


def _layer(options: Options) -> int:
    name = options.bertscore_model.partition("@")[0]
    if layer := options.bertscore_layer or LAYERS.get(name.rstrip("/").rpartition("/")[2]):
        return layer
    raise PolysumError(
        f"BERTScore has no usual layer for {name}. Give one, with `--bertscore-layer` or "
        "`bertscore_layer`."
    )


@metric(
    *_VALUES,
    references=True,
    model=lambda options: options.bertscore_model,
    signature=lambda options: f"L{_layer(options)},no-idf",
    libraries=("transformers",),
)
def measure(items: Sequence[Item]) -> Iterator[dict[str, float]]:
    """With several references each value is its own highest, as in the package."""
    found = _compared(items)
    if any(own[-1] for own in found.values()):
        logger.warning("Some texts are longer than BERTScore's model reads, so it cuts their ends.")
    for item in items:
        each = [found[item.summary, reference] for reference in item.references]
        yield {value.name: max(own[at] for own in each) for at, value in enumerate(_VALUES)}


def _compared(items: Sequence[Item]) -> dict[tuple[str, str], tuple[Any, ...]]:
    """For each summary and reference. The model is loaded only for a pair that is not cached."""
    from polysum.core.user_cache import UserCache
    from polysum.models.token_encoder import encode_tokens

    model, layer, cache = items[0].model, _layer(items[0].options), UserCache("bertscore")
    assert model
    model.check_installed()
    pairs = {(item.summary, reference): item for item in items for reference in item.references}
    keys = {pair: repr((measure.version, model.identity, layer, *pair)) for pair in pairs}
    stored = cache.get(keys.values())
    if new := {
        pair: item.once(_references) for pair, item in pairs.items() if keys[pair] not in stored
    }:
        vectors = {text: own for kept in new.values() for text, own in kept.items()}
        texts = dict.fromkeys(text for pair in new for text in pair if text not in vectors)
        vectors |= zip(texts, encode_tokens(model, layer, [*texts]), strict=True)
        fresh = {}
        for (summary, reference), kept in new.items():
            kept[reference] = vectors[reference]
            fresh[keys[summary, reference]] = _matched(vectors[summary], vectors[reference])
        cache.put(fresh)
        stored |= fresh
    return {pair: _STORED.unpack(stored[key]) for pair, key in keys.items()}


def _references(_: Item) -> dict[str, Any]:
    """Room for the vectors of an event's references, which a `Scorer` may need again."""
    return {}


def _matched(summary: Any, reference: Any) -> bytes:
    """Each token takes its nearest in the other text. The marks of start and end count for none."""
    is_cut = summary.is_cut or reference.is_cut
    if not (summary.is_text.any() and reference.is_text.any()):
        return _STORED.pack(0, 0, 0, is_cut)
    cosines = summary.vectors @ reference.vectors.T
    precision = float(cosines.amax(1)[summary.is_text].mean())
    recall = float(cosines.amax(0)[reference.is_text].mean())
    return _STORED.pack(recall, precision, 2 * precision * recall / (precision + recall), is_cut)
