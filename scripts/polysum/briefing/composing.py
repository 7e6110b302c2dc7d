"""From grouped articles to a briefing: which stories, in what order."""

import datetime
import time
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from polysum.analysis.query import QueryFilter
from polysum.analysis.relations import Judge
from polysum.briefing.featuring import with_featured
from polysum.briefing.figures import without_overtaken
from polysum.briefing.formats import Briefing
from polysum.briefing.generating import generated
from polysum.briefing.notes import Note
from polysum.briefing.novelty import Told
from polysum.briefing.ranking import Ranking, Topic
from polysum.briefing.records import ListedArticle, Story
from polysum.briefing.sources import StorySources
from polysum.briefing.story import StoryWriter
from polysum.core import parallel
from polysum.core.progress import Progress
from polysum.core.records import Article
from polysum.ingest.pile import Pile
from polysum.methods.common.summarizer import DEFAULT_METHOD, Summarizer
from polysum.methods.generate.settings import Writing
from polysum.models.encoder import SentenceEncoder
from polysum.text.detection import are_alike

WORDS = 80
# Writing a story takes about as long as splitting this many articles.
_STORY_COST = 5

# By id. A story that has no news is None.
_Written = dict[str, Story | None]


@dataclass(frozen=True)
class BriefingOptions:
    # The reader's languages as codes, the preferred first. If empty, the pile's commonest is used.
    languages: Sequence[str] = ()
    words: int = WORDS
    stories: int | None = None
    query: str = ""
    method: str = DEFAULT_METHOD
    writing: Writing | None = None
    translate: bool = False
    # If the generator fails, stories stay as they were quoted. Otherwise that is an error.
    falls_back: bool = True
    # The ids of the stories that `stories` neither hides nor counts: the pinned and the dropped.
    exempt: Sequence[str] = ()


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
    unread, read = _unread_and_read(grouped)
    ranking = Ranking([own for own in unread if own.new], read, languages, encoder)
    topics = ranking.topics(own for own in unread if writer.wanted(own))
    written = _first_stories(topics, writer, options) if options.stories else _all(topics, writer)
    hidden = {own.id for topic in topics for own in topic} - written.keys()
    repeats, told = list[ListedArticle](), Told()
    for sources in (own for own in unread if own.id not in hidden):
        covered = _note_told(told, sources, writer)
        if not written.get(sources.id):
            repeats += (ListedArticle.of(own, None) for own in covered)
    # A story that turned out to have no news neither leads its topic nor raises it.
    stories = [
        replace(story, topic=topic[0].id)
        for topic in ranking.topics(own for own in unread if written.get(own.id))
        for own in topic
        if (story := written[own.id])
    ]
    articles = {own.name: own for own in grouped}
    stories = list(without_overtaken(stories, articles))
    stories = list(with_featured(stories, articles, ranking, options.translate))
    notes = list(map(Note.of_pile, pile.notes))
    if hidden:
        text = f"Smaller stories that are not shown: {len(hidden):,}."
        notes.append(Note("hidden", text, len(hidden)))
    if bare := sum(not (own.sentences or own.single or own.edits) for own in stories):
        text = f"Stories with no new sentence within {options.words} words: {bare:,}."
        notes.append(Note("no_sentence", text, bare))
    if options.writing:
        by_id = {own.id: own for own in unread}
        stories, more = generated(
            stories, by_id, writer, options.writing, options.translate, options.falls_back
        )
        notes += more
    briefing = Briefing(
        stories=tuple(stories),
        skipped=tuple(pile.skipped),
        remarks=tuple(dict.fromkeys(notes)),
        languages=tuple(languages),
        query=options.query,
        made=made,
        articles=len(pile.articles),
        read=sum(own.is_read for own in pile.articles),
        repeats=tuple(repeats),
    )
    return briefing, told


def _all(topics: Sequence[Topic], writer: StoryWriter) -> _Written:
    stories = [own for topic in topics for own in topic]
    # A model uses every core by itself, and a method of the user's may load one.
    is_plain = not (writer.encoder or writer.judge.has_model or writer.query)
    cost = _STORY_COST if is_plain and writer.summarizer == Summarizer.named() else 0
    found = parallel.mapped(partial(_write, writer), stories, "Summarizing", cost)
    return dict(zip((own.id for own in stories), found, strict=True))


def _write(writer: StoryWriter, sources: StorySources) -> Story | None:
    return writer.write(sources, is_single=len(sources.members) == 1)


def _first_stories(
    topics: Sequence[Topic], writer: StoryWriter, options: BriefingOptions
) -> _Written:
    """No topic gets a second story until each has one."""
    written, count = _Written(), 0
    progress, waiting = Progress("Summarizing", options.stories), deque(map(iter, topics))
    while waiting:
        topic = waiting.popleft()
        for sources in topic:
            is_counted = sources.id not in options.exempt
            if is_counted and count == options.stories:
                continue
            written[sources.id] = writer.write(sources, is_single=False)
            if is_counted and written[sources.id]:
                count += 1
                progress.advance(1)
                waiting.append(topic)
                break
    return written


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


def _unread_and_read(grouped: Sequence[Article]) -> tuple[list[StorySources], list[list[Article]]]:
    """The stories, by id, so that the order of the files decides nothing."""
    members = defaultdict(list)
    for own in grouped:
        members[own.story].append(own)
    unread, read = [], []
    for _, articles in sorted(members.items()):
        if all(own.is_read for own in articles):
            read.append(articles)
        else:
            unread.append(StorySources(articles))
    return unread, read
