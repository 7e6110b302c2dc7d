"""The numbers by which the judge compares a piece of evidence with a claim."""

from collections.abc import Collection, Sequence, Set
from difflib import SequenceMatcher
from functools import lru_cache
from math import log, log1p, sqrt

import numpy as np

from polysum.analysis.cues import has_cues_for
from polysum.analysis.relations.statement import NOT, ROOT, Statement, Token, Wording
from polysum.analysis.terms import Floats
from polysum.analysis.tolls import YEARS

# The evidence, then the claim.
Pair = tuple[Statement, Statement]

GROUPS = {
    "words": (
        "rarity_lacking", "grams_lacking", "rarity_unused", "length_ratio", "likeness",
    ),
    "names": ("names_lacking", "names_differ", "names_shared", "name_changed", "name_moved"),
    "edits": (
        "in_order", "word_replaced", "name_replaced", "number_replaced", "stop_word_replaced",
        "word_inserted", "word_dropped", "content_added", "negation_edited", "words_exchanged",
        "edge_replaced", "copy_extended",
    ),
    "numbers": (
        "numbers_lacking", "numbers_unused", "numbers_shared", "figure_changed", "figure_moved",
        "toll_changed", "toll_rose", "toll_rose_reworded", "rise_denied",
        "figure_rose", "figure_gap", "years_differ",
    ),
    "negation": (
        "negation_differs", "negation_added", "negation_dropped", "denial_added", "denial_dropped",
        "claim_denied", "setback_differs", "condition_dropped", "future_dropped", "unlisted_edit",
    ),
    "time": (
        "hours_later", "evidence_position", "claim_position", "future_ended", "doubt_ended",
        "both_lead",
    ),
    "articles": (
        "subject_shared", "count_replaced", "toll_replaced", "count_rose", "count_known",
    ),
}  # fmt: skip
FEATURES = tuple(name for names in GROUPS.values() for name in names)
# A difference of more tokens than this is a rewording, and not an edit.
LONGEST_EDIT = 4
# Two counts are of like size if their logarithms are nearer than this.
LIKE_SIZE = 1.5
# After this many hours, a still later report is no likelier to be a correction.
LATE = 48


def features_of(pairs: Sequence[Pair]) -> Floats:
    """A row for each pair, and a column for each of FEATURES."""
    rows = []
    for evidence, claim in pairs:
        found = _of_wordings(evidence.wording, claim.wording) | _numbers(evidence, claim)
        found |= _time(evidence, claim) | _articles(evidence, claim)
        # Where no list names the negations, any word that came or went may be one.
        is_unlisted = not has_cues_for(claim.language)
        found["unlisted_edit"] = is_unlisted * (found["word_inserted"] + found["word_dropped"])
        found["content_added"] = max(found["content_added"], is_unlisted * found["word_inserted"])
        # Within one event, a higher toll needs few shared words to be about the same thing.
        found["toll_rose_reworded"] = found["toll_rose"] * found["rarity_lacking"]
        rows.append([found[name] for name in FEATURES])
    # Rounding keeps the last bits of a sum from choosing a tree's branch.
    return np.array(rows, float).reshape(len(pairs), len(FEATURES)).round(3)


# A story's summary, figures and headline ask about the same pairs.
@lru_cache(maxsize=2048)
def _of_wordings(a: Wording, b: Wording) -> dict[str, float]:
    return _words(a, b) | _names(a, b) | _edits(a, b) | _negation(a, b)


def _words(a: Wording, b: Wording) -> dict[str, float]:
    lacking = _rarity_lacking(a, b)
    shared = sum(weight for stem, weight in b.rarity.items() if stem in a.rarity)
    return {
        "rarity_lacking": lacking / max(b.weight, 1),
        "grams_lacking": len(b.grams - a.grams) / max(len(b.grams), 1),
        "rarity_unused": 1 - shared / max(a.weight, 1),
        "length_ratio": log((len(a.tokens) + 1) / (len(b.tokens) + 1)),
        "likeness": shared / sqrt(max(a.weight * b.weight, 1)),
    }


def _rarity_lacking(a: Wording, b: Wording) -> float:
    return sum(weight for stem, weight in b.rarity.items() if stem[:ROOT] not in a.roots)


def _names(a: Wording, b: Wording) -> dict[str, float]:
    lacking = [slots for name, slots in b.name_slots.items() if name[:ROOT] not in a.roots]
    unused = [slots for name, slots in a.name_slots.items() if name[:ROOT] not in b.roots]
    # A new name counts for each side on which it has the neighbour of a name that is gone.
    sides = max((len(new & old) for new in lacking for old in unused), default=0)
    return {
        "names_lacking": len(lacking),
        "names_differ": min(len(lacking), len(unused), 2),
        "names_shared": len(a.names & b.names),
        "name_changed": min(sides, 2),
        "name_moved": min(_names_moved(a, b), 2) ** 2,
    }


def _names_moved(a: Wording, b: Wording) -> int:
    """How often a shared name stands where the evidence has another of them."""
    names = (a.names | b.names) & a.rarity.keys() & b.rarity.keys()
    old, new = (dict(own.name_places(names)) for own in (a, b))
    return sum(old.get(place, name) != name for place, name in new.items())


def _edits(a: Wording, b: Wording) -> dict[str, float]:
    """A small edit counts 1 where the rest of the claim is a copy, and little in a paraphrase."""
    found = dict.fromkeys(GROUPS["edits"], 0.0)
    steps = SequenceMatcher(None, a.tokens, b.tokens, autojunk=False).get_opcodes()
    kept = [0, *((end - start) * (tag == "equal") for tag, _, _, start, end in steps), 0]
    size = max(len(b.tokens), 1)
    found["in_order"] = sum(kept) / size
    found["copy_extended"] = log1p(_rarity_lacking(a, b)) * (sum(kept) / max(len(a.tokens), 1)) ** 3
    removed, added = set[Token](), set[Token]()
    for at, (tag, old_start, old_end, start, end) in enumerate(steps):
        if tag == "equal":
            continue
        old, new = a.tokens[old_start:old_end], b.tokens[start:end]
        copied = ((kept[at] + kept[at + 2]) / max(size - len(new), 1)) ** 3
        if len(new) > LONGEST_EDIT or not old:
            is_added = any(t in b.rarity and str(t)[:ROOT] not in a.roots for t in new)
            found["content_added"] += is_added * copied * (kept[at] + kept[at + 2] > LONGEST_EDIT)
        if len(new) > LONGEST_EDIT:
            continue
        is_inside = bool(kept[at] and kept[at + 2])
        # At the claim's start or end, only the nearest of the evidence's other words are edited.
        if not is_inside:
            old = old[:LONGEST_EDIT] if kept[at] else old[-LONGEST_EDIT:]
        if kind := _kind_of_edit(old, new, b, is_inside):
            found[kind] += copied
        if old and new:
            removed.update(old)
            added.update(new)
    is_exchanged = any(token in b.rarity or token in b.numbers for token in removed & added)
    found["words_exchanged"] = is_exchanged * found["in_order"] ** 3
    return found


def _kind_of_edit(old: list[Token], new: list[Token], b: Wording, is_inside: bool) -> str:
    if (NOT in old[:LONGEST_EDIT]) != (NOT in new) and (new or is_inside):
        return "negation_edited"
    if not new:
        return "word_dropped" if is_inside and len(old) <= 2 else ""
    if not b.numbers.isdisjoint(new) and any(not isinstance(token, str) for token in old):
        return "number_replaced"
    if not old:
        return "word_inserted"
    if not b.names.isdisjoint(new):
        return "name_replaced"
    if b.rarity.keys().isdisjoint(new):
        return "stop_word_replaced"
    return "word_replaced" if is_inside else "edge_replaced"


def changed_figure(a: Wording, b: Wording) -> tuple[int, float, float]:
    """Of the numbers that only one text has, the two with most words in common beside them.

    Gives the count of those words, which is 0 if there are no such numbers, and the two numbers.
    """
    lacking, unused = b.numbers - a.numbers, a.numbers - b.numbers
    changes = (r for r in _rivals(a, b) if r[0] and r[1] in unused and r[2] in lacking)
    return max(changes, default=(0, 0, 0))


def _rivals(a: Wording, b: Wording) -> list[tuple[int, float, float]]:
    return [
        (len(near & own_near), value, own)
        for own, own_near in b.figures
        for value, near in a.figures
        if not _rounds(own, value)
    ]


def _numbers(evidence: Statement, claim: Statement) -> dict[str, float]:
    a, b = evidence.wording, claim.wording
    lacking, unused, rivals = b.numbers - a.numbers, a.numbers - b.numbers, _rivals(a, b)
    shared_words, new, old = changed_figure(a, b)
    # A figure has moved when its words stand beside another number in the evidence.
    moved = (
        max((n for n, _, of in rivals if of == own), default=0)
        - max(len(near & own_near) for value, near in a.figures if value == own)
        for own, own_near in b.figures
        if own in a.numbers
    )
    tolls = [
        (evidence.tolls[kind], own, kind)
        for kind, own in (claim.tolls.items() if a.numbers else ())
        if kind in evidence.tolls and not _rounds(own, evidence.tolls[kind])
    ]
    return {
        "numbers_lacking": len(lacking),
        "numbers_unused": len(unused),
        "numbers_shared": len(a.numbers & b.numbers),
        "figure_changed": shared_words,
        "figure_moved": max([0, *moved]),
        "figure_rose": new > old,
        "toll_changed": bool(tolls),
        # The missing become fewer as the other tolls rise.
        "toll_rose": any(now > was or kind == "missing" for now, was, kind in tolls),
        "rise_denied": "denial" in a.cues and any(now > was for now, was, _ in tolls),
        # Figures that are far apart, or of different years, mostly count different things.
        "figure_gap": min(
            abs(log1p(now) - log1p(was)) for now, was, *_ in tolls or [(new, old, "")]
        ),
        "years_differ": any(int(number) in YEARS for number in lacking | unused),
    }


def _rounds(shown: float, exact: float) -> bool:
    """Whether `shown` is `exact`, or stands for it as 200 does for 213."""
    digits = f"{shown:.0f}"
    unit = 10.0 ** (len(digits) - len(digits.rstrip("0"))) if shown.is_integer() else 0
    return shown == exact or abs(shown - exact) < min(unit, exact / 10)


def _negation(a: Wording, b: Wording) -> dict[str, float]:
    added, dropped = b.cues - a.cues, a.cues - b.cues
    denied = a.denied if "denial" in dropped else []
    return {
        "negation_differs": bool(a.negated) != bool(b.negated),
        "negation_added": _affirmed(b.negated, a),
        "negation_dropped": _affirmed(a.negated, b),
        "denial_added": "denial" in added,
        "denial_dropped": "denial" in dropped,
        "claim_denied": max((len(own & b.roots) / len(own) for own in denied), default=0),
        "setback_differs": "setback" in added | dropped,
        "condition_dropped": "condition" in dropped,
        "future_dropped": "future" in dropped,
    }


def _affirmed(negated: Collection[frozenset[str]], other: Wording) -> float:
    """The greatest share of a negation's words that the other text has, and does not negate."""
    alone = (near for near in negated if near and all(map(near.isdisjoint, other.negated)))
    return max((len(near & other.roots) / len(near) for near in alone), default=0)


def _time(evidence: Statement, claim: Statement) -> dict[str, float]:
    hours, ended = 0.0, claim.wording.cues - evidence.wording.cues
    if evidence.article and claim.article and evidence.is_later_than(claim):
        hours = max((evidence.article.moment - claim.article.moment).total_seconds() / 3600, 0)
    return {
        "hours_later": log1p(min(hours, LATE)),
        "evidence_position": log1p(evidence.position),
        "claim_position": log1p(claim.position),
        "future_ended": "future" in ended,
        "doubt_ended": "condition" in ended,
        "both_lead": not (evidence.position or claim.position),
    }


def _articles(evidence: Statement, claim: Statement) -> dict[str, float]:
    """A later article repeats what still stands, and an update has what the earlier one lacks."""
    a, b = evidence.wording, claim.wording
    dropped = {n for n in b.counts if not any(_rounds(n, other) for other in a.counts)}
    brought = a.counts - b.counts
    # A correction may name the toll that it withdraws, which does not restate it.
    tolls = {*claim.tolls.values()}
    withdrawn = tolls - evidence.head_tolls if tolls and evidence.head_tolls else set()
    gone, new = dropped - (evidence.head_counts - withdrawn), brought - claim.head_counts
    # Only a toll replaces a toll, so that an age does not.
    others = gone - tolls
    rises = (
        len(near & own_near)
        for value, near in a.figures
        for own, own_near in b.figures
        if value in new and own in others and value > own
    )
    shared = len(evidence.head_roots & claim.head_roots)
    return {
        "subject_shared": shared / max(min(len(evidence.head_roots), len(claim.head_roots)), 1),
        "count_replaced": any(abs(log1p(x) - log1p(y)) < LIKE_SIZE for x in others for y in new),
        "toll_replaced": _toll_replaced(a, b, new, gone),
        "count_rose": max(rises, default=0),
        "count_known": bool(brought and not new),
    }


def _toll_replaced(a: Wording, b: Wording, new: Set[float], gone: Set[float]) -> float:
    """How surely a new count and one that is gone are the same kind of toll."""
    if not (new and gone):
        return 0
    both = (
        a.toll_chances.get((kind, value), 0) * chance
        for (kind, own), chance in b.toll_chances.items()
        for value in new
        if own in gone
    )
    return sqrt(max(both, default=0))
