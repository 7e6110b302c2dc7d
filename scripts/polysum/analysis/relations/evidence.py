"""Finds the sentences that may bear on a claim, by the words and numbers that they share."""

from collections import defaultdict
from collections.abc import Sequence

from polysum.analysis.relations.statement import ROOT, Statement, Token

# A claim may draw on this many sentences.
LONGEST_PASSAGE = 3
# A further sentence must bring this many terms, as a wrong name or figure often stands elsewhere.
FEWEST_ADDED = 2
# A number weighs as much as a fairly rare word.
NUMBER_WEIGHT = 4.0


class Index:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self._holders: dict[Token, set[int]] = defaultdict(set)
        for at, statement in enumerate(statements):
            for term in _terms(statement):
                self._holders[term].add(at)

    def related(self, claim: Statement) -> list[int]:
        """The sentences that share a term with the claim, from the one that holds most of it."""
        return self._ranked(_terms(claim), claim)

    def passage(self, claim: Statement) -> list[int]:
        """The few sentences that hold most of the claim between them, in the claim's order."""
        left, starts = _terms(claim), dict[int, float]()
        places = {_term(token): at for at, token in enumerate(claim.wording.tokens)}
        while len(starts) < LONGEST_PASSAGE and (ranked := self._ranked(left, claim)):
            held = [term for term in left if ranked[0] in self._holders[term]]
            if starts and len(held) < FEWEST_ADDED:
                break
            starts[ranked[0]] = sum(places[term] for term in held) / len(held)
            left = {term: weight for term, weight in left.items() if term not in held}
        return sorted(starts, key=starts.__getitem__)

    def joined(self, passage: Sequence[int]) -> Statement:
        text = " ".join(self.statements[at].text for at in passage)
        return Statement(text, self.statements[passage[0]].language)

    def _ranked(self, terms: dict[Token, float], claim: Statement) -> list[int]:
        """Word pairs settle a tie, and then the later sentence comes first."""
        held: dict[int, float] = defaultdict(float)
        for term, weight in terms.items():
            for at in self._holders[term]:
                held[at] += weight

        def rank(at: int) -> tuple[float, int, int]:
            shared = claim.wording.bigrams & self.statements[at].wording.bigrams
            return held[at], len(shared), at

        return sorted(held, key=rank, reverse=True)


def _term(token: Token) -> Token:
    return token[: ROOT + 1] if isinstance(token, str) else token


def _terms(statement: Statement) -> dict[Token, float]:
    own = statement.wording
    words = {_term(stem): weight for stem, weight in own.rarity.items()}
    terms = words | dict.fromkeys(sorted(own.numbers), NUMBER_WEIGHT)
    # A sentence of nothing but stop words must still find its copy.
    return terms or dict.fromkeys(map(_term, own.tokens), 1.0)
