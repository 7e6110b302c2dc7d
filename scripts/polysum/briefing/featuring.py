"""Which of a topic's other stories stand as headlines beneath its leading story."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from polysum.analysis.lines import Line, worth
from polysum.analysis.relations import LIKELY
from polysum.briefing.details import main_article
from polysum.briefing.ranking import Ranking
from polysum.briefing.records import Story
from polysum.core.records import Article
from polysum.stories.topics import ROUNDS

MOST_FEATURED = 3
# A story of one source needs this chance to be on the lead's subject. One of several is worse to
# hide, and needs only the chance at which topics join.
SURE = 0.6


def with_featured(
    stories: Sequence[Story], articles: Mapping[str, Article], ranking: Ranking, translated: bool
) -> Iterator[Story]:
    """Foreign stories are featured only if they will be `translated`, or under a foreign lead."""
    for _, (lead, *others) in groupby(stories, lambda own: own.topic):
        yield lead
        headed = articles[main_article(lead).article]
        above = [Line(own.text, headed, own.position) for own in lead.sentences]
        room, chances = MOST_FEATURED, ranking.on_subject(lead.id, [own.id for own in others])
        for story, chance in zip(others, chances, strict=True):
            article = articles[main_article(story).article]
            line = Line(story.headline, article, 0)
            is_readable = translated or not story.foreign or story.language == lead.language
            is_featured = bool(
                room
                and is_readable
                and chance >= (ROUNDS[-1] if story.sources > 1 else SURE)
                and ranking.news[article.name] > LIKELY
                and worth(line, headed, above).adds > LIKELY
            )
            above, room = above + [line] * is_featured, room - is_featured
            yield replace(story, featured=is_featured)
