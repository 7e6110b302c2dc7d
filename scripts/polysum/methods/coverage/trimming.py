"""Cutting what a sentence can do without: a dateline, a parenthesis, a clause set off by commas.

A span stays if it negates, hedges, sets a condition or names a source. Only word lists can tell, so
a language without them loses datelines alone.
"""

from dataclasses import replace

import regex

from polysum.analysis.cues import cue, has_cue, has_cues_for
from polysum.analysis.quotability import text_start
from polysum.core.records import Article
from polysum.core.summary import TRIM_MARK
from polysum.core.task import Task
from polysum.text.tokens import fold

# The mark counts as a word, so a shorter span saves too little.
FEWEST_WORDS = 3
# The fewest words before a final clause, and how many beside a span are searched for `said`.
MAIN_CLAUSE, SPEAKER = 7, 8

_ASIDE = regex.compile(r" ?[(（](?P<span>[^()（）]+)[)）]| [–—] (?P<span>[^–—,]+) [–—](?= )")
# With any other comma, the clause's end is in doubt.
_CLAUSE = regex.compile(r"(?<=^[^,]+), (?P<span>[^,;:–—]+?)(?:,(?= [^,]+$)|(?=\.$))")
_WORD = regex.compile(r"\S*\w\S*")
_QUOTE = regex.compile(r'["“”„«»「」]')


def trimmed(task: Task) -> Task:
    """The same sentences at the same places, with shorter texts."""

    def shorter(article: Article) -> Article:
        sentences = (replace(s, text=trim(s.text, task.event.language)) for s in article.sentences)
        return replace(article, sentences=tuple(sentences))

    event = replace(task.event, articles=tuple(map(shorter, task.event.articles)))
    return replace(task, event=event, known=tuple(map(shorter, task.known)))


def trim(text: str, language: str) -> str:
    start = text_start(text, language)
    body = text[start:]
    is_plain = body.count("(") == body.count(")") and not _QUOTE.search(body)
    if is_plain and has_cues_for(language):
        # Several asides are mostly a list's figures, and so the sentence's point.
        asides = list(_ASIDE.finditer(body))
        if len(asides) == 1:
            body = _without(asides[0], language)
        if (clause := _CLAUSE.search(body)) and _is_detachable(clause, language):
            body = _without(clause, language)
    return f"{TRIM_MARK} {body}" if start else body.lstrip()


def _is_detachable(clause: regex.Match[str], language: str) -> bool:
    """A clause after the subject, or at the end of a whole sentence.

    After a later one, or a clause within the clause, the words past the comma may belong to it.
    """
    before, span = clause.string[: clause.start()], fold(clause["span"])
    starts = [found.start() for found in cue(language, "relative").finditer(span)]
    if starts != [0] or " - " in span:
        return False
    if clause[0].endswith(","):
        return len(before.split()) < MAIN_CLAUSE
    return len(before.split()) >= MAIN_CLAUSE and not has_cue(before, language, "condition")


def _without(found: regex.Match[str], language: str) -> str:
    text = found.string
    return (
        f"{text[: found.start()]} {TRIM_MARK}{text[found.end() :]}"
        if _can_go(found, language)
        else text
    )


def _can_go(found: regex.Match[str], language: str) -> bool:
    span, text = found["span"], found.string
    before, after = text[: found.start()].split(), text[found.end() :].split()
    # Beside `said`, a span may be all that tells who the speaker is.
    if has_cue(" ".join([*before[-SPEAKER:], span, *after[:SPEAKER]]), language, "speech"):
        return False
    is_needed = ":" in span or has_cue(span, language, "negation", "denial", "setback", "condition")
    length = len(span) // 2 if language in ("zh", "ja") else len(_WORD.findall(span))
    return length >= FEWEST_WORDS and not is_needed
