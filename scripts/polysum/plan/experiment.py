"""Everything that the rules look up: corpora, embeddings, systems and batches."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from polysum.coverage.model import DEFAULT_WEIGHTS
from polysum.errors import PolysumError
from polysum.papers import design
from polysum.plan.cached import Embedding, plan_corpora, plan_embedding
from polysum.plan.inputs import Inputs
from polysum.plan.sources import Source, one_file
from polysum.plan.systems import System, fit_key


class Materials:
    """The part of the plan that needs no events."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.corpora = plan_corpora(settings)
        named = settings["embeddings"] | design.embeddings(settings["papers"])
        self.embeddings: dict[str, dict[str, Embedding]] = {
            name: plan_embedding(name, embedding, self.corpora, settings)
            for name, embedding in named.items()
        }
        self.parallel = [
            {code: one_file(entry, settings["cache"], "parallel") for code, entry in sides.items()}
            for sides in settings["parallel"]
        ]
        self.corpus = {c.key: c for corpora in self.corpora.values() for c in corpora}
        self.embedding = {e.key: e for each in self.embeddings.values() for e in each.values()}
        # An impossible system is refused before any download, where the config says enough.
        for name, system in settings["systems"].items():
            if languages := settings.get("languages", system.get("views")):
                System(name, system, languages).check(self.embeddings)

    def parallel_for(self, views: Sequence[str]) -> list[dict[str, Source]]:
        shared = ({code: sides[code] for code in views if code in sides} for sides in self.parallel)
        return [sides for sides in shared if len(sides) > 1]


class Experiment:
    def __init__(
        self, settings: Mapping[str, Any], materials: Materials, sources: Sequence[Path]
    ) -> None:
        self._settings, self._materials = settings, materials
        self.inputs = Inputs(settings, sources)
        self.systems = {
            name: System(name, system, self.inputs.languages)
            for name, system in settings["systems"].items()
            if "select" in system
        }
        for system in self.systems.values():
            system.check(materials.embeddings)
            for key in "tune", "train":
                self._check_events(system.settings.get(key), f"systems.{system.name}.{key}")
            if "weights" in system.settings:
                self.weights(system)
        known = {*settings["systems"], *self.inputs.outside_systems}
        self.baseline = settings["scoring"].get("baseline", "lead" if "lead" in known else None)
        if self.baseline not in {None, *known}:
            raise PolysumError(
                f"config scoring.baseline: {self.baseline!r} is none of {', '.join(sorted(known))}"
            )

    @cached_property
    def papers_systems(self) -> dict[str, System]:
        """The 2015 runs. Asking for them checks that the run can reproduce the papers."""
        for key, present in (
            ("languages", self.inputs.languages),
            ("corpora", self._materials.corpora),
        ):
            if missing := [code for code in design.LANGUAGES if code not in present]:
                raise PolysumError(f"config {key}: the target `papers` needs {', '.join(missing)}")
        tuning = self._settings["papers"]["tuning_events"]
        self._check_events(tuning, "papers.tuning_events")
        return {
            name: System(name, system, design.LANGUAGES)
            for name, system in design.runs(tuning).items()
        }

    def system(self, name: str) -> System:
        systems = self.papers_systems if name.startswith(design.PREFIX) else self.systems
        if name not in systems:
            raise PolysumError(f"there is no system {name!r}, only {', '.join(systems)}")
        return systems[name]

    def fit(self, key: str) -> dict[str, Any]:
        fits = (system.autoencoder for system in self.systems.values())
        return {fit_key(fit): fit for fit in fits if fit}[key]

    def weights(self, system: System) -> Source:
        entry = {"path": system.settings.get("weights", str(DEFAULT_WEIGHTS))}
        return one_file(entry, self._settings["cache"], f"systems.{system.name}.weights")

    def learning_batches(self, choice: str | Sequence[str]) -> list[str]:
        """The batches that `tune` or `train` reads."""
        inputs = self.inputs
        return list(inputs.batches) if isinstance(choice, str) else inputs.batches_of(choice)

    def _check_events(self, choice: object, key: str) -> None:
        if isinstance(choice, list) and (unknown := sorted(set(choice) - self.inputs.events)):
            raise PolysumError(f"config {key}: there is no event {', '.join(unknown)}")
