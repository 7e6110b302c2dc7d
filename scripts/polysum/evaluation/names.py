"""The names of the metrics and of their settings, and the signature that records a choice."""

from collections.abc import Collection, Iterable, Sequence

from polysum import __version__
from polysum.core.errors import PolysumError

TOKEN_RULES = ("unicode", "perl")
GRAPH_VARIANTS = ("standard", "multiling2015", "multiling2011")

ROUGE_FAMILIES = {
    family: (f"{family}_recall", f"{family}_precision", f"{family}_f")
    for family in ("rouge1", "rouge2", "rougeSU4", "rougeL")
}
ROUGE_METRICS = tuple(name for names in ROUGE_FAMILIES.values() for name in names)
GRAPH_METRICS = ("autosummeng", "memog", "npower")
METRICS = ROUGE_METRICS + GRAPH_METRICS


def check_choice(kind: str, name: str, choices: Collection[str]) -> None:
    if name not in choices:
        raise PolysumError(f"Unknown {kind} {name!r}. Choose from: {', '.join(choices)}.")


def expand_metrics(metrics: Sequence[str] | None) -> tuple[str, ...]:
    """The metrics asked for, in the order of `METRICS`. A ROUGE family stands for its three."""
    if metrics is None:
        return METRICS
    if isinstance(metrics, str) or not metrics:
        raise PolysumError(f"Metrics must be a list of one name or more, not {metrics!r}.")
    for name in metrics:
        check_choice("metric", name, (*ROUGE_FAMILIES, *METRICS))
    asked = {member for name in metrics for member in ROUGE_FAMILIES.get(name, (name,))}
    return tuple(name for name in METRICS if name in asked)


def signature(tokens: str, graphs: str, reference_counts: Iterable[int]) -> str:
    """What two scores must share to be compared. `reference_counts` has a number an event."""
    counts = set(reference_counts) or {0}
    references = counts.pop() if len(counts) == 1 else "var"
    return f"polysum:{__version__}|tokens:{tokens}|graphs:{graphs}|references:{references}"
