"""Which of two figures is the later, where their articles' dates do not tell."""

import datetime
from collections.abc import Mapping
from dataclasses import replace

from polysum.analysis.cues import has_cue
from polysum.analysis.relations import Relations
from polysum.core.records import Article, Event, Sentence

_DAYS = datetime.date(2000, 1, 1), datetime.date(2000, 1, 2)


def corrects(lower: Sentence, higher: Sentence, articles: Mapping[str, Article]) -> bool:
    """It words a correction, and would overtake the other figure were its article a day later."""
    old, new = articles[higher.article], articles[lower.article]
    # The judge also lets the same words with another number overtake, which shows no order.
    if (
        old is new
        or old.language != new.language
        or not has_cue(lower.text, new.language, "denial")
    ):
        return False
    pair = (replace(own, date=day, time=None) for own, day in zip((old, new), _DAYS, strict=True))
    event = Event("story", old.language, tuple(pair))
    return Relations(event).successor(event.indices[higher.place]) == event.indices[lower.place]
