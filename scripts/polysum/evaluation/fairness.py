"""What would let a system win, or lose, for the length or the layout of its summaries."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from polysum.core.records import Key
from polysum.core.tables import Row
from polysum.core.task import length_in_words
from polysum.evaluation.options import Options
from polysum.evaluation.preparation import Prepared

logger = logging.getLogger(__name__)

# Starts each note that keeps a system's scores from being bold.
RAN_LONG = "ran long"
# Without a budget, a system ran long at this many times the references' length.
LONG = 1.5
# A cut by bytes leaves a varying number of words: DUC's 665 bytes may be 125 for its 100.
_SLACK_OF_BYTES = 1.3
# A cut by bytes stands for the budget, if it leaves at most this many for each word.
_MOST_BYTES_A_WORD = 7
_INNER_STOP = re.compile(r"\w\w\w ?[.!?] +\w")
_BY_LINES = "rougeLsum", "rougeLperl"


def keeps_to_the_bytes(text: str, budget: int, options: Options) -> bool:
    """A text within the limit on bytes is within the budget, however many words it has."""
    return _bytes_are_the_limit(budget, options) and Prepared(text, options).text == text


def _bytes_are_the_limit(budget: int, options: Options) -> bool:
    return 0 < (options.truncate_bytes or 0) <= _MOST_BYTES_A_WORD * budget


def excess_note(text: str, language: str, budget: int, options: Options) -> str:
    """For a summary over the budget, of which truncation leaves too much."""
    if not (options.truncate_words or options.truncate_bytes):
        return ""
    if options.truncate_bytes and any(name.startswith("rougeLperl") for name in options.metrics):
        # For this metric the script cuts each line, and not their sum.
        is_cut = len(text.encode(errors="replace")) <= _SLACK_OF_BYTES * options.truncate_bytes
        if not is_cut and "\n" in text.strip():
            return f"{RAN_LONG}: rougeLperl is not cut by bytes"
    room = budget * (_SLACK_OF_BYTES if _bytes_are_the_limit(budget, options) else 1)
    if length_in_words(Prepared(text, options).text, language) > room + 1:
        return f"{RAN_LONG}: over the budget even when cut"
    return ""


def mark_long_systems(
    summaries: Sequence[Row], references: Mapping[Key, Sequence[str]], options: Options
) -> None:
    """Without a budget, marks the systems that are far longer than the references once cut."""

    def scored_length(text: str, language: str) -> float:
        return length_in_words(Prepared(text, options).text, language)

    lengths = [scored_length(text, key[1]) for key, own in references.items() for text in own]
    for system, own in _by_system(summaries).items():
        length = fmean(scored_length(each["text"], each["language"]) for each in own)
        if lengths and (ratio := length / fmean(lengths)) > LONG:
            logger.warning(
                "%s: its summaries are %.1f times as long as the references, which wins recall. "
                "Give the budget with `--words`, or truncate to their length.",
                *(system, ratio),
            )
            for each in own:
                each["note"] = joined(each["note"], f"{RAN_LONG}: {ratio:.1f} times the usual")


def warn_of_single_lines(summaries: Iterable[Row], options: Options) -> None:
    """Two of the metrics take a line for a sentence."""
    names = [name for name in _BY_LINES if any(m.startswith(name) for m in options.metrics)]
    if options.split_sentences or not names:
        return
    for system, own in _by_system(summaries).items():
        texts = (each["text"].strip() for each in own)
        if 2 * sum(
            "\n" not in text and bool(_INNER_STOP.search(text[:400])) for text in texts
        ) > len(own):
            logger.warning(
                "%s: its summaries have several sentences on one line, which lowers %s. "
                "Use `--split-sentences`, or `split_sentences: true`.",
                *(system, " and ".join(names)),
            )


def joined(*notes: str) -> str:
    return "; ".join(filter(None, notes))


def _by_system(summaries: Iterable[Row]) -> dict[str, list[Row]]:
    found = defaultdict(list)
    for own in summaries:
        found[own["system"]].append(own)
    return found
