"""Is this sentence fit to quote?

Other packages ask only through the names below, so the rules behind them can be replaced.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache

from polysum.analysis.overlap import overlap_of
from polysum.analysis.quotability.form import Form
from polysum.analysis.quotability.furniture import is_furniture, text_start, without_furniture
from polysum.analysis.quotability.headlines import states_news
from polysum.analysis.quotability.kinds import is_news, kinds_of
from polysum.analysis.quotability.off_topic import off_topic
from polysum.analysis.quotability.translations import pooled_forms
from polysum.core.records import Article, Event, Translation
from polysum.core.task import Budget

__all__ = [
    "Form",
    "Quotability",
    "is_furniture",
    "is_news",
    "states_news",
    "text_start",
    "without_furniture",
]


class Quotability:
    """Each answer has an entry for every sentence of the event, in its order."""

    def __init__(
        self, event: Event, query: str = "", translations: Iterable[Translation] = ()
    ) -> None:
        self._event, self._query = event, query
        self.forms = pooled_forms(event, translations)

    @property
    def is_junk(self) -> list[bool]:
        """It is a caption, a credit or promotion, or is off topic and has no word of the query."""
        return _junk(self._event, self._query)

    @cached_property
    def is_prose(self) -> list[bool]:
        """It is a whole sentence of the news itself."""
        pairs = zip(self.is_junk, self.forms, strict=True)
        return [not (is_junk or form.fragment) for is_junk, form in pairs]

    def updates(self, known: Sequence[Article]) -> list[bool]:
        """It is fit for an update to a reader of `known`: it is no opinion and no mere colour."""
        from polysum.analysis.quotability.standalone import updates

        return updates(self._event, known, self.is_prose).tolist()

    def stands_alone(self, budget: Budget, corroborated: Collection[int] = ()) -> list[bool]:
        """It can be cited and read without its neighbours."""
        # It needs SciPy, for which a plain summary should not wait.
        from polysum.analysis.quotability.standalone import stands_alone

        return stands_alone(self._event, budget, corroborated).tolist()


@lru_cache(maxsize=4)
def _junk(event: Event, query: str) -> list[bool]:
    overlap = overlap_of(event)
    flags = kinds_of(event).is_no_news | off_topic(overlap, overlap.stems_of(query))
    return [False] * len(flags) if flags.all() else flags.tolist()
