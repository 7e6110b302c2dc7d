import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def own_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POLYSUM_CACHE", str(tmp_path_factory.mktemp("user-cache")))
        # Results must not depend on what is installed, nor tests on a download.
        patch.setenv("POLYSUM_ENTAILMENT", "none")
        yield
