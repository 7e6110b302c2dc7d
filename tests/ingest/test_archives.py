import io
import tarfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from polysum.core.errors import PolysumError
from polysum.ingest.archives import is_archive, unpack
from polysum.readers.common import checks
from tests.datasets.making import ARTICLE, tarred, write, zipped

FILES = {"été/en/a.txt": ARTICLE, "été/en/b.txt": "More."}
ARCHIVES = {"zip": zipped(FILES)} | {f"tar{c}": tarred(FILES, c) for c in ("", "gz", "bz2", "xz")}


def unpack_bytes(folder, content):
    out = folder / "out"
    unpack(write(folder, {"353": content}) / "353", out)
    return {str(p.relative_to(out)): p.read_text() for p in out.rglob("*") if p.is_file()}


def with_zip_flags(content, flags):
    """The archive of one member, with these flags in both of its headers."""
    content = bytearray(content)
    for at in 6, content.index(b"PK\x01\x02") + 8:
        content[at : at + 2] = flags.to_bytes(2, "little")
    return bytes(content)


def with_link():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        link = tarfile.TarInfo("up")
        link.type, link.linkname = tarfile.SYMTYPE, ".."
        archive.addfile(link)
    return buffer.getvalue()


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"a.txt": "x"})


def test_archives_are_told_by_name():
    assert all(is_archive(Path(name)) for name in ("a.ZIP", "a.tar", "a.tgz", "a.v2.tar.xz"))
    assert not any(is_archive(Path(name)) for name in ("a.jsonl", "zip", "a.zip.txt"))


@pytest.mark.parametrize("kind", ARCHIVES)
def test_each_kind_unpacks_without_a_suffix_and_replaces_what_was_there(tmp_path, kind):
    write(tmp_path, {"out/stale.txt": ""})
    assert unpack_bytes(tmp_path, ARCHIVES[kind]) == FILES


def test_nested_archives_become_folders(tmp_path):
    assert unpack_bytes(tmp_path, nested(3)) == {"inner/inner/a.txt": "x"}


def test_names_as_windows_and_macos_write_them(tmp_path):
    assert unpack_bytes(tmp_path, zipped({"e\\en\\a.txt": "x"})) == {"e/en/a.txt": "x"}
    assert unpack_bytes(tmp_path, with_zip_flags(zipped({"été.txt": "x"}), 0)) == {"été.txt": "x"}


REFUSED = {
    "half a zip": (ARCHIVES["zip"][:200], "truncated"),
    "half a tgz": (ARCHIVES["targz"][:200], "truncated"),
    "no checksum": (ARCHIVES["targz"][:-4], "truncated"),
    "cut between members": (tarred({"a": "x", "b": "y"})[:1024], "truncated"),
    "cut inner zip": (zipped({"in.zip": ARCHIVES["zip"][:200]}), "in.zip: is truncated"),
    "empty": (b"", "not a zip or tar"),
    "error page": (b"\n<!DOCTYPE html><title>403</title>", "is a web page"),
    "password": (with_zip_flags(zipped({"a.txt": "x"}), 1), "needs a password"),
    "parent": (zipped({"../escaped.txt": "x"}), "outside the folder"),
    "parent in a tar": (tarred({"e/../../escaped.txt": "x"}), "outside the folder"),
    "link": (with_link(), "'up' is a link"),
    "too deep": (nested(4), "deeper than the limit"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals_name_the_archive_and_leave_nothing(tmp_path, case):
    content, message = REFUSED[case]
    with pytest.raises(PolysumError, match=f"353.*{message}"):
        unpack_bytes(tmp_path, content)
    assert [path.name for path in tmp_path.iterdir()] == ["353"]


def test_an_absolute_member_is_refused(tmp_path):
    with pytest.raises(PolysumError, match="outside the folder"):
        unpack_bytes(tmp_path, tarred({str(tmp_path / "escaped.txt"): "x"}))
    assert not (tmp_path / "escaped.txt").exists()


@pytest.mark.parametrize(("limit", "value"), [("UNPACKED_BYTES", 5000), ("ARCHIVE_MEMBERS", 3)])
def test_limits_count_inner_archives_together(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(checks, limit, value)
    inner = tarred({"a.txt": "x" * 3000}, "gz")
    assert len(unpack_bytes(tmp_path, zipped({"1.tgz": inner}))) == 1
    with pytest.raises(PolysumError, match="more than the limit"):
        unpack_bytes(tmp_path, zipped({"1.tgz": inner, "2.tgz": inner}))


@given(st.sampled_from(["zip", "targz", "tarbz2", "tarxz"]), st.integers(0, 700), st.binary())
def test_damage_gives_the_right_texts_or_our_error(tmp_path_factory, kind, at, noise):
    content = ARCHIVES[kind][:at] + noise + ARCHIVES[kind][at + len(noise) :]
    try:
        found = unpack_bytes(tmp_path_factory.mktemp("damaged"), content)
    except PolysumError:
        return
    assert set(found.values()) <= set(FILES.values())
