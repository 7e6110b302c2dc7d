import functools

from polysum.config.settings import read_settings
from polysum.plan.experiment import Experiment, Materials
from polysum.plan.fingerprints import code_fingerprint
from polysum.plan.inputs import event_sources
from polysum.plan.sources import downloads


include: "common/process.smk"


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
include: "common/report.smk"
