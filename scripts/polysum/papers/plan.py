"""The embeddings and systems that the target `papers` adds to a run."""

from polysum.core.errors import PolysumError
from polysum.embeddings.interface import ModelSettings
from polysum.embeddings.registry import model_settings
from polysum.methods.common.cosine import CosineSettings
from polysum.papers.design import LANGUAGES, MODELS, PREFIX, sweep_points
from polysum.pipeline.config import Papers
from polysum.pipeline.experiment import Experiment, System


def embeddings(papers: Papers) -> dict[str, ModelSettings]:
    chosen: dict[str, dict[str, object]] = {model: {"model": model} for model in MODELS}
    for model in "dm", "dbow":
        chosen[model]["max_sentences"] = papers.doc2vec_sentences
    for name, (model, dim) in sweep_points(papers.dimensions).items():
        chosen[name] = {"model": model, "dim": dim, "max_sentences": papers.sweep_sentences}
    return {
        f"{PREFIX}{name}": model_settings(papers.training | own, "papers.training", warn=False)
        for name, own in chosen.items()
    }


def runs(experiment: Experiment) -> dict[str, System]:
    """The 2015 runs. Asking for them checks that the run can reproduce the papers."""
    present = {"languages": experiment.listing.languages, "corpora": experiment.materials.corpora}
    for key, found in present.items():
        if missing := [code for code in LANGUAGES if code not in found]:
            raise PolysumError(f"config {key}: the target `papers` needs {', '.join(missing)}")
    events = experiment.config.papers.tuning_events
    experiment.check_events(events, "papers.tuning_events")
    shared = CosineSettings(embedding=f"{PREFIX}dbow", tune=events)
    own = {"a": {"select": "serial"}, "b": {"select": "pool", "fusion": "mean"}}
    own["c"] = {"select": "pool"}
    settings = {f"{PREFIX}MMS1{run}": shared.model_copy(update=keys) for run, keys in own.items()}
    return {name: System(name, each, LANGUAGES) for name, each in settings.items()}
