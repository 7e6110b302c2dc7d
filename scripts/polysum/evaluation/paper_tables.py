"""The leaderboard as a paper prints it, in LaTeX or Markdown: by language, or by metric."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase
from typing import cast

import pandas as pd
from anyascii import anyascii

from polysum.core.tables import ALL_LANGUAGES, Row
from polysum.evaluation.fairness import RAN_LONG
from polysum.evaluation.interface import Value
from polysum.evaluation.power import SIGNIFICANT, too_few_events
from polysum.evaluation.settings import Scoring
from polysum.text.escaping import as_markdown
from polysum.text.languages import language_code, language_name

# More columns than this would run off the page.
_LANGUAGES_A_TABLE = 8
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
    spread: str
    interval: str
    code: Callable[[str], str]
    # For a system that is over the budget, one that lacks summaries, and one with another note.
    marks: tuple[str, str, str]
    # After the heading of a metric whose lower values are better.
    lower: str


@dataclass(frozen=True)
class _Table:
    title: str
    label: str
    header: list[str]
    rows: list[list[str]]
    legend: str


@dataclass(frozen=True)
class _Scope:
    """One language, or all of them together."""

    language: str
    # A row of the leaderboard for each system, with the best first.
    systems: dict[str, Row]
    # By system and metric: the row, and its mean as printed, with its marks.
    rows: dict[tuple[str, str], Row]
    cells: dict[tuple[str, str], str]
    too_few: str

    @property
    def name(self) -> str:
        return language_name(code) if (code := language_code(self.language)) else ""


def _as_latex(text: str) -> str:
    """pdfLaTeX knows only Latin letters with the usual accents."""
    plain = _UNSET.sub(lambda found: anyascii(found[0]), " ".join(text.split()))
    return "".join(_IN_LATEX.get(letter, letter) for letter in plain)


_LATEX = _Style(
    _as_latex,
    r"\textbf{%s}",
    r"\rlap{$^{%s}$}",
    r"\rlap{$_{%s}$}",
    r"{\tiny$\pm$%s}",
    r"{\tiny[%s]}",
    lambda text: rf"\texttt{{{_as_latex(text)}}}",
    (r"\dag{}", r"\ddag{}", r"\S{}"),
    r" $\downarrow$",
)
_MARKDOWN = _Style(
    as_markdown,
    "**%s**",
    "<sup>%s</sup>",
    "<sub>%s</sub>",
    " ±%s",
    "[%s]",
    "`{}`".format,
    ("†", "‡", "§"),
    " ↓",
)


def latex(
    board: pd.DataFrame, comparisons: pd.DataFrame, settings: Scoring, by_language: bool = False
) -> str:
    """Floats that need no package, for `\\input`."""
    lines = []
    for table in _tables(board, comparisons, settings, _LATEX, by_language):
        header, *rows = (" & ".join(row) + r" \\" for row in (table.header, *table.rows))
        lines += [r"\begin{table*}", r"\centering\footnotesize\setlength{\tabcolsep}{4pt}"]
        lines += [rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}", r"\hline", header]
        lines += [r"\hline", *rows, r"\hline", r"\end{tabular}"]
        lines += [rf"\caption[{table.title}]{{{table.title}. {table.legend}}}"]
        lines += [rf"\label{{tab:{anyascii(table.label).replace('_', '-')}}}", r"\end{table*}", ""]
    return "\n".join(lines)


def markdown(
    board: pd.DataFrame, comparisons: pd.DataFrame, settings: Scoring, by_language: bool = False
) -> str:
    lines = []
    for table in _tables(board, comparisons, settings, _MARKDOWN, by_language):
        rule = ["---", *["--:"] * (len(table.header) - 1)]
        rows = (f"| {' | '.join(row)} |" for row in (table.header, rule, *table.rows))
        lines += [f"## {table.title}", "", *rows, "", table.legend, ""]
    return "\n".join(lines)


def _tables(
    board: pd.DataFrame,
    comparisons: pd.DataFrame,
    settings: Scoring,
    style: _Style,
    by_language: bool,
) -> Iterator[_Table]:
    known, present = settings.common.values, {*board["metric"]}
    values = [known[metric] for metric in columns_of(settings) if metric in present]
    letters = dict(zip(settings.baselines, ascii_lowercase, strict=False))
    scopes = [
        _scope(str(language), rows, comparisons, values, letters, settings, style)
        for language, rows in board[board["events"] > 0].groupby("language", sort=False)
    ]
    missing = _missing(board, style)
    if by_language:
        for value, start in product(values, range(0, len(scopes), _LANGUAGES_A_TABLE)):
            yield _of_languages(scopes, start, value, letters, missing, style)
    else:
        yield from (_of_metrics(scope, values, letters, missing, style) for scope in scopes)


def _scope(
    language: str,
    board: pd.DataFrame,
    comparisons: pd.DataFrame,
    values: Sequence[Value],
    letters: dict[str, str],
    settings: Scoring,
    style: _Style,
) -> _Scope:
    rows = {(row["system"], row["metric"]): row for row in _rows(board)}
    systems = {name: row for (name, metric), row in rows.items() if metric == values[0].name}
    is_cut = bool(settings.truncate_words or settings.truncate_bytes)
    fair = {name for name, row in systems.items() if _is_fair(row, is_cut)}
    is_clear = comparisons["language"].eq(language) & comparisons["p_holm"].lt(SIGNIFICANT)
    tests, cells = defaultdict(list), {}
    for test in _rows(comparisons[is_clear]):
        tests[test["system"], test["metric"]].append(test)
    for value in values:
        means = {name: _shown(rows[name, value.name]["mean"], value) for name in systems}
        best = _best([means[name] for name in fair], value)
        for name, mean in means.items():
            cells[name, value.name] = (
                (style.bold % mean if name in fair and mean == best else mean)
                + _spread(rows[name, value.name], value, style)
                + _marks(tests[name, value.name], letters, style)
            )
    return _Scope(language, systems, rows, cells, too_few_events(board, comparisons, language))


def _of_metrics(
    scope: _Scope, values: Sequence[Value], letters: dict[str, str], missing: str, style: _Style
) -> _Table:
    """One language's table, with a column for each metric."""
    rows = [
        [
            style.text(name) + _flags([row], style),
            f"{row['length']:.0f}" if pd.notna(row["length"]) else "",
            *(scope.cells[name, value.name] for value in values),
        ]
        for name, row in scope.systems.items()
    ]
    where = (
        " over all languages"
        if scope.language == ALL_LANGUAGES
        else scope.name and f" in {scope.name}"
    )
    notes = [f"There are {scope.too_few}"] if scope.too_few else []
    return _Table(
        style.text(f"Mean scores{where}"),
        f"scores-{scope.language}",
        ["System", "Words", *(_heading(value, style) for value in values)],
        rows,
        missing + _legend([*scope.systems.values()], letters, style, notes, values),
    )


def _of_languages(
    every: Sequence[_Scope],
    start: int,
    value: Value,
    letters: dict[str, str],
    missing: str,
    style: _Style,
) -> _Table:
    """One metric's table, with a column for each language and an interval under each mean."""
    scopes, rows = every[start : start + _LANGUAGES_A_TABLE], list[list[str]]()
    # The last scope is that of all languages, so it has every system, with the best first.
    for name in (name for name, metric in every[-1].rows if metric == value.name):
        means, intervals = [style.text(name)], [""]
        for scope in scopes:
            row = scope.rows.get((name, value.name))
            means.append(_flags([row], style) + scope.cells[name, value.name] if row else "--")
            ends = [_shown(row[end], value) for end in ("low", "high")] if row else []
            intervals.append(style.interval % ", ".join(ends) if row else "")
        rows += [means, intervals]
    names = [own.name or ("All" if own.language == ALL_LANGUAGES else "Mean") for own in scopes]
    notes = ["Under each mean is its 95% bootstrap interval."]
    if few := [name for name, scope in zip(names, scopes, strict=True) if scope.too_few]:
        notes.append(f"Too few events for any significant difference: {', '.join(few)}.")
    shown = [row for own in scopes for (_, metric), row in own.rows.items() if metric == value.name]
    return _Table(
        style.text(f"{value.title} by language"),
        f"languages-{value.name}{f'-{start // _LANGUAGES_A_TABLE + 1}' if start else ''}",
        ["System", *map(style.text, names)],
        rows,
        missing + _legend(shown, letters, style, [*map(style.text, notes)], [value]),
    )


def _missing(board: pd.DataFrame, style: _Style) -> str:
    """A sentence for each system that could not run."""
    notes = {
        row["system"]: row["note"].replace("`", "") for row in _rows(board) if not row["events"]
    }
    return "".join(style.text(f"{name} is {note}") + " " for name, note in notes.items())


def _rows(frame: pd.DataFrame) -> list[Row]:
    return cast("list[Row]", frame.to_dict("records"))


def columns_of(settings: Scoring) -> list[str]:
    """Of each ROUGE its recall, or its F where references are chosen by that; of BERTScore, F."""
    shown = []
    for name in settings.table or settings.metrics:
        is_recall = name.startswith("rouge") and settings.multi_reference != "best-f"
        usual, members = f"{name}_{'recall' if is_recall else 'f'}", settings.members(name)
        shown += [usual] if usual in members and not settings.table else members
    return list(dict.fromkeys(shown))


def _heading(value: Value, style: _Style) -> str:
    return style.text(value.heading) + style.lower * (value.better == "lower")


def _shown(number: float, value: Value) -> str:
    return f"{100 * number:.2f}" if value.percent else f"{number:.3f}"


def _best(shown: Sequence[str], value: Value) -> str:
    ranked = shown if value.better != "neither" else []
    return max(ranked, key=lambda text: value.sign * float(text), default="")


def _units(values: Sequence[Value], style: _Style) -> str:
    """Which columns are in percent, and in which direction they are read."""
    names = dict.fromkeys(
        "ROUGE" if own.title.startswith("ROUGE") else own.title for own in values if own.percent
    )
    said = [style.text(f"In percent: {', '.join(names)}.")] if names else []
    if any(own.better == "lower" for own in values):
        said.append(f"{style.lower.strip()} Lower is better.")
    return "".join(f"{sentence} " for sentence in said)


def _spread(row: Row, value: Value, style: _Style) -> str:
    is_seeded = row.get("seeds", 1) > 1
    return style.spread % _shown(row["seed_sd"], value) if is_seeded else ""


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


def _legend(
    rows: Sequence[Row],
    letters: dict[str, str],
    style: _Style,
    notes: Sequence[str],
    values: Sequence[Value],
) -> str:
    systems, events = {own["system"] for own in rows}, defaultdict[str, int](int)
    for own in rows:
        events[own["language"]] = max(events[own["language"]], own["events"])
    counts = " to ".join(f"{n:,}" for n in sorted({min(events.values()), max(events.values())}))
    parts = [f"Events: {counts}. {_units(values, style)}The best fair score is bold."]
    if seeds := sorted({own.get("seeds", 1) for own in rows} - {1}):
        parts.append(
            f"A mean over seeds ({' or '.join(map(str, seeds))}) has their standard deviation "
            "after it, and its tests take them in."
        )
    if named := [f"{letter}: {style.text(n)}" for n, letter in letters.items() if n in systems]:
        parts.append(
            f"A raised letter marks a score above that baseline's ({', '.join(named)}), and a "
            f"lowered one below, at p under {SIGNIFICANT} in a paired randomization test with "
            "Holm's correction."
        )
    parts += notes
    meanings = "Over the budget or far too long", "Lacks some summaries", "Saw the references"
    used = _flags(rows, style)
    parts += [
        f"{mark}{meaning}."
        for mark, meaning in zip(style.marks, meanings, strict=True)
        if mark in used
    ]
    signatures = map(style.code, dict.fromkeys(own["signature"] for own in rows))
    return " ".join([*parts, f"Signature: {', '.join(signatures)}"])
