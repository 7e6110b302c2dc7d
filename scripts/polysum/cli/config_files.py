"""Checks config files before Snakemake reads them, since it reports mistakes as tracebacks."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from polysum.ingest.yaml_files import read_mapping


def check_config_files(words: Sequence[str]) -> None:
    for at, word in enumerate(words):
        flag, _, attached = word.partition("=")
        if flag in ("--configfile", "--configfiles"):
            following = takewhile(lambda name: not name.startswith("-"), words[at + 1 :])
            for name in [attached] if attached else following:
                read_mapping(Path(name), "config/README.md")
