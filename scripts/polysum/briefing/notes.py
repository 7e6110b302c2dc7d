"""Notes on an edition. A page gives each in a reader's words, and the JSON gives its cause."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from polysum.briefing.labels import Labels
from polysum.ingest.skipped import Skipped
from polysum.stories.encoders import UNGROUPED

MOST_NAMES = 8
# Each kind is the key of a label, except for these two, which only the JSON has.
_UNLABELLED = "no_sentence", "other"
Kind = Literal[
    "misread", "ungrouped", "hidden", "other",
    "no_sentence", "by_words", "dropped", "quoted_instead", "untranslated",
]  # fmt: skip
# These come from writing the stories, and so end when the stories are written again.
_OF_WRITING = "no_sentence", "by_words", "dropped", "quoted_instead", "untranslated"
_NAMES_A_FILE = re.compile(r".*\.\w+(?:/…)?(?:, \w+ \d+)?: ")
_FOLDERS, _PART = re.compile(r"^.*[/\\](?!…)"), re.compile(r", \w+(?: \d+)?$")


@dataclass(frozen=True)
class Note:
    kind: Kind
    # In English, with the cause.
    text: str
    # The number of stories, sentences or lines that it is about.
    count: int = 0

    @classmethod
    def of_pile(cls, warning: str) -> "Note":
        """A pile has only the texts of the warnings from reading and grouping it."""
        if warning.startswith(UNGROUPED):
            return cls("ungrouped", warning)
        return cls("misread" if _NAMES_A_FILE.match(warning) else "other", warning)


def after_rewriting(old: Iterable[Note], new: Iterable[Note]) -> tuple[Note, ...]:
    """The old notes on the sources, and the new ones on the writing."""
    kept = (own for own in old if own.kind not in _OF_WRITING)
    return *kept, *(own for own in new if own.kind in _OF_WRITING)


def for_reader(skipped: Sequence[Skipped], notes: Sequence[Note], labels: Labels) -> list[str]:
    names = list(dict.fromkeys(_PART.sub("", _FOLDERS.sub("", own.source)) for own in skipped))
    if len(names) > MOST_NAMES + 1:
        names[MOST_NAMES:] = [labels("and_more", n=len(names) - MOST_NAMES)]
    left_out = [labels("left_out", names=labels.listed(names))] if names else []
    labelled = (labels(own.kind, n=own.count) for own in notes if own.kind not in _UNLABELLED)
    return list(dict.fromkeys([*left_out, *labelled]))
