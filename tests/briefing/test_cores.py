"""Several processes give what one gives."""

import json
import logging
import os

import pytest

from polysum.cli.main import main
from polysum.core import parallel
from polysum.core.errors import PolysumError
from tests.briefing.piles import DAY_ONE, save


def process_of(number):
    if number == 2:
        logging.getLogger("polysum").warning("two")
    if number == 5:
        raise PolysumError("five")
    return os.getpid()


def test_a_program_starts_no_process():
    assert set(parallel.mapped(process_of, [0, 1], "Testing", cost=10**6)) == {os.getpid()}


@pytest.mark.slow
def test_what_warns_or_fails_in_another_process_does_so_in_its_turn(caplog):
    with parallel.on_cores(2):
        found = parallel.mapped(process_of, range(6), "Testing", cost=10**6)
        assert [next(found) == os.getpid() for _ in range(5)] == [False, False, True, False, False]
        assert caplog.messages == ["two"]
        with pytest.raises(PolysumError, match="five"):
            next(found)


@pytest.mark.slow
def test_a_briefing_is_the_same_on_two_cores(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(parallel, "ARTICLES_A_PROCESS", 1)
    save(tmp_path / "pile.jsonl", [*DAY_ONE[1:4], DAY_ONE[4] | {"date": "31/31/31"}])
    (tmp_path / "empty.html").write_text("")
    for own in DAY_ONE[0], DAY_ONE[5]:
        page = f"<title>{own['title']}</title><article><p>{own['text']}</p></article>"
        (tmp_path / f"{own['article']}.html").write_text(f"<html>{page}</html>")
    found = []
    for cores in "12":
        models = "--encoder", "none", "--entailment", "none"
        assert not main(["brief", str(tmp_path), *models, "--format=json", "-q", "--cores", cores])
        output, warnings = capsys.readouterr()
        found.append((json.loads(output) | {"made": None}, warnings))
    assert found[0] == found[1]
    assert found[0][0]["articles"] == 6 and "empty.html" in found[0][1]
