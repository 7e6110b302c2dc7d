"""`coverage`: the default method. A sentence's score is the weight of its concepts."""

from pathlib import Path

from pydantic import Field

from polysum.analysis.relations import Judge
from polysum.methods import (
    Focused,
    Judged,
    Summary,
    Task,
    Trained,
    Trainer,
    WithTranslations,
    method,
)
from polysum.methods.coverage import selection
from polysum.methods.coverage.fitting import training
from polysum.methods.coverage.model.familiarity import KNOWN_WEIGHTS
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from polysum.models.entailment import entailment_model
from polysum.paths import RESOURCES


class CoverageSettings(Focused, Judged, Trained, WithTranslations):
    trim: bool = Field(False, description="Cut datelines and asides, and mark each cut.")


TRAINER = Trainer(
    training.prepare, DEFAULT_WEIGHTS, lambda path, event: load_weights(path).has_seen(event)
)


@method(
    version=16,
    libraries=("dateparser", "highspy", "lightgbm", "unicode-rbnf"),
    files=(RESOURCES / "analysis", KNOWN_WEIGHTS),
    trainer=TRAINER,
)
def select(task: Task, settings: CoverageSettings) -> Summary:
    """The current, readable sentences that cover the most learned weight."""
    model = load_weights(Path(settings.weights or DEFAULT_WEIGHTS))
    return selection.select(
        task, model, settings.trim, Judge(entailment_model(settings.entailment))
    )
