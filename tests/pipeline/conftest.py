import pytest


@pytest.fixture(autouse=True)
def _own_working_folder(tmp_path, monkeypatch):
    """Listing events writes manifests under it."""
    monkeypatch.chdir(tmp_path)
