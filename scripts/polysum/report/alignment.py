"""How the sentences of each pair of languages were linked."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from polysum import tables
from polysum.text.languages import language_name


@dataclass(frozen=True)
class Pair:
    languages: tuple[str, str]
    articles: int
    # Sentences of both languages, by the kind of link that they are in.
    one_to_one: int
    merged: int
    unlinked: int

    @property
    def sentences(self) -> int:
        return self.one_to_one + self.merged + self.unlinked


def alignment_figures(links: Iterable[Path]) -> list[Pair]:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in links:
        articles = set()
        for row in tables.read_rows([path], tables.LINKS):
            pair = language_name(row["source"]), language_name(row["target"])
            sizes = len(row["source_positions"]), len(row["target_positions"])
            kind = "unlinked" if 0 in sizes else "one_to_one" if sizes == (1, 1) else "merged"
            counts[pair][kind] += sum(sizes)
            articles.add((pair, row["event"], row["article"]))
        for pair, _, _ in articles:
            counts[pair]["articles"] += 1
    return [
        Pair(pair, found["articles"], found["one_to_one"], found["merged"], found["unlinked"])
        for pair, found in sorted(counts.items())
    ]
