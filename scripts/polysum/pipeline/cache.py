"""Names shards and embeddings in the cache by a hash of the files and settings behind them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from polysum.core.errors import PolysumError
from polysum.core.settings import Source
from polysum.embeddings.interface import EncoderSettings, ModelSettings
from polysum.embeddings.pretrained import vector_width
from polysum.embeddings.store import read_description
from polysum.embeddings.training import Recipe
from polysum.ingest.links import host_and_file
from polysum.pipeline.config import Config
from polysum.pipeline.sources import identity, matching_files, one_file
from polysum.pipeline.stages import fingerprint
from polysum.text.languages import all_languages


@dataclass(frozen=True)
class Corpus:
    """One corpus file."""

    language: str
    source: Source
    shard_mb: int

    @property
    def key(self) -> str:
        return f"{self.language}-{fingerprint([identity(self.source), self.shard_mb])}"


@dataclass(frozen=True)
class Trained:
    corpora: list[Corpus]
    recipe: Recipe
    cache: str

    @cached_property
    def key(self) -> str:
        """The folder's name. A model that 0.1.0 stored, under a 12-digit hash, is still used."""
        start = f"{self.recipe.settings.model}-{self.recipe.language}-"
        for folder in sorted(Path(self.cache, "embeddings").glob(start + "?" * 12)):
            with suppress(PolysumError, KeyError):
                if self._was_trained_in(folder):
                    return folder.name
        return start + self._fingerprint(self.recipe.stored, 16)

    def _was_trained_in(self, folder: Path) -> bool:
        stored, trained = read_description(folder)["settings"], folder.stat().st_mtime
        files = [corpus.source.file for corpus in self.corpora if not corpus.source.url]
        return (
            self.recipe.stored.items() <= stored.items()
            and folder.name.endswith(self._fingerprint(stored, 12))
            and all(file.stat().st_mtime <= trained for file in files)
        )

    def _fingerprint(self, settings: object, length: int) -> str:
        return fingerprint([[corpus.key for corpus in self.corpora], settings], length)

    @property
    def corpus_name(self) -> str:
        sources = (corpus.source for corpus in self.corpora)
        return ", ".join(host_and_file(own.url) if own.url else str(own.path) for own in sources)

    @property
    def width(self) -> int:
        return self.recipe.settings.width


@dataclass(frozen=True)
class Pretrained:
    language: str
    source: Source

    @property
    def key(self) -> str:
        return f"pretrained-{self.language}-{fingerprint(identity(self.source))}"

    @property
    def width(self) -> int | None:
        return None if self.source.url else vector_width(self.source.file, self.source.member)


@dataclass(frozen=True)
class Encoder:
    """A pretrained sentence encoder. One folder serves all languages."""

    name: str
    width = None

    @cached_property
    def key(self) -> str:
        return f"encoder-{fingerprint([self.name])}"


Embedding = Trained | Pretrained | Encoder


class Materials:
    """A run's corpora and embeddings. `more` adds embeddings to those of the config."""

    def __init__(self, config: Config, more: Mapping[str, ModelSettings | EncoderSettings]) -> None:
        self._config = config
        self.corpora = {language: self._corpora(language) for language in config.corpora}
        named: dict[str, ModelSettings | EncoderSettings] = {**config.embeddings, **more}
        self.embeddings = {name: self._embedding(name, own) for name, own in named.items()}
        self.parallel = [
            {code: one_file(given, config.cache, "parallel") for code, given in sides.items()}
            for sides in config.parallel
        ]
        self.corpus = {c.key: c for corpora in self.corpora.values() for c in corpora}
        self.embedding = {e.key: e for each in self.embeddings.values() for e in each.values()}

    def cached(
        self, embeddings: Iterable[str], downloads: Mapping[str, Source], packed: Iterable[str]
    ) -> list[Path]:
        """The folders and files in the cache that these embeddings and sources lead to."""
        cache = Path(self._config.cache)
        models = [model for name in embeddings for model in self.embeddings[name].values()]
        corpora = (c for model in models if isinstance(model, Trained) for c in model.corpora)
        found = {cache / "embeddings" / model.key for model in models}
        found |= {cache / "shards" / corpus.key for corpus in corpora}
        found |= {cache / "events" / key for key in packed}
        return sorted(found | {source.file for source in downloads.values()})

    def parallel_for(self, views: Sequence[str]) -> list[dict[str, Source]]:
        shared = ({code: sides[code] for code in views if code in sides} for sides in self.parallel)
        return [sides for sides in shared if len(sides) > 1]

    def _corpora(self, language: str) -> list[Corpus]:
        corpora = (
            Corpus(language, source, self._config.shard_mb)
            for given in self._config.corpora[language]
            for source in matching_files(given, self._config.cache, f"corpora.{language}")
        )
        return list({corpus.key: corpus for corpus in corpora}.values())

    def _embedding(
        self, name: str, settings: ModelSettings | EncoderSettings
    ) -> dict[str, Embedding]:
        """The embedding in each language that has a corpus or pretrained vectors."""
        if isinstance(settings, EncoderSettings):
            return dict.fromkeys(all_languages(), Encoder(settings.name))
        config, where = self._config, f"embeddings.{name}"
        planned: dict[str, Embedding] = {
            language: Pretrained(language, one_file(given, config.cache, f"{where}.pretrained"))
            for language, given in settings.pretrained.items()
        }
        for code in sorted(self.corpora.keys() - planned.keys()):
            dim = settings.dim.get(code) if isinstance(settings.dim, dict) else settings.dim
            if dim is None:
                raise PolysumError(f"config {where}.dim: gives no width for {code}")
            own = settings.model_copy(update={"dim": dim, "pretrained": {}, "seed": None})
            seed = config.seed if settings.seed is None else settings.seed
            recipe = Recipe(
                language=code, settings=own, seed=seed, deterministic=config.deterministic
            )
            planned[code] = Trained(self.corpora[code], recipe, config.cache)
        return planned
