"""Translates sentences one by one, and refuses a translation that is evidently wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from polysum.analysis.relations import Statement
from polysum.methods.generate.prompts import TRANSLATING, translation_prompt
from polysum.methods.generate.settings import Writing
from polysum.models.generator import Generator, GeneratorError, Reply, ReplyError, Request
from polysum.text.controls import printable
from polysum.text.detection import are_alike, detect_language
from polysum.text.tokens import tokenize

# In bytes, a translation is at most this many times as long or as short as its original.
MOST_STRETCH = 4
# The limit on a reply's tokens is a multiple of this, so that many requests can share a batch.
TOKEN_STEP = 256


class Original(NamedTuple):
    text: str
    language: str


@dataclass(frozen=True)
class Translator:
    settings: Writing
    generator: Generator

    def translate(
        self, originals: Sequence[Original], language: str, seed: int = 0
    ) -> list[str | GeneratorError]:
        """A translation that is refused is a `ReplyError`."""
        requests = [self.request(own, language, seed) for own in originals]
        replies = self.generator.replies(requests, "Translating")
        return [
            self._accepted(own, reply, language) if isinstance(reply, Reply) else reply
            for own, reply in zip(originals, replies, strict=True)
        ]

    def request(self, original: Original, language: str, seed: int = 0) -> Request:
        template = self.settings.translation_prompt or TRANSLATING[self.generator.backend.style]
        most = TOKEN_STEP * (1 + len(original.text.encode()) // TOKEN_STEP)
        prompt = translation_prompt(template, *original, language)
        return Request(prompt, self.settings.max_tokens or most, seed=seed)

    def _accepted(self, original: Original, reply: Reply, language: str) -> str | ReplyError:
        text = " ".join(printable(reply.text).split())
        fault = fault_of(original, text, language)
        return ReplyError(f"{self.settings.generator}: {fault}.") if fault else text


def fault_of(original: Original, text: str, language: str) -> str | None:
    was, now = Statement(*original).wording, Statement(text, language).wording
    # The word for one is not read as a number, since it is so often an article.
    if (was.numbers ^ now.numbers) - {1}:
        return "a translation's figures differ from the original's"
    if any(was.tolls[kind] != now.tolls[kind] for kind in was.tolls.keys() & now.tolls.keys()):
        return "a translation's figures count other things than the original's"
    found = detect_language(text)
    if tokenize(text) == tokenize(original.text) or (found and not are_alike(found, language)):
        return "a translation is not in the language that was asked for"
    shorter, longer = sorted(len(own.encode()) for own in (original.text, text))
    if longer > MOST_STRETCH * shorter:
        return "a translation is far longer or shorter than its original"
    return None


def failure_among(faults: Sequence[GeneratorError]) -> GeneratorError | None:
    """The first that is the generator's own failure, and not just one refused translation."""
    return next((own for own in faults if not isinstance(own, ReplyError)), None)


def causes_of(faults: Sequence[GeneratorError]) -> str:
    return " ".join(dict.fromkeys(map(str, faults)))


def refused_note(refusals: Sequence[GeneratorError], asked: int) -> str:
    return f"Refused {len(refusals):,} of {asked:,} translations. {causes_of(refusals)}"
