import shutil

import pytest

import polysum
from tests.places import SHARED

pytestmark = pytest.mark.shared


def test_a_merge_that_is_undone_gives_a_real_days_edition_back(tmp_path):
    options = {"state": tmp_path / "news.db", "encoder": "none", "entailment": "none"}
    for day in "day2", "day3":
        feeds = (SHARED / "data/weeks/teasers" / day).glob("[abs]*.rss")
        briefing = polysum.brief(sorted(feeds), **options)
    merged = polysum.revise(options["state"], merge=[own.id for own in briefing.stories[-2:]])
    assert len(merged.stories) == len(briefing.stories) - 1
    assert polysum.revise(options["state"], undo="last") == briefing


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
