"""ROUGE-L as rouge-score defines it: whole texts, and the reference with the best F."""

from collections.abc import Sequence

from polysum.metrics.rouge import Rouge, Tokens


class Subsequences:
    """The references of one event, ready for longest common subsequences."""

    def __init__(self, references: Sequence[Tokens]) -> None:
        self._references = [(_positions(tokens), len(tokens)) for tokens in references]

    def score(self, summary: Tokens) -> Rouge:
        scores = (
            Rouge.from_hits(_common_length(positions, length, summary), length, len(summary))
            for positions, length in self._references
        )
        # Recall breaks a tie, which rouge-score leaves to the order of the references.
        return max(scores, key=lambda score: (score.f, score.recall))


def _positions(tokens: Tokens) -> dict[str, int]:
    """For each token, an integer with a bit set wherever it stands."""
    positions: dict[str, int] = {}
    for index, token in enumerate(tokens):
        positions[token] = positions.get(token, 0) | 1 << index
    return positions


def _common_length(positions: dict[str, int], length: int, summary: Tokens) -> int:
    # A whole row of the textbook table is one integer, with a 0 bit wherever the row steps up,
    # so a summary token costs a few integer operations in place of a loop over the reference.
    row = ones = (1 << length) - 1
    for token in summary:
        matches = row & positions.get(token, 0)
        row = ((row + matches) | (row - matches)) & ones
    return length - row.bit_count()
