"""Writing one story: its summary with citations, its headline, figures and timeline."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from polysum.analysis.query import QueryFilter
from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import CrossLingualMatches, Judge, Relations
from polysum.analysis.terms import Floats
from polysum.briefing.figures import differing_figures
from polysum.briefing.headlines import Headlines
from polysum.briefing.lines import beyond_headline, rewritten
from polysum.briefing.records import ListedArticle, Story
from polysum.briefing.sources import StorySources, event_of
from polysum.core.records import Article, Event
from polysum.core.summary import CitedSentence, Summary
from polysum.core.task import Budget, Task
from polysum.methods.common.summarizer import Summarizer
from polysum.models.encoder import SentenceEncoder
from polysum.text.lexicon import content_stems

# A cross-lingual match counts from the first similarity on, and in full from the second.
FAINT_MATCH, FULL_MATCH = 0.4, 0.8
# A sentence's weight rises by this much when every foreign report has a full match for it.
MATCH_GAIN = 6.0
# Nearly any sentence fits a budget of this many words.
_AMPLE = 250


@dataclass(frozen=True)
class StoryWriter:
    # The reader's, in order of preference.
    languages: Sequence[str]
    words: int
    summarizer: Summarizer
    encoder: SentenceEncoder | None = None
    query: QueryFilter | None = None
    judge: Judge = field(default_factory=Judge)

    def bearing(self, article: Article) -> list[bool]:
        """For each sentence, whether it bears on the query. Without a query, all do."""
        return self.query.bearing(article) if self.query else [True] * len(article.sentences)

    def wanted(self, sources: StorySources) -> list[Article]:
        """The articles that are new, and bear on the query."""
        return [own for own in sources.new if any(self.bearing(sources.whole(own)))]

    def write(self, sources: StorySources, is_single: bool) -> Story | None:
        """The story, in the first of the reader's languages that has news, or None if none has."""
        wanted = self.wanted(sources)
        counts = Counter(own.language for own in wanted)
        readable = [code for code in self.languages if code in counts]
        for language in dict.fromkeys([*readable, *(code for code, _ in counts.most_common())]):
            sentences = self.summary(sources, wanted, language).sentences
            if sentences or not sources.read or self._has_other_news(sources, wanted, language):
                break
        else:
            return None
        versions, changes = sources.read + sources.new, tuple(rewritten(sentences, sources))
        sentences = tuple(own for own in sentences if all(own.text != e.before for e in changes))
        shown = [(sentence.article, sentence.position) for sentence in sentences]
        figures = differing_figures(versions, shown, language)
        headlines = Headlines(versions, [sentence.text for sentence in sentences], language)
        titled = [own for own in wanted if own.language == language]
        headline = headlines.best(titled, shown[0][0] if shown else "", figures)
        said = {headline, *(sentence.text for sentence in sentences)}
        edits = (edit for own in wanted for edit in sources.edits.get(own.name, ()))
        return Story(
            id=sources.id,
            headline=headline,
            language=language,
            foreign=language not in self.languages,
            update=bool(sources.read),
            single=is_single,
            sources=sources.count(own.name for own in sources.members),
            articles=tuple(ListedArticle.of(c, sources.copy_of(c)) for c in sources.members),
            sentences=beyond_headline(sentences, headline, language),
            figures=figures,
            timeline=headlines.timeline({language, *self.languages}),
            edits=(*changes, *(edit for edit in edits if edit.after not in said)),
        )

    def _has_other_news(
        self, sources: StorySources, wanted: Sequence[Article], language: str
    ) -> bool:
        """Whether there is news in an edit, in a title alone, or in a sentence over the budget."""
        own = [article for article in wanted if article.language == language]
        read = {article.body for article in sources.read}
        edited = any(sources.edits.get(each.name) or each.body in read for each in own)
        ample = replace(self, words=_AMPLE, judge=Judge())
        return bool(edited or ample.summary(sources, wanted, language).sentences)

    def summary(self, sources: StorySources, wanted: Sequence[Article], language: str) -> Summary:
        task, cite = self.task(sources, wanted, language)
        return cite(self.summarizer.checking_with(self.judge.model)(task))

    def task(
        self, sources: StorySources, wanted: Sequence[Article], language: str
    ) -> tuple[Task, Callable[[Summary], Summary]]:
        """With a function that has each sentence cite the articles that agree, in any language."""
        event, known = event_of(wanted, language), event_of(sources.known, language).articles
        foreign = [own for own in sources.read + sources.new if own.language != language]
        matches = (
            CrossLingualMatches(event, foreign, self.encoder) if foreign and self.encoder else None
        )
        weights = _cross_lingual_weights(matches) if matches else np.ones(len(event.sentences))
        budget, query = Budget.of(language, self.words), self._query_for(event)
        quotable = Quotability(event, query)
        if self.query:
            bears = {
                sentence.place: flag
                for own in map(sources.whole, event.articles)
                for sentence, flag in zip(own.sentences, self.bearing(own), strict=True)
            }
            weights *= [bears[own.place] for own in event.sentences]
        elif not known:
            corroborated = {at for at in range(len(weights)) if matches and matches.supporting(at)}
            weights *= quotable.stands_alone(budget, corroborated)
        else:
            weights *= quotable.updates(known)
        task = Task(event, budget, query=query, known=known, sentence_weights=weights)
        relations = Relations(event, quotable.is_prose, self.judge)

        def with_support(sentence: CitedSentence) -> CitedSentence:
            index = event.indices[sentence.citations[0].place]
            more = relations.support_for(sentence)
            more += [own.cite(line) for own, line in matches.supporting(index)] if matches else []
            cited = sentence.also_citing(more)
            return replace(cited, sources=sources.count(own.article for own in cited.citations))

        return task, lambda own: replace(own, sentences=tuple(map(with_support, own.sentences)))

    def _query_for(self, event: Event) -> str:
        """The query, if a sentence has one of its words. It may be in another language."""
        asked = content_stems(self.query.text, event.language) if self.query else frozenset()
        held = (content_stems(own.text, event.language) for own in event.sentences)
        return self.query.text if self.query and any(asked & own for own in held) else ""


def _cross_lingual_weights(matches: CrossLingualMatches) -> Floats:
    """A sentence gains by its matches, and is excluded if it was read in another language."""
    matched = np.interp(matches.similarity, [FAINT_MATCH, FULL_MATCH], [0, 1]).mean(axis=1).round(3)
    is_new = [
        not any(own.is_read for own, _ in matches.supporting(at)) for at in range(len(matched))
    ]
    return (1 + MATCH_GAIN * matched) * is_new
