"""The editor's corrections, and what each does to articles and to an edition. All of it is pure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from polysum.briefing.edition import Section
from polysum.briefing.formats import Briefing
from polysum.briefing.records import Story
from polysum.core.records import Article


@dataclass(frozen=True)
class Correction:
    action: Literal["drop", "pin", "merge", "split"]
    story: str
    headline: str
    # The stories that were merged into it or split from it, with the digests of their articles.
    parts: dict[str, list[str]] = field(default_factory=dict)

    @property
    def ids(self) -> set[str]:
        return {self.story, *self.parts}

    def moved(self, article: Article, undoes: bool = False) -> Article:
        """The article in the story that this correction, or its undoing, gives it."""
        if (self.action == "merge") != undoes:
            story = self.story if article.story in self.parts else article.story
        else:
            holders = (part for part, digests in self.parts.items() if article.digest in digests)
            story = next(holders, self.story) if article.story == self.story else article.story
        return article if story == article.story else replace(article, story=story)


def in_force(corrections: Sequence[Correction], live: Iterable[str]) -> list[Correction]:
    """A correction ends with its stories, since a later story may get the same id."""
    ids, found = set(live), list[Correction]()
    for own in reversed(corrections):
        if own.ids & ids:
            found.insert(0, own)
            ids |= own.ids  # Undoing it may bring these back.
    return found


def stories_of(corrections: Sequence[Correction], action: str) -> list[str]:
    """The stories that were dropped, or pinned, the latest first."""
    return [own.story for own in reversed(corrections) if own.action == action]


def marked(briefing: Briefing, corrections: Sequence[Correction]) -> Briefing:
    """The edition as it is stored: with all its stories, and the ids of those to drop and pin."""
    ids = {own.id for own in briefing.stories}
    dropped, pinned = (
        [i for i in stories_of(corrections, own) if i in ids] for own in ("drop", "pin")
    )
    pinned = [own for own in pinned if own not in dropped]
    return replace(briefing, dropped=tuple(dropped), pinned=tuple(pinned))


def arranged(briefing: Briefing) -> Briefing:
    """The edition as it is shown. A pinned story leads its topic, and that topic comes first."""
    if not (briefing.dropped or briefing.pinned):
        return briefing
    shown = {own.id: own for own in briefing.stories if own.id not in briefing.dropped}
    rest = defaultdict[str, list[Story]](list)
    for story in (own for own in shown.values() if own.id not in briefing.pinned):
        rest[story.topic].append(story)
    # A later drop also reaches an earlier edition that had pinned the story.
    pinned = (shown[own] for own in briefing.pinned if own in shown)
    topics = [[own, *rest.pop(own.topic, [])] for own in pinned]
    topics += rest.values()
    stories = tuple(replace(own, topic=topic[0].id) for topic in topics for own in topic)
    articles = {article.article for own in stories for article in own.articles}
    sections = (
        Section(
            section.name,
            tuple(own.id for own in stories if own.id in section.stories),
            tuple(own for own in section.mentions if own.article in articles),
        )
        for section in briefing.sections
    )
    articles.update(own.article for own in briefing.repeats)
    files = {name: file for name, file in briefing.files.items() if name in articles}
    return replace(briefing, stories=stories, sections=tuple(sections), files=files)
