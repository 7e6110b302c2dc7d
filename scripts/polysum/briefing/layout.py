"""Where each story of an edition stands on the page: in full, beneath another, or as a headline."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from polysum.briefing.edition import Edition, Section
from polysum.briefing.records import Story
from polysum.core.summary import CitedSentence

# A watched section tells this many topics in full.
FULL_IN_SECTION = 3


@dataclass(frozen=True)
class Topic:
    lead: Story
    others: Sequence[Story] = ()

    @property
    def tally(self) -> dict[str, int]:
        """The size of the whole topic, with its lead."""
        stories = self.lead, *self.others
        return {"stories": len(stories), "articles": sum(len(own.articles) for own in stories)}

    @property
    def related(self) -> Sequence[Story]:
        return [own for own in self.others if own.featured]

    @property
    def folded(self) -> Sequence[Story]:
        return [own for own in self.others if not own.featured]


@dataclass(frozen=True)
class WatchedSection:
    name: str
    full: list[Topic]
    headlines: list[Topic]
    # Its stories that are told further up.
    above: list[Story]


class Layout:
    """Every story has exactly one place."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        stories = edition.stories
        # By story, the sentences for which it is watched, where its summary does not have them.
        mentions = list(dict.fromkeys(own for each in edition.sections for own in each.mentions))
        self.mentions = {story.id: _of_story(story, mentions) for story in stories}
        topics = self._topics(stories)
        front = (list(filter(self._may_lead, topics)) or topics)[: edition.topics]
        self._placed = {topic.lead.id for topic in front}
        self._on_front = {topic.lead.topic for topic in front}
        self.sections = [self._section(own) for own in edition.sections]
        self.front = [
            Topic(topic.lead, [own for own in topic.others if own.id not in self._placed])
            for topic in front
        ]
        # Formats that cannot fold give the rest of these topics' headlines further down.
        full = [*self.front, *(topic for own in self.sections for topic in own.full)]
        self.overflowing = [topic for topic in full if topic.folded]
        self._placed.update(own.id for topic in front for own in topic.others)
        rest = self._topics(own for own in stories if own.id not in self._placed)
        self.headlines = [own for own in rest if own.others or len(own.lead.articles) > 1]
        # Single articles, by language. Those that the reader reads come first, under "".
        self.in_brief = defaultdict[str, list[Story]](list)
        singles = (own.lead for own in rest if not own.others and len(own.lead.articles) == 1)
        for story in sorted(singles, key=lambda own: own.foreign):
            self.in_brief[story.language if story.foreign else ""].append(story)

    def _may_lead(self, topic: Topic) -> bool:
        """A single article in a language that the reader does not read stays a headline."""
        is_minor = topic.lead.single and topic.lead.foreign and not topic.others
        return not is_minor or topic.lead.id in self._edition.pinned

    def _may_lead_section(self, topic: Topic) -> bool:
        """A passing mention stays a headline, and so does a topic that the front has told."""
        is_minor = self.mentions[topic.lead.id] or topic.lead.topic in self._on_front
        return self._may_lead(topic) and not is_minor

    def _topics(self, stories: Iterable[Story]) -> list[Topic]:
        if self._edition.topics is None:
            return [Topic(story) for story in stories]
        members = defaultdict[str, list[Story]](list)
        for story in stories:
            members[story.topic].append(story)
        return [
            Topic(lead, sorted(others, key=lambda own: own.foreign))
            for lead, *others in members.values()
        ]

    def _section(self, section: Section) -> WatchedSection:
        stories = [own for own in self._edition.stories if own.id in section.stories]
        above = [own for own in stories if own.id in self._placed]
        topics = self._topics(own for own in stories if own.id not in self._placed)
        self._placed.update(section.stories)
        full = list(islice(filter(self._may_lead_section, topics), FULL_IN_SECTION))
        rest = [own for own in topics if own not in full]
        return WatchedSection(section.name, full, rest, above)


def _of_story(story: Story, mentions: Sequence[CitedSentence]) -> list[CitedSentence]:
    names = {own.article for own in story.articles}
    return [own for own in mentions if own.article in names]
