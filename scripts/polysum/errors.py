"""The one exception that polysum raises for a user's mistake."""


class PolysumError(Exception):
    """Bad input or settings. The message names the file and the cause, and needs no traceback."""
