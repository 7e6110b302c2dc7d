"""Decides for each task whether a generator writes its summary, translates it, or is not needed."""

from collections.abc import Sequence

from polysum.analysis.relations import Judge
from polysum.core.summary import Summary
from polysum.core.task import Task
from polysum.methods.common.written import Quote
from polysum.methods.generate.across_languages import translated_summaries
from polysum.methods.generate.settings import Writing
from polysum.methods.generate.translator import Translator
from polysum.methods.generate.writer import Writer
from polysum.models.generator import Generator, GeneratorError


class Generation:
    """`quote` makes the extracts. Without a `judge`, written text is not checked."""

    def __init__(self, settings: Writing, quote: Quote, judge: Judge | None) -> None:
        generator = Generator(settings)
        self.translator = Translator(settings, generator)
        self._writer = Writer(settings, generator, quote, judge) if settings.write else None
        self._quote = quote

    def summaries(self, tasks: Sequence[Task]) -> list[Summary | GeneratorError]:
        """A fault stands in its summary's place, so that the caller can fall back or stop."""
        foreign = {at: task for at, task in enumerate(tasks) if self._translates(task)}
        native = {at: task for at, task in enumerate(tasks) if at not in foreign}
        translated = translated_summaries([*foreign.values()], self.translator, self._quote)
        others = [*native.values()]
        written = self._writer.write(others) if self._writer else map(self._quote, others)
        found = dict(zip([*foreign, *native], [*translated, *written], strict=True))
        return [found[at] for at in range(len(tasks))]

    def _translates(self, task: Task) -> bool:
        """Only an unchecked writer reads foreign articles, as the judge works in one language."""
        is_unchecked = self._writer is not None and self._writer.judge is None
        return bool(task.translations) and not is_unchecked
