"""How a user hears of a mistake: one exception, and warnings."""

import logging


class PolysumError(Exception):
    """Bad input or settings. The message names the file and the cause, and needs no traceback."""


def terminal_warnings() -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("polysum: warning: %(message)s"))
    return handler
