"""One edition of a briefing. The JSON has the same names."""

import datetime
from dataclasses import dataclass, field

from polysum.briefing.notes import Note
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
    # The JSON has only their texts, as `notes`.
    remarks: tuple[Note, ...]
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

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(own.text for own in self.remarks)

    def as_json(self) -> dict[str, object]:
        names = ("notes" if name == "remarks" else name for name in vars(self))
        return {name: getattr(self, name) for name in names}
