"""A system, and what it needs once the run's languages are known."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from polysum.errors import PolysumError
from polysum.plan.cached import Embedding
from polysum.plan.fingerprints import fingerprint


@dataclass(frozen=True)
class System:
    name: str
    settings: Mapping[str, Any]
    run_languages: Sequence[str]

    @property
    def fused(self) -> bool:
        return self.settings.get("fusion", "none") != "none"

    @property
    def views(self) -> list[str]:
        return sorted(self.settings.get("views", self.run_languages if self.fused else []))

    @property
    def languages(self) -> list[str]:
        return [code for code in self.run_languages if not self.fused or code in self.views]

    @property
    def view_sets(self) -> list[str]:
        """The matrices that it reads, such as `el+en`."""
        if "embedding" not in self.settings:
            return []
        return ["+".join(self.views)] if self.fused else self.languages

    @property
    def autoencoder(self) -> dict[str, Any] | None:
        if "autoencoder" not in self.settings:
            return None
        return fit_settings(self.settings["fusion"], self.settings["autoencoder"])

    def check(self, embeddings: Mapping[str, Mapping[str, Embedding]]) -> None:
        if "embedding" in self.settings and (fault := self._fault(embeddings)):
            raise PolysumError(f"config systems.{self.name}: {fault}")

    def _fault(self, embeddings: Mapping[str, Mapping[str, Embedding]]) -> str | None:
        name, fusion = self.settings["embedding"], self.settings["fusion"]
        if self.fused and len(self.views) < 2:
            return f"`{fusion}` needs two or more views, and has only {self.views[0]}"
        if not self.languages:
            return f"none of its views {self.views} is among the languages {self.run_languages}"
        needed = self.views or self.languages
        if missing := [code for code in needed if code not in embeddings[name]]:
            return (
                f"the embedding {name!r} has neither a corpus nor pretrained vectors for "
                f"{', '.join(missing)}"
            )
        if fusion == "mean":
            widths = {code: embeddings[name][code].width for code in needed}
            if len(set(widths.values()) - {None}) > 1:
                return f"`mean` needs views of one width, and they have {widths}"
        return None


def fit_settings(fusion: str, autoencoder: Mapping[str, Any]) -> dict[str, Any]:
    return dict(autoencoder) | ({"noise": "none", "noise_level": 0.0} if fusion == "ae" else {})


def fit_key(settings: Mapping[str, Any]) -> str:
    return f"{'ae' if settings['noise'] == 'none' else 'dae'}-{fingerprint(settings, 6)}"
