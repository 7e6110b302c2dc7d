"""Which sentence may open a summary, by saying what happened as it now stands, and what follows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from polysum.analysis.cues import has_cue
from polysum.analysis.overlap import Overlap
from polysum.methods.coverage.candidates import Candidate
from polysum.text.date_words import weekdays

# The score of an article's first, second, ... usable sentence as an opener is multiplied by these.
BY_PLACE = 1, 0.7, 0.6, 0.5
# The next four are such factors too. One is for a forecast, once a later day's article has come.
OVERTAKEN = 0.4
# One is for the last day's news, which mostly follows up what happened before.
FOLLOW_UP = 0.6
# One is for an opener from between the first and last day, which breaks the order of time.
MIDWAY = 0.7
# One is for a sentence under a title whose words no other article uses.
LONE_TITLE = 0.6
# This is added to a sentence's length, so that very short ones are not favoured.
SLACK = 5
# A word of its own title counts this much less than one of another's.
OWN_TITLE = 0.5
# The program chooses the opener among this many, which have this share of the best one's score.
OPENERS, NEARLY_AS_GOOD = 3, 0.7


def best_openers(
    scores: Mapping[int, float], current: Callable[[int], Candidate | None]
) -> list[int]:
    """The best first. `current` gives a sentence or its update, if that can be used."""
    found: dict[int, float] = {}
    for index in sorted(scores, key=lambda index: -scores[index]):
        if len(found) == OPENERS or scores[index] < NEARLY_AS_GOOD * max(found.values(), default=0):
            break
        if latest := current(index):
            found.setdefault(latest.index, scores[index])
    return list(found)


def opener_scores(overlap: Overlap, usable: Iterable[Candidate]) -> dict[int, float]:
    """By sentence: how well it matches the titles, and the other articles' lead sentences."""
    tops = defaultdict(list)
    for candidate in usable:
        tops[overlap.article[candidate.index]].append(candidate)
    leads = {article: own[0].stems for article, own in tops.items()}
    votes = Counter(stem for stems in (*leads.values(), *overlap.titles) for stem in stems)
    articles = overlap.text.articles
    days = sorted({article.date for article in articles if article.date})
    heaviest = max((c.weight for own in tops.values() for c in own), default=0) or 1
    scores = {}
    for article, own in tops.items():
        date = articles[article].date
        lateness = days.index(date) / max(len(days) - 1, 1) if date else 0
        standing = 1 - (1 - FOLLOW_UP) * lateness
        standing *= 1 - (1 - LONE_TITLE) * (1 - _title_uptake(overlap, article))
        for candidate, price in zip(own, BY_PLACE, strict=False):
            others = sum(votes[stem] - (stem in leads[article]) for stem in candidate.stems)
            agreement = others - OWN_TITLE * len(candidate.stems & overlap.titles[article])
            # Where nothing agrees, the weight decides.
            score = price * (agreement + candidate.weight / heaviest)
            score /= (len(candidate.stems) + SLACK) ** 0.5
            if date and _looks_ahead(overlap, candidate.index, (days[-1] - date).days):
                score *= OVERTAKEN
            scores[candidate.index] = round(score * standing, 6)
    return scores


def _title_uptake(overlap: Overlap, article: int) -> float:
    """The share of its title's stems that other articles use. It is low for a side story."""
    title = overlap.titles[article]
    taken = [any(overlap.article[at] != article for at in overlap.holders[stem]) for stem in title]
    return sum(taken) / len(taken) if taken else 1


def _looks_ahead(overlap: Overlap, index: int, elapsed: int) -> bool:
    """Whether it has a word for the future, or names a coming day that has since passed."""
    event, date = overlap.text.event, overlap.text.articles[overlap.article[index]].date
    if not (date and elapsed):
        return False
    text = event.sentences[index].text
    ahead = {(day - date.weekday()) % 7 for day in weekdays(text, event.language)}
    names_a_day = 0 not in ahead and any(days <= min(elapsed, 3) for days in ahead)
    return names_a_day or has_cue(text, event.language, "future")


def first_line(
    overlap: Overlap, chosen: Sequence[Candidate], opener: int, scores: Mapping[int, float]
) -> int:
    """The opener, unless an article's lead serves better: a new toll may not say what happened."""
    dates = {c.index: overlap.text.articles[overlap.article[c.index]].date for c in chosen}
    between = sorted({article.date for article in overlap.text.articles if article.date})[1:-1]
    leads = {overlap.article[index]: index for index in sorted(scores, reverse=True)}
    on_story = [index for index in dates if _title_uptake(overlap, overlap.article[index]) >= 1 / 2]
    best = max(
        [opener, *(index for index in on_story if leads.get(overlap.article[index]) == index)],
        key=lambda index: scores.get(index, 0) * (MIDWAY if dates[index] in between else 1),
    )
    # An article's second line was written to follow its first.
    return best - 1 if leads.get(overlap.article[best]) == best - 1 and best - 1 in dates else best


def in_reading_order(
    overlap: Overlap, chosen: Sequence[Candidate], opener: int | None, follows: Mapping[int, int]
) -> list[Candidate]:
    """The opener and the rest of its article, then the others in order of time.

    `follows` has the sentence that each disputing sentence comes straight after.
    """

    def key(candidate: Candidate) -> tuple[bool, bool, int, bool]:
        at = follows.get(candidate.index, candidate.index)
        is_beside = opener is not None and overlap.article[at] == overlap.article[opener]
        return not is_beside, is_beside and at < (opener or 0), at, at != candidate.index

    return sorted(chosen, key=key)


def before_updates(
    overlap: Overlap, chosen: Sequence[Candidate], opener: int, updates: Mapping[int, int]
) -> tuple[list[Candidate], int]:
    """The sentences and the opener, such that none will stand after its own update.

    Only the opener's article is told out of time. A lead that it updates opens instead, and any
    other such sentence is left out.
    """

    def updated_by(first: int) -> list[int]:
        return [at for at in updates if overlap.article[updates[at]] == overlap.article[first]]

    while leads := [at for at in updated_by(opener) if not overlap.depth[at]]:
        opener = min(leads)
    late = set(updated_by(opener))
    return [own for own in chosen if late.isdisjoint(link.index for link in own.chain())], opener
