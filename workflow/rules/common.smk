import functools

from polysum.core.errors import RecordedWarnings, condensed
from polysum.core.liveness import register_run
from polysum.evaluation.settings import OF_THE_TABLES
from polysum.ingest.links import host_and_file
from polysum.methods.common.registry import find_method
from polysum.models.encoder import DEFAULT_ENCODER
from polysum.models.hub import is_none
from polysum.papers import design
from polysum.papers.plan import Plan
from polysum.pipeline.addresses import concealed, shown_config
from polysum.pipeline.cache import Materials
from polysum.pipeline.config import read_config
from polysum.pipeline.experiment import Experiment, check_systems
from polysum.pipeline.listing import event_sources
from polysum.pipeline.locks import lock_missing
from polysum.pipeline.logs import log_times, warnings_in
from polysum.pipeline.manifests import remove_stale_manifests
from polysum.pipeline.sources import downloads, local_paths, local_sources, pile_stamp, stamp
from polysum.pipeline.stages import model_version, version_of
from polysum.pipeline.stored_listing import shared_listing


include: "common/process.smk"


with RecordedWarnings() as CONFIG_WARNINGS:
    CONFIG = plainly(read_config)(config)
_, PACKED_EVENTS = plainly(event_sources)(CONFIG)
DOWNLOADS = downloads(CONFIG)
PAPERS_PLAN = Plan(CONFIG)
MATERIALS = plainly(Materials)(CONFIG, plainly(PAPERS_PLAN.embeddings)())
plainly(check_systems)(CONFIG, MATERIALS)

RESULTS, CACHE = Path(CONFIG.results), Path(CONFIG.cache)
LOGS, BENCHMARKS = RESULTS / "logs", RESULTS / "benchmarks"


wildcard_constraints:
    batch=r"batch[01]*",
    language=r"[a-z]+",
    views=r"[a-z+]+",
    system=r"[^/]+",
    embedding=r"[^/]+",
    key=r"[\w-]+",


if IS_MAIN_PROCESS:
    register_run()
    plainly(lock_missing)(RESULTS, CACHE, MATERIALS.cached(CONFIG.embeddings, DOWNLOADS, PACKED_EVENTS))


def unpacked_events(wildcards=None):
    if CONFIG.articles:
        return [checkpoints.group_articles.get().output.stories]
    return [checkpoints.unpack_events.get(key=key).output.folder for key in PACKED_EVENTS]


@functools.cache
def plan_experiment(*unpacked):
    listing = shared_listing(CONFIG, [*map(Path, unpacked)], IS_MAIN_PROCESS)
    return Experiment(CONFIG, MATERIALS, listing)


def experiment():
    """The run's plan. With a pile, an archive or a URL, it waits for a checkpoint."""
    return plainly(plan_experiment)(*unpacked_events())


if not (PACKED_EVENTS or CONFIG.articles):
    experiment()


def tidy_manifests():
    # A run that needed no events has not listed them.
    if plan_experiment.cache_info().currsize:
        remove_stale_manifests(CONFIG, experiment().listing.manifests)


EARLIER_LOGS = {}


def give_warnings():
    """Show the warnings of this run's jobs, each kind once."""
    logs = [log for log, time in log_times(LOGS).items() if EARLIER_LOGS.get(log) != time]
    for message in condensed(warnings_in(logs)):
        logger.warning(f"polysum: warning: {printable(message)}")


def tracked(source):
    """A source as a rule's input. A path with braces would be a wildcard, so only its stamp is tracked."""
    return [] if "{" in source.path else [source.path]


def described(source):
    """A source as a job's param. The URL is left out, since it may hold a password."""
    return source.model_dump(exclude={"url"}, exclude_none=True)


def environment(name, needs_model):
    return str(SCRIPTS.parent / "envs" / f"{'multilingual' if needs_model else name}.yaml")


def encoder_version(name):
    return plainly(model_version)(name or DEFAULT_ENCODER, "encoder")


MISSING_DOWNLOADS = {key: source for key, source in DOWNLOADS.items() if not source.file.exists()}

if MISSING_DOWNLOADS and IS_MAIN_PROCESS:
    logger.warning(
        "polysum: the jobs that need these files will download them into "
        f"{CACHE}. WMT corpora are large: expect gigabytes.\n  "
        + "\n  ".join(host_and_file(source.url) for source in MISSING_DOWNLOADS.values())
    )


include: "common/requests.smk"
include: "common/events.smk"
include: "common/vectors.smk"
include: "common/systems.smk"
include: "common/scores.smk"
include: "common/papers.smk"
include: "common/report.smk"
include: "common/bundle.smk"
include: "common/cleaning.smk"
