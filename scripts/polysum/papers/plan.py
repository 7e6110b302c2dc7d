"""The embeddings and systems that the target `papers` adds to a run.

A run of a model is named as a system's is, such as `cbow@seed=1`. With the config's own seed it is
plain `cbow`.
"""

from collections.abc import Iterable

from polysum.core.errors import PolysumError
from polysum.core.variants import split_seed, variant_name
from polysum.embeddings.interface import EncoderSettings, ModelSettings
from polysum.embeddings.registry import model_settings
from polysum.methods.common.cosine import CosineSettings
from polysum.models import hub
from polysum.models.encoder import DEFAULT_ENCODER
from polysum.papers.design import ENCODER, LANGUAGES, MODELS, PREFIX, TABLE_MODELS, sweep_points
from polysum.pipeline.config import Config
from polysum.pipeline.experiment import Experiment, System
from polysum.pipeline.variants import listed_seeds


class Plan:
    def __init__(self, config: Config) -> None:
        self._papers, self._seed = config.papers, config.seed
        self.seeds = list(dict.fromkeys(listed_seeds(config.papers.seeds, config.seed)))
        encoder = config.papers.encoder or (DEFAULT_ENCODER if hub.is_installed() else hub.NONE)
        self.encoder = None if hub.is_none(encoder) else encoder
        self.fused_models = TABLE_MODELS + [ENCODER] * bool(self.encoder)
        self.points = sweep_points(config.papers.dimensions)

    def _run(self, model: str, seed: int) -> str:
        return model if seed == self._seed else variant_name(model, {"seed": seed})

    def seed_of(self, run: str) -> int:
        seed = split_seed(run)[1]
        return self._seed if seed is None else seed

    def first_runs(self, models: Iterable[str]) -> list[str]:
        return [self._run(model, self.seeds[0]) for model in models]

    def _training_seeds(self, model: str) -> list[int]:
        is_once = ("sweep" if model in self.points else model) in self._papers.train_once
        return self.seeds[:1] if is_once else self.seeds

    @property
    def sweeps(self) -> list[str]:
        """A fused model has new autoencoders with each seed, even where it is trained once."""
        fused = [self._run(model, seed) for model in self.fused_models for seed in self.seeds]
        return fused + [self._run(p, seed) for p in self.points for seed in self._training_seeds(p)]

    def embedding_of(self, run: str) -> str:
        model = split_seed(run)[0]
        if model == ENCODER:
            return PREFIX + model
        is_trained = self.seed_of(run) in self._training_seeds(model)
        return PREFIX + (run if is_trained else self._run(model, self.seeds[0]))

    def embeddings(self) -> dict[str, ModelSettings | EncoderSettings]:
        papers = self._papers
        chosen: dict[str, dict[str, object]] = {model: {"model": model} for model in MODELS}
        for model in "dm", "dbow":
            chosen[model]["max_sentences"] = papers.doc2vec_sentences
        for name, (model, dim) in self.points.items():
            chosen[name] = {"model": model, "dim": dim, "max_sentences": papers.sweep_sentences}
        found = {
            PREFIX + self._run(name, seed): model_settings(
                papers.training | own | {"seed": seed}, "papers.training", warn=False
            )
            for name, own in chosen.items()
            for seed in self._training_seeds(name)
        }
        if self.encoder:
            found[PREFIX + ENCODER] = EncoderSettings(name=self.encoder)
        return found

    def systems(self, experiment: Experiment) -> dict[str, System]:
        """The 2015 runs. Asking for them checks that the run can reproduce the papers."""
        have = {"languages": experiment.listing.languages, "corpora": experiment.materials.corpora}
        for key, found in have.items():
            if missing := [code for code in LANGUAGES if code not in found]:
                raise PolysumError(f"config {key}: the target `papers` needs {', '.join(missing)}")
        events = self._papers.tuning_events
        experiment.check_events(events, "papers.tuning_events")
        own = {"a": {"select": "serial"}, "b": {"select": "pool", "fusion": "mean"}}
        own["c"] = {"select": "pool"}
        systems = {}
        for seed in self._training_seeds("dbow"):
            shared = CosineSettings(embedding=PREFIX + self._run("dbow", seed), tune=events)
            for letter, keys in own.items():
                name = PREFIX + self._run(f"MMS1{letter}", seed)
                systems[name] = System(name, shared.model_copy(update=keys), LANGUAGES)
        return systems
