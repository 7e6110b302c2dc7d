"""Whether the models have learnt.

An embedding should put a title near its own event's sentences, and an autoencoder should give
like codes to a sentence's single views.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np

from polysum.core.records import Event
from polysum.core.tables import Row
from polysum.core.variants import split_seed
from polysum.embeddings.embedder import Embedder, load_word_embedder
from polysum.embeddings.store import read_description
from polysum.fusion.encoder import Encoder
from polysum.fusion.matrix import Matrix, Vectors, read_sentences
from polysum.methods.common.cosine import unit
from polysum.papers import design
from polysum.text.tokens import words

Embed = Callable[[Sequence[str]], Vectors]
# Sentences drawn from an event, and other events drawn to compare it with.
_SAMPLE = 100
# Sentences drawn to compare their codes.
_CODES = 1000


def describe_embedding(folder: Path, events: Sequence[Event], seed: int) -> Row:
    about, trained = read_description(folder), load_word_embedder(folder)
    own = [event for event in events if event.language == about["language"] and event.sentences]

    def mean_of_random_vectors(rows: list[int]) -> Vectors:
        drawn = [np.random.default_rng([seed, row]).normal(size=trained.dim) for row in rows]
        return np.mean(drawn, axis=0, dtype=np.float32)

    def apart(embedder: Embedder) -> float:
        return title_accuracy(embedder.embed, without_title_words(embedder, own).embed, own, seed)

    untrained = replace(trained, combine=mean_of_random_vectors)
    return {
        **{
            key: dict(about)[key]
            for key in ("model", "dim", "language", "sentences", "words", "capped")
        },
        "max_sentences": about["settings"]["max_sentences"] or "",
        "title_closer_to_own_event": title_accuracy(trained.embed, trained.embed, own, seed),
        "with_untrained_vectors": title_accuracy(untrained.embed, untrained.embed, own, seed),
        "with_no_shared_word": apart(trained),
        "untrained_with_no_shared_word": apart(untrained),
    }


def without_title_words(embedder: Embedder, events: Sequence[Event]) -> Embedder:
    """Even random vectors match a word with itself. Only training relates different words."""
    titles = (article.title for event in events for article in event.articles)
    hidden = {word for title in titles for word in words(title, embedder.language)}
    return replace(embedder, rows={w: row for w, row in embedder.rows.items() if w not in hidden})


def title_accuracy(
    embed_titles: Embed, embed_sentences: Embed, events: Sequence[Event], seed: int
) -> float:
    """How often a title's mean cosine is higher with its event's sentences than with another's.

    Chance is 0.5.
    """
    random = np.random.default_rng(seed)
    samples = [random.permutation([s.text for s in e.sentences])[:_SAMPLE] for e in events]
    centres = np.array([unit(embed_sentences(sample.tolist())).mean(axis=0) for sample in samples])
    shares = []
    for number, event in enumerate(events if len(events) > 1 else []):
        titles = embed_titles([article.title for article in event.articles if article.title])
        others = random.permutation(np.delete(np.arange(len(events)), number))[:_SAMPLE]
        signs = np.sign(titles @ (centres[number] - centres[others]).T)
        shares += ((signs.mean(axis=1) + 1) / 2).tolist()
    return float(np.mean(shares)) if shares else float("nan")


def describe_autoencoders(folder: Path, matrices: Sequence[Path], seed: int) -> Iterator[Row]:
    """`folder` holds the autoencoders of the embedding that it is named after."""
    model = split_seed(folder.name)[0]
    own = [p for p in matrices if split_seed(p.parents[1].name)[0] == f"{design.PREFIX}{model}"]
    for views in design.VIEW_SETS:
        rows = read_sentences(own, views.split("+"))
        for fusion in design.AUTOENCODERS:
            encoder = Encoder.load(folder / views / fusion)
            noise = np.random.default_rng(seed).normal(
                0, encoder.kernel.std(), encoder.kernel.shape
            )
            untrained = replace(encoder, kernel=noise.astype(np.float32))
            yield {
                "embedding": model,
                "fusion": fusion,
                "views": views,
                "view_closer_to_own_sentence": view_agreement(encoder, rows, seed),
                "with_untrained_weights": view_agreement(untrained, rows, seed),
            }


def view_agreement(encoder: Encoder, rows: Matrix, seed: int) -> float:
    """How often one view's code is closer to its translation's than to another sentence's.

    Chance is 0.5.
    """
    whole = np.random.default_rng(seed).permutation(rows.values[rows.present.all(axis=1)])[:_CODES]
    view_of_column = np.repeat(np.arange(len(rows.widths)), rows.widths)
    codes = [
        unit(encoder.encode(Matrix(whole * (view_of_column == view), rows.widths)))
        for view in range(len(rows.widths))
    ]
    others = ~np.eye(len(whole), dtype=bool)
    cosines = (one @ other.T for one, other in permutations(codes, 2))
    return float(np.mean([(each.diagonal()[:, None] > each)[others].mean() for each in cosines]))
