import textwrap

import pytest

import polysum
from polysum.core.errors import condensed
from tests.briefing.piles import MERGER, QUAKE, QUAKE_AGAIN, QUAKE_LATER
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
        f"What we know\n\n{QUAKE_AGAIN} {MERGER}",
        f"{MERGER * 9}\n{QUAKE_LATER.replace('today', 'on Tuesday')}\n{MERGER}",
    ],
    ids=["same", "titled and wrapped", "both references", "at the start", "deep and edited"],
)
def test_a_copy_of_the_references_is_no_article(tmp_path, caplog, copy):
    references = {"references/a.txt": QUAKE_AGAIN, "references/b.txt": QUAKE_LATER}
    assert articles(tmp_path, {"1.txt": QUAKE, "2.txt": copy} | references) == ["1"]
    assert "2.txt: holds the text of its event's references" in caplog.text


def test_an_article_that_a_reference_quotes_stays(tmp_path):
    extract = "\n".join(QUAKE.splitlines()[::3])
    assert articles(
        tmp_path,
        {"1.txt": QUAKE, "2.txt": QUAKE_LATER, "references/a.txt": extract}
        | {f"references/{name}.txt": extract for name in "bcd"},
    ) == ["1", "2"]


def test_a_reference_in_a_saved_page_counts_only_where_systems_would_see_it(tmp_path):
    def page(head, body):
        lines = "".join(f"<p>{line}</p>" for line in body.splitlines())
        return f"<html><head>{head}</head><body><article>{lines}</article></body></html>"

    linked = QUAKE_AGAIN.replace(" the ", ' <a href="/topics/the">the</a> ')
    files = {
        "1.html": page(f'<meta name="description" content="{QUAKE_AGAIN}">', QUAKE),
        "2.html": page("", f"{MERGER}\n{linked}"),
    }
    assert articles(tmp_path, files | {"references/a.txt": QUAKE_AGAIN}) == ["1"]


def test_a_headline_that_is_the_reference_and_an_only_article_stay(tmp_path, caplog):
    files = {"1.txt": f"Quake kills 12 in Kelmar\n\n{QUAKE}", "2.txt": QUAKE_LATER}
    assert articles(tmp_path / "a", files | {"references/a.txt": "Quake kills 12 in Kelmar"}) == [
        "1",
        "2",
    ]
    assert not caplog.text
    files = {"1.txt": f"{QUAKE_AGAIN}\n{MERGER}", "references/a.txt": QUAKE_AGAIN}
    assert articles(tmp_path / "b", files) == ["1"]
    assert "its articles all hold references" in caplog.text


def test_a_table_with_a_reference_among_its_articles_is_warned_of(tmp_path, caplog):
    table = f'title,text\nQuake,"{QUAKE}"\nRound-up,"{MERGER} {QUAKE_AGAIN}"\n'
    assert articles(tmp_path, {"news.csv": table, "references/a.txt": QUAKE_AGAIN}) == ["news"]
    assert "news.csv: holds a reference among its articles" in caplog.text


def test_many_warnings_of_one_kind_become_one():
    short = [f"e{n} (en): the articles hold {n}, less than 250 words" for n in range(1, 41)]
    dates = [f"a.zip: {n}.txt: the date 'x: {n}' is unreadable" for n in range(3)]
    assert condensed([*short, *dates, *short]) == [
        f"{short[0]} [40 like this, among them e2 (en); e3 (en); e4 (en)]",
        *dates,
    ]
