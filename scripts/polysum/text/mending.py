"""Mends text that an earlier program decoded wrongly."""

import re

# U+0085 is also a kind of space, so alone it shows nothing unless a space follows it.
_C1 = re.compile(r"[\x80-\x84\x86-\x9f]|\x85 ")


def with_windows_marks(text: str) -> str:
    """Windows-1252's quotes, dashes and euro sign become control characters if read as Latin-1."""
    if not _C1.search(text):
        return text
    from ftfy.fixes import fix_c1_controls

    return fix_c1_controls(text)


def with_whole_characters(text: str) -> str:
    """Joins the two halves of an emoji or the like, and replaces a half that stands alone."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
