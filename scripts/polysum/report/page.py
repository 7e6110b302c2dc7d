"""Fill the templates in workflow/report, and write the page batch by batch."""

import base64
import hashlib
import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import jinja2
import pandas as pd

from polysum import __version__
from polysum.core.files import replacing
from polysum.core.paths import ROOT
from polysum.core.tables import Row
from polysum.report.events import Batch, packed_events
from polysum.report.figures import alignment_figures, loss_curves, overview
from polysum.report.stages import Stage, stage_cost, stage_warnings

_SOURCES = ROOT / "workflow/report"
_URL_LOGIN = re.compile(r"(?<=://)[^/\s]+@")


@dataclass(frozen=True)
class Run:
    name: str
    words: int
    # Every setting, as YAML.
    config: str
    batches: Sequence[Batch]
    leaderboard: Path
    # From a label to an autoencoder's folder.
    autoencoders: Mapping[str, Path] = field(default_factory=dict)
    stages: Sequence[Stage] = ()
    # Warnings given before any job ran.
    listing_warnings: Sequence[str] = ()
    has_own_budgets: bool = False
    # The files that could not be read, each with its reason.
    skipped: Sequence[str] = ()


def write_report(path: Path, run: Run) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_SOURCES / "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["sha256"] = _sha256
    templates.filters["without_logins"] = lambda text: _URL_LOGIN.sub("…@", text)
    stream = templates.get_template("report.html").stream(
        _content(run), style=_joined("styles/*.css"), script=_joined("scripts/*.js")
    )
    with replacing(path) as scratch:
        stream.dump(str(scratch), encoding="utf-8", errors="backslashreplace")


def _content(run: Run) -> dict[str, object]:
    held = overview(run.batches)
    warnings = {
        "skipped files": list(run.skipped),
        "listing the events": list(run.listing_warnings),
    }
    warnings |= {stage.name: stage_warnings(stage) for stage in run.stages}
    return {
        "name": run.name,
        "version": __version__,
        "words": run.words,
        "has_own_budgets": run.has_own_budgets,
        "overview": held,
        "leaderboard": read_leaderboard(run.leaderboard, {each["name"] for each in held.systems}),
        "events": (event for batch in run.batches for event in packed_events(batch, run.words)),
        "losses": [loss_curves(label, folder) for label, folder in run.autoencoders.items()],
        "pairs": alignment_figures(path for batch in run.batches for path in batch.links),
        "warnings": {stage: found for stage, found in warnings.items() if found},
        "costs": [stage_cost(stage) for stage in run.stages if stage.benchmarks],
        "config": run.config,
    }


def _joined(pattern: str) -> str:
    paths = sorted(_SOURCES.glob(pattern), key=lambda path: (path.stem != "theme", path))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _sha256(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


_NAMES = ["system", "baseline"]


def read_leaderboard(path: Path, systems: Collection[str]) -> list[Row]:
    # Only an empty cell is missing: a system may be named `NA`, `null` or `2015`.
    frame = pd.read_csv(
        path, sep="\t", dtype=dict.fromkeys(_NAMES, str), keep_default_na=False, na_values=[""]
    )
    rows: list[Row] = json.loads(frame.to_json(orient="records"))
    for row in rows:
        for column in _NAMES:
            # The table guards a name such as `=best` from spreadsheets with an apostrophe.
            if row[column] and row[column] not in systems:
                row[column] = row[column].removeprefix("'")
    return rows
