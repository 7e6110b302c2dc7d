"""Fill the templates in workflow/report. A small run's parts go into the page, one at a time."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from polysum.core.errors import by_kind
from polysum.core.files import replacing, without_folders
from polysum.core.pages import joined, style_of, templates_in
from polysum.evaluation.settings import Scoring
from polysum.report.figures import alignment_figures, loss_curves, overview
from polysum.report.index import Index, read_index
from polysum.report.leaderboard import read_leaderboard
from polysum.report.parts import as_json, pack, read_packed
from polysum.report.stages import Stage, stage_cost, stage_warnings

# Past this many bytes of parts, the page loads them on demand.
MOST_IN_PAGE = 10_000_000


@dataclass(frozen=True)
class Run:
    name: str
    words: int
    # Every setting, as YAML.
    config: str
    # The folders of packed batches, which lie in one folder beside the page.
    batches: Sequence[Path]
    # The folder with the leaderboard's tables, if the run has any scores.
    results: Path | None
    scoring: Scoring
    # From a label to an autoencoder's folder.
    autoencoders: Mapping[str, Path] = field(default_factory=dict)
    stages: Sequence[Stage] = ()
    # Warnings given before any job ran.
    listing_warnings: Sequence[str] = ()
    has_own_budgets: bool = False
    # The files that could not be read, each with its reason.
    skipped: Sequence[str] = ()
    # The run's local files and folders, which warnings may name, and the page must not.
    paths: Sequence[str] = ()
    # For each system with a generator: its models, prompts and decoding settings.
    generators: Mapping[str, Mapping[str, object]] = field(default_factory=dict)


def write_report(path: Path, run: Run, single_file: bool = False) -> None:
    templates = templates_in("page")
    templates.filters["without_folders"] = without_folders(run.paths)
    batches = {folder: read_index(folder) for folder in run.batches}
    stream = templates.get_template("report.html").stream(
        _content(run, [*batches.values()]) | _parts(batches, single_file),
        style=style_of("styles"),
        script=joined("scripts/*.js"),
    )
    with replacing(path) as scratch:
        stream.dump(str(scratch), encoding="utf-8", errors="backslashreplace")


def remove_other_batches(batches: Sequence[Path]) -> None:
    """Their folder is passed on with the page, so it must hold no text of an earlier run."""
    for stale in {*batches[0].parent.glob("batch*")} - {*batches}:
        shutil.rmtree(stale)


def _content(run: Run, batches: Sequence[Index]) -> dict[str, object]:
    held = overview(batches)
    warnings = {
        "skipped files": list(run.skipped),
        "listing the events": list(run.listing_warnings),
    }
    warnings |= {stage.name: stage_warnings(stage) for stage in run.stages}
    systems = {each["name"] for each in held.systems}
    return {
        "name": run.name,
        "words": run.words,
        "has_own_budgets": run.has_own_budgets,
        "overview": held,
        "leaderboard": read_leaderboard(run.results, systems, run.scoring),
        "losses": [loss_curves(label, folder) for label, folder in run.autoencoders.items()],
        "pairs": alignment_figures(batches),
        "warnings": {stage: _rare_first(found) for stage, found in warnings.items() if found},
        "costs": [stage_cost(stage) for stage in run.stages if stage.benchmarks],
        "config": run.config,
        "generators": run.generators,
    }


def _rare_first(warnings: Sequence[str]) -> list[str]:
    """The page cuts a long list short, which must not hide a warning of another kind."""
    return [message for alike in sorted(by_kind(warnings), key=len) for message, _ in alike]


def _parts(batches: Mapping[Path, Index], single_file: bool) -> dict[str, object]:
    files = {
        f"{folder.name}/{part}": folder / f"{part}.js"
        for folder, index in batches.items()
        for part in index.parts
    }
    is_whole = single_file or sum(path.stat().st_size for path in files.values()) <= MOST_IN_PAGE
    catalog = [
        {
            "name": folder.name,
            "events": own.events,
            "headlines": own.headlines,
            "scores": own.scores,
        }
        for folder, own in batches.items()
    ]
    return {
        "catalog": pack(as_json(catalog)),
        "parts": ((name, read_packed(path)) for name, path in files.items() if is_whole),
        "folder": None if is_whole else next(iter(batches)).parent.name,
    }
