"""The sections of what the reader watches."""

from collections.abc import Iterator, Mapping, Sequence

from polysum.analysis.query import ENOUGH, QueryFilter
from polysum.briefing.edition import Section
from polysum.briefing.records import Story
from polysum.core.records import Article
from polysum.core.summary import CitedSentence
from polysum.models.encoder import SentenceEncoder


def sections(
    watch: Mapping[str, Sequence[str]],
    stories: Sequence[Story],
    articles: Sequence[Article],
    encoder: SentenceEncoder | None,
) -> Iterator[Section]:
    """A story is in a section if one of its new articles bears on one of the section's queries."""
    unread = {own.name: own for own in articles if not own.is_read}
    for name, texts in watch.items():
        queries = [QueryFilter(text, list(unread.values()), encoder) for text in texts]
        ids, mentions = [], list[CitedSentence]()
        for story in stories:
            new = [unread[own.article] for own in story.articles if own.article in unread]
            if found := [own for own in new if any(any(each.bearing(own)) for each in queries)]:
                ids.append(story.id)
                mentions += _mention(story, found, queries)
        yield Section(name, tuple(ids), tuple(mentions))


def _mention(
    story: Story, articles: Sequence[Article], queries: Sequence[QueryFilter]
) -> list[CitedSentence]:
    """The sentence that shows why the story is watched, unless its headline or summary does."""

    def bears(text: str, language: str) -> bool:
        return any(own.share(text, language) >= ENOUGH for own in queries)

    if any(
        bears(own, story.language) for own in [story.headline, *(s.text for s in story.sentences)]
    ):
        return []
    ranked = sorted(articles, key=lambda own: (own.language == story.language, own.moment))
    for article in reversed(ranked):
        for sentence in article.sentences:
            if bears(sentence.text, article.language):
                return [CitedSentence(sentence.text, (article.cite(sentence),))]
    return []
