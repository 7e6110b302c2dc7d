import shutil

import pytest

from tests.places import DEMO
from tests.release.recorded import V1
from tests.workflow.running import snakemake


@pytest.fixture(scope="session")
def experiment_run(tmp_path_factory):
    """The working folder after a run of v0.1.0's experiment. Tests share it, and only read it."""
    folder = tmp_path_factory.mktemp("experiment")
    shutil.copytree(DEMO, folder / "resources/demo")
    shutil.copytree(V1 / "inputs", folder / "inputs")
    # `vectors` alone leaves out dbow, which has none.
    targets = "all", "embeddings", "vectors", "coverage_weights"
    snakemake(folder, *targets, "--configfile", V1 / "experiment.yaml")
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # Each worker that gets such a test must first run the experiment, so one gets them all.
    for item in items:
        if "experiment_run" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("experiment"))
