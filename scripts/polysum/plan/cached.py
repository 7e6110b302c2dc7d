"""Shards and embeddings, named in the cache by all that they depend on and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from polysum.embeddings.pretrained import vector_width
from polysum.errors import PolysumError
from polysum.plan.fingerprints import fingerprint
from polysum.plan.sources import Source, matching_files, one_file


@dataclass(frozen=True)
class Corpus:
    """One corpus file."""

    language: str
    source: Source
    shard_mb: int

    @property
    def key(self) -> str:
        return f"{self.language}-{fingerprint([self.source.identity, self.shard_mb])}"


@dataclass(frozen=True)
class Trained:
    language: str
    corpora: list[Corpus]
    settings: Mapping[str, Any]

    @property
    def key(self) -> str:
        depends = [[corpus.key for corpus in self.corpora], self.settings]
        return f"{self.settings['model']}-{self.language}-{fingerprint(depends)}"

    @property
    def corpus_name(self) -> str:
        return ", ".join(corpus.source.url or str(corpus.source.path) for corpus in self.corpora)

    @property
    def width(self) -> int:
        return self.settings["dim"]


@dataclass(frozen=True)
class Pretrained:
    language: str
    source: Source

    @property
    def key(self) -> str:
        return f"pretrained-{self.language}-{fingerprint(self.source.identity)}"

    @property
    def width(self) -> int | None:
        return None if self.source.url else vector_width(self.source.path)


Embedding = Trained | Pretrained


def plan_corpora(settings: Mapping[str, Any]) -> dict[str, list[Corpus]]:
    planned = {}
    for language, entries in settings["corpora"].items():
        corpora = (
            Corpus(language, source, settings["shard_mb"])
            for entry in entries
            for source in matching_files(entry, settings["cache"], f"corpora.{language}")
        )
        planned[language] = list({corpus.key: corpus for corpus in corpora}.values())
    return planned


def plan_embedding(
    name: str,
    embedding: Mapping[str, Any],
    corpora: Mapping[str, list[Corpus]],
    settings: Mapping[str, Any],
) -> dict[str, Embedding]:
    """The embedding in each language that has a corpus or pretrained vectors."""
    planned: dict[str, Embedding] = {
        language: Pretrained(
            language, one_file(entry, settings["cache"], f"embeddings.{name}.pretrained")
        )
        for language, entry in embedding["pretrained"].items()
    }
    training = {key: value for key, value in embedding.items() if key != "pretrained"}
    training |= {"seed": settings["seed"], "deterministic": settings["deterministic"]}
    for language in sorted(corpora.keys() - planned.keys()):
        dim = embedding["dim"]
        if isinstance(dim, Mapping) and (dim := dim.get(language)) is None:
            raise PolysumError(f"config embeddings.{name}.dim: gives no width for {language}")
        planned[language] = Trained(language, corpora[language], training | {"dim": dim})
    return planned
