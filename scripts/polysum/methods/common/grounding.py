"""A second test of a written sentence: its evidence must have its names, figures and negations.

The judge weighs all of a sentence's words, so in a long paraphrase one false word can pass.
"""

from collections.abc import Sequence

from polysum.analysis.relations import ROOT, Statement
from polysum.core.records import Citation, Event


def is_grounded(text: str, evidence: Sequence[Citation], event: Event) -> bool:
    claim = Statement(text, event.language).wording
    sources = [Statement(own.quote, event.language).wording for own in evidence]
    # A source's `he` or `the city` is named in the sentence before it.
    places = (event.indices.get((own.article, own.position - 1)) for own in evidence)
    before = [
        Statement(event.sentences[at].text, event.language) for at in places if at is not None
    ]
    roots = {root for own in (*sources, *(own.wording for own in before)) for root in own.roots}
    numbers = {number for own in sources for number in own.numbers}
    negated = [around for own in sources for around in own.negated]
    return (
        bool(evidence)
        and {name[:ROOT] for name in claim.names} <= roots
        and claim.numbers <= numbers
        and all(any(around & other for other in negated) for around in claim.negated)
        and (bool(claim.negated) or not all(_negates(own.negated, claim.roots) for own in sources))
    )


def _negates(negations: Sequence[frozenset[str]], roots: frozenset[str]) -> bool:
    """Whether the claim has most of the words beside one of a source's negations."""
    return any(2 * len(around & roots) > len(around) for around in negations)
