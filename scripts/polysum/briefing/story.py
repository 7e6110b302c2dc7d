"""One story, told: the default system's summary with its citations, and what stands around it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from polysum.analysis.query import Query
from polysum.analysis.quotability.standalone import stands_alone
from polysum.analysis.relations.cross_lingual import Echoes
from polysum.analysis.relations.in_event import SAYS_THE_SAME
from polysum.briefing.figures import differing_figures
from polysum.briefing.headlines import Headlines
from polysum.briefing.records import CitedSentence, ListedArticle, Story
from polysum.briefing.sources import Witnesses, event_of
from polysum.core.task import Budget, Task
from polysum.methods.coverage.model.weights import Model
from polysum.methods.coverage.selection import Selection
from polysum.models.encoder import SentenceEncoder
from polysum.stories.clipping import Clipping
from polysum.text.lexicon import content_stems

_AMPLE = 250


@dataclass(frozen=True)
class Teller:
    # The reader's, in order of preference.
    languages: Sequence[str]
    words: int
    model: Model
    encoder: SentenceEncoder | None = None
    query: Query | None = None

    def wanted(self, witnesses: Witnesses) -> list[Clipping]:
        """The articles that are new, and bear on the query."""
        return [own for own in witnesses.new if not self.query or any(self.query.bearing(own))]

    def tell(self, witnesses: Witnesses, is_single: bool) -> Story | None:
        """None if it has nothing new to say."""
        wanted = self.wanted(witnesses)
        counts = Counter(own.language for own in wanted)
        readable = [code for code in self.languages if code in counts]
        for language in dict.fromkeys([*readable, *(code for code, _ in counts.most_common())]):
            sentences = self.summary(witnesses, wanted, language)
            if sentences or not witnesses.read or self._has_other_news(witnesses, wanted, language):
                break
        else:
            return None
        versions = witnesses.read + witnesses.new
        shown = [(sentence.article, sentence.position) for sentence in sentences]
        figures = differing_figures(versions, shown, language)
        headlines = Headlines(versions, [sentence.text for sentence in sentences], language)
        titled = [own for own in wanted if own.language == language]
        return Story(
            id=witnesses.id,
            headline=headlines.best(titled, shown[0][0] if shown else "", figures),
            language=language,
            foreign=language not in self.languages,
            update=bool(witnesses.read),
            single=is_single,
            sources=witnesses.count(own.article.name for own in witnesses.members),
            articles=tuple(ListedArticle.of(c, witnesses.copy_of(c)) for c in witnesses.members),
            sentences=sentences,
            figures=figures,
            timeline=headlines.timeline({language, *self.languages}),
        )

    def _has_other_news(
        self, witnesses: Witnesses, wanted: Sequence[Clipping], language: str
    ) -> bool:
        """In a sentence that is over the budget, or in a title alone."""
        edited = {own.article.body for own in witnesses.read} & {own.article.body for own in wanted}
        return bool(edited or replace(self, words=_AMPLE).summary(witnesses, wanted, language))

    def summary(
        self, witnesses: Witnesses, wanted: Sequence[Clipping], language: str
    ) -> tuple[CitedSentence, ...]:
        event, known = event_of(wanted, language), event_of(witnesses.known, language).articles
        foreign = [own for own in witnesses.read + witnesses.new if own.language != language]
        echoes = Echoes(event, foreign, self.encoder) if foreign and self.encoder else None
        care, asked = echoes.care() if echoes else np.ones(len(event.sentences)), ""
        if self.query:
            by_name = {own.article.name: self.query.bearing(own) for own in wanted}
            care *= [bears for article in event.articles for bears in by_name[article.name]]
            terms = content_stems(self.query.text, language)
            if any(terms & content_stems(own.text, language) for own in event.sentences):
                asked = self.query.text
        budget = Budget.of(language, self.words)
        if not (self.query or known):
            echoed = {at for at in range(len(care)) if echoes and echoes.supporters(at)}
            care *= stands_alone(event, budget, echoed)
        task = Task(event, budget, query=asked, known=known)
        selection, found = Selection(task, self.model, care), []
        for pick in selection.picks():
            index, (name, position) = event.sentences.index(pick.sentence), pick.sentence.place
            others = selection.updates.supporters(index, SAYS_THE_SAME)
            others += [own.article.name for own in echoes.supporters(index)] if echoes else []
            sources = witnesses.count([name, *others])
            found.append(CitedSentence(pick.sentence.text, name, position, sources, tuple(others)))
        return tuple(found)
