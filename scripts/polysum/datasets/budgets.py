"""Events that have a budget of their own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import ceil
from statistics import fmean

from polysum.core.errors import PolysumError
from polysum.core.task import length_in_words
from polysum.datasets.documents import CatalogEntry, read_document

# By event and language, in words.
Budgets = dict[str, dict[str, int]]


def event_budgets(
    documents: Sequence[CatalogEntry], wanted: str | Mapping[str, int], from_data: bool = True
) -> Budgets:
    """`wanted` is `references`, for their mean length, or gives some events' budgets."""
    _check_one_size(documents)
    given = {own.event: own.budget for own in documents if own.budget and from_data}
    given |= {} if isinstance(wanted, str) else wanted
    found: Budgets = defaultdict(dict)
    lengths = defaultdict(list)
    for own in documents:
        if own.event in given:
            found[own.event][own.language] = given[own.event]
        if isinstance(wanted, str) and own.kind == "reference":
            with suppress(PolysumError):  # The job that reads references reports it.
                length = length_in_words(read_document(own), own.language)
                lengths[own.event, own.language].append(ceil(length))
    for (event, language), each in lengths.items():
        found[event][language] = max(round(fmean(each)), 1)
    return dict(found)


def _check_one_size(documents: Sequence[CatalogEntry]) -> None:
    first: dict[str, CatalogEntry] = {}
    for own in (own for own in documents if own.budget and own.kind == "reference"):
        if (other := first.setdefault(own.event, own)).budget != own.budget:
            raise PolysumError(
                f"{other.label} and {own.label} are references of {own.event} in {other.budget} "
                f"and in {own.budget} words. Give those of one size."
            )
