"""One edition of a briefing. The JSON has the same names."""

import datetime
from dataclasses import dataclass, field

from polysum.briefing.page_options import TOPICS
from polysum.briefing.records import ListedArticle, Story
from polysum.core.summary import CitedSentence
from polysum.ingest.skipped import Skipped


@dataclass(frozen=True)
class Section:
    """The stories that bear on something that the reader watches."""

    name: str
    # Their ids, in the briefing's order.
    stories: tuple[str, ...]
    # For each story whose headline and summary do not show why, a sentence that does.
    mentions: tuple[CitedSentence, ...] = ()


@dataclass(frozen=True)
class Edition:
    stories: tuple[Story, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    # The reader's, in order of preference.
    languages: tuple[str, ...]
    query: str
    made: datetime.datetime
    # How many articles the sources held, and how many of them the reader had seen.
    articles: int
    read: int
    # New articles that add nothing to what the reader has seen.
    repeats: tuple[ListedArticle, ...] = ()
    # Its number in the state. It is None without a state, in a dry run, and if nothing is new.
    edition: int | None = None
    # It is the same for all editions of one briefing, and names its Atom feed.
    feed: str = ""
    # The editor's own words.
    title: str = ""
    note: str = ""
    # How many topics are told in full. With None, every story is.
    topics: int | None = TOPICS
    sections: tuple[Section, ...] = ()
    # The ids of the stories that the editor put first, and of those that they left out.
    pinned: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    # How many new articles were muted.
    muted: int = 0
    # From the name of each listed article that has no web address to the file that it came from.
    files: dict[str, str] = field(default_factory=dict)
