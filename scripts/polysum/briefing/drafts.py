"""A draft holds all that an edition is made from, so that it can be made again when corrected."""

import datetime
import logging
from collections.abc import Collection
from dataclasses import dataclass, replace

from polysum.analysis.relations import Judge
from polysum.briefing.composing import BriefingOptions, compose
from polysum.briefing.formats import Briefing
from polysum.briefing.notes import Note
from polysum.briefing.novelty import Told
from polysum.briefing.page_options import TOPICS, PageOptions
from polysum.briefing.ranking import RECENT
from polysum.briefing.watching import sections
from polysum.core.records import Article
from polysum.ingest.pile import Pile
from polysum.models.encoder import SentenceEncoder
from polysum.models.entailment import entailment_model
from polysum.models.hub import ModelError

logger = logging.getLogger(__name__)

_BY_WORDS = Note(
    "by_words", "Sources were counted by words alone, as the entailment model could not be loaded."
)


@dataclass(frozen=True)
class Draft:
    # Each has its story, and is read or unread as it was before the edition.
    articles: list[Article]
    options: BriefingOptions
    page: PageOptions
    # The models, as the user named them.
    encoder: str | None = None
    entailment: str | None = None

    def edition(
        self,
        pile: Pile,
        encoder: SentenceEncoder | None,
        made: datetime.datetime,
        dropped: Collection[str] = (),
    ) -> tuple[Briefing, Told]:
        judge, page = Judge(entailment_model(self.entailment)), self.page
        try:
            briefing, told = compose(pile, self.articles, self.options, encoder, judge, made)
        except ModelError as error:
            if self.entailment is not None or not judge.has_model:
                raise
            # A default model that cannot be had must not stop a daily run.
            briefing, told = compose(pile, self.articles, self.options, encoder, Judge(), made)
            briefing = replace(briefing, remarks=(_BY_WORDS, *briefing.remarks))
            logger.warning("%s %s", _BY_WORDS.text, error)
        unwanted = {own.name for own in self.articles if own.story in dropped}
        repeats = tuple(own for own in briefing.repeats if own.article not in unwanted)
        listed = [*repeats, *(own for story in briefing.stories for own in story.articles)]
        origins = {own.name: own.origin for own in self.articles if own.origin and not own.url}
        return replace(
            briefing,
            repeats=repeats,
            title=page.title,
            note=page.note.strip(),
            topics=page.topics or (None if self.options.stories else TOPICS),
            sections=tuple(sections(page.watch, briefing.stories, self.articles, encoder)),
            files={own.article: origins[own.article] for own in listed if own.article in origins},
        ), told

    def of_told(self, briefing: Briefing, told: Told) -> "Draft":
        """Keeps the stories that the edition covers, and the read ones that shaped its topics.

        What an option hid stays out, so a correction neither hides a story nor shows another.
        """
        covered = told.whole | told.partly
        ids = {own.story for own in self.articles if own.name in covered}
        unread = {own.story for own in self.articles if not own.is_read}
        if moments := [own.moment for own in self.articles if own.story in ids]:
            start = max(moments) - RECENT
            ids |= {own.story for own in self.articles if own.moment >= start} - unread
        articles = [own for own in self.articles if own.story in ids]
        limit = self.options.stories and len(articles)
        options = replace(self.options, languages=briefing.languages, stories=limit)
        return replace(self, articles=articles, options=options)
