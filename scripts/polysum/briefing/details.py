"""What the formats work out about a story's parts, in order to show them."""

import hashlib
from collections.abc import Iterator
from difflib import SequenceMatcher

import regex

from polysum.briefing.records import Edit, Figures, ListedArticle, Story
from polysum.core.records import Article
from polysum.core.summary import CitedSentence
from polysum.text.tokens import UNSPACED, tokenize

# Two versions that share less than this are shown whole, one after the other.
_ALIKE = 0.5
# Of more edits than this, a page shows only those that change a fact.
_FEW_EDITS = 3
_WORD = regex.compile(rf"\s*(?:[{UNSPACED}]|[^\s{UNSPACED}]+)")


def differences(edit: Edit) -> Iterator[tuple[str, str, str]]:
    """Runs of words: the space before each, `del`, `ins` or nothing, and its text."""
    before, after = (_WORD.findall(text) for text in (edit.before, edit.after))
    matcher = SequenceMatcher(None, list(map(str.strip, before)), list(map(str.strip, after)))
    whole = [("replace", 0, len(before), 0, len(after))]
    is_first = True
    for kind, start, end, new_start, new_end in (
        matcher.get_opcodes() if matcher.ratio() >= _ALIKE else whole
    ):
        old, new = before[start:end], after[new_start:new_end]
        for mark, words in [("", new)] if kind == "equal" else [("del", old), ("ins", new)]:
            if text := "".join(words):
                is_spaced = text[0].isspace() or not regex.match(rf"[{UNSPACED}\p{{P}}]", text)
                yield " " * (is_spaced and not is_first), mark, text.strip()
                is_first = False


def main_edits(story: Story) -> list[Edit]:
    return [own for own in story.edits if own.changes_a_fact or len(story.edits) <= _FEW_EDITS]


def first_figure(figures: Figures, story: Story) -> str:
    """The label of the first figure: `latest`, `highest` where the order is unknown, or none."""
    first, second, *_ = figures.reports
    one, other = story.article(first.article), story.article(second.article)
    if _dated(one).is_later_than(_dated(other)) or (other.read and not one.read):
        return "latest"
    if not figures.counts:
        return ""
    # Where the dates do not tell, only a correction puts a lower toll first.
    return "highest" if first.value > second.value else "latest"


def _dated(article: ListedArticle) -> Article:
    return Article(article.article, "", article.date, (), article.time)


def days_omitted(story: Story) -> int:
    """The days with reports between a timeline's first day and the next that it shows."""
    first, second, *_ = story.timeline
    days = {own.date for own in story.articles if own.date and not own.copy_of}
    return sum(first.date < day < second.date for day in days)


def lines(story: Story) -> list[CitedSentence]:
    """An entry with no text has its headline as its sentence, which a page does not print twice."""
    headline = tokenize(story.headline)
    return [own for own in story.sentences if own.sources > 1 or tokenize(own.text) != headline]


def main_article(story: Story) -> ListedArticle:
    """The article that gave the headline, or else the one that opens the summary."""
    opener = story.sentences[0].article if story.sentences else ""
    headline = story.original_headline or story.headline
    return max(
        reversed(story.articles),
        key=lambda own: (own.title == headline, own.article == opener, not own.read),
    )


def outlets(story: Story) -> list[str]:
    return list(dict.fromkeys(own.outlet for own in reversed(story.articles) if own.outlet))


def digest(story: Story) -> str:
    """Changes with what a story says, so that a feed reader shows an update as unread."""
    said = "\n".join(sentence.text for sentence in story.sentences) or story.headline
    return hashlib.sha256(said.encode()).hexdigest()[:12]
