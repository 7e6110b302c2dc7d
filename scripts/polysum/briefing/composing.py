"""From grouped articles to a briefing: which stories, in what order."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from polysum.analysis.query import Query
from polysum.briefing.headlines import agreement
from polysum.briefing.records import Briefing, Story
from polysum.briefing.sources import Witnesses
from polysum.briefing.story import Teller
from polysum.core.progress import Progress
from polysum.ingest.pile import Pile
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from polysum.models.encoder import SentenceEncoder
from polysum.stories.clipping import Clipping
from polysum.text.detection import are_alike

WORDS = 80


@dataclass(frozen=True)
class Wishes:
    # Codes, in order of preference. With none, the pile's commonest.
    languages: Sequence[str] = ()
    words: int = WORDS
    stories: int | None = None
    query: str = ""


def compose(
    pile: Pile, grouped: Sequence[Clipping], wishes: Wishes, encoder: SentenceEncoder | None
) -> Briefing:
    """`grouped` has the articles with their stories, and may hold read ones besides the pile's."""
    languages = _reader_languages(pile.clippings, wishes.languages)
    query = Query(wishes.query, grouped, encoder) if wishes.query else None
    teller = Teller(languages, wishes.words, load_weights(DEFAULT_WEIGHTS), encoder, query)
    waiting = [each for each in _by_weight(grouped, languages) if teller.wanted(each)]
    stories, notes = list[Story](), list(pile.notes)
    progress = Progress("Summarizing", len(waiting))
    for at, witnesses in enumerate(waiting):
        if len(stories) == wishes.stories:
            notes.append(f"Smaller stories that are not shown: {len(waiting) - at:,}.")
            break
        is_single = len(witnesses.members) == 1 and wishes.stories is None
        stories += filter(None, [teller.tell(witnesses, is_single)])
        progress.advance(1)
    if bare := sum(not (story.sentences or story.single) for story in stories):
        notes.append(f"Stories with no new sentence within {wishes.words} words: {bare:,}.")
    return Briefing(
        stories=tuple(stories),
        skipped=tuple(pile.skipped),
        notes=tuple(dict.fromkeys(notes)),
        languages=tuple(languages),
        query=wishes.query,
        made=datetime.datetime.now().astimezone().replace(microsecond=0),
        articles=len(pile.clippings),
        read=sum(own.is_read for own in pile.clippings),
    )


def _reader_languages(clippings: Sequence[Clipping], given: Sequence[str]) -> list[str]:
    """Whoever reads Bokmål reads what is detected as Norwegian."""
    counts = Counter(sorted(own.language for own in clippings))
    alike = (own for code in given for own in (code, *counts) if are_alike(own, code))
    return list(dict.fromkeys(alike)) or [counts.most_common(1)[0][0]]


def _by_weight(grouped: Sequence[Clipping], languages: Sequence[str]) -> list[Witnesses]:
    """By what is new in each story, then by all of it. Of equals, the surest comes first."""
    members = defaultdict(list)
    for own in grouped:
        members[own.story].append(own)

    def rank(story: Witnesses) -> tuple[object, ...]:
        is_readable = any(own.language in languages for own in story.new)
        weights = story.weight(story.new), story.weight(story.members)
        latest = story.members[-1].article.moment
        return len(story.members) > 1, *weights, is_readable, agreement(story.new), latest, story.id

    unread = (Witnesses(own) for own in members.values() if not all(c.is_read for c in own))
    return sorted(unread, key=rank, reverse=True)
