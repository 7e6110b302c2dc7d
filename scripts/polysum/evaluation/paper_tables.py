"""The leaderboard as a paper prints it, in LaTeX or Markdown: a table for each language."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import cast

import pandas as pd
from anyascii import anyascii

from polysum.core.tables import Row
from polysum.evaluation.fairness import RAN_LONG
from polysum.evaluation.names import ROUGE_FAMILIES, expand_metrics, family_of
from polysum.evaluation.settings import Scoring
from polysum.text.escaping import as_markdown
from polysum.text.languages import language_code, language_name

SIGNIFICANT = 0.05
_GRAPHS = {"autosummeng": "AutoSummENG", "memog": "MeMoG", "npower": "NPowER"}
_PARTS = {"recall": "R", "precision": "P", "f": "F"}
_UNSET = re.compile("[^ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿČčŘřŠšŽž]")
_IN_LATEX = {mark: f"\\{mark}" for mark in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar\allowbreak{}",
    "[": "{[}",
    "*": "{*}",
}


@dataclass(frozen=True)
class _Style:
    text: Callable[[str], str]
    # Patterns for `%`.
    bold: str
    above: str
    below: str
    code: Callable[[str], str]
    # For a system that is over the budget, one that lacks summaries, and one with another note.
    marks: tuple[str, str, str]


@dataclass(frozen=True)
class _Table:
    title: str
    header: list[str]
    rows: list[list[str]]
    legend: str


def _as_latex(text: str) -> str:
    """pdfLaTeX knows only Latin letters with the usual accents."""
    plain = _UNSET.sub(lambda found: anyascii(found[0]), " ".join(text.split()))
    return "".join(_IN_LATEX.get(letter, letter) for letter in plain)


_LATEX = _Style(
    _as_latex,
    r"\textbf{%s}",
    r"\rlap{$^{%s}$}",
    r"\rlap{$_{%s}$}",
    lambda text: rf"\texttt{{{_as_latex(text)}}}",
    (r"\dag{}", r"\ddag{}", r"\S{}"),
)
_MARKDOWN = _Style(
    as_markdown, "**%s**", "<sup>%s</sup>", "<sub>%s</sub>", "`{}`".format, ("†", "‡", "§")
)


def latex(board: pd.DataFrame, comparisons: pd.DataFrame, settings: Scoring) -> str:
    """Floats that need no package, for `\\input`."""
    lines = []
    for table in _tables(board, comparisons, settings, _LATEX):
        header, *rows = (" & ".join(row) + r" \\" for row in (table.header, *table.rows))
        lines += [r"\begin{table*}", r"\centering\footnotesize\setlength{\tabcolsep}{4pt}"]
        lines += [rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}", r"\hline", header]
        lines += [r"\hline", *rows, r"\hline", r"\end{tabular}"]
        lines += [rf"\caption[{table.title}]{{{table.title}. {table.legend}}}", r"\end{table*}", ""]
    return "\n".join(lines)


def markdown(board: pd.DataFrame, comparisons: pd.DataFrame, settings: Scoring) -> str:
    lines = []
    for table in _tables(board, comparisons, settings, _MARKDOWN):
        rule = ["---", *["--:"] * (len(table.header) - 1)]
        rows = (f"| {' | '.join(row)} |" for row in (table.header, rule, *table.rows))
        lines += [f"## {table.title}", "", *rows, "", table.legend, ""]
    return "\n".join(lines)


def _tables(
    board: pd.DataFrame, comparisons: pd.DataFrame, settings: Scoring, style: _Style
) -> Iterator[_Table]:
    letters = dict(zip(settings.baselines, ascii_lowercase, strict=False))
    is_cut = bool(settings.truncate_words or settings.truncate_bytes)
    for language, scope in board.groupby("language", sort=False):
        cells = {(row["system"], row["metric"]): row for row in _rows(scope)}
        shown = [metric for metric in columns_of(settings) if metric in {key[1] for key in cells}]
        systems = {name: row for (name, metric), row in cells.items() if metric == shown[0]}
        fair = {name for name, row in systems.items() if _is_fair(row, is_cut)}
        is_clear = comparisons["language"].eq(language) & comparisons["p_holm"].lt(SIGNIFICANT)
        tests = defaultdict(list)
        for test in _rows(comparisons[is_clear]):
            tests[test["system"], test["metric"]].append(test)
        columns = [
            [style.text(name) + _flags([row], style) for name, row in systems.items()],
            [f"{row['length']:.0f}" if pd.notna(row["length"]) else "" for row in systems.values()],
        ]
        for metric in shown:
            values = {name: _shown(cells[name, metric]["mean"], metric) for name in systems}
            best = max((values[name] for name in fair), key=float, default="")
            columns.append(
                [
                    (style.bold % value if name in fair and value == best else value)
                    + _marks(tests[name, metric], letters, style)
                    for name, value in values.items()
                ]
            )
        name = f" in {language_name(code)}" if (code := language_code(str(language))) else ""
        yield _Table(
            f"Mean scores{' over all languages' if language == 'all' else name}",
            ["System", "Words", *map(_heading, shown)],
            [list(row) for row in zip(*columns, strict=True)],
            _legend(systems, letters, style),
        )


def _rows(frame: pd.DataFrame) -> list[Row]:
    return cast("list[Row]", frame.to_dict("records"))


def columns_of(settings: Scoring) -> list[str]:
    """Of each ROUGE its recall, or its F where references are chosen by that."""
    if settings.table:
        return list(dict.fromkeys(m for name in settings.table for m in expand_metrics([name])))
    part, computed = "f" if settings.multi_reference == "best-f" else "recall", []
    for name in settings.metrics:
        computed.append(f"{name}_{part}" if name in ROUGE_FAMILIES else name)
    return list(dict.fromkeys(computed))


def _heading(metric: str) -> str:
    family, _, part = metric.partition("_")
    return _GRAPHS.get(family) or f"R-{family.removeprefix('rouge')} ({_PARTS[part]})"


def _shown(value: float, metric: str) -> str:
    return f"{100 * value:.2f}" if family_of(metric) in ROUGE_FAMILIES else f"{value:.3f}"


def _marks(tests: Sequence[Row], letters: dict[str, str], style: _Style) -> str:
    higher, lower = (
        "".join(
            letters.get(test["baseline"], "") for test in tests if test["difference"] * sign > 0
        )
        for sign in (1, -1)
    )
    return (higher and style.above % higher) + (lower and style.below % lower)


def _saw_references(system: Row) -> bool:
    return "references" in system["note"] or "not held out" in system["note"]


def _is_fair(system: Row, is_cut: bool) -> bool:
    """A system that read the references, lacks events or ran long has not won."""
    is_long = (system["over_budget"] and not is_cut) or RAN_LONG in system["note"]
    return system["comparable"] and not is_long and not _saw_references(system)


def _flags(systems: Collection[Row], style: _Style) -> str:
    found = (
        any(own["over_budget"] or RAN_LONG in own["note"] for own in systems),
        not all(own["comparable"] for own in systems),
        any(map(_saw_references, systems)),
    )
    return "".join(mark for mark, is_so in zip(style.marks, found, strict=True) if is_so)


def _legend(systems: Mapping[str, Row], letters: dict[str, str], style: _Style) -> str:
    events = max(own["events"] for own in systems.values())
    parts = [f"Events: {events:,}. ROUGE is in percent. The best fair score is bold."]
    if named := [f"{letter}: {style.text(n)}" for n, letter in letters.items() if n in systems]:
        parts.append(
            f"A raised letter marks a score above that baseline's ({', '.join(named)}), and a "
            f"lowered one below, at p under {SIGNIFICANT} in a paired randomization test with "
            "Holm's correction."
        )
    meanings = "Over the budget or far too long", "Lacks some summaries", "Saw the references"
    used = _flags(systems.values(), style)
    parts += [
        f"{mark}{meaning}."
        for mark, meaning in zip(style.marks, meanings, strict=True)
        if mark in used
    ]
    signatures = map(style.code, dict.fromkeys(own["signature"] for own in systems.values()))
    return " ".join([*parts, f"Signature: {', '.join(signatures)}"])
