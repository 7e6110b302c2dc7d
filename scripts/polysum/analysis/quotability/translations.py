"""What translations tell of a sentence that its own wording hides."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from polysum.analysis.quotability.form import Faults
from polysum.core.records import Event, Translation
from polysum.methods.coverage.model.analysis import analyse


def pooled_faults(event: Event, translations: Iterable[Translation]) -> list[Faults]:
    """Each sentence's own faults, and those that most of its translations show.

    Greek and Czech leave a pronoun unsaid where English has to say it, and a caption that one
    translator gave a full stop has none in the other languages.
    """
    views = [_echoes(event, translation) for translation in translations]
    return [
        _vote(own, [view[index] for view in views if index in view])
        for index, own in enumerate(analyse(event).faults)
    ]


def _echoes(event: Event, translation: Translation) -> dict[int, Faults]:
    """By sentence index, the faults of its translation, unless that renders another one too."""
    other = translation.event
    faults = dict(zip(other.sentences, analyse(other).faults, strict=True))
    uses = Counter(sentence for linked in translation.links.values() for sentence in linked)
    links = enumerate(translation.links.get(sentence.place) for sentence in event.sentences)
    return {index: faults[linked[0]] for index, linked in links if linked and uses[linked[0]] == 1}


def _vote(own: Faults, echoes: Sequence[Faults]) -> Faults:
    fragment = 2 * sum(echo.fragment for echo in echoes) > len(echoes)
    leaning = 2 * sum(echo.leaning for echo in echoes) > len(echoes)
    return replace(own, fragment=own.fragment or fragment, leaning=own.leaning or leaning)
