"""What a reader is told about the sources. The causes are in the JSON and on the terminal."""

import re
from collections.abc import Iterator, Sequence

from polysum.briefing.labels import Labels
from polysum.ingest.skipped import Skipped

MOST_NAMES = 8
# From the start of a note to its label. Stored editions have only the notes' English text.
_LABELS = {
    r"Each language was grouped by itself": "ungrouped",
    r"Smaller \w+ that are not shown: (?P<n>[\d,]+)": "hidden",
    r"Sources were counted by words alone": "by_words",
    r"Dropped (?P<n>[\d,]+) of [\d,]+ written": "dropped",
    r"Stories that are quoted, as the generator failed: (?P<n>[\d,]+)": "quoted_instead",
    r"Lines left untranslated: (?P<n>[\d,]+)": "untranslated",
    r".*\.\w+(?:/…)?(?:, \w+ \d+)?: ": "misread",
}
_FOLDERS, _PART = re.compile(r"^.*[/\\](?!…)"), re.compile(r", \w+(?: \d+)?$")


def for_reader(skipped: Sequence[Skipped], notes: Sequence[str], labels: Labels) -> list[str]:
    names = list(dict.fromkeys(_PART.sub("", _FOLDERS.sub("", own.source)) for own in skipped))
    if len(names) > MOST_NAMES + 1:
        names[MOST_NAMES:] = [labels("and_more", n=len(names) - MOST_NAMES)]
    left_out = [labels("left_out", names=labels.listed(names))] if names else []
    return list(dict.fromkeys([*left_out, *_labelled(notes, labels)]))


def _labelled(notes: Sequence[str], labels: Labels) -> Iterator[str]:
    for note in notes:
        for pattern, key in _LABELS.items():
            if found := re.match(pattern, note):
                counts = {
                    name: int(own.replace(",", "")) for name, own in found.groupdict().items()
                }
                yield labels(key, **counts)
                break
