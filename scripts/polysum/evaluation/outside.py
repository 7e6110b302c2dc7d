"""The summaries of systems that ran elsewhere, as rows to score."""

from polysum.core.tables import Row

_MULTILING_NOTES = {
    "ID9": "MultiLing 2011 baseline",
    "ID10": "MultiLing 2011 topline: read the references",
}


def outside_summary(
    system: str, language: str, event: str, text: str, multiling_participant: bool
) -> Row:
    """A row of `tables.SUMMARIES`. Only in MultiLing 2011 do ID9 and ID10 have special roles."""
    return {
        "system": system,
        "language": language,
        "event": event,
        "text": text,
        "sentences": [],
        "scored": True,
        "note": _MULTILING_NOTES.get(system, "") if multiling_participant else "",
    }
