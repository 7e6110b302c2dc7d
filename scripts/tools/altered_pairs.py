"""Supporting pairs with one thing changed, which people's labels have too few of."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import permutations

import regex

from polysum.analysis.relations.statement import Statement
from tools.labelled_pairs import START, Labelled, published

# The most pairs of one corpus that are altered.
MOST_ALTERED = 400
# Where a negation can go, and how it is written there.
_NEGATIONS = {
    "en": (r"\b(is|are|was|were|will|would|can|(has|have|had)(?= \w+e[dn]\b))\b", r"\g<0> not"),
    "de": (r"\b(ist|sind|war|wurde|wurden|wird|hat)\b", r"\g<0> nicht"),
    "it": (r"\b(è|ha|sono|hanno|era)\b", r"non \g<0>"),
    "pt": (r"\b(é|foi|foram|está|estão|vai|será|tem|\w{3,}(ou|aram))\b", r"não \g<0>"),
    "ru": (r"\b\w{3,}([иая]л[аи]?|[аея]ет)\b", r"не \g<0>"),
}
_DENIALS = {
    "en": "The ministry denied that ",
    "de": "Das Ministerium dementierte, ",
    "it": "Il ministero ha smentito che ",
    "pt": "O ministério negou que ",
    "ru": "Министерство опровергло, что ",
}
# Only an entailment model can tell these from synonyms.
OPPOSITE = "altered opposite in a copy"
_OPPOSITES = """
    won/lost wins/loses rose/fell rises/falls increased/decreased approved/rejected dead/alive
    opened/closed bought/sold arrested/released killed/rescued largest/smallest first/last
    began/ended before/after more/less higher/lower north/south supports/opposes
    venceu/perdeu subiu/caiu alta/queda aumento/redução maior/menor melhor/pior antes/depois
    vitória/derrota primeiro/último começou/terminou aprovou/rejeitou mais/menos
"""
_OPPOSITE_OF = {x: y for p in _OPPOSITES.split() for x, y in permutations(p.split("/"))}
_NUMBER = regex.compile(r"\b\d+(?:[.,]\d+)*\b")
_NAME = regex.compile(r"\b\p{Lu}\p{Ll}{2,}\b")
_WHOLE_NAME = regex.compile(rf"{_NAME.pattern}(?: {_NAME.pattern})*")
_WORD = regex.compile(r"\b\p{Ll}{4,}\b")


def altered(pairs: Sequence[Labelled]) -> Iterator[Labelled]:
    """From a corpus's supporting pairs, and from copies of their sentences."""
    for one in _altered(pairs):
        yield replace(one, repeats=False if one.contradicts else one.supports or None)


def _altered(pairs: Sequence[Labelled]) -> Iterator[Labelled]:
    supporting = [one for one in pairs if one.supports]
    draw = random.Random(len(supporting))
    for one in draw.sample(supporting, min(len(supporting), MOST_ALTERED)):
        alike = [each for each in supporting if each.claim.language == one.claim.language]
        beside, other = (draw.choice(alike).claim.text for _ in range(2))
        own = draw.choice(one.pair)
        # Evidence may be longer than the sentence that was copied from it.
        around = draw.choice([own.text, own.text, f"{own.text} {beside}", f"{beside} {own.text}"])
        copy = Labelled(one.corpus, replace(own, text=around), own, True, False, label="copy")
        yield copy
        for base in one, copy:
            yield from _changes(timed := _in_time(base, draw), other, draw)
            yield from _refutations(timed, other)
        if added := _with_addition(own.text, other):
            claim = replace(own, text=added)
            yield Labelled(
                one.corpus, copy.evidence, claim, False, False, label="altered addition in a copy"
            )


def is_altered(one: Labelled) -> bool:
    return one.label == "copy" or one.label.startswith("altered")


def _changes(one: Labelled, other: str, draw: random.Random) -> Iterator[Labelled]:
    text, evidence, is_copy = one.claim.text, one.evidence.text, one.label == "copy"

    def change(pattern: regex.Pattern[str], new: Callable[[str], str | None]) -> str | None:
        shared = [found for found in pattern.finditer(text) if found[0] in evidence]
        if not shared or not (word := new((old := draw.choice(shared))[0])) or word == old[0]:
            return None
        return text[: old.start()] + word + text[old.end() :]

    def any_of(pattern: regex.Pattern[str], source: str) -> Callable[[str], str | None]:
        return lambda _: draw.choice(pattern.findall(source, pos=1) or [None])

    # Each change, with whether the evidence then contradicts the claim and overtakes it.
    changes = {
        "figure": (change(_NUMBER, lambda old: _other_number(old, draw)), True, True),
        "negation": (_negated(one.claim), True, True),
        "name": (change(_NAME, any_of(_NAME, other)), True if is_copy else None, None),
    }
    if is_copy:
        # Words alone cannot tell a synonym from an opposite, so this one is no contradiction.
        changes["word"] = change(_WORD, any_of(_WORD, other)), False, False
        changes["figure's place"] = _exchanged(_NUMBER, text, draw), True, None
        changes["name's place"] = _names_exchanged(one.claim, draw), None, None
    for kind, (changed, contradicts, overtakes) in changes.items():
        if changed:
            a, b = one.evidence, replace(one.claim, text=changed)
            if is_copy and kind == "negation" and draw.random() < 0.5:
                a, b = replace(a, text=evidence.replace(text, changed)), one.claim
            label = f"altered {kind}{' in a copy' * is_copy}"
            yield Labelled(one.corpus, a, b, False, contradicts, overtakes, label)


def _refutations(one: Labelled, other: str) -> Iterator[Labelled]:
    """The evidence is changed, so that it negates or denies the claim."""
    text, denial = one.claim.text, _DENIALS[one.claim.language]

    def saying(new: str, label: str, refutes: bool = True) -> Labelled:
        evidence = replace(one.evidence, text=new)
        return Labelled(one.corpus, evidence, one.claim, not refutes, refutes, refutes, label)

    word = next((word for word in text.split() if word in _OPPOSITE_OF), None)
    if one.label == "copy" and word:
        opposite = regex.sub(rf"\b{word}\b", _OPPOSITE_OF[word], text, count=1)
        yield saying(one.evidence.text.replace(text, opposite), OPPOSITE)
    if one.label != "copy" and not one.claim.wording.negated and (new := _negated(one.evidence)):
        # The negation may have fallen on something that the claim leaves out.
        negated = saying(new, "altered negation")
        if any(len(own & one.claim.wording.roots) > 1 for own in negated.evidence.wording.negated):
            yield negated
    elif one.evidence.text == text and "denial" not in one.claim.wording.cues:
        yield saying(denial + text, "altered denial in a copy")
        yield saying(f"{denial}{other}; {text}", "copy", refutes=False)


def _in_time(one: Labelled, draw: random.Random) -> Labelled:
    """The evidence follows the claim by an hour to five days."""
    later = START + timedelta(hours=120 ** draw.random())
    evidence, claim = (
        replace(own, article=published(moment), position=int(draw.expovariate(0.4)))
        for own, moment in zip(one.pair, (later, START), strict=True)
    )
    return replace(one, evidence=evidence, claim=claim)


def _with_addition(text: str, other: str) -> str | None:
    """The last few words of another sentence are put at its end."""
    added = " ".join(other.split()[-random.Random(text).randint(2, 7) :])
    is_new = any(word not in text for word in _WORD.findall(added))
    return f"{text.rstrip('.')} {added}" if is_new else None


def _other_number(old: str, draw: random.Random) -> str:
    """Only the leading digits change, so the number keeps its separators."""
    head = regex.split(r"\D", old)[0]
    step = draw.randint(1, max(int(head) // 2, 3)) * draw.choice([-1, 1])
    return str(abs(int(head) + step)) + old[len(head) :]


def _negated(claim: Statement) -> str | None:
    pattern, negation = _NEGATIONS[claim.language]
    text, found = regex.subn(pattern, negation, claim.text, count=1)
    return text if found and not claim.wording.negated else None


def _names_exchanged(claim: Statement, draw: random.Random) -> str | None:
    """A capital marks no name where most words have one, and may mark none at the start."""
    words, moved = claim.text.split(), _exchanged(_WHOLE_NAME, claim.text, draw)
    if not moved or 2 * len(_NAME.findall(claim.text)) > len(words):
        return None
    is_name = moved.split()[0] == words[0] or claim.wording.tokens[0] in claim.wording.names
    return moved if is_name else None


def _exchanged(pattern: regex.Pattern[str], text: str, draw: random.Random) -> str | None:
    """Two that stand apart change places. Those side by side may be a list or one name."""
    found = list(pattern.finditer(text))
    apart = [(x, y) for x in found for y in found if y.start() - x.end() > 5 and x[0] != y[0]]
    if not apart:
        return None
    x, y = draw.choice(apart)
    return text[: x.start()] + y[0] + text[x.end() : y.start()] + x[0] + text[y.end() :]
