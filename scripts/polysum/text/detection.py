"""Which language a text is in, by Compact Language Detector 2."""

import pycld2
import regex

from polysum.text.languages import language_code

_SAMPLE_CHARACTERS = 5000
# The detector refuses control characters and noncharacters.
_UNPRINTED = regex.compile(r"[\p{Cc}\p{Cn}\p{Cs}]")
_OLD_CODES = {"iw": "he", "jw": "jv"}
# Too close for the detector to tell apart.
_SIBLINGS = {"bs", "hr", "sr"}, {"id", "ms"}, {"nb", "nn", "no"}


def detect_language(text: str, guess: bool = False) -> str | None:
    """None where the text is too short to be sure of, unless a guess will do."""
    sample = _UNPRINTED.sub(" ", text[:_SAMPLE_CHARACTERS])
    is_sure, _, shares = pycld2.detect(sample, isPlainText=True, bestEffort=guess)
    codes = (language_code(_OLD_CODES.get(code, code)) for _, code, _, _ in shares)
    return next(filter(None, codes), None) if is_sure or guess else None


def are_alike(one: str, other: str) -> bool:
    return one == other or any({one, other} <= group for group in _SIBLINGS)
