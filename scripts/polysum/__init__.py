"""Multilingual multi-document summarization: `summarize`, `score` and `Scorer`."""

from importlib import import_module
from typing import Any

from polysum.errors import PolysumError
from polysum.version import __version__

__all__ = ["PolysumError", "Scorer", "__version__", "score", "summarize"]

# Imported on first use, so that a job or a command loads only what it needs.
_HOMES = {"Scorer": "metrics.scorer", "score": "metrics.scorer", "summarize": "summarizing"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'polysum' has no attribute {name!r}")
    return getattr(import_module(f"polysum.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
