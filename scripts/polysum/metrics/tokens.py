"""The two rules by which ROUGE cuts a text into tokens."""

import re
from collections.abc import Callable

from polysum.text.tokens import tokenize

_ASCII_RUN = re.compile("[A-Za-z0-9]+")


def perl_tokens(text: str) -> list[str]:
    # Lower-cased only once found, as the Kelvin sign and İ would otherwise turn into ASCII.
    return [run.lower() for run in _ASCII_RUN.findall(text)]


TOKENIZERS: dict[str, Callable[[str], list[str]]] = {"unicode": tokenize, "perl": perl_tokens}

DROPS_MOST = (
    "perl tokens keep only ASCII letters and digits, and so drop most of this text. "
    "Use unicode tokens, unless you are comparing with published figures."
)


def drops_most(rule: str, text: str) -> bool:
    """Whether the rule keeps less than half of the text's letters and digits."""
    return 2 * len("".join(TOKENIZERS[rule](text))) < len("".join(tokenize(text)))
