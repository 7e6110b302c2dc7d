"""The order of an edition: which topics come first, and which story leads each."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence

from polysum.analysis.quotability import states_news
from polysum.analysis.relations import LIKELY
from polysum.briefing.figures import headed_tolls
from polysum.briefing.headlines import agreement, head_stems
from polysum.briefing.sources import StorySources
from polysum.core.records import Article
from polysum.models.encoder import SentenceEncoder
from polysum.stories.topics import topics_of

# An article counts in full if this share of its opening words is new to its story's reader.
FRESH = 0.5
# A column, an explainer or a live blog counts at least this share of a report.
COMMENT = 0.3
# Each source that reported a topic only earlier counts this much, up to 1 in all.
EARLIER = 0.25
# A toll that has changed counts as this many sources.
NEW_TOLL = 1
# A story that was read helps to find topics for this long, if it has several articles.
RECENT = datetime.timedelta(days=3)
# A topic with nothing in the reader's languages weighs this share.
FOREIGN = 0.5
# In choosing a topic's lead, a story's weight halves with this many hours of its age.
HALF_LIFE_HOURS = 18

Topic = list[StorySources]


class Ranking:
    """`stories` have unread articles, and `read` has the articles of each other story."""

    def __init__(
        self,
        stories: Sequence[StorySources],
        read: Sequence[Sequence[Article]],
        languages: Sequence[str],
        encoder: SentenceEncoder | None,
    ) -> None:
        self._languages = languages
        members = [own for story in stories for own in story.members]
        # By article, the chance that its headline states news.
        self.news = dict(zip((own.name for own in members), states_news(members), strict=True))
        self._novelty = {name: own for story in stories for name, own in _novelty(story).items()}
        latest = [own.members[-1].moment for own in stories]
        start = max(latest) - RECENT if latest else None
        recent = [s for s in read if start and len(s) > 1 and max(a.moment for a in s) >= start]
        groups = [*(own.read + own.new for own in stories), *recent]
        self._found = topics_of(groups, encoder)
        self._index, found = {own.id: at for at, own in enumerate(stories)}, self._found.labels
        self._topic = {id: found[at] for id, at in self._index.items()}
        self._earlier = defaultdict[int, list[Article]](list)
        for articles, topic in zip(groups, found, strict=True):
            self._earlier[topic] += (own for own in articles if own.is_read)

    def topics(self, stories: Iterable[StorySources]) -> list[Topic]:
        """The weightiest first, each with its leading story first."""
        members = defaultdict[int, Topic](list)
        for story in stories:
            members[self._topic[story.id]].append(story)
        return sorted(map(self._led, members.values()), key=self._rank, reverse=True)

    def on_subject(self, lead: str, others: Sequence[str]) -> list[float]:
        """For each of these stories, the chance that it is of the lead's topic."""
        indices = [self._index[own] for own in others]
        return self._found.chances(self._index[lead], indices).tolist() if others else []

    def _weight(self, topic: Topic) -> float:
        """Each independent source of news counts 1, and its further articles up to 1 in all."""
        news = defaultdict[object, float](float)
        for story in topic:
            for own in story.new:
                news[story.source_of(own)] += self._novelty[own.name] * self._share(own)
        languages = {own.language for story in topic for own in story.new}
        weight = sum(min(own, 2 - 1 / max(own, 1)) for own in news.values()) + len(languages) - 1
        return round(weight * (1 if self._is_readable(topic) else FOREIGN), 6)

    def _share(self, article: Article) -> float:
        return max(min(self.news[article.name] / LIKELY, 1), COMMENT)

    def _history(self, topic: Topic) -> float:
        """What a topic gains from the reader's knowing it: a few reports may tell its next turn."""
        if not (earlier := self._earlier[self._topic[topic[0].id]]):
            return 0
        new = [own for story in topic for own in story.new]
        silent = {own.publisher for own in earlier} - {own.publisher for own in new}
        is_changed = (tolls := headed_tolls(new)) and tolls - headed_tolls(earlier)
        return min(EARLIER * len(silent), 1) + NEW_TOLL * bool(is_changed)

    def _is_readable(self, topic: Topic) -> bool:
        return any(own.language in self._languages for story in topic for own in story.new)

    def _rank(self, topic: Topic) -> tuple[object, ...]:
        lead = topic[0]
        history = self._history(topic)
        has_company = len(topic) > 1 or len(lead.members) > 1 or history > 0
        sources = lead.count(own.name for own in lead.members)
        latest = lead.members[-1].moment
        weight = self._weight(topic) + history
        return has_company, weight, sources, agreement(lead.new), latest, lead.id

    def _led(self, topic: Topic) -> Topic:
        """The story with the most recent and typical weight leads. An undated one is recent."""
        if len(topic) == 1:
            return topic
        found = self._found.typicality([self._index[own.id] for own in topic]).round(3)
        typicality = {own.id: value for own, value in zip(topic, found.tolist(), strict=True)}
        dated = [own.moment for story in topic for own in story.new if own.date]

        def key(story: StorySources) -> tuple[object, ...]:
            own = [each.moment for each in story.new if each.date]
            age = (max(dated) - max(own)).total_seconds() / 3600 if own else 0
            weight = self._weight([story]) * 0.5 ** (age / HALF_LIFE_HOURS)
            weight *= max(map(self._share, story.new), default=0) * typicality[story.id]
            return self._is_readable([story]), weight, story.id

        return sorted(topic, key=key, reverse=True)


def _novelty(story: StorySources) -> dict[str, float]:
    """From 0 to 1, how much each new article adds to those that the reader has seen."""
    known = frozenset[str]().union(*map(head_stems, story.read))

    def share(article: Article) -> float:
        stems = head_stems(article)
        return min((len(stems - known) + 1) / (len(stems) + 1) / FRESH, 1)

    return {own.name: share(own) if known else 1 for own in story.new}
