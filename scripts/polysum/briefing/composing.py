"""From grouped articles to a briefing: which stories, in what order."""

import datetime
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from polysum.analysis.query import QueryFilter
from polysum.analysis.relations import Judge
from polysum.briefing.formats import Briefing
from polysum.briefing.headlines import agreement
from polysum.briefing.novelty import Told
from polysum.briefing.records import ListedArticle, Story
from polysum.briefing.sources import StorySources
from polysum.briefing.story import StoryWriter
from polysum.core.progress import Progress
from polysum.core.records import Article
from polysum.ingest.pile import Pile
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.models.encoder import SentenceEncoder
from polysum.text.detection import are_alike

WORDS = 80


@dataclass(frozen=True)
class BriefingOptions:
    # The reader's languages as codes, the preferred first. If empty, the pile's commonest is used.
    languages: Sequence[str] = ()
    words: int = WORDS
    stories: int | None = None
    query: str = ""
    method: str = DEFAULT_METHOD


def now() -> datetime.datetime:
    return datetime.datetime.fromtimestamp(int(time.time())).astimezone()


def compose(
    pile: Pile,
    grouped: Sequence[Article],
    options: BriefingOptions,
    encoder: SentenceEncoder | None,
    judge: Judge,
    made: datetime.datetime,
) -> tuple[Briefing, Told]:
    """`grouped` has the articles with their stories, and may hold kept ones besides the pile's."""
    languages = _reader_languages(pile.articles, options.languages)
    query = QueryFilter(options.query, grouped, encoder) if options.query else None
    writer = StoryWriter(
        languages, options.words, Summarizer.named(options.method), encoder, query, judge
    )
    ranked = [(own, bool(writer.wanted(own))) for own in _by_weight(grouped, languages)]
    stories, repeats, told, hidden = list[Story](), list[ListedArticle](), Told(), 0
    progress = Progress("Summarizing", len(ranked))
    for sources, has_news in ranked:
        progress.advance(1)
        if has_news and len(stories) == options.stories:
            hidden += 1
            continue
        covered = _note_told(told, sources, writer)
        is_single = len(sources.members) == 1 and options.stories is None
        if story := has_news and writer.write(sources, is_single):
            stories.append(story)
        else:
            repeats += (ListedArticle.of(own, None) for own in covered)
    notes = [*pile.notes, *[f"Smaller stories that are not shown: {hidden:,}."] * bool(hidden)]
    if bare := sum(not (own.sentences or own.single or own.edits) for own in stories):
        notes.append(f"Stories with no new sentence within {options.words} words: {bare:,}.")
    briefing = Briefing(
        stories=tuple(stories),
        skipped=tuple(pile.skipped),
        notes=tuple(dict.fromkeys(notes)),
        languages=tuple(languages),
        query=options.query,
        made=made,
        articles=len(pile.articles),
        read=sum(own.is_read for own in pile.articles),
        repeats=tuple(repeats),
    )
    return briefing, told


def _note_told(told: Told, sources: StorySources, writer: StoryWriter) -> list[Article]:
    """Adds the story's unread articles that bear on the query to `told`, and returns them."""
    covered = []
    for own in (own for own in sources.members if not own.is_read):
        if all(bearing := writer.bearing(own)):
            told.whole.add(own.name)
        elif any(bearing):
            told.partly.add(own.name)
        if any(bearing):
            told.replaced.update((old.name, own.name) for old in sources.replaced.get(own.name, ()))
            covered.append(own)
    return covered


def _reader_languages(articles: Sequence[Article], given: Sequence[str]) -> list[str]:
    """The given languages and their close kin, such as Norwegian for Bokmål."""
    counts = Counter(sorted(own.language for own in articles))
    alike = (own for code in given for own in (code, *counts) if are_alike(own, code))
    return list(dict.fromkeys(alike)) or [counts.most_common(1)[0][0]]


def _by_weight(grouped: Sequence[Article], languages: Sequence[str]) -> list[StorySources]:
    """The stories with unread articles, ranked by their new sources, then by all their sources."""
    members = defaultdict(list)
    for own in grouped:
        members[own.story].append(own)

    def rank(story: StorySources) -> tuple[object, ...]:
        is_readable = any(own.language in languages for own in story.new)
        weights = story.weight(story.new), story.weight(story.members)
        latest = story.members[-1].moment
        return len(story.members) > 1, *weights, is_readable, agreement(story.new), latest, story.id

    unread = (StorySources(own) for own in members.values() if not all(c.is_read for c in own))
    return sorted(unread, key=rank, reverse=True)
