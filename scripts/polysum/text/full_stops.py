"""Whether one full stop, or the like, ends a sentence."""

from collections.abc import Collection
from typing import NamedTuple

import regex

from polysum.text import abbreviations
from polysum.text.date_words import mark_words
from polysum.text.lexicon import stop_words
from polysum.text.tokens import UNSPACED, fold

# Languages that write "3rd" as "3.".
_DOTTED_ORDINALS = regex.compile("bs|cs|da|de|et|fi|fo|hr|hu|is|lv|nb|nn|no|pl|sk|sl|sr|tr")
# A German ordinal follows an article and perhaps an adjective, an owner, or another ordinal.
_GERMAN_ORDINAL = regex.compile(
    r"(?r)(?:\b(?i:[aiu]m|vom|zu[mr]|beim|[ai]ns|aufs|als|d(?:e[mnrs]|ie|as)|"
    r"(?:[mdsk]?ein|ihr|unser|dies|jed)(?:e[mnrs]?)?|deren|dessen)(?: \p{Ll}+en?)?"
    r"|\p{Lu}\w+s|[,(„\"/–-]|\d\. (?:und|oder|bis)) ?\d+$"
)
_GERMAN_COUNT = regex.compile(r"(?r)\b(?:auf|bei|es|nur|noch|Platz|Rang) \d+$")

# The last word of `didn't.` and of `1-0.` is whole, but that of `l'U.E.` is `U.E`.
_LAST_WORD = regex.compile(
    rf"""(?r)(?:[[\w.]--[{UNSPACED}]]|(?<=\w)['’"“:/-](?!\p{{Lu}}))*$""", regex.VERSION1
)
_NEXT_WORD = regex.compile(r"^\W*+(\w*)")
_JOINER = regex.compile("[.'’]")
_INVISIBLE = regex.compile(r"\p{Cf}")
_RUNS_ON = regex.compile(r" ?[,;:،、，。)\]]|\.(?!\.)|-\p{L}+\.")
_INITIALS = regex.compile(r"(?:\p{L}\p{M}*\p{L}?\p{M}*\.)+\p{L}\p{M}*\p{L}?\p{M}*|\p{L}")
# These are whole words of one letter or one Korean syllable, and no initials.
_SHORT_WORD = regex.compile(r"[\p{Hangul}àèéåöøőýÝя]")
_AFTER_NUMBER = regex.compile(r"(?r)\d ?(?:\w+\.? )?[\w/]+$")
_NUMBERING = regex.compile(r"\d{1,3}(?:\.\d{1,2})*|[IVX]+")
_ADDRESS = regex.compile(
    r"[/@=_]|\w\.\w+\.\w|\.(?:com|org|net|tv|ru|ai|io|कॉम|كوم)\b", regex.IGNORECASE
)
# After such a word, even an acronym or a lone capital opens a sentence, as in `attacked.UN staff`.
_PLAIN_END = regex.compile(r"""(?r)(?:\p{Ll}{3}|\d{3})[”’"»)]?$""")
_UNSPACED = regex.compile(f"[{UNSPACED}]")
_NO_CAPITALS = regex.compile(rf"[{UNSPACED}\p{{Georgian}}]")
_HANDLE = regex.compile(r" [@#]\w")
_WIDE_POINT = regex.compile(r"\d\d|[A-Za-zＡ-Ｚａ-ｚ]{2}")
# These languages have a stop of their own, so a dot after `4.2` is the number's.
_OWN_STOP = regex.compile("am|as|bn|hi|hy|ne|or|pa|ur")
_SECTION = regex.compile(r"\d+(?:\.\d+)+")
# One syllable of a Dravidian script is an initial or a title, never a last word.
_SYLLABLE = regex.compile(r"[\p{Tamil}\p{Telugu}\p{Kannada}\p{Malayalam}]\p{M}*")
_KOREAN_DATE = regex.compile(r"\d{4}(?:\. ?\d\d?){0,2}$")
_KOREAN_END = regex.compile(r"\p{Hangul}[다요까죠][.!?]+\p{Hangul}")
_SAYS = "[说說道问問称稱]|表示|指出|[强強][调調]|[补補]充|介[绍紹]|透露|回[应應]|解[释釋]|[记記]者"
# What follows the quotation in `"Why?" Ann asked.`, `“好。”他说。` and `「はい。」と答えた。`.
_SPEAKER = regex.compile(
    rf" ?(?:[[\w ]--[{UNSPACED}]]{{1,25}}[.।]|\w{{1,25}}(?:{_SAYS})。|[とっ](?!ころ|ても))",
    regex.VERSION1,
)
_SIGNATURE = regex.compile(r" ?[-–—][^.!?]{1,25}\.?")


class Stop(NamedTuple):
    """Marks that may end a sentence, the quotation marks or brackets that follow, and context."""

    before: str
    marks: str
    closers: str
    after: str
    # The paragraph's words that have no capital.
    small_words: Collection[str] = ()

    @property
    def last_word(self) -> str:
        return _LAST_WORD.findall(_INVISIBLE.sub("", self.before))[0].lstrip(".")

    @property
    def next_word(self) -> str:
        return _NEXT_WORD.findall(self.after)[0]


def ends_sentence(stop: Stop, language: str, is_cased: bool) -> bool:
    """`is_cased` is false for text without capitals, where a small letter tells nothing."""
    if _RUNS_ON.match(stop.after) or _names_speaker(stop):
        return False
    if stop.marks == "．":
        return not _WIDE_POINT.fullmatch(stop.before[-1:] + stop.after[:1])
    if stop.marks.strip(".!?;… "):
        # The stops of other scripts have no second use, but that of Urdu follows initials too.
        return stop.marks != "۔" or stop.last_word not in abbreviations.table()["ur"]
    if is_cased and starts_small(stop.next_word) and not _HANDLE.match(stop.after):
        return False
    if not stop.after.startswith(" ") and not _lacks_space(stop):
        return False
    if stop.closers:
        return True
    if stop.marks == ".":
        return _is_full_stop(stop, language)
    is_ellipsis = not stop.marks.strip(".… ")
    return _opens_sentence(stop, language) if is_ellipsis else stop.last_word != "Yahoo"


def starts_small(word: str) -> bool:
    """True of `then`, but not of `iPhone`, which may open a sentence."""
    return word[:1].islower() and word.islower() and not _NO_CAPITALS.search(word)


def _is_full_stop(stop: Stop, language: str) -> bool:
    last = stop.last_word
    word = _JOINER.split(last)[-1]
    known = abbreviations.table()["*"] | abbreviations.table().get(language, set())
    if {word, word[:1].lower() + word[1:]} & known or _NUMBERING.fullmatch(stop.before):
        return False
    if _SYLLABLE.fullmatch(word) or (_OWN_STOP.match(language) and _SECTION.fullmatch(last)):
        return False
    if language == "ko" and word.isdecimal() and _KOREAN_DATE.search(stop.before):
        return False
    if stop.next_word[:1].isdecimal() and word.lower() in abbreviations.table()["#"]:
        return False
    if _DOTTED_ORDINALS.match(language) and _NUMBERING.fullmatch(last):
        return _opens_sentence(stop, language) or _follows_a_count(stop, language)
    if _SHORT_WORD.fullmatch(last) and last != stop.before:
        return True
    is_unit_or_host = "." in last or _AFTER_NUMBER.search(stop.before) is not None
    if _INITIALS.fullmatch(last) or abbreviations.may_be_short(
        word, stop.next_word, language, is_unit_or_host
    ):
        return _opens_sentence(stop, language) or _is_no_name(stop)
    return True


def _follows_a_count(stop: Stop, language: str) -> bool:
    """A capital follows an ordinal in a name such as `2. Division`, and in any German noun."""
    number = int(stop.last_word) if stop.last_word.isdecimal() else 0
    if not stop.next_word.istitle():
        return False
    if language == "de":
        is_month = mark_words(stop.next_word, language)[0].kind == "M"
        least = 0 if _GERMAN_COUNT.search(stop.before) else 3
        return number > least and not (is_month or _GERMAN_ORDINAL.search(stop.before))
    return number > (31 if language == "tr" else 3)


def _is_no_name(stop: Stop) -> bool:
    """After a lone letter comes a word that the paragraph also has in small letters."""
    word = stop.next_word
    is_lone = "." not in stop.last_word and stop.before.rpartition(" ")[0][-1:].islower()
    return is_lone and len(word) > 1 and word.istitle() and word.lower() in stop.small_words


def _names_speaker(stop: Stop) -> bool:
    if not stop.closers:
        return False
    is_plain_end = stop.marks == "." and stop.next_word[:1].isupper()
    return bool(
        _SIGNATURE.fullmatch(stop.after) or (_SPEAKER.match(stop.after) and not is_plain_end)
    )


def _lacks_space(stop: Stop) -> bool:
    """Whether this is `came.Then`, and not `3.5`, `U.S`, `notes.txt` or a web address."""
    word = stop.next_word
    if _UNSPACED.match(word):
        return stop.marks != "." or not stop.before[-1:].isascii()
    if _KOREAN_END.fullmatch(stop.before[-2:] + stop.marks + stop.after[:1]):
        return True
    left, right = stop.before.rpartition(" ")[2], stop.after.partition(" ")[0]
    if len(left) < 2 or not word[:1].isalpha() or _ADDRESS.search(left + stop.marks + right):
        return False
    if word.lower() == word.upper():
        # Scripts without capitals spell out initials, as in `बी.बी.सी`: only length tells.
        return len(word) > 3 or len(left + word) > 7
    if word[0].isupper() and _PLAIN_END.search(left) and stop.after != right:
        return True
    return word.istitle() and (len(word) > 1 or not left.istitle())


def _opens_sentence(stop: Stop, language: str) -> bool:
    """A function word has a capital only where it opens a sentence, unless it is an initial."""
    word = stop.next_word
    is_initial = len(word) == 1 and stop.after.startswith(f" {word}.")
    return word.istitle() and not is_initial and fold(word) in stop_words(language)
