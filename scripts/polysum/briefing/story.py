"""Writing one story: its summary with citations, its headline, figures and timeline."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import compress, islice

import numpy as np

from polysum.analysis.query import QueryFilter
from polysum.analysis.quotability import Quotability
from polysum.analysis.relations import CrossLingualMatches, Judge, Relations
from polysum.analysis.terms import Floats
from polysum.briefing.figures import differing_figures
from polysum.briefing.headlines import Headlines
from polysum.briefing.lines import Lines, is_echo, rewritten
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
# The lead of the article that gives the headline weighs this many times as much.
HEADED_GAIN = 3.0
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
        codes = dict.fromkeys([*readable, *(code for code, _ in counts.most_common())])
        found = (self._written_in(code, sources, wanted, is_single) for code in codes)
        return next(filter(None, found), None)

    def _written_in(
        self, language: str, sources: StorySources, wanted: Sequence[Article], is_single: bool
    ) -> Story | None:
        versions = sources.read + sources.new
        relations_in = cache(lambda code: Relations(event_of(versions, code), judge=self.judge))
        headlines = Headlines(versions, [own for own in wanted if own.language == language])
        # The summary is drawn towards the likely headline, and then has a say in the final one.
        likely = headlines.best([], differing_figures(versions, [], language, relations_in))
        task, cite = self.task(sources, wanted, language, likely)
        summary = self.summarizer.checking_with(self.judge.model)(task)
        if sources.read and not (summary.sentences or self._has_other_news(sources, wanted, task)):
            return None
        changes = tuple(rewritten(summary.sentences, sources))
        sentences = [own for own in summary.sentences if all(own.text != e.before for e in changes)]
        shown = [(sentence.article, sentence.position) for sentence in sentences]
        figures = differing_figures(versions, shown, language, relations_in)
        headed = headlines.best(sentences, figures)
        if not any(own.written for own in sentences):
            lines = Lines(sentences, task.event, lambda: relations_in(language))
            sentences = lines.under(headed, is_asked_for=bool(self.query))
        said = {headed.headline, *(sentence.text for sentence in sentences)}
        edits = (edit for own in wanted for edit in sources.edits.get(own.name, ()))
        return Story(
            id=sources.id,
            headline=headed.headline,
            language=language,
            foreign=language not in self.languages,
            update=bool(sources.read),
            single=is_single,
            sources=sources.count(own.name for own in sources.members),
            articles=tuple(ListedArticle.of(c, sources.copy_of(c)) for c in sources.members),
            sentences=cite(replace(summary, sentences=tuple(sentences))).sentences,
            figures=figures,
            timeline=headlines.timeline({language, *self.languages}),
            edits=(*changes, *(edit for edit in edits if edit.after not in said)),
        )

    def _has_other_news(self, sources: StorySources, wanted: Sequence[Article], task: Task) -> bool:
        """Whether there is news in an edit, in a title alone, or in a sentence over the budget."""
        language = task.event.language
        own = [article for article in wanted if article.language == language]
        read = {article.body for article in sources.read}
        edited = any(sources.edits.get(each.name) or each.body in read for each in own)
        ample = replace(task, budget=Budget.of(language, _AMPLE))
        return edited or bool(self.summarizer(ample).sentences)

    def task(
        self,
        sources: StorySources,
        wanted: Sequence[Article],
        language: str,
        headed: Article | None = None,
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
        if headed and len(event.articles) > 1 and not self.query:
            weights[_lead_of(headed, event, (weights > 0) & quotable.is_prose)] *= HEADED_GAIN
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


def _lead_of(headed: Article, event: Event, is_usable: Iterable[bool]) -> list[int]:
    """The index of the article's first usable sentence that adds to its headline, if any does."""
    usable = compress(enumerate(event.sentences), is_usable)
    found = (
        at for at, own in usable if own.article == headed.name and not is_echo(own.text, headed)
    )
    return list(islice(found, 1))


def _cross_lingual_weights(matches: CrossLingualMatches) -> Floats:
    """A sentence gains by its matches, and is excluded if it was read in another language."""
    matched = np.interp(matches.similarity, [FAINT_MATCH, FULL_MATCH], [0, 1]).mean(axis=1).round(3)
    is_new = [
        not any(own.is_read for own, _ in matches.supporting(at)) for at in range(len(matched))
    ]
    return (1 + MATCH_GAIN * matched) * is_new
