"""Fill the templates in workflow/report, and write the page batch by batch."""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import yaml

from polysum.files import replacing
from polysum.home import ROOT
from polysum.report.alignment import alignment_figures
from polysum.report.batches import Batch
from polysum.report.events import packed_events
from polysum.report.leaderboard import read_leaderboard
from polysum.report.losses import loss_curves
from polysum.report.overview import overview
from polysum.report.stages import Stage, stage_cost, stage_warnings
from polysum.version import __version__

_SOURCES = ROOT / "workflow/report"
_URL_LOGIN = re.compile(r"(?<=://)[^/\s]+@")


@dataclass(frozen=True)
class Run:
    settings: Mapping[str, Any]
    batches: Sequence[Batch]
    leaderboard: Path
    # From a label to an autoencoder's folder.
    autoencoders: Mapping[str, Path] = field(default_factory=dict)
    stages: Sequence[Stage] = ()
    # Warnings given before any job ran.
    listing_warnings: Sequence[str] = ()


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


def _content(run: Run) -> dict[str, Any]:
    held = overview(run.batches)
    warnings = {"listing the events": list(run.listing_warnings)}
    warnings |= {stage.name: stage_warnings(stage) for stage in run.stages}
    words = run.settings["words"]
    return {
        "name": Path(run.settings["results"]).resolve().name,
        "version": __version__,
        "words": words,
        "overview": held,
        "leaderboard": read_leaderboard(run.leaderboard, {each["name"] for each in held.systems}),
        "events": (event for batch in run.batches for event in packed_events(batch, words)),
        "losses": [loss_curves(label, folder) for label, folder in run.autoencoders.items()],
        "pairs": alignment_figures(path for batch in run.batches for path in batch.links),
        "warnings": {stage: found for stage, found in warnings.items() if found},
        "costs": [stage_cost(stage) for stage in run.stages if stage.benchmarks],
        "config": yaml.safe_dump(dict(run.settings), allow_unicode=True, sort_keys=False),
    }


def _joined(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(_SOURCES.glob(pattern)))


def _sha256(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
