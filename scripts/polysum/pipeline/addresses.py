"""Addresses in a config may hold secrets, and Snakemake prints and stores a job's `params`."""

import hashlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePath
from typing import Any

from polysum.ingest.links import host_and_file, host_name, is_address


def shown_config(config: Mapping[str, Any], cut_mark: str = "…/") -> dict[str, Any]:
    """For the report: a feed as its host, a download as its name and host, a path as its name."""
    return {
        key: value
        if key == "queries"
        else _each_text(value, partial(_shown, is_feed=key == "articles", cut_mark=cut_mark))
        for key, value in config.items()
    }


def _shown(text: str, is_feed: bool, cut_mark: str) -> str:
    if is_address(text):
        return host_name(text) if is_feed else host_and_file(text)
    # A prompt may start with a slash too, but has a field.
    is_path = text.startswith(("/", "~/", "../")) and "{" not in text
    return cut_mark + PurePath(text).name if is_path else text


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
    return _each_text(value, lambda text: change(text) if is_address(text) else text)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _each_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
