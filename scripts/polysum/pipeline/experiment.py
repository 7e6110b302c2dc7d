"""The plan that the rules look up: each system, with what it needs of the events and the cache."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from polysum.core.errors import PolysumError
from polysum.core.settings import Source
from polysum.core.variants import split_point, split_seed
from polysum.datasets.budgets import Budgets
from polysum.fusion.settings import Fit
from polysum.methods import Focused, MethodSettings, Trained, Tuned, WithTranslations, WithVectors
from polysum.methods.common.interface import Method, translates
from polysum.methods.common.registry import find_method
from polysum.pipeline.cache import Materials
from polysum.pipeline.config import Config
from polysum.pipeline.listing import Listing
from polysum.pipeline.sources import one_file
from polysum.pipeline.stages import fingerprint
from polysum.pipeline.summaries import Focus


@dataclass(frozen=True)
class System:
    name: str
    settings: MethodSettings
    run_languages: Sequence[str]
    # Only where it differs from the run's.
    seed: int | None = None

    @property
    def method(self) -> Method:
        return find_method(self.settings.select)

    @property
    def vectors(self) -> WithVectors | None:
        return self.settings if isinstance(self.settings, WithVectors) else None

    @property
    def fused(self) -> bool:
        return self.vectors is not None and self.vectors.fusion != "none"

    @property
    def views(self) -> list[str]:
        given = getattr(self.settings, "views", None)
        return sorted(given or (self.run_languages if self.fused else []))

    @property
    def languages(self) -> list[str]:
        return [code for code in self.run_languages if not self.fused or code in self.views]

    @property
    def view_sets(self) -> list[str]:
        """The matrices that it reads, such as `el+en`."""
        return ["+".join(self.views)] if self.fused else self.languages if self.vectors else []

    @property
    def needs_links(self) -> bool:
        return isinstance(self.settings, WithTranslations) and bool(self.views)

    @property
    def fit(self) -> Fit | None:
        fit = self.vectors.fit if self.vectors else None
        return fit.model_copy(update={"seed": self.seed}) if fit and fit.seed is None else fit

    @property
    def tune(self) -> str | list[str] | None:
        return self.settings.tune if isinstance(self.settings, Tuned) else None

    @property
    def train(self) -> str | list[str] | None:
        return self.settings.train if isinstance(self.settings, Trained) else None

    def check(self, materials: Materials) -> None:
        if self.vectors and (fault := self._fault(self.vectors, materials)):
            raise PolysumError(f"config systems.{self.name}: {fault}")

    def _fault(self, vectors: WithVectors, materials: Materials) -> str | None:
        planned = materials.embeddings[vectors.embedding]
        if self.fused and len(self.views) < 2:
            return f"`{vectors.fusion}` needs two or more views, and has only {self.views[0]}"
        if not self.languages:
            return f"none of its views {self.views} is among the languages {self.run_languages}"
        needed = self.views or self.languages
        if missing := [code for code in needed if code not in planned]:
            return (
                f"the embedding {vectors.embedding!r} has neither a corpus nor pretrained vectors "
                f"for {', '.join(missing)}"
            )
        if vectors.fusion == "mean":
            widths = {code: planned[code].width for code in needed}
            if len(set(widths.values()) - {None}) > 1:
                return f"`mean` needs views of one width, and they have {widths}"
        return None


def fit_key(fit: Fit) -> str:
    return f"{'ae' if fit.noise == 'none' else 'dae'}-{fingerprint(fit.plain(), 6)}"


def check_systems(config: Config, materials: Materials) -> None:
    """Refuse an impossible system before any download, where the config says enough."""
    for name, settings in config.methods.items():
        if languages := config.languages or getattr(settings, "views", None):
            System(name, settings, languages).check(materials)


class Experiment:
    def __init__(self, config: Config, materials: Materials, listing: Listing) -> None:
        self.config, self.materials, self.listing = config, materials, listing
        self.systems = {}
        for name, own in config.methods.items():
            seed = None if config.seed_of(own) == config.seed else config.seed_of(own)
            self.systems[name] = System(name, own, listing.languages, seed)
        for name, system in self.systems.items():
            system.check(materials)
            self.check_events(system.tune, f"systems.{name}.tune")
            self.check_events(system.train, f"systems.{name}.train")
            self.weights(system)
        self.check_events(list(config.queries), "queries")
        self.check_events(isinstance(config.budgets, dict) and list(config.budgets), "budgets")
        for event, earlier in config.known.items():
            self.check_events([event, *earlier], "known")
            if event in earlier:
                raise PolysumError(f"config known.{event}: an event cannot come before itself")
        known = {split_seed(name)[0] for name in (*config.systems, *listing.outside_systems)}
        usual = [name for name in known if name == "lead" and listing.can_score_quotations]
        baselines = config.scoring.baselines or usual
        for name in (name for name in baselines if name not in known):
            raise PolysumError(
                f"config scoring.baseline: {name!r} is none of {', '.join(sorted(known))}"
            )
        baseline = config.scoring.baseline or next(iter(baselines), None)
        self.scoring = config.scoring.model_copy(update={"baseline": baseline})

    @property
    def grids(self) -> list[str]:
        """The systems that have a grid."""
        return sorted({name for name, point in map(split_point, self.config.systems) if point})

    def budgets(self, batches: Sequence[str]) -> Budgets:
        events, own = (
            (e for batch in batches for e in self.listing.batches[batch]),
            self.listing.budgets,
        )
        return {event: own[event] for event in events if event in own}

    def targets(self, system: System, batch: str) -> dict[str, list[str]]:
        """By event, the languages in which the system writes with no articles in them."""
        own = self.listing.targets if translates(system.settings) else {}
        return {event: own[event] for event in self.listing.batches[batch] if event in own}

    def languages_of(self, system: System) -> list[str]:
        return self.listing.all_languages if translates(system.settings) else system.languages

    @property
    def why_unscored(self) -> str:
        """The cause, should the leaderboard be empty."""
        if not self.listing.batches_with("reference"):
            return "The events have no references. Add some, or ask for `summaries` or `report`."
        if not self.listing.can_score_quotations:
            lacking = ", ".join(sorted(set().union(*self.listing.targets.values())))
            return (
                f"The references are in {lacking}, and their events' articles are not. Add a "
                "system with `select: generate`, or finished `summaries` in that language."
            )
        return (
            "No system has a summary of an event in a language of its references, other than of "
            "the events that it learnt from."
        )

    def system(self, name: str) -> System:
        if name not in self.systems:
            raise PolysumError(f"there is no system {name!r}, only {', '.join(self.systems)}")
        return self.systems[name]

    def fit(self, key: str) -> Fit:
        return {fit_key(each.fit): each.fit for each in self.systems.values() if each.fit}[key]

    def weights(self, system: System) -> Source | None:
        """The file of a system that has weights and does not fit them in this run."""
        own, trainer = system.settings, system.method.trainer
        if not (isinstance(own, Trained) and trainer) or own.train:
            return None
        given = Source(path=own.weights or str(trainer.default))
        return one_file(given, self.config.cache, f"systems.{system.name}.weights")

    def focus(self, system: System, batch: str) -> Focus:
        """The queries and earlier events of this batch, for a system that follows them."""
        follows = isinstance(system.settings, Focused) and system.settings.focus
        events = self.listing.batches[batch] if follows else []
        queries = ChainMap[str, Any](self.config.queries, self.listing.queries)
        known = ChainMap(self.config.known, self.listing.known)
        return Focus(
            queries={event: queries[event] for event in events if event in queries},
            known={event: known[event] for event in events if event in known},
        )

    def batches_of(self, choice: str | Sequence[str]) -> list[str]:
        """The batches that hold these events, or all for `leave-one-event-out`."""
        batches = self.listing.batches.items()
        return [name for name, held in batches if isinstance(choice, str) or {*held} & {*choice}]

    def check_events(self, choice: object, key: str) -> None:
        events = {event for held in self.listing.batches.values() for event in held}
        if isinstance(choice, list) and (unknown := sorted(set(choice) - events)):
            raise PolysumError(f"config {key}: there is no event {', '.join(unknown)}")
