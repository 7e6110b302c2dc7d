import textwrap

import pytest

import polysum
from polysum.core.errors import condensed
from tests.briefing.piles import QUAKE, QUAKE_AGAIN, QUAKE_LATER
from tests.datasets.making import places, write


def articles(folder, files):
    found = places(write(folder, {f"e/en/{name}": text for name, text in files.items()}))
    return [name for kind, *_, name in found if kind == "article"]


@pytest.mark.parametrize(
    "name",
    [
        "references.txt",
        "Reference-ann.md",
        "ref2.txt",
        "gold_summary.txt",
        "ref_summary.txt",
        "summary_human (2).txt",
    ],
)
def test_a_file_named_as_a_reference_is_no_article(tmp_path, caplog, name):
    assert articles(tmp_path, {name: QUAKE_AGAIN, "reference-rate-rises.txt": QUAKE}) == [
        "reference-rate-rises"
    ]
    assert f"{name}: is named as a reference" in caplog.text
    assert {s.article for s in polysum.summarize(tmp_path / "e").sentences} == {
        "reference-rate-rises"
    }


@pytest.mark.parametrize(
    "copy",
    [
        QUAKE_AGAIN,
        f"Notes\n\n{textwrap.fill(QUAKE_AGAIN.upper(), 30)}",
        f"{QUAKE_LATER}\n\n{QUAKE_AGAIN}",
    ],
    ids=["same", "titled and wrapped", "both references"],
)
def test_a_copy_of_the_references_is_no_article(tmp_path, caplog, copy):
    references = {"references/a.txt": QUAKE_AGAIN, "references/b.txt": QUAKE_LATER}
    assert articles(tmp_path, {"1.txt": QUAKE, "2.txt": copy} | references) == ["1"]
    assert "2.txt: holds the text of its event's references" in caplog.text


def test_an_article_that_a_reference_quotes_stays(tmp_path):
    extract = "\n".join(QUAKE.splitlines()[:3])
    assert articles(
        tmp_path,
        {"1.txt": QUAKE, "2.txt": QUAKE_LATER, "references/a.txt": extract}
        | {f"references/{name}.txt": extract for name in "bcd"},
    ) == ["1", "2"]


def test_many_warnings_of_one_kind_become_one():
    short = [f"e{n} (en): the articles hold {n}, less than 250 words" for n in range(1, 41)]
    dates = [f"a.zip: {n}.txt: the date 'x: {n}' is unreadable" for n in range(3)]
    assert condensed([*short, *dates, *short]) == [
        f"{short[0]} [40 like this, among them e2 (en); e3 (en); e4 (en)]",
        *dates,
    ]
