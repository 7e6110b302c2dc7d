import io
import tarfile
import zipfile

import pytest

from polysum.core.errors import PolysumError
from polysum.corpora.compression import open_content
from polysum.embeddings.pretrained import import_vectors
from polysum.embeddings.store import export_word2vec
from polysum.ingest.archives import unpack


def test_a_zip_gives_its_member(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "both.zip", "w") as archive:
        archive.writestr("a/en.vec", "1 2\nstorm 1 2\n")
        archive.writestr("a/fr.vec", "1 2\norage 3 4\n")
    with open_content(path, "a/fr.vec") as (stream, suffix):
        assert (stream.read(), suffix) == (b"1 2\norage 3 4\n", ".vec")
    with pytest.raises(PolysumError, match=r"a/en\.vec, a/fr\.vec"), open_content(path):
        pass
    import_vectors(path, tmp_path / "model", "fr", "a/fr.vec")
    export_word2vec(tmp_path / "model", tmp_path / "out.vec")
    assert (tmp_path / "out.vec").read_text().split()[2] == "orage"


@pytest.mark.parametrize(("offset", "cause"), [(8, "needs a password"), (10, "not supported")])
def test_a_zip_that_python_cannot_open_is_refused(tmp_path, offset, cause):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.txt", "Text.")
    # As a flag 9 means encryption, and as a method Deflate64.
    content = bytearray(path.read_bytes())
    content[content.index(b"PK\1\2") + offset] = 9
    path.write_bytes(content)
    with pytest.raises(PolysumError, match=cause), open_content(path):
        pass


def test_a_tar_that_starts_as_a_zip_does_is_a_tar(tmp_path):
    with tarfile.open(tmp_path / "events.tar", "w", format=tarfile.USTAR_FORMAT) as archive:
        (entry := tarfile.TarInfo("PKK/en/a.txt")).size = 5
        archive.addfile(entry, io.BytesIO(b"Text."))
    unpack(tmp_path / "events.tar", tmp_path / "out")
    assert (tmp_path / "out/PKK/en/a.txt").read_text() == "Text."
