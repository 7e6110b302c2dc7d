import pytest

from tests.workflow.small import finished_experiment


@pytest.fixture
def small(tmp_path_factory):
    return finished_experiment(tmp_path_factory)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # Each worker that gets such a test must first run the experiment, so one gets them all.
    for item in items:
        if "small" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("small"))
