"""A score's signature: the settings that two scores must share to be compared."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path

from polysum import __version__
from polysum.core.versions import content_of, installed_version
from polysum.evaluation.interface import Metric
from polysum.evaluation.options import Options
from polysum.text.lexicon import has_stemmer, has_stop_words

_ROUGE_L = {"rougeL": "whole", "rougeLsum": "sum", "rougeLperl": "perl"}


def signature(
    options: Options,
    reference_counts: Iterable[int],
    languages: Collection[str] = (),
    budget: object = "none",
    statistics: Sequence[str] = (),
    truncation: str = "",
) -> str:
    """`reference_counts` has the number of references of each event."""
    counts = set(reference_counts) or {0}
    limits = {"words": options.truncate_words, "bytes": options.truncate_bytes}
    cut = (f"{limit}-{unit}" for unit, limit in limits.items() if limit)
    variants = dict.fromkeys(_ROUGE_L.get(metric.partition("_")[0]) for metric in options.metrics)
    languages = languages if options.stem or options.remove_stopwords else ()
    stem = {"perl": "rouge-1.5.5", "rouge-score": "nltk-porter"}.get(options.tokens)
    stem = stem or _for_languages("snowball", filter(has_stemmer, languages))
    stops = _for_languages("polysum", filter(has_stop_words, languages))
    stops = stops if options.tokens == "unicode" else "smart"
    return "|".join(
        [
            f"polysum:{__version__}|tokens:{options.tokens}|graphs:{options.graphs}",
            f"references:{counts.pop() if len(counts) == 1 else 'var'}",
            *statistics,
            f"budget:{budget}|truncate:{truncation or next(cut, 'none')}",
            f"stem:{stem if options.stem else 'none'}",
            f"stopwords:{stops if options.remove_stopwords else 'none'}",
            f"multiref:{options.multi_reference}",
            f"rougeL:{'+'.join(filter(None, variants)) or 'none'}",
            f"sentences:{'split' if options.split_sentences else 'lines'}",
            *filter(None, (_field_of(metric, options) for metric in options.declared)),
        ]
    )


def _field_of(metric: Metric, options: Options) -> str:
    """A metric's own settings, model and libraries, and a hash of its weights or its code."""
    parts = [options.resolved(metric.signature)]
    if model := options.model_of(metric):
        name, at, revision = model.version.rpartition("@")
        parts.append(f"{name}@{revision[:8]}" if at else revision)
    parts += _of_the_code(metric.libraries, metric.files)
    own = ",".join(filter(None, parts)).replace("|", ",")
    return own and f"{metric.name}:{own}"


@cache
def _of_the_code(libraries: tuple[str, ...], files: tuple[Path, ...]) -> list[str]:
    parts = [f"{name}-{installed_version(name)}".rstrip("-") for name in libraries]
    content = "".join(map(content_of, files))
    return parts + [hashlib.sha256(content.encode()).hexdigest()[:8]] * bool(files)


def _for_languages(name: str, languages: Iterable[str]) -> str:
    codes = "+".join(sorted(set(languages)))
    return f"{name}-{codes}" if codes else "none"
