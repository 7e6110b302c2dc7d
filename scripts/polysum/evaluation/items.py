"""What a metric gets for each summary."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from polysum.core.records import Event
from polysum.evaluation.options import Options

if TYPE_CHECKING:
    from polysum.evaluation.preparation import Prepared
    from polysum.models.hub import Pretrained

T = TypeVar("T")


@dataclass(frozen=True)
class Item:
    """A summary, with as much of its event as the metric has declared that it needs."""

    options: Options
    # These also give a text's `tokens`, as the options have ROUGE count them.
    prepared: "Prepared"
    prepared_references: "tuple[Prepared, ...]"
    sources: Event | None
    model: "Pretrained | None"
    _kept: dict[Hashable, Any]

    @property
    def summary(self) -> str:
        """After any truncation, like the references."""
        return self.prepared.text

    @property
    def references(self) -> list[str]:
        return [reference.text for reference in self.prepared_references]

    @property
    def language(self) -> str | None:
        return self.options.language or (self.sources.language if self.sources else None)

    def once(self, make: Callable[["Item"], T]) -> T:
        """The result of `make(item)`, which is called once for all summaries of one event."""
        if make not in self._kept:
            self._kept[make] = make(self)
        return self._kept[make]
