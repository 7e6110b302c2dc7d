"""Whether the figures and negations of two sentences on one point differ, and which is newer."""

from collections.abc import Iterator

from polysum.analysis.claims import Claim, Figure
from polysum.analysis.relations.thresholds import ALIKE, VERSIONS


def differ(one: Claim, other: Claim, dice: float) -> bool:
    """Whether they differ in a figure or a negation. `dice` is their words' Dice coefficient."""
    tolls, theirs = ({f.value for f in claim.figures if f.toll} for claim in (one, other))
    if (tolls - other.values and theirs - one.values) or any(changed_figures(one, other, dice)):
        return True
    return one.denies != other.denies or (one.is_negative != other.is_negative and dice >= ALIKE)


def changed_figures(old: Claim, new: Claim, dice: float) -> Iterator[tuple[Figure, Figure]]:
    """Figures that count the same thing, and differ."""
    for was in (figure for figure in old.figures if figure.value not in new.values):
        for now in (figure for figure in new.figures if figure.value not in old.values):
            alike = len(was.context & now.context)
            if was.toll:
                is_same = dice >= ALIKE or alike > 0
            else:
                is_same = (dice >= VERSIONS and alike > 0) or (dice >= ALIKE and alike > 1)
            if is_same and was.toll == now.toll:
                yield was, now


def is_later_toll(was: Figure, value: float, claim: Claim) -> bool:
    """Whether `value` can follow the toll `was`.

    A toll only rises, unless the sentence corrects it. The number of missing may also fall, where
    the words around the two figures match.
    """
    if value > was.value:
        return not claim.denies
    is_alike = any(now.value == value and now.context & was.context for now in claim.figures)
    return claim.denies or (was.toll == "missing" and is_alike)


def revises(was: Figure, now: Figure, claim: Claim, dice: float) -> bool:
    """Whether `now` replaces `was`.

    A higher toll that is denied is only a rumour. A lower toll in other words is taken for a part
    of the total.
    """
    if not was.toll or is_later_toll(was, now.value, claim):
        return True
    return not claim.denies and dice >= VERSIONS and bool(was.context & now.context)


def are_disputed(one: Figure, other: Figure) -> bool:
    """Any two tolls that differ are a dispute. Other figures may be rounded, by up to a tenth."""
    return bool(one.toll) or abs(one.value - other.value) > max(one.value, other.value) / 10
