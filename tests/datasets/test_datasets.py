"""Data sets in their published layouts. All the files are made up."""

import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from polysum.core.errors import PolysumError
from polysum.datasets import packed
from polysum.datasets.budgets import event_budgets
from polysum.datasets.catalog import ListingOptions, list_documents
from polysum.datasets.documents import in_order, read_document
from polysum.datasets.from_catalog import read_events
from polysum.datasets.outside import list_summaries
from polysum.pipeline.config import read_config
from polysum.pipeline.listing import list_events
from tests.datasets.making import texts, write

ONE, TWO = "The storm closed the harbour on Monday.", "Twelve boats sank before the morning came."
SUMMARY = "A storm sank boats."
KINDS = {"d.target": "Reference", "out.txt": "Summary"}
AP = """<DOC>
<DOCNO> APW19981016.0240 </DOCNO>
<DOCTYPE> NEWS </DOCTYPE>
<TEXT>
   The storm closed the
harbour on Monday.
   Twelve boats sank before the morning came. &UR;
</TEXT>
</DOC>
"""
GIGAWORD = f"""<DOC id="AFP_ENG_20050116.0346" type="story" >
<HEADLINE>
Storm &amp; flood
</HEADLINE>
<TEXT>
<P>
{ONE}
</P>
<P>
{TWO}
</P>
</TEXT>
</DOC>"""


def content(source, **options):
    documents = list_documents([source], {}, ListingOptions(**options))
    articles = {
        key: [" ".join(s.text for s in a.sentences) for a in e.articles]
        for key, e in read_events(documents).items()
    }
    return articles, [read_document(each) for each in in_order(documents, "reference")]


@pytest.mark.parametrize(
    "row",
    [
        {"document": f"{ONE} ||||| {TWO} |||||", "summary": SUMMARY},
        {"Documents": [ONE, TWO], "summaries": [SUMMARY], "split": "test"},
        {
            "articles": [{"text": ONE}, {"text": [TWO], "title": None}],
            "summaries": [{"text": [SUMMARY]}],
        },
    ],
)
@pytest.mark.parametrize("suffix", [".jsonl", ".parquet"])
def test_an_event_a_row(tmp_path, row, suffix):
    source = tmp_path / f"test{suffix}"
    if suffix == ".jsonl":
        source.write_text(json.dumps(row))
    elif "articles" in row:
        row = row | {"articles": [{"text": ONE}, {"text": TWO}]}
    if suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist([row]), source)
        packed.unpack(source, source := tmp_path / "unpacked")
    assert content(source) == ({("test-1", "en"): [ONE, TWO]}, [SUMMARY])


@pytest.mark.parametrize(
    "row",
    [
        {"source": "Reuters", "text": ONE, "summary": SUMMARY},
        {"source": "Reuters", "article": ONE, "highlights": SUMMARY},
        {"source": {"id": 7, "name": "Reuters"}, "article": "a-17", "text": ONE, "target": SUMMARY},
        {"source": ONE, "references": [], "target": SUMMARY},
        {"source": ONE, "summary": None, "references": [" "], "target": SUMMARY},
    ],
)
def test_an_outlet_or_an_empty_column_yields_to_the_evident_one(tmp_path, row):
    write(tmp_path, {"d.jsonl": json.dumps(row)})
    assert content(tmp_path) == ({("d-1", "en"): [ONE]}, [SUMMARY])


def test_columns_of_other_names_and_a_rows_own_fields(tmp_path):
    row = {"key": 7, "news": [ONE], "gist": SUMMARY, "language": "de", "budget": 20}
    columns = {"documents": "news", "summary": "gist", "id": "key"}
    write(tmp_path, {"d.jsonl": json.dumps(row)})
    assert content(tmp_path, columns=columns) == ({("7", "de"): [ONE]}, [SUMMARY])
    documents = list_documents([tmp_path], {}, ListingOptions(columns=columns))
    wanted = {}, {"7": 9}, "references"
    assert [event_budgets(documents, each)["7"]["de"] for each in wanted] == [20, 9, 4]


@pytest.mark.parametrize(("name", "warnings"), [("Gold", 0), ("gld", 1)])
def test_a_named_column_that_no_row_has_is_warned_of(tmp_path, caplog, name, warnings):
    rows = [{"document": ONE, "summary": TWO} | more for more in ({}, {"gold": SUMMARY})]
    write(tmp_path, {"d.jsonl": "\n".join(map(json.dumps, rows))})
    content(tmp_path, columns={"summary": name, "text": "Story"})
    assert caplog.text.count("has no column") == warnings
    assert caplog.text.count("d.jsonl: has no column 'gld'") == warnings


@pytest.mark.parametrize(
    "names", [("test.source", "test.target"), ("test.txt.src.cleaned", "test.txt.tgt.cleaned")]
)
@pytest.mark.parametrize("given", [0, 1, None])
def test_line_aligned_files(tmp_path, names, given, caplog):
    source = f"{ONE} NEWLINE_CHAR NEWLINE_CHAR {TWO} story_separator_special_tag {TWO}"
    source += f"\r\n{ONE}\r{TWO}|||||\r\n"
    write(tmp_path, dict(zip(names, [source, f"\ufeff{SUMMARY}\nOne.<n>Two.\n\n"], strict=True)))
    assert content(tmp_path if given is None else tmp_path / names[given]) == (
        {("test-1", "en"): [f"{ONE} {TWO}", TWO], ("test-2", "en"): [f"{ONE} {TWO}"]},
        [SUMMARY, "One.\nTwo."],
    )
    assert not caplog.text


def test_files_that_are_not_aligned_are_refused(tmp_path):
    write(tmp_path, {"t.source": f"{ONE}\n{TWO}\n", "t.target": SUMMARY})
    with pytest.raises(PolysumError, match=r"t\.target: has 1 lines, and there are 2 events"):
        list_documents([tmp_path], {})


def test_an_outside_systems_lines_follow_the_order_of_the_rows(tmp_path):
    rows = "".join(json.dumps({"id": name, "document": ONE}) + "\n" for name in ("z", "a", "m"))
    write(tmp_path, {"d.jsonl": rows, "out.txt": "First.\n\nThird.\n"})
    found = list_summaries(
        "s", tmp_path / "out.txt", {}, list_documents([tmp_path / "d.jsonl"], {})
    )
    assert {d.event: read_document(d) for d in found} == {"z": "First.", "a": "", "m": "Third."}


@pytest.mark.parametrize("bad", range(3))
@pytest.mark.parametrize("broken", ["d.jsonl", "d.source", "d.target", "out.txt"])
def test_a_bad_line_costs_only_itself(tmp_path, broken, bad):
    rows = [json.dumps({"document": ONE, "summary": f"Reference {n}."}) for n in (1, 2, 3)]
    files = {"d.jsonl": rows, "d.source": [ONE] * 3}
    files |= {name: [f"{kind} {n}." for n in (1, 2, 3)] for name, kind in KINDS.items()}
    files[broken][bad] = "{cut" if broken == "d.jsonl" else "caf\xe9"
    for name, lines in files.items():
        (tmp_path / name).write_bytes("\n".join(lines).encode("latin-1"))
    source, faults = tmp_path / ("d.jsonl" if broken == "d.jsonl" else "d.source"), []
    found = list_documents([source], {}, ListingOptions(language="en", on_error=faults.append))
    found += list_summaries("s", tmp_path / "out.txt", {}, found, [source], faults.append)
    [fault] = faults
    assert f"{broken}, line {bad + 1}" in str(fault)
    for name, kind in KINDS.items():
        kept = [n for n in (1, 2, 3) if n != bad + 1 or broken in KINDS.keys() - {name}]
        own = {d.event: read_document(d) for d in found if d.kind == kind.lower()}
        assert own == {f"d-{n}": f"{kind} {n}." for n in kept}


def test_duc(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "docs/d30001t/APW19981016.0240": AP,
        "eval/ROUGE/models/D30001.M.100.T.A": SUMMARY,
        "eval/ROUGE/peers/D30001.M.100.T.65": ONE,
        "eval/SEE/D30001.M.100.T.A": "<html>Another form of it.</html>",
        "duc_topics.sgml": "<topic>\n<num> d30001t </num>\n<title> Storms </title>\n"
        "<narr>\nWhat sank?\n</narr>\n</topic>",
    }
    write(tmp_path / "duc", files)
    assert content(tmp_path / "duc") == ({("D30001", "en"): [f"{ONE} {TWO}"]}, [SUMMARY])
    listing = list_events(read_config({"events": "duc"}))
    assert (listing.outside_systems, listing.budgets) == (["ID65"], {"D30001": {"en": 100}})
    assert listing.queries == {"D30001": "Storms What sank?"}
    assert not list_events(read_config({"events": "duc", "words": 50})).budgets
    write(tmp_path / "theirs", {"D30001.CLASSY04": ONE})
    [found] = list_summaries("c", tmp_path / "theirs", {}, list_documents([tmp_path / "duc"], {}))
    assert (found.event, found.language) == ("D30001", "en")


def test_tac(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {f"D0801A/D0801A-{own}/AFP_ENG_20050116.0346": GIGAWORD for own in "AB"}
    files |= {"models/D0801-B.M.100.A.C": SUMMARY}
    topics = (
        '<topic id = "D0801A" category="1"><title>Storms</title><docsetA id="D0801A-A"/></topic>'
    )
    write(
        tmp_path,
        {"test_topics.xml.txt": topics} | {f"tac/{name}": text for name, text in files.items()},
    )
    listing = list_events(read_config({"events": ["tac", "test_topics.xml.txt"]}))
    assert (listing.queries, listing.known) == (
        dict.fromkeys(["D0801-A", "D0801-B"], "Storms"),
        {"D0801-B": ["D0801-A"]},
    )
    event = read_events(list_documents([tmp_path / "tac"], {}))["D0801-A", "en"]
    [article] = event.articles
    assert (article.title, str(article.date), texts(event)) == (
        "Storm & flood",
        "2005-01-16",
        [ONE, TWO],
    )


def test_two_tasks_with_one_cluster_and_a_truncated_document(tmp_path):
    write(tmp_path, {f"task{n}/d30001t/APW19981016.024{n}": AP[:-9] for n in (2, 3)})
    with pytest.raises(PolysumError, match=r"are both D30001\. Name the folder of one task"):
        list_documents([tmp_path], {})
    with pytest.raises(PolysumError, match="is truncated"):
        content(tmp_path / "task2")
