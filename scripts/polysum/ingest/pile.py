"""A pile of articles in any languages, in which a file that cannot be read costs only itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from polysum.core.errors import RecordedWarnings, condensed_warnings
from polysum.core.files import without_folders
from polysum.core.records import Article, with_unique_names
from polysum.core.user_cache import default_folder
from polysum.ingest.fetching import is_address
from polysum.ingest.parsing import warn_of_bad_date
from polysum.ingest.skipped import Account, Skipped
from polysum.ingest.walker import ReadOptions, Source, Walker
from polysum.text.outlets import outlet_name


@dataclass(frozen=True)
class Pile:
    # Nothing here names a local path.
    articles: list[Article]
    skipped: list[Skipped]
    # The warnings about files that were read.
    notes: list[str]


def read_pile(sources: Sequence[Source], options: ReadOptions) -> Pile:
    account = Account()
    with RecordedWarnings() as notes, condensed_warnings():
        # A pile is grouped afresh, whatever events its files name.
        articles = [
            replace(own, story="", outlet=outlet_name(own.outlet, own.url))
            for own in Walker(options, account).read(sources)
        ]
        for article in articles:
            warn_of_bad_date(article)
    if not articles:
        raise account.error("The sources hold no article that can be read.")
    account.warn()
    shorten = without_folders([*(own for own in sources if not is_address(own)), default_folder()])
    skipped = [Skipped(shorten(own.source), shorten(own.reason)) for own in account.skipped]
    articles = [replace(own, origin=shorten(own.origin)) for own in articles]
    return Pile(with_unique_names(articles), skipped, list(map(shorten, notes)))
