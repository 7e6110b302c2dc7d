"""Boilerplate: text that one outlet repeats across unrelated articles, and furniture in a lead.

It is cut before grouping, so that it neither joins articles nor is quoted. The sentences that
remain keep their positions, and an article keeps its digest.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from os.path import commonprefix
from typing import NamedTuple

import regex

from polysum.analysis.quotability import is_furniture, without_furniture
from polysum.core.records import Article, Sentence
from polysum.text.lexicon import content_stems, stop_words
from polysum.text.tokens import fold

# Boilerplate stands in this many unrelated articles, and in this share of all the outlet's.
FEWEST_ARTICLES, LEAST_SHARE = 3, 0.1
# An article's subject is the stems of its headline and of this many sentences of its own.
SUBJECT_SENTENCES = 3
# Two subjects are related if they share this much of the smaller.
RELATED = 0.2
# A repeated text is news if it has a word of the headline in this share of its articles.
ON_SUBJECT = 0.5
# Text that runs into a sentence is looked for in this many first and last sentences.
EDGE_SENTENCES = 6
# A repeated opening has at least this many characters. Where no capital shows that another text
# starts, it needs the second number, and so does an ending.
SHORT_RUN, LONG_RUN = 6, 24

_DIGITS = re.compile(r"\d+")
_WORD = regex.compile(r"\w+")
_LAST_GAP = regex.compile(r"(?r)[\s）］】〕]")
_SENTENCE_START = regex.compile(r"[\p{Pi}\p{Ps}\"'„¿¡ ]*[\p{Lu}\p{Lo}\d]")


def without_boilerplate(
    articles: Sequence[Article], others: Iterable[Article] = ()
) -> list[Article]:
    """`others` also show what the outlets repeat. Articles of no known outlet count as one's."""
    by_outlet = defaultdict[str, dict[str, Article]](dict)
    for own in (*articles, *others):
        by_outlet[own.publisher].setdefault(own.digest, own)
    outlets = {name: _Outlet(list(own.values())) for name, own in by_outlet.items()}
    return [without_furniture(outlets[own.publisher].cut(own)) for own in articles]


class _Subject(NamedTuple):
    # The stems of an article's headline, and those with the stems of its opening.
    headline: frozenset[str]
    stems: frozenset[str]
    # Its first sentence that few other articles have.
    lead: str


class _Outlet:
    """What one outlet repeats. Texts are compared without their numbers, such as a page's date."""

    def __init__(self, articles: Sequence[Article]) -> None:
        self._articles = articles
        self._fewest = max(FEWEST_ARTICLES, LEAST_SHARE * len(articles))
        self._subject = cache(self._subject_of)
        self._holders = defaultdict[str, set[int]](set)
        firsts, lasts = set[tuple[str, int]](), set[tuple[str, int]]()
        for at, article in enumerate(articles):
            lines = [_masked(own.text) for own in article.sentences]
            for line in lines:
                self._holders[line].add(at)
            firsts.update((line, at) for line in lines[:EDGE_SENTENCES])
            lasts.update((line, at) for line in lines[-EDGE_SENTENCES:])
        self._whole = {line for line, held in self._holders.items() if self._is_own(line, held)}
        openings = self._openings([own for own in firsts if own[0] not in self._whole])
        endings = self._endings([own for own in lasts if own[0] not in self._whole])
        self._opening, self._ending = _either(openings, "^(?:{})"), _either(endings, "(?:{})$")

    def cut(self, article: Article) -> Article:
        texts = [self._rest(own.text) for own in article.sentences]
        if texts == [own.text for own in article.sentences]:
            return article
        pairs = zip(article.sentences, texts, strict=True)
        kept = tuple(replace(own, text=text) for own, text in pairs if text)
        if not kept and not article.title:
            return article
        # With no text of its own, it is like a feed's entry that has only a headline.
        return article.cut_to(kept or (Sentence(article.name, 0, 0, article.headline),))

    def _rest(self, text: str) -> str:
        if self._whole and _masked(text) in self._whole:
            return ""
        for run in filter(None, (self._opening, self._ending)):
            text = run.sub("", text).strip()
        return text

    def _openings(self, lines: Sequence[tuple[str, int]]) -> Iterator[str]:
        for shared, sharing in _shared_starts(lines, SHORT_RUN):
            run = _to_a_gap(shared, [line for line, _ in sharing])
            rests = [(line[len(run) :], self._articles[at].language) for line, at in sharing]
            if len(run) >= SHORT_RUN and _may_start_sentences(rests):
                is_plain = _is_plainly_furniture(run, rests)
                fewest = FEWEST_ARTICLES if is_plain else self._fewest
                is_own = self._is_own(run, {at for _, at in sharing}, fewest)
                if is_own and (is_plain or _ends_at_a_seam(run, rests)):
                    yield run

    def _endings(self, lines: Sequence[tuple[str, int]]) -> Iterator[str]:
        for shared, sharing in _shared_starts([(s[::-1], at) for s, at in lines], LONG_RUN):
            run = shared[::-1].partition(" ")[2]
            is_apart = len(run) >= LONG_RUN and _SENTENCE_START.match(run)
            # One word always before it, as in `told the`, would make it part of the sentence.
            before = {
                line[len(run) :].split()[0] for line, _ in sharing if line[len(run) :].strip()
            }
            if is_apart and len(before) > 1 and self._is_own(run, {at for _, at in sharing}):
                yield run

    def _is_own(self, text: str, holders: Collection[int], fewest: float = 0) -> bool:
        """Whether this repeated text is the site's own, and no part of a story."""
        if len(holders) < (fewest or self._fewest):
            return False
        apart, bearing = list[int](), 0
        for at in sorted(holders, key=lambda at: self._articles[at].digest):
            stems = content_stems(text, self._articles[at].language)
            # A run is part of each article's opening, where it would make them look related.
            ignored = frozenset() if text in self._holders else stems
            if stems & self._subject(at).headline:
                bearing += 1
            elif len(apart) < FEWEST_ARTICLES and not any(
                self._are_related(at, other, ignored) for other in apart
            ):
                apart.append(at)
        return len(apart) >= FEWEST_ARTICLES and bearing < ON_SUBJECT * len(holders)

    def _are_related(self, one: int, other: int, ignored: frozenset[str]) -> bool:
        ours, theirs = self._subject(one), self._subject(other)
        # Two different leads that start alike may start with the site's own text.
        if ours.lead != theirs.lead:
            start = commonprefix([ours.lead, theirs.lead])  # noqa: RUF071
            ignored |= content_stems(start, self._articles[one].language)
        least = max(RELATED * min(len(ours.stems), len(theirs.stems)), 1)
        shared = ours.stems & theirs.stems - ignored
        return bool(ours.headline & theirs.headline) or len(shared) > least

    def _subject_of(self, at: int) -> _Subject:
        article = self._articles[at]
        lines = (_masked(own.text) for own in article.sentences)
        own = [line for line in lines if len(self._holders[line]) < FEWEST_ARTICLES]
        headline = content_stems(article.headline if article.title else "", article.language)
        opening = content_stems(" ".join(own[:SUBJECT_SENTENCES]), article.language)
        return _Subject(headline, headline | opening, "".join(own[:1]))


def _masked(text: str) -> str:
    return _DIGITS.sub("0", text)


def _either(runs: Iterable[str], form: str) -> re.Pattern[str] | None:
    """Matches any of these masked texts, the longest first."""
    ordered = sorted(set(runs), key=len, reverse=True)
    either = "|".join(re.escape(run).replace("0", r"\d+") for run in ordered)
    return re.compile(form.format(either)) if ordered else None


def _shared_starts(
    lines: Sequence[tuple[str, int]], shortest: int
) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """Each text that several lines start with before they part, and those lines."""
    waiting = [(lines, shortest)]
    while waiting:
        among, size = waiting.pop()
        groups = defaultdict(list)
        for own in among:
            groups[own[0][:size]].append(own)
        for start, sharing in groups.items():
            if len(start) == size and len(sharing) >= FEWEST_ARTICLES:
                shared = commonprefix([line for line, _ in sharing])  # noqa: RUF071
                yield shared, sharing
                waiting.append((sharing, len(shared) + 1))


def _to_a_gap(shared: str, lines: Sequence[str]) -> str:
    """The lines' shared start up to its last gap. A page may have lost that, as in `VideoThe`."""
    if shared[-1].islower() and all(line[len(shared) :][:1].isupper() for line in lines):
        return shared
    return shared[: gap.end()] if (gap := _LAST_GAP.search(shared)) else ""


def _is_plainly_furniture(run: str, rests: Sequence[tuple[str, str]]) -> bool:
    """Such a run is cut even if few of the outlet's articles have it."""
    if run[-1].islower():
        return True
    if len(run) < LONG_RUN:
        return False
    # Names can follow `told` or `with`, but hardly another name.
    ends_in_a_name = run.split()[-1].istitle() and _ends_at_a_seam(run, rests)
    return ends_in_a_name or is_furniture(run + rests[0][0], len(run), rests[0][1])


def _may_start_sentences(rests: Sequence[tuple[str, str]]) -> bool:
    """`rests` has the texts that follow a run, each with its language."""
    are_starts = all(_SENTENCE_START.match(rest) for rest, _ in rests)
    return are_starts and len({word for word, _ in _first_words(rests)}) > 1


def _first_words(rests: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(found[0], language) for rest, language in rests if (found := _WORD.search(rest))]


def _ends_at_a_seam(run: str, rests: Sequence[tuple[str, str]]) -> bool:
    """Whether new sentences plainly start after it."""
    words = _first_words(rests)
    if not any(word[0].isupper() for word, _ in words):
        return len(run) >= LONG_RUN and not any(word.isdecimal() for word, _ in words)
    # Names and German nouns have capitals anywhere, but a function word only at a start. What
    # follows a colon or a quotation mark may be speech, which needs its speaker.
    is_quoted = run.rstrip().endswith((":", ",")) or not any(own[0].isalnum() for own, _ in rests)
    return not is_quoted and any(
        word.istitle() and fold(word) in stop_words(language) for word, language in words
    )
