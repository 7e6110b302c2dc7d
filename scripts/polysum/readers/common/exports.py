"""What the exports of news databases share: their date lines and their small print."""

import re

from polysum.text.dates import read_field

# An export writes dates in the language of the paper or of the database's pages.
_LANGUAGES = "en", "de", "fr", "nl", "es", "it", "pt", "da", "sv", "no", "pl", "ru", "zh", "ja"
COPYRIGHT = re.compile(r"^\W*(?:copyright\b|©|\(c\) ?\d)|\brights reserved\b|^reserved\W*$", re.I)


def export_date(line: str) -> str:
    """In ISO form, if this short line is a date."""
    if len(line) > 100 or not re.search(r"\d{4}", line) or COPYRIGHT.search(line):
        return ""
    for language in _LANGUAGES:
        if (stamp := read_field(line, language)).date:
            return f"{stamp.date} {stamp.time or ''}".strip()
    return ""
