"""A pile of articles in any languages, in which a file that cannot be read costs only itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from polysum.core.errors import RecordedWarnings, condensed_warnings
from polysum.core.records import Article, with_unique_names
from polysum.ingest.parsing import warn_of_unread_date
from polysum.ingest.skipped import Account, Skipped
from polysum.ingest.walker import ReadOptions, Source, Walker


@dataclass(frozen=True)
class Pile:
    articles: list[Article]
    skipped: list[Skipped]
    # Warnings about files that were read.
    notes: list[str]


def read_pile(sources: Sequence[Source], options: ReadOptions) -> Pile:
    account = Account()
    with RecordedWarnings() as notes, condensed_warnings():
        # A pile is grouped afresh, whatever events its files name.
        articles = [replace(own, story="") for own in Walker(options, account).read(sources)]
        for article in articles:
            warn_of_unread_date(article)
    if not articles:
        raise account.error("The sources hold no article that can be read.")
    account.warn()
    return Pile(with_unique_names(articles), account.skipped, notes)
