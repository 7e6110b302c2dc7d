"""How a user hears of a mistake: one exception, and warnings."""

import difflib
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

from polysum.text.controls import printable

# More similar warnings than this are merged into one, which names this many examples.
FEW = 3
_PARTICULARS = re.compile(r"\d[\d,.]*|(?<!\w)(['\"]).*?\1(?!\w)")


class PolysumError(Exception):
    """Bad input or settings. The message names the file and the cause, and needs no traceback."""


class TooFewEventsError(PolysumError):
    """A system has too few events with references to train or tune on."""


OnError = Callable[[PolysumError], None]


def stop(error: PolysumError) -> None:
    raise error


@contextmanager
def tolerated(on_error: OnError) -> Iterator[None]:
    """The block ends at a user's mistake, and `on_error` decides whether all else goes on."""
    try:
        yield
    except PolysumError as error:
        on_error(error)


class TerminalFormatter(logging.Formatter):
    """A message may quote a file's name or text, whose control characters a terminal would obey."""

    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


def terminal_warnings() -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setLevel(logging.WARNING)
    handler.setFormatter(TerminalFormatter("polysum: warning: %(message)s"))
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


def by_kind(messages: Iterable[str]) -> list[list[tuple[str, str]]]:
    """Groups messages that differ only in subject, numbers and quotations, with each subject."""
    kinds = defaultdict(list)
    for message in dict.fromkeys(messages):
        masked = _PARTICULARS.sub(lambda found: "#" * len(found[0]), message)
        end = masked.rfind(": ")
        kinds[re.sub("#+", "#", masked[max(end, 0) :])].append((message, message[: max(end, 0)]))
    return list(kinds.values())


def condensed(messages: Iterable[str]) -> list[str]:
    """Many messages of one kind become one."""
    found = []
    for alike in by_kind(messages):
        if len(alike) <= FEW:
            found += [message for message, _ in alike]
        else:
            others = "; ".join(subject or message for message, subject in alike[1 : FEW + 1])
            found.append(f"{alike[0][0]} [{len(alike):,} like this, among them {others}]")
    return found


@contextmanager
def condensed_warnings() -> Iterator[None]:
    """Holds back the block's warnings until its end."""
    logger = logging.getLogger("polysum")
    usual = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [], False
    try:
        with RecordedWarnings() as messages:
            yield
    finally:
        logger.handlers, logger.propagate = usual
        for message in condensed(messages):
            logger.warning("%s", message)


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(name.lower(), known, n=1)
    hint = f"Did you mean {close[0]!r}?" if close else f"The {kind}s are {', '.join(known)}."
    return f"unknown {kind} {name!r}. {hint}"
