"""The tables of one batch of events, which is as much as the report holds in memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Batch:
    articles: Sequence[Path]
    sentences: Sequence[Path]
    summaries: Sequence[Path]
    references: Sequence[Path] = ()
    links: Sequence[Path] = ()
    scores: Sequence[Path] = ()
