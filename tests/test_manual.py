import doctest

import pytest

from tests.places import ROOT

PAGES = [path for path in sorted(ROOT.glob("docs/*.md")) if ">>>" in path.read_text("utf-8")]


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_the_python_examples_give_what_they_show(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed
