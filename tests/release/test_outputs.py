"""A config written for v0.1.0 still gives the files and columns that it gave then."""

import pytest

from tests.release.recorded import columns_of, read_json

pytestmark = pytest.mark.slow
# From a path under `results` to its columns, if it is a table. `*` stands for a hash of the cache.
OUTPUTS = read_json("outputs.json")


def test_every_path_is_written(experiment_run):
    assert [name for name in OUTPUTS if not any(experiment_run.glob(f"results/{name}"))] == []


def test_every_table_starts_with_its_old_columns(experiment_run):
    old = {name: columns for name, columns in OUTPUTS.items() if columns}
    new = {name: columns_of(experiment_run / "results" / name)[: len(old[name])] for name in old}
    assert new == old
