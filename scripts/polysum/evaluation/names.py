"""The names of the metrics."""

from collections.abc import Collection, Sequence

from polysum.core.errors import PolysumError

_USUAL = "rouge1", "rouge2", "rougeSU4", "rougeL"
# These are computed only when asked for.
_OTHERS = "rouge3", "rouge4", "rougeLsum", "rougeLperl"
ROUGE_FAMILIES = {
    family: (f"{family}_recall", f"{family}_precision", f"{family}_f")
    for family in (*_USUAL, *_OTHERS)
}
ROUGE_METRICS = tuple(name for names in ROUGE_FAMILIES.values() for name in names)
GRAPH_METRICS = ("autosummeng", "memog", "npower")
DEFAULT_FAMILIES = (*_USUAL, *GRAPH_METRICS)
METRICS = tuple(
    name
    for family in (*DEFAULT_FAMILIES, *_OTHERS)
    for name in ROUGE_FAMILIES.get(family, [family])
)


def check_choice(kind: str, name: str, choices: Collection[str]) -> None:
    if name not in choices:
        raise PolysumError(f"Unknown {kind} {name!r}. Choose from: {', '.join(choices)}.")


def expand_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The metrics asked for, in the order of `METRICS`. A ROUGE family stands for its three."""
    if isinstance(metrics, str) or (metrics is not None and not metrics):
        raise PolysumError(f"Metrics must be a list of one name or more, not {metrics!r}.")
    for name in metrics or ():
        check_choice("metric", name, (*ROUGE_FAMILIES, *METRICS))
    names = metrics or DEFAULT_FAMILIES
    asked = {member for name in names for member in ROUGE_FAMILIES.get(name, (name,))}
    return tuple(name for name in METRICS if name in asked)


def family_of(metric: str) -> str:
    return metric.partition("_")[0]
