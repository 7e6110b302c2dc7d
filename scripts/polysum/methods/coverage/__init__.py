"""`coverage`: the default method. A pick's score is the weight of its concepts."""

from pathlib import Path

from pydantic import Field

from polysum.analysis.cues import CUES
from polysum.analysis.quotability.form import LEANING_WORDS
from polysum.methods import Focused, Pick, Task, Trained, Trainer, WithTranslations, method
from polysum.methods.coverage import selection
from polysum.methods.coverage.fitting import training
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from polysum.methods.coverage.trimming import trimmed


class CoverageSettings(Focused, Trained, WithTranslations):
    trim: bool = Field(False, description="Cut datelines and asides, and mark each cut.")


TRAINER = Trainer(
    training.prepare, DEFAULT_WEIGHTS, lambda path, event: load_weights(path).has_seen(event)
)


@method(
    version=8,
    libraries=("dateparser", "highspy", "lightgbm", "unicode-rbnf"),
    files=(CUES, LEANING_WORDS),
    trainer=TRAINER,
)
def select(task: Task, settings: CoverageSettings) -> list[Pick]:
    """The current, readable sentences that cover the most learned weight."""
    model = load_weights(Path(settings.weights or DEFAULT_WEIGHTS))
    return selection.select(trimmed(task) if settings.trim else task, model)
