"""Which lines of its summary a story shows under its headline, and in what order."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations

from polysum.analysis.lines import OPENING, Line, worth
from polysum.analysis.relations import LIKELY, Judge, Relations, Statement, are_versions
from polysum.briefing.records import Edit
from polysum.briefing.sources import StorySources
from polysum.briefing.versions import is_revision
from polysum.core.records import Article, Event, Place
from polysum.core.summary import CitedSentence


class Lines:
    """A summary of `event`. `relations` gives those of all the story's reports in that language."""

    def __init__(
        self, sentences: Sequence[CitedSentence], event: Event, relations: Callable[[], Relations]
    ) -> None:
        self._sentences, self._relations = sentences, relations
        self._lines = {own: Line.of(event, event.indices[_place(own)]) for own in sentences}

    def under(self, headed: Article, is_asked_for: bool) -> list[CitedSentence]:
        """The lines that add to this article's headline. If none does, the best stays.

        A line that `is_asked_for` by a query need not be on the headline's event.
        """
        ordered = self._in_order(self._sentences, headed)
        if len(ordered) < 2:
            return ordered
        kept, chances = self._kept(ordered, headed, is_asked_for)
        # Relations are slow to find, and matter only where a line would go.
        if len(kept) < len(ordered) and (updates := self._updates()):
            kept, chances = self._kept(ordered, headed, is_asked_for, updates)
        # The line that kept the lead from opening may have gone.
        return self._in_order(kept, headed) or [max(chances, key=chances.__getitem__)]

    def _kept(
        self,
        ordered: Sequence[CitedSentence],
        headed: Article,
        is_asked_for: bool,
        updates: Collection[CitedSentence] = (),
    ) -> tuple[list[CitedSentence], dict[CitedSentence, float]]:
        """`updates` stay. Where one of them retells an earlier line, that line goes."""
        kept, chances = list[CitedSentence](), dict[CitedSentence, float]()
        for own in ordered:
            others = [self._lines[each] for each in dict.fromkeys([*kept, *updates]) if each != own]
            line = self._lines[own]
            found = worth(line, headed, others)
            found = found._replace(belongs=1) if is_asked_for else found
            chances[own] = found.chance
            is_wanted = found.is_enough(not others) or _has_first_toll(line, headed, others)
            if own in updates or (is_wanted and not self._is_spare(line, headed)):
                kept.append(own)
        return kept, chances

    def _in_order(self, sentences: Sequence[CitedSentence], headed: Article) -> list[CitedSentence]:
        """The lead that best follows the headline opens, but never precedes what it updates."""
        lines, given = self._lines, list(sentences)
        leads = [own for own in given if own == given[0] or own.position < OPENING]
        # An article's own start was written to follow its headline.
        if headed.sentences[0].place in map(_place, leads):
            leads = [own for own in leads if own.article == headed.name]
        if leads == given[:1]:
            return given
        opener = max(leads, key=lambda own: worth(lines[own], headed, []).belongs)
        first = [own for own in given[given.index(opener) :] if own.article == opener.article]
        rest = [own for own in given if own not in first]
        if opener != given[0] and self._follow_ups(rest).isdisjoint(map(_place, first)):
            return first + rest
        return given

    def _is_spare(self, line: Line, headed: Article) -> bool:
        """It says no more than the headline, and the next line's `he` or `but` does not need it."""
        is_needed = any(other.follows(line) for other in self._lines.values())
        return not is_needed and is_echo(line.text, headed)

    def _updates(self) -> list[CitedSentence]:
        """The lines that correct a report or may correct a line, with the context they need."""
        relations = self._relations()
        later = map(relations.successor, {*relations.leads, *relations.tolls})
        places = {relations.event.sentences[at].place for at in later if at is not None}
        places |= self._follow_ups(self._sentences)
        found = [own for own in self._sentences if _place(own) in places]
        for line in map(self._lines.__getitem__, found):
            before = (own for own, other in self._lines.items() if line.follows(other))
            found += before if line.dependent > LIKELY else ()
        return found

    def _follow_ups(self, sentences: Sequence[CitedSentence]) -> set[Place]:
        relations = self._relations()
        event = relations.event
        indices = [event.indices[at] for at in map(_place, sentences) if at in event.indices]
        relations.reread(indices)
        found = (relations.follow_up(at) for at in indices)
        return {event.sentences[at].place for at in found if at is not None}


def is_echo(text: str, headed: Article) -> bool:
    pair = Statement(headed.headline, headed.language), Statement(text, headed.language)
    return bool(Judge().by_words([pair]).supports[0] > LIKELY)


def _has_first_toll(line: Line, headed: Article, others: Sequence[Line]) -> bool:
    texts = line.text, headed.headline, *(own.text for own in others)
    own, *told = (Statement(text, headed.language).wording.tolls for text in texts)
    return bool({*own}.difference(*told))


def _place(sentence: CitedSentence) -> Place:
    return sentence.citations[0].place


def rewritten(sentences: Sequence[CitedSentence], sources: StorySources) -> Iterator[Edit]:
    """Where two lines are one outlet's versions of a sentence, the change from the earlier."""
    articles = {own.name: own for own in sources.members}
    order = list(articles)
    for old, new in combinations(sorted(sentences, key=lambda own: order.index(own.article)), 2):
        is_one_outlets = is_revision(articles[old.article], articles[new.article])
        if old.article != new.article and is_one_outlets and are_versions(old.text, new.text):
            yield Edit(new.article, old.text, new.text, changes_a_fact=True)
