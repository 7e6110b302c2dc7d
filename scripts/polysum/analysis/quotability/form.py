"""The form of a sentence: whether it is a fragment, or depends on the sentence before it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import regex

from polysum.analysis.quotability.kinds import kinds_of
from polysum.analysis.terms import Terms, terms_of
from polysum.core.records import Event, Sentence
from polysum.text.marks import STOP, STOPLESS
from polysum.text.tokens import words

# Fewer words than this make a heading, a caption or a remark.
SHORTEST = 5
# A sentence below this share of the event's mean length leaves too much to its context.
TERSE = 0.5
# Fewer words than this outside the quotation marks cannot name a speaker.
ATTRIBUTION = 2
# A sentence off the subject that stands in this many articles is boilerplate.
BOILERPLATE_COPIES = 3
# The subject is this many of the commonest stems.
KEY_STEMS = 20

# A mark before a word's last letter belongs to a Hebrew acronym.
_QUOTE = regex.compile(r"""[“”„«»「」]|``|''|(?<!\p{Hebrew})"|"(?!\p{Hebrew}\b)""")
# A question needs its answer, and an ellipsis marks a text that was cut short.
_ENDS_OPEN = regex.compile(r"(?:[?؟？…]|\.\.)\W*$")
# A subheading that ends in initials, such as `U.S.`, only seems to end in a full stop.
_ENDS_IN_INITIALS = regex.compile(r"\p{Lu}\.\p{Lu}\.$")
_STARTS_BADLY = regex.compile(
    r"(?!\p{Georgian})\p{Ll}+\b(?!-)|[*•,;:.…\p{Pd}]|[(\[][^)\]]*[)\]]\W*$"
)
_DEBRIS = regex.compile(r"https?://|www\.|\w@\w|\.(?:svg|jpe?g|png|gif)\b|©|\|\s*\w", regex.I)


@dataclass(frozen=True)
class Form:
    # It is a piece of a sentence or of a quotation, a heading, a caption or boilerplate.
    fragment: bool
    # It is terse, refers to what stands before it, or is a quotation that names no speaker.
    context_dependent: bool
    # It holds a quotation. That is no fault, but the concept weights take it into account.
    quoting: bool


@lru_cache(maxsize=16)
def forms_of(event: Event) -> list[Form]:
    """The form of each of the event's sentences."""
    text = terms_of(event)
    sentences, language = text.event.sentences, text.event.language
    terse = TERSE * len(text.stem) / max(len(sentences), 1)
    copies = Counter(line for a in text.articles for line in {s.text for s in a.sentences})
    found = []
    flags = _off_subject(text), kinds_of(event).is_dependent.tolist()
    for sentence, length, (unquoted, quoting, cut), is_off_subject, refers_back in zip(
        sentences, text.length.tolist(), _speech(sentences), *flags, strict=True
    ):
        is_boilerplate = is_off_subject and copies[sentence.text] >= BOILERPLATE_COPIES
        fragment = (
            cut or is_boilerplate or length < SHORTEST or not _is_whole(sentence.text, language)
        )
        fragment |= length < terse and _ENDS_IN_INITIALS.search(sentence.text) is not None
        lacks_speaker = quoting and len(words(unquoted, language)) < ATTRIBUTION
        found.append(Form(fragment, refers_back or lacks_speaker or length < terse, quoting))
    return found


def _speech(sentences: Sequence[Sentence]) -> Iterator[tuple[str, bool, bool]]:
    """Each sentence's unquoted text, whether it quotes, and whether a quotation runs beyond it."""
    for _, paragraph in groupby(sentences, lambda s: (s.article, s.paragraph)):
        inside = False
        for sentence in paragraph:
            parts = _QUOTE.split(sentence.text)
            unpaired = len(parts) % 2 == 0
            yield " ".join(parts[inside::2]), inside or len(parts) > 1, inside or unpaired
            inside ^= unpaired


def _off_subject(text: Terms) -> list[bool]:
    """Sentences that hold none of the event's key stems."""
    lines = [sentence.text for sentence in text.event.sentences]
    contents = dict(zip(lines, text.contents, strict=True))
    counts = Counter(stem for stems in contents.values() for stem in sorted(stems))
    keys = {stem for stem, count in counts.most_common(KEY_STEMS) if count > 1}
    return [keys.isdisjoint(contents[line]) for line in lines]


def has_ending(text: str, language: str) -> bool:
    """It ends in a stop, and neither asks nor trails off."""
    has_stop = language in STOPLESS or STOP.search(text) is not None
    return has_stop and not _ENDS_OPEN.search(text[-10:])


def _is_whole(text: str, language: str) -> bool:
    return (
        has_ending(text, language)
        and text.count("(") == text.count(")")
        and not _STARTS_BADLY.match(text)
        and not _DEBRIS.search(text)
    )
