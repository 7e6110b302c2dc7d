"""Embedding each sentence, title and query in all of its views."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from polysum.core import tables
from polysum.core.records import Event, Translation
from polysum.embeddings.embedder import Embedder
from polysum.embeddings.stored_encoder import EncoderEmbedder
from polysum.text.lexicon import stop_words
from polysum.text.tokens import words


class Item(NamedTuple):
    """A row of a matrix, before it is embedded."""

    event: str
    language: str
    kind: str
    article: str | None
    position: int | None
    # By view; a missing view has no entry.
    texts: Mapping[str, str]


def event_items(event: Event, translations: Mapping[str, Translation]) -> Iterator[Item]:
    def item(kind: str, place: tuple[str | None, int | None], own: str, **others: str) -> Item:
        return Item(event.name, event.language, kind, *place, {event.language: own} | others)

    queries = {view: event_query(other.event) for view, other in translations.items()}
    yield item("query", (None, None), event_query(event), **queries)
    titles = {view: _linked_titles(other) for view, other in translations.items()}
    for article in event.articles:
        others = {view: each[article.name] for view, each in titles.items() if article.name in each}
        yield item("title", (article.name, None), article.title, **others)
    for sentence in event.sentences:
        linked = {
            view: " ".join(part.text for part in other.links[sentence.place])
            for view, other in translations.items()
            if sentence.place in other.links
        }
        yield item("sentence", sentence.place, sentence.text, **linked)


def parallel_items(lines: Mapping[str, Sequence[str]]) -> Iterator[Item]:
    for position, texts in enumerate(zip(*lines.values(), strict=True)):
        yield Item("", "", "sentence", None, position, dict(zip(lines, texts, strict=True)))


def write_matrix(
    path: Path, items: Sequence[Item], embedders: Sequence[Embedder | EncoderEmbedder]
) -> None:
    vectors = {}
    for embedder in embedders:
        view = embedder.language
        texts = list({item.texts[view]: None for item in items if view in item.texts})
        found = zip(texts, embedder.embed(texts), strict=True)
        vectors[view] = {text: vector for text, vector in found if vector.any()}
    rows = (
        item._asdict() | {"views": [vectors[v].get(item.texts.get(v, "")) for v in vectors]}
        for item in items
    )
    widths = ",".join(f"{embedder.language}:{embedder.dim}" for embedder in embedders)
    metadata = tables.MATRICES.metadata | {b"polysum.views": widths.encode()}
    tables.write_rows(path, tables.MATRICES.with_metadata(metadata), rows)


def _linked_titles(translation: Translation) -> dict[str, str]:
    """An article that shares only its name with another lends it no title."""
    linked = {article for article, _ in translation.links}
    return {a.name: a.title for a in translation.event.articles if a.name in linked}


def event_query(event: Event) -> str:
    """As many terms as the event's mean sentence has words, stop words excluded."""
    tokens = [word for s in event.sentences for word in words(s.text, event.language)]
    length = round(len(tokens) / max(1, len(event.sentences)))
    stops = stop_words(event.language)
    counts = Counter(token for token in tokens if token not in stops)
    return " ".join(term for term, _ in counts.most_common(length))
