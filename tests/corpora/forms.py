"""Small corpus files in each form."""

import bz2
import gzip
import io
import lzma
import tarfile

from polysum.corpora.reading import read_sentences
from polysum.corpora.shards import write_shards

COMPRESSORS = {".gz": gzip.compress, ".bz2": bz2.compress, ".xz": lzma.compress}


def tar(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def shard(folder, name, data, language="en", **entry):
    """Write a corpus file and shard it. Returns the folder of shards."""
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    write_shards(folder / name, folder / f"{name}.shards", language, entry, 1)
    return folder / f"{name}.shards"


def sentences(*folders, cap=None):
    return [sentence for batch in read_sentences(folders, cap) for sentence in batch.to_pylist()]
