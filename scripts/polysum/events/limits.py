"""Limits on input, far above real use, so that a wrong file is refused at once."""

from polysum.errors import PolysumError

MEGABYTE = 1_000_000
TEXT_BYTES = 2 * MEGABYTE
# A saved page may carry its pictures and scripts inside it.
PAGE_BYTES = 20 * MEGABYTE
ARTICLES_AN_EVENT = 1_000
UNPACKED_BYTES = 2_000 * MEGABYTE
ARCHIVE_MEMBERS = 500_000
ARCHIVE_DEPTH = 3


def check_size(label: object, size: int, markup: str = "text") -> None:
    limit = PAGE_BYTES if markup == "html" else TEXT_BYTES
    if size > limit:
        raise PolysumError(f"{label}: is over the limit of {limit // MEGABYTE} MB for one text.")


def check_count(event: str, language: str, articles: int) -> None:
    if articles > ARTICLES_AN_EVENT:
        raise PolysumError(
            f"Event {event} has {articles:,} articles in {language}, "
            f"and the limit is {ARTICLES_AN_EVENT:,}. Split it into smaller events."
        )
