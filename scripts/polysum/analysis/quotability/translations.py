"""What translations show of a sentence that its own wording hides.

Greek and Czech leave a pronoun unsaid where English has to say it, and a caption that one
translator gave a full stop has none in the other languages.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from polysum.analysis.quotability.form import Form, forms_of
from polysum.core.records import Event, Translation


def pooled_forms(event: Event, translations: Iterable[Translation]) -> list[Form]:
    """Each sentence's own faults, and those that most of its translations show."""
    views = [_translated_forms(event, translation) for translation in translations]
    return [
        _vote(own, [view[index] for view in views if index in view])
        for index, own in enumerate(forms_of(event))
    ]


def _translated_forms(event: Event, translation: Translation) -> dict[int, Form]:
    """By sentence index, the form of its translation, unless that translates another one too."""
    other = translation.event
    forms = dict(zip(other.sentences, forms_of(other), strict=True))
    uses = Counter(sentence for linked in translation.links.values() for sentence in linked)
    links = enumerate(translation.links.get(sentence.place) for sentence in event.sentences)
    return {index: forms[linked[0]] for index, linked in links if linked and uses[linked[0]] == 1}


def _vote(own: Form, others: Sequence[Form]) -> Form:
    fragment = own.fragment or 2 * sum(other.fragment for other in others) > len(others)
    dependent = 2 * sum(other.context_dependent for other in others) > len(others)
    return replace(own, fragment=fragment, context_dependent=own.context_dependent or dependent)
