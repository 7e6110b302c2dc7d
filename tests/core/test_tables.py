import pandas as pd
import pytest

from polysum.core import tables
from polysum.core.errors import PolysumError
from polysum.core.files import replacing, write_text
from polysum.core.tables import write_tsv


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    write_tsv(tmp_path / "t.tsv", pd.DataFrame({"event": ["=SUM(A1)", "a\tb"], "x": [-1.0, 2.0]}))
    assert (tmp_path / "t.tsv").read_text() == 'event\tx\n\'=SUM(A1)\t-1.000000\n"a\tb"\t2.000000\n'


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a.txt").write_text("old")
    with pytest.raises(OSError, match="full"), replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError("full")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.txt", "old")]


@pytest.mark.parametrize(
    ("metadata", "message"),
    [({b"polysum.format": b"99"}, "has format 99"), ({b"polysum.table": b"x"}, "of references")],
)
def test_a_table_of_another_kind_or_a_later_format_is_refused(tmp_path, metadata, message):
    schema = tables.REFERENCES.with_metadata(tables.REFERENCES.metadata | metadata)
    tables.write_rows(tmp_path / "t.parquet", schema, [])
    with pytest.raises(PolysumError, match=message):
        tables.read_rows([tmp_path / "t.parquet"], tables.REFERENCES)


def test_a_write_clears_what_a_killed_one_left_of_the_same_file(tmp_path):
    (tmp_path / ".partial-1-a.txt").mkdir()
    (tmp_path / ".partial-1-b-a.txt").touch()
    write_text(tmp_path / "a.txt", "new")
    assert sorted(file.name for file in tmp_path.iterdir()) == [".partial-1-b-a.txt", "a.txt"]
