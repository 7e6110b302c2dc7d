"""The sets of events with human summaries, and default weights that did not see the one in hand."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from polysum.evaluation.scorer import Scorer
from polysum.evaluation.statistics import paired
from polysum.methods.common.summarizer import Summarizer
from polysum.methods.coverage.fitting.training import fit_samples
from polysum.paths import RESOURCES
from tests.places import SHARED
from tools.default_weights import SEED, draw_samples, read_sets

SETS = read_sets(RESOURCES / "coverage/sets.yaml")
_SCRATCH = TemporaryDirectory()
DATA = SHARED / "data"


@cache
def tasks(name):
    return SETS[name].tasks(DATA)


@cache
def fair_tasks(name):
    """Without the events in which an article repeats the reference."""
    if not SETS[name].as_distributed:
        return tasks(name)
    cleared = {t.event for t in SETS[name].model_copy(update={"as_distributed": False}).tasks(DATA)}
    return [task for task in tasks(name) if task.event in cleared]


def model_without(name):
    """Without the set's whole corpus."""
    return _fit(SETS[name].corpus)


@cache
def _fit(corpus):
    return fit_samples([sample for sample in _samples() if sample.corpus != corpus], SEED)


@cache
def _samples():
    return draw_samples(SETS, {name: tasks(name) for name in SETS})


def rouge2(task, text):
    return Scorer(task.references, metrics=["rouge2_recall"]).score(text)["rouge2_recall"]


def difference(ours, theirs):
    return "{:+.4f} [{:+.4f}, {:+.4f}]".format(*paired(ours - theirs, seed=0))


def summarizer_without(corpus):
    model_without(corpus).save(path := Path(_SCRATCH.name, f"{corpus}.json"))
    return Summarizer.named(weights=str(path))


def summarizer_apart_from(*prefixes):
    """Its weights saw no set whose name starts so."""
    others = {
        name: own for name, own in SETS.items() if own.train and not name.startswith(prefixes)
    }
    samples = draw_samples(others, {name: tasks(name) for name in others})
    fit_samples(samples, SEED).save(path := Path(_SCRATCH.name, f"{'+'.join(prefixes)}.json"))
    return Summarizer.named(weights=str(path))
