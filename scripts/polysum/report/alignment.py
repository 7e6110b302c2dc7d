"""How the sentences of each pair of languages were linked."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from polysum import tables
from polysum.text.languages import language_name


@dataclass(frozen=True, order=True)
class Pair:
    languages: list[str]
    articles: int
    # Sentences of both languages, by the kind of link that they are in.
    one_to_one: int = 0
    merged: int = 0
    unlinked: int = 0

    @property
    def sentences(self) -> int:
        return self.one_to_one + self.merged + self.unlinked


def alignment_figures(links: Iterable[Path]) -> list[Pair]:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in links:
        articles = set()
        for row in tables.read_rows([path], tables.LINKS):
            pair = row["source"], row["target"]
            sizes = len(row["source_positions"]), len(row["target_positions"])
            kind = "unlinked" if 0 in sizes else "one_to_one" if sizes == (1, 1) else "merged"
            counts[pair][kind] += sum(sizes)
            articles.add((pair, row["event"], row["article"]))
        for pair, _, _ in articles:
            counts[pair]["articles"] += 1
    return sorted(Pair(sorted(map(language_name, pair)), **found) for pair, found in counts.items())
