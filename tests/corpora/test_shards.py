import gzip
import hashlib
import re

import pytest

from polysum.core.errors import PolysumError
from polysum.corpora import formats
from polysum.corpora.sharding import write_shards
from polysum.corpora.shards import corpus_statistics
from tests.corpora.forms import COMPRESSORS, sentences, shard, source, tar
from tests.places import SHARED

TEXT = b'The "ferry sank.\n\n---\nR&notes & 2 < 3 caf\xc3\xa9s\n'
TOKENS = [["the", "ferry", "sank"], ["r", "notes", "2", "3", "cafés"]]
SGML = """<refset trglang="en"><doc docid=a&b>
<seg id="1"> The &quot;ferry
sank.</seg><seg id="2"/>
<SEG id=3>R&notes & 2 < 3 caf&#233;s</SEG>"""
XML = """<?xml version='1.0' encoding='utf-8'?>
<dataset><collection>
<doc><src lang="fr"><p><seg>Le bac a coulé.</seg></p></src>
<hyp lang="en"><p><seg>Tray flowed.</seg></p></hyp>
<ref lang="en"><p><seg>The "ferry sank.</seg></p></ref>
<ref lang="en"><p><seg>The boat sank.</seg></p></ref></doc>
<doc><src lang="en-GB"><p><seg>R&amp;notes &amp; 2 &lt; 3 cafés</seg></p></src></doc>
</collection></dataset>"""
ARCHIVE = tar({"./a/c.fr": b"Non.", "./a/c.en": TEXT, "d.sgm.gz": gzip.compress(SGML.encode())})
NUMBERS = "".join(f"line {number} of many\n" for number in range(150_000)).encode()

FORMS = [
    ("c.en", TEXT, {}),
    ("windows.TXT", b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n").rstrip(), {}),
    *((f"c.en{suffix}", compress(TEXT), {}) for suffix, compress in COMPRESSORS.items()),
    ("c.tgz", gzip.compress(ARCHIVE), {"member": "a/c.en"}),
    ("c.tar.xz", COMPRESSORS[".xz"](ARCHIVE), {"member": "./a/c.en"}),
    ("c.tar", ARCHIVE, {"member": "d.sgm.gz"}),
    ("c.tsv.GZ", gzip.compress(TEXT.replace(b"\n", b"\tspeaker\t7\n")), {}),
    ("c.tsv", b"short\nid\t" + TEXT.replace(b"\n", b"\tx\nid\t"), {"column": 2}),
    ("c.sgm", SGML, {}),
    ("c.xml", XML, {}),
    ("sum.txt", TEXT, {"sha256": hashlib.sha256(TEXT).hexdigest().upper()}),
]
MISTAKES = [
    *((f"c{s}", pack(NUMBERS[:9000])[:-9], {}, "truncated") for s, pack in COMPRESSORS.items()),
    ("late.tgz", gzip.compress(ARCHIVE)[:-6], {"member": "a/c.fr"}, "truncated"),
    ("c.tar", tar({"c": NUMBERS[:9000]})[:5000], {"member": "c"}, "truncated"),
    ("page.gz", b"<html>Not found</html>", {}, "damaged"),
    ("c.tar", ARCHIVE, {}, r"Set `member` .* \./a/c.fr, \./a/c.en"),
    ("c.tar", ARCHIVE, {"member": "c.el"}, "has no member c.el"),
    ("c.txt", TEXT, {"member": "c.el"}, "not an archive"),
    ("c.txt", TEXT, {"column": 2}, "not a .tsv"),
    ("c.tsv", b"a\tb\n", {"column": 3}, "no `column` 3"),
    ("c.txt", b"", {}, "empty corpus"),
    ("c.txt", b"\n ... \n", {}, "empty corpus"),
    ("c.sgm", TEXT, {}, "empty corpus"),
    ("c.txt", TEXT, {"sha256": "0" * 64}, "wrong checksum"),
    ("c.xml", XML[:-20], {}, "not well-formed"),
    ("c.xml", XML.replace('"en', '"de'), {}, "language en. It has: de, fr"),
    ("c.txt", ("The ferry sank.\n" * 20).encode("utf-16"), {}, "not UTF-8"),
    ("c.txt", ("Το πλοίο βούλιαξε.\n" * 20).encode("cp1253"), {}, "not UTF-8"),
]


@pytest.mark.parametrize(("name", "data", "entry"), FORMS, ids=[form[0] for form in FORMS])
def test_every_form_gives_the_same_sentences(tmp_path, name, data, entry):
    assert sentences(shard(tmp_path, name, data, **entry)) == TOKENS


@pytest.mark.parametrize(("name", "data"), [("c", TEXT.decode()), ("c.sgm", SGML), ("c.xml", XML)])
def test_the_size_of_blocks_changes_no_line(tmp_path, name, data):
    (tmp_path / name).write_bytes(data.encode())
    texts = {b"".join(formats.read_blocks(source(tmp_path / name), "en", n)) for n in (1, 7, 9999)}
    assert len(texts) == 1


@pytest.mark.parametrize(("name", "data", "entry", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_names_the_file_and_leaves_nothing(tmp_path, name, data, entry, cause):
    with pytest.raises(PolysumError, match=f"{re.escape(name)}: .*{cause}"):
        shard(tmp_path, name, data, **entry)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(PolysumError, match=r"gone\.gz: cannot be read: No such file"):
        write_shards(source(tmp_path / "gone.gz"), tmp_path / "out", "en", 1)


def test_only_lf_ends_a_line(tmp_path):
    found = sentences(shard(tmp_path, "c", "a\rb\x85c\u2028d\x0ce\nf"))
    assert found == [["a", "b", "c", "d", "e"], ["f"]]


def test_a_few_invalid_bytes_are_replaced_and_counted(tmp_path, caplog):
    data = b"a\xff\xfeb\nc \xef\xbf\xbd d\xc3\n"
    assert sentences(shard(tmp_path, "c", data)) == [["a", "b"], ["c", "d"]]
    assert "replaced 3 bytes" in caplog.text


def test_shards_are_bounded_and_keep_the_order(tmp_path):
    folder = shard(tmp_path, "c", NUMBERS)
    parts = sorted(folder.iterdir())
    assert [part.name for part in parts] == [f"part-0000{n}.parquet" for n in range(3)]
    assert all(part.stat().st_size < 1 << 20 for part in parts)
    assert [sentence[1] for sentence in sentences(folder)] == list(map(str, range(150_000)))


def test_an_endless_line_is_cut_between_words(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "_LONGEST_LINE", 1000)
    found = sentences(shard(tmp_path, "c", "harbour lights " * 100_000))
    assert len(found) > 1
    assert [word for sentence in found for word in sentence] == ["harbour", "lights"] * 100_000


def test_a_cap_is_spread_over_all_files(tmp_path):
    folders = [shard(tmp_path, f"c{n}", "".join(f"{n}{d}\n" for d in range(10))) for n in (1, 2)]
    assert sentences(*folders, cap=4) == [["10"], ["15"], ["20"], ["25"]]
    assert [len(sentences(*folders, cap=cap)) for cap in (1, 7, 19, 20, 99)] == [1, 7, 19, 20, 20]


def test_statistics_span_files(tmp_path):
    folders = [shard(tmp_path, f"c{n}", f"The tide\nthe {n} tides\n") for n in range(20)]
    assert corpus_statistics(folders) == {"sentences": 40, "words": 100, "vocabulary": 23}


@pytest.mark.shared
@pytest.mark.parametrize(
    ("name", "language", "segments"),
    [("newstest2011-src.en.sgm", "en", 3003), ("newstest2011-ref.fr.sgm", "fr", 3003)],
)
def test_wmt_sgml_gives_every_segment(name, language, segments):
    blocks = formats.read_blocks(source(SHARED / "data/wmt-formats" / name), language, 1 << 16)
    assert sum(block.count(b"\n") for block in blocks) == segments


@pytest.mark.shared
def test_the_sides_of_wmt_xml_hold_every_segment():
    path = SHARED / "data/wmt-formats/sample-src-ref.xml"
    sides = [b"".join(formats.read_blocks(source(path), code, 1 << 16)) for code in ("en", "ha")]
    assert sum(side.count(b"\n") for side in sides) == path.read_bytes().count(b"<seg ")
