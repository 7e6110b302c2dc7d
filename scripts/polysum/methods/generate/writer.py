"""Writes summaries from extracts. All the requests of a call go to the generator together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from polysum.analysis.relations import Judge
from polysum.core.records import Citation
from polysum.core.summary import Summary
from polysum.core.task import Task
from polysum.methods.common.written import Quote, checked_summary, split_reply, unchecked_summary
from polysum.methods.generate.prompts import WRITING, writing_prompt
from polysum.methods.generate.settings import Writing
from polysum.models.generator import Generator, GeneratorError, Reply, ReplyError, Request

# A word is one to two tokens in English, and up to six where a tokenizer lacks the script.
TOKENS_A_WORD = {"en": 3}
MOST_TOKENS_A_WORD = 6
SPARE_TOKENS = 200
# An extract that is over a model's context is chosen again, at this share of its length.
SHRINK = 0.85


@dataclass(frozen=True)
class Writer:
    settings: Writing
    generator: Generator
    quote: Quote
    # With None, a reply is not checked.
    judge: Judge | None

    def write(self, tasks: Sequence[Task]) -> list[Summary | GeneratorError]:
        requests = [self._request(task) for task in tasks]
        replies = iter(self.generator.replies([*filter(None, requests)], "Writing"))
        return [
            self._summary(task, next(replies)) if request else Summary(task.event.language, ())
            for task, request in zip(tasks, requests, strict=True)
        ]

    def _request(self, task: Task) -> Request | None:
        """None if there is nothing to write from."""
        own, backend = self.settings, self.generator.backend
        rate = TOKENS_A_WORD.get(task.event.language, MOST_TOKENS_A_WORD)
        most = own.max_tokens or rate * task.words + SPARE_TOKENS
        request, template = None, own.prompt or WRITING[backend.style]
        for passages in filter(None, self._material(task)):
            prompt = writing_prompt(template, task, passages)
            if backend.fits(request := Request(prompt, most, task.budget, task.seed)):
                break
        return request

    def _material(self, task: Task) -> Iterator[list[Citation]]:
        """What the generator may read: the first choice, and then ever shorter extracts."""
        parts = [task] if task.event.articles else task.in_other_languages()
        if self.settings.whole_articles:
            articles = (article for part in parts for article in part.event.articles)
            yield [article.cite(own) for article in articles for own in article.sentences]
            return
        factor = self.settings.extract / len(parts)
        while True:
            yield (found := [own for part in parts for own in self._extract(part, factor)])
            if not found or task.budget.limit * factor < 1:
                return
            factor *= SHRINK

    def _extract(self, task: Task, factor: float) -> list[Citation]:
        """In order of time, and with the text that the method gave, which may be trimmed."""
        budget = replace(task.budget, limit=max(int(task.budget.limit * factor), 1))
        chosen = self.quote(replace(task, budget=budget)).sentences
        passages = (replace(own.citations[0], quote=own.text) for own in chosen if own.citations)
        return sorted(passages, key=lambda own: task.event.indices[own.place])

    def _summary(self, task: Task, reply: Reply | GeneratorError) -> Summary | GeneratorError:
        if isinstance(reply, GeneratorError):
            return reply
        sentences = split_reply(reply.text, task.event.language)[: -1 if reply.is_cut else None]
        if not sentences:
            return ReplyError(f"{self.settings.generator}: its reply has no whole sentence.")
        if self.judge is None:
            return unchecked_summary(sentences, task)
        return checked_summary(sentences, task, self.judge, self.quote)
