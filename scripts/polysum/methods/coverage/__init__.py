"""`coverage`: the default method. A pick's score is the weight of its concepts."""

from pathlib import Path

from polysum.methods import Pick, Task, Trained, Trainer, WithTranslations, method
from polysum.methods.coverage import selection, training
from polysum.methods.coverage.readability import LEANING_WORDS
from polysum.methods.coverage.weights import DEFAULT_WEIGHTS, load_weights


class CoverageSettings(Trained, WithTranslations):
    pass


TRAINER = Trainer(
    training.prepare, DEFAULT_WEIGHTS, lambda path, event: load_weights(path).has_seen(event)
)


@method(libraries=("highspy",), files=(LEANING_WORDS,), trainer=TRAINER)
def select(task: Task, settings: CoverageSettings) -> list[Pick]:
    """The readable sentences that cover the most learned weight."""
    return selection.select(task, load_weights(Path(settings.weights or DEFAULT_WEIGHTS)))
