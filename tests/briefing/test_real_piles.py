import shutil

import pytest

import polysum
from tests.places import SHARED

pytestmark = pytest.mark.shared


def test_every_export_is_read_and_bad_files_change_nothing(tmp_path):
    folder = shutil.copytree(
        SHARED / "data/exports", tmp_path / "exports", copy_function=shutil.copyfile
    )
    folder.chmod(0o755)
    (folder / "README.md").unlink()
    before = polysum.brief(folder, encoder="none")
    # The counts of their README, less a document of nexis-mixed.txt that is empty.
    assert before.articles == sum(len(story.articles) for story in before.stories) == 353 - 1
    (folder / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    (folder / "empty.txt").write_bytes(b"")
    after = polysum.brief(folder, encoder="none")
    assert after.stories == before.stories
    added = {each.source for each in set(after.skipped) - set(before.skipped)}
    assert added == {"exports/broken.pdf", "exports/empty.txt"}
