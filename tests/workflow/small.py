"""A small experiment with every stage, in a copy of the project that tests may edit."""

import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tests.places import ROOT
from tests.workflow.running import snakemake

# These record when or how fast they were made.
_UNREPEATABLE = {
    "logs",
    "benchmarks",
    "report.html",
    "model.keras",
    ".locks",
    ".snakemake_timestamp",
}
POOL = {"select": "pool", "embedding": "cbow"}
SYSTEMS = {
    "plain": POOL,
    "fused": POOL | {"fusion": "dae", "autoencoder": {"epochs": 2}},
    "learnt": {"select": "coverage", "train": "leave-one-event-out"},
}
CBOW = {"dim": 8, "min_count": 1, "epochs": 2, "max_sentences": 200}


@dataclass(frozen=True)
class Small:
    root: Path

    @property
    def events(self):
        return self.root / "resources/demo/events"

    @property
    def work(self):
        return self.root / "work"

    def corpus(self, language):
        return self.root / f"resources/demo/corpora/news.{language}.txt"

    def config(self, **changes):
        return {
            "events": self.events,
            "languages": ["en", "fr"],
            "corpora": {language: [self.corpus(language)] for language in ("en", "fr")},
            "batch_size": 2,
            "words": 60,
            "deterministic": True,
            "embeddings": {"cbow": CBOW},
            "systems": SYSTEMS,
            "scoring": {"metrics": ["rouge2"]},
        } | changes

    def run(self, *arguments, folder=None, changes=None, **options):
        config = self.config(**changes or {})
        return snakemake(folder or self.work, *arguments, config=config, root=self.root, **options)


def finished_experiment(tmp_path_factory):
    """The experiment just after its run. It runs once, and is put back for each test."""
    kept, root = _first_run(tmp_path_factory.getbasetemp() / "small")
    shutil.rmtree(root)
    shutil.copytree(kept, root)
    return Small(root)


@cache
def _first_run(scratch):
    for name in "workflow", "scripts", "config", "envs", "resources":
        shutil.copytree(ROOT / name, scratch / "project" / name)
    Small(scratch / "project").run()
    return shutil.copytree(scratch / "project", scratch / "kept"), scratch / "project"


def contents(folder):
    """The bytes of each result that any run of the same experiment must repeat."""
    names = (path.relative_to(folder) for path in folder.glob("results/**/*") if path.is_file())
    kept = (name for name in names if _UNREPEATABLE.isdisjoint(name.parts))
    return {str(name): (folder / name).read_bytes() for name in kept}


def differences(ours, theirs):
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
