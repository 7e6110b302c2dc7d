"""How a user hears of a mistake: one exception, and warnings."""

import difflib
import logging
from collections.abc import Collection


class PolysumError(Exception):
    """Bad input or settings. The message names the file and the cause, and needs no traceback."""


def terminal_warnings() -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setLevel(logging.WARNING)
    handler.setFormatter(logging.Formatter("polysum: warning: %(message)s"))
    return handler


class RecordedWarnings(logging.Handler):
    """Within its `with` block, notes each distinct warning, which also goes wherever it would."""

    def __enter__(self) -> list[str]:
        self.messages: list[str] = []
        logging.getLogger("polysum").addHandler(self)
        return self.messages

    def __exit__(self, *_: object) -> None:
        logging.getLogger("polysum").removeHandler(self)
        self.messages[:] = dict.fromkeys(self.messages)

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.WARNING:
            self.messages.append(record.getMessage())


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(name.lower(), known, n=1)
    hint = f"Did you mean {close[0]!r}?" if close else f"The {kind}s are {', '.join(known)}."
    return f"unknown {kind} {name!r}. {hint}"
