"""The account of what could not be read."""

import logging
from dataclasses import dataclass, field

from polysum.core.errors import OnError, PolysumError, condensed_warnings

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Skipped:
    source: str
    reason: str

    @classmethod
    def of(cls, cause: object, label: str = "") -> "Skipped":
        """Splits a message that starts with its file's `label`, or with a part of that file."""
        message = str(cause)
        part, colon, reason = message.removeprefix(label).partition(": ")
        found = (label + part, reason) if colon and message.startswith(label) else (label, message)
        # A file's name may hold bytes that are not text.
        return cls(*(text.encode(errors="backslashreplace").decode() for text in found))

    def __str__(self) -> str:
        return f"{self.source}: {self.reason}"


@dataclass
class Account:
    # If given, it is called instead for a file that the user meant as an article.
    on_error: OnError | None = None
    skipped: list[Skipped] = field(default_factory=list)

    def skip(self, label: str, cause: object, is_required: bool = False) -> None:
        found = Skipped.of(cause, label)
        if is_required and self.on_error:
            self.on_error(PolysumError(str(found)))
        else:
            self.skipped.append(found)

    def warn(self) -> None:
        with condensed_warnings():
            self.warn_of_each()

    def warn_of_each(self) -> None:
        """For a job's log, which the terminal condenses and the report lists whole."""
        for each in self.skipped:
            logger.warning("Skipped %s", each)

    def error(self, problem: str) -> PolysumError:
        """An error that gives the problem, and below it all that was skipped."""
        return PolysumError("\n  ".join([problem, *map(str, self.skipped)]))
