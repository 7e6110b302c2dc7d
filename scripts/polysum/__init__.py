"""Multilingual multi-document summarization: `summarize`, `brief`, `check` and `score`."""

from importlib import import_module
from typing import Any

from polysum.core.errors import PolysumError

__version__ = "0.3.0"
__all__ = [
    "PolysumError",
    "Scorer",
    "__version__",
    "brief",
    "check",
    "editions",
    "revise",
    "score",
    "summarize",
]

# Imported on first use, so that a job or a command loads only what it needs.
_MODULES = {
    "brief": "briefing.run",
    "editions": "briefing.run",
    "revise": "briefing.revising",
    "check": "checking",
    "Scorer": "evaluation.scorer",
    "score": "evaluation.scorer",
    "summarize": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'polysum' has no attribute {name!r}")
    return getattr(import_module(f"polysum.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
