"""Whether a test set has enough events for any difference to be significant."""

import logging
from math import ceil

import pandas as pd

from polysum.core.counting import counted
from polysum.evaluation.statistics import RESAMPLES

logger = logging.getLogger(__name__)

SIGNIFICANT = 0.05
# With fewer events, even a single test cannot be significant.
FEWEST_EVENTS = 6


def least_p(events: int) -> float:
    """The randomization test's p for a system that wins on every event."""
    return max(2.0 ** (1 - events), 1 / RESAMPLES)


def too_few_events(board: pd.DataFrame, comparisons: pd.DataFrame, language: str) -> str:
    """Why no corrected p of this language can be significant, and what would do; or nothing."""
    own = comparisons[comparisons["language"] == language]
    tests = len({frozenset(pair) for pair in zip(own["system"], own["baseline"], strict=True)})
    if not tests or own["p_holm"].min() < SIGNIFICANT:
        return ""
    events = int(board.loc[board["language"] == language, "events"].max())
    if tests * least_p(events) < SIGNIFICANT:
        return ""
    enough = (count for count in range(events, 20) if tests * least_p(count) < SIGNIFICANT)
    remedies = [f"{count} events" for count in [next(enough, 0)] if count]
    if most := ceil(SIGNIFICANT / least_p(events)) - 1:
        remedies.append(f"at most {counted(most, 'test')}, by fewer baselines or systems")
    return (
        f"too few events: with {counted(events, 'event')} and {counted(tests, 'test')}, no "
        f"corrected p can be under {SIGNIFICANT}. That takes "
        f"{', or '.join(remedies) or 'more events and fewer tests'}."
    )


def warn_of_few_events(board: pd.DataFrame, comparisons: pd.DataFrame, fewest: int = 1) -> None:
    """Languages with fewer than `fewest` events are passed over."""
    languages: dict[str, list[str]] = {}
    for language in board.loc[board["events"] >= fewest, "language"].unique():
        if message := too_few_events(board, comparisons, language):
            languages.setdefault(message, []).append(language)
    for message, codes in languages.items():
        logger.warning("The tests (%s) have %s", ", ".join(codes), message)
