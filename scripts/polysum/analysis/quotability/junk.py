"""Text that came with an article but is not its news: teasers, captions, notices, side stories."""

from collections import Counter
from itertools import groupby
from statistics import median

import regex

from polysum.analysis.claims import TOLLS
from polysum.analysis.cues import cue, has_cue
from polysum.analysis.overlap import Overlap
from polysum.analysis.relations import Relations
from polysum.core.records import Event
from polysum.text.tokens import fold

# The subject is this many of the stems that most articles hold, and the stems of the titles.
KEY_STEMS = 20
# A sentence or an article is off topic when the rest of the event has under this share of its
# stems, measured against the event's median.
OFF_TOPIC_SENTENCE, OFF_TOPIC_ARTICLE = 0.5, 0.5
# Below this median share, an event repeats too few words to show which sentences are off topic.
LEAST_REPETITION = 0.15
# A word is a topic word when this share of the articles' leads contain it.
TOPIC_WORD_SHARE = 0.7
# In a side story, a sentence is on the subject when this share of its stems is.
ON_SUBJECT = 1 / 3
# The most sentences in a caption, and words in a credit.
CAPTION_SENTENCES, CREDIT_WORDS = 3, 7

_NAME = r"\p{Lu}[\w.'’-]*(?: \p{Lu}[\w.'’-]*)*"
# `(Ann Marsh/Agency)` or `AGENCY/Ann Marsh` at the end.
_CREDIT = regex.compile(rf"(?:[(\[][^()\[\]]*|[.:] ){_NAME} ?/ ?{_NAME}[)\].\s]*$")
_BRACKETS = regex.compile(r"[(\[（][^()\[\]（）]*[)\]）][.。\s]*$")
_LAST_PHRASE = regex.compile(r"(?r)[,，、،](.*)")
_WORDS = regex.compile(r"\w+|[:：]")


def find_junk(overlap: Overlap, query_stems: frozenset[int] = frozenset()) -> list[bool]:
    """A flag for each sentence. `query_stems` has stems that the reader asked about."""
    text, language = overlap.text, overlap.text.event.language
    lines = [sentence.text for sentence in text.event.sentences]
    # A sentence that several articles carry word for word is counted once.
    first = {line: index for index, line in reversed(list(enumerate(lines)))}
    distinct = sorted(first.values())
    in_sentences = Counter(stem for index in distinct for stem in sorted(overlap.stems[index]))
    held = {(overlap.article[index], stem) for index in distinct for stem in overlap.stems[index]}
    in_articles = Counter(stem for _, stem in held)
    side = _side_stories(overlap, held, in_articles)
    titled = frozenset().union(*(t for at, t in enumerate(overlap.titles) if at not in side))
    ranked = sorted(in_sentences, key=lambda stem: (-in_articles[stem], -in_sentences[stem]))
    is_single = len({overlap.article[index] for index in distinct}) == 1
    recurring = in_sentences if is_single else in_articles
    subject = titled | {stem for stem in ranked[:KEY_STEMS] if recurring[stem] > 1}
    shares = [sum(in_sentences[s] > 1 for s in own) / max(len(own), 1) for own in overlap.stems]
    usual = median(shares or [0])
    least = OFF_TOPIC_SENTENCE * usual if usual >= LEAST_REPETITION else 0
    relations = Relations(text.event)
    headlines = " ".join(article.title for article in text.articles)

    def is_junk(index: int) -> bool:
        own, line = overlap.stems[index], lines[index]
        if own & query_stems:
            return False
        # A notice that opens with a call to action, as in `Subscribe`, is always junk.
        call = cue(language, "notice").search(fold(line))
        if call and (call.start() == 0 or len(own & (titled or subject)) < 2):
            return not has_cue(headlines, language, "notice")
        is_off_topic = own.isdisjoint(subject) and shares[index] < least
        is_aside = overlap.article[index] in side and len(own & subject) < ON_SUBJECT * len(own)
        if is_aside or (is_off_topic and not has_cue(line, language, *TOLLS)):
            return not relations.is_mentioned_elsewhere(index)
        return False

    captions = set() if has_cue(headlines, language, "picture") else _captions(text.event)
    flags = [index in captions or is_junk(index) for index in range(len(lines))]
    return [False] * len(flags) if all(flags) else flags


def _side_stories(
    overlap: Overlap, held: set[tuple[int, int]], document_frequency: Counter[int]
) -> set[int]:
    """The articles whose stems the others lack, and stubs whose text does not match their title."""
    sizes, shared = Counter[int](), Counter[int]()
    for article, stem in held:
        sizes[article] += 1
        shared[article] += document_frequency[stem] > 1
    shares = {article: shared[article] / size for article, size in sizes.items()}
    usual = median(shares.values() or [0])
    side = {article for article, share in shares.items() if share < OFF_TOPIC_ARTICLE * usual}
    side |= _sharing_only_names(overlap)
    for article, title in enumerate(overlap.titles):
        # In a stub, the other articles have the words of its title, and its own text has none.
        told = [stem for stem in title if document_frequency[stem]]
        if article in sizes and len(told) > 1 and not any((article, stem) in held for stem in told):
            side.add(article)
    return side if len(side) < len(sizes) else set()


def _sharing_only_names(overlap: Overlap) -> set[int]:
    """Articles that open with none of the plain words that most of the others open with."""
    heads = [
        " ".join([article.title, *(sentence.text for sentence in article.sentences[:2])])
        for article in overlap.text.articles
    ]
    plain = [overlap.stems_of(" ".join(filter(str.islower, head.split()))) for head in heads]
    votes = Counter(stem for stems in plain for stem in stems)
    common = {
        stem for stem, count in votes.items() if count >= max(TOPIC_WORD_SHARE * len(heads), 3)
    }
    apart = (at for at, head in enumerate(heads) if common.isdisjoint(overlap.stems_of(head)))
    return set(apart) if len(common) > 1 else set()


def _captions(event: Event) -> set[int]:
    """Captions, and the short paragraph that a photo credit ends or follows."""
    found, short = set(), list[int]()
    for _, group in groupby(enumerate(event.sentences), lambda s: (s[1].article, s[1].paragraph)):
        lines = {index: sentence.text for index, sentence in group}
        found |= {index for index, line in lines.items() if _is_caption(line, event.language)}
        last = max(lines)
        if not event.sentences[min(lines)].position:
            short = []
        if (
            last in found
            and len(lines) <= CAPTION_SENTENCES
            and len(lines[last].split()) <= CREDIT_WORDS
        ):
            found.update(lines if len(lines) > 1 else short)
        short = list(lines) if len(" ".join(lines.values()).split()) <= 2 * CREDIT_WORDS else []
    return found


def _is_caption(line: str, language: str) -> bool:
    """A credit, or a word for a picture in closing brackets, before a colon or before a name."""
    if "/" in line and _CREDIT.search(line):
        return True
    picture = cue(language, "picture")
    if not picture.search(fold(line)):
        return False
    if (closing := _BRACKETS.search(line)) and picture.search(fold(closing[0])):
        return True
    tokens = _WORDS.findall(line)
    ending = len(tokens) - len(_WORDS.findall((_LAST_PHRASE.search(line) or ["", ""])[1]))
    return any(
        picture.search(fold(token))
        and (
            tokens[at + 1 : at + 2] in ([":"], ["："])
            or (ending <= at <= ending + 3 and any(t.istitle() for t in tokens[at + 1 : at + 4]))
        )
        for at, token in enumerate(tokens)
    )
