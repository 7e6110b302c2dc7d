import functools
import logging.handlers
import os

from polysum.config.settings import read_settings
from polysum.errors import PolysumError
from polysum.plan.experiment import Experiment, Materials
from polysum.plan.fingerprints import code_fingerprint
from polysum.plan.inputs import event_sources
from polysum.plan.sources import downloads


def plainly(function):
    """Stop at a user's mistake with its message alone, where Snakemake would add a traceback."""

    @functools.wraps(function)
    def guarded(*arguments):
        try:
            return function(*arguments)
        except PolysumError as error:
            sys.exit(f"polysum: error: {error}")

    return guarded


# Warnings from listing the events go to the terminal, and later to the report.
LISTING = logging.handlers.BufferingHandler(capacity=10_000)
TERMINAL = logging.StreamHandler()
TERMINAL.setFormatter(logging.Formatter("polysum: warning: %(message)s"))
logging.getLogger("polysum").handlers = [LISTING, TERMINAL]
logging.getLogger("polysum").propagate = False

# TensorFlow reads these as it is imported. The autoencoder is too small to gain from a GPU.
os.environ.update(
    KERAS_BACKEND="tensorflow",
    CUDA_VISIBLE_DEVICES="-1",
    TF_CPP_MIN_LOG_LEVEL="3",
    TF_ENABLE_ONEDNN_OPTS="0",
)
# Jobs must run the library that was fingerprinted, even where another copy is installed.
os.environ.update(PYTHONPATH=os.pathsep.join(filter(None, [str(SCRIPTS), os.getenv("PYTHONPATH")])))

SETTINGS = plainly(read_settings)(config)
READY_EVENTS, PACKED_EVENTS = plainly(event_sources)(SETTINGS)
DOWNLOADS = plainly(downloads)(SETTINGS)
MATERIALS = plainly(Materials)(SETTINGS)

RESULTS, CACHE = Path(SETTINGS["results"]), Path(SETTINGS["cache"])
LOGS, BENCHMARKS = RESULTS / "logs", RESULTS / "benchmarks"


wildcard_constraints:
    batch=r"batch[01]*",
    language=r"[a-z]+",
    views=r"[a-z+]+",
    system=r"[^/]+",
    embedding=r"[^/]+",
    key=r"[\w-]+",


def unpacked_events(wildcards=None):
    return [checkpoints.unpack_events.get(key=key).output.folder for key in PACKED_EVENTS]


@functools.cache
def plan_experiment(*unpacked):
    return Experiment(SETTINGS, MATERIALS, [*READY_EVENTS, *map(Path, unpacked)])


def experiment():
    """The run's plan. With an archive or a URL among the events, it waits for the checkpoint."""
    return plainly(plan_experiment)(*unpacked_events())


if not PACKED_EVENTS:
    experiment()


@functools.cache
def code(script):
    return code_fingerprint(SCRIPTS / script)


def picked(*keys):
    return {key: SETTINGS[key] for key in keys}


def tracked(source):
    """A source as a rule's input. Braces would be read as a wildcard: its stamp must do."""
    return [] if "{" in str(source.path) else [source.path]


def described(source):
    return {"path": str(source.path), "stamp": source.stamp, **source.options}


def announce_downloads():
    waiting = [source.url for source in DOWNLOADS.values() if not source.path.exists()]
    if waiting and workflow.is_main_process:
        logger.warning(
            "polysum: the jobs that need these files will download them into "
            f"{CACHE}. WMT corpora are large: expect gigabytes.\n  " + "\n  ".join(waiting)
        )


announce_downloads()


include: "common/requests.smk"
include: "common/events.smk"
include: "common/vectors.smk"
include: "common/systems.smk"
include: "common/papers.smk"
