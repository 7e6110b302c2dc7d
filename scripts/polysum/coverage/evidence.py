"""What each sentence would bring to a summary, in its own language and in its translations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from polysum.coverage.analysis import analyse
from polysum.coverage.faults import Faults
from polysum.coverage.model import Model
from polysum.coverage.program import SCALE
from polysum.coverage.wording import Floats
from polysum.documents import Event, Translation
from polysum.selection.task import Task

# ROUGE rewards a concept as often as a reference holds it. Where a share p of references is
# expected to hold it once, about p³ hold it twice and p⁵ three times.
MENTION_POWERS = (1, 3, 5)
# What a concept of one translation counts, beside one of the summary's own language.
VIEW_WEIGHT = 0.15


@dataclass(frozen=True)
class Evidence:
    # One entry a sentence.
    concepts: list[Counter[int]]
    faults: list[Faults]
    # One entry a concept: what its first, second and third mention gain.
    gains: list[list[int]]


def weigh(task: Task, model: Model) -> Evidence:
    own = analyse(task.event)
    shares = model.shares(own)
    concepts = [Counter(found) for found in own.text.concepts]
    gains = _gains(shares, 1)
    echoes: list[list[Faults]] = [[] for _ in concepts]
    for _, translation in sorted(task.translations.items()):
        view = analyse(translation.event)
        lent, stand_ins = len(gains), len(gains) + len(view.text.bigrams)
        gains += _gains(model.shares(view), VIEW_WEIGHT) + _gains(shares, VIEW_WEIGHT)
        for index, linked in enumerate(_counterparts(task.event, translation)):
            concepts[index].update(lent + c for at in linked for c in view.text.concepts[at])
            if linked:
                echoes[index].append(view.faults[linked[0]])
            else:
                # Its own concepts stand in, so that it loses nothing for lack of a translation.
                concepts[index].update(stand_ins + c for c in own.text.concepts[index])
    return Evidence(concepts, list(map(_with_echoes, own.faults, echoes)), gains)


def _gains(shares: Floats, weight: float) -> list[list[int]]:
    return (SCALE * weight * np.power.outer(shares, MENTION_POWERS)).round().astype(int).tolist()


def _counterparts(event: Event, translation: Translation) -> list[list[int]]:
    """For each sentence, the translation's sentences that render it and nothing else."""
    indices = {sentence.place: at for at, sentence in enumerate(translation.event.sentences)}
    links = [
        [indices[s.place] for s in translation.links.get(o.place, ())] for o in event.sentences
    ]
    uses = Counter(at for linked in links for at in linked)
    return [linked if all(uses[at] == 1 for at in linked) else [] for linked in links]


def _with_echoes(own: Faults, echoes: Sequence[Faults]) -> Faults:
    """Add the faults that most translations show, such as a pronoun that Greek leaves unsaid."""
    fragment = 2 * sum(echo.fragment for echo in echoes) > len(echoes)
    leaning = 2 * sum(echo.leaning for echo in echoes) > len(echoes) and not own.opening
    return replace(own, fragment=own.fragment or fragment, leaning=own.leaning or leaning)
