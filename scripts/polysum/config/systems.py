"""Refusing a system whose keys contradict each other."""

from collections.abc import Collection, Mapping
from typing import Any

from polysum.errors import PolysumError

_VECTOR_KEYS = {"embedding", "fusion", "views", "alpha", "theta", "tune", "autoencoder"}
_KEYS = {"pool": _VECTOR_KEYS, "serial": _VECTOR_KEYS, "coverage": {"views", "train", "weights"}}


def check_system(name: str, system: Mapping[str, Any], embeddings: Collection[str]) -> None:
    if fault := _selector_fault(system) or _vector_fault(system, embeddings):
        raise PolysumError(f"config systems.{name}: {fault}")


def _selector_fault(system: Mapping[str, Any]) -> str | None:
    if ("select" in system) == ("summaries" in system):
        return "give either `select` or `summaries`"
    kind = system.get("select", "summaries")
    if unused := sorted(set(system) - {"select", "summaries"} - _KEYS.get(kind, set())):
        return f"`{unused[0]}` has no meaning for `{kind}`"
    if "train" in system and "weights" in system:
        return "give either `train` or `weights`"
    return None


def _vector_fault(system: Mapping[str, Any], embeddings: Collection[str]) -> str | None:
    if "fusion" not in system:
        return None
    if "embedding" not in system:
        return f"`{system['select']}` needs an `embedding`"
    if system["embedding"] not in embeddings:
        defined = ", ".join(embeddings) or "none"
        return f"there is no embedding {system['embedding']!r}; `embeddings` defines {defined}"
    if system["fusion"] == "none" and "views" in system:
        return "`views` needs a `fusion`: mean, concat, ae or dae"
    if "autoencoder" in system and system["fusion"] not in ("ae", "dae"):
        return f"`autoencoder` has no meaning for the fusion `{system['fusion']}`"
    if system["fusion"] == "ae" and system["autoencoder"]["noise"] != "masking":
        return "`ae` adds no noise: for `noise`, use the fusion `dae`"
    return None
