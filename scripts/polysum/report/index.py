"""What the page needs to know of a packed batch without unpacking it."""

import json
from dataclasses import dataclass
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.files import read_bytes

INDEX = "index.json"


@dataclass(frozen=True)
class Index:
    # Each event's name, its first title in each language, and the part that holds it.
    events: list[tuple[str, dict[str, str], str]]
    # The parts with every headline and with every score, in the order of `events`.
    headlines: str
    scores: str
    # The number of articles in each language.
    articles: dict[str, int]
    systems: list[str]
    # The systems whose sentences have known sources, each with its languages.
    traced: list[tuple[str, str]]
    # For a pair such as `el+en`, the counts of `figures.Pair`.
    links: dict[str, dict[str, int]]
    # The summaries' languages, which need not have articles.
    languages: list[str]

    @property
    def parts(self) -> list[str]:
        return sorted({self.headlines, self.scores, *(part for _, _, part in self.events)})


def read_index(folder: Path) -> Index:
    try:
        return Index(**json.loads(read_bytes(folder / INDEX)))
    except ValueError:
        raise PolysumError(f"{folder / INDEX}: is damaged. Delete its folder.") from None
