"""Whether an autoencoder has learnt: do a sentence's single views get like codes?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np

from polysum.fusion.encoder import Encoder
from polysum.fusion.matrix import Matrix, read_sentences
from polysum.papers import design
from polysum.selection.similarity import unit
from polysum.tables import Row

_SAMPLE = 1000


def describe_autoencoders(folder: Path, matrices: Sequence[Path], seed: int) -> Iterator[Row]:
    """`folder` holds the autoencoders of the embedding that it is named after."""
    own = [path for path in matrices if path.parents[1].name == f"{design.PREFIX}{folder.name}"]
    for views in design.VIEW_SETS:
        rows = read_sentences(design.matrices_of(views, own))
        for fusion in design.AUTOENCODERS:
            encoder = Encoder.load(folder / views / fusion)
            noise = np.random.default_rng(seed).normal(
                0, encoder.kernel.std(), encoder.kernel.shape
            )
            untrained = replace(encoder, kernel=noise.astype(np.float32))
            yield {
                "embedding": folder.name,
                "fusion": fusion,
                "views": views,
                "view_closer_to_own_sentence": view_agreement(encoder, rows, seed),
                "with_untrained_weights": view_agreement(untrained, rows, seed),
            }


def view_agreement(encoder: Encoder, rows: Matrix, seed: int) -> float:
    """How often one view's code is closer to its translation's than to another sentence's.

    Chance is 0.5.
    """
    whole = np.random.default_rng(seed).permutation(rows.values[rows.present.all(axis=1)])[:_SAMPLE]
    view_of_column = np.repeat(np.arange(len(rows.widths)), rows.widths)
    codes = [
        unit(encoder.encode(Matrix(whole * (view_of_column == view), rows.widths)))
        for view in range(len(rows.widths))
    ]
    others = ~np.eye(len(whole), dtype=bool)
    cosines = (one @ other.T for one, other in permutations(codes, 2))
    return float(np.mean([(each.diagonal()[:, None] > each)[others].mean() for each in cosines]))
