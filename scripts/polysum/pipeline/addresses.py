"""Addresses in a config may hold secrets, and Snakemake prints and stores a job's `params`."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

from polysum.ingest.links import host_and_file, host_name, is_address


def shown_config(config: Mapping[str, Any]) -> dict[str, Any]:
    """With a feed as its host, and a download as its file's name and its host."""
    return {
        key: _each_address(value, host_name if key == "articles" else host_and_file)
        for key, value in config.items()
    }


def concealed(value: Any) -> Any:
    """For `params`: each address becomes its host and a hash, so a new one still reruns the job."""
    return _each_address(value, _stand_in)


def revealed(names: list[str], config: Mapping[str, Any]) -> list[str]:
    """In a job, undoes `concealed` with the workflow's config."""
    addresses: dict[str, str] = {}
    _each_address(config, lambda address: addresses.setdefault(_stand_in(address), address))
    return [addresses.get(name, name) for name in names]


def _stand_in(address: str) -> str:
    return f"{host_name(address)} ({hashlib.sha256(address.encode()).hexdigest()[:12]})"


def _each_address(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _each_address(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_each_address(item, change) for item in value]
    return change(value) if is_address(value) else value
