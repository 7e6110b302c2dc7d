"""Small corpus files in each form."""

import bz2
import gzip
import io
import lzma
import tarfile

from polysum.core.settings import Source
from polysum.corpora.sharding import write_shards
from polysum.corpora.shards import read_sentences

COMPRESSORS = {".gz": gzip.compress, ".bz2": bz2.compress, ".xz": lzma.compress}


def tar(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def source(path, **options):
    return Source(path=str(path), **options)


def shard(folder, name, data, language="en", **entry):
    """Write a corpus file and shard it. Returns the folder of shards."""
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    write_shards(source(folder / name, **entry), folder / f"{name}.shards", language, 1)
    return folder / f"{name}.shards"


def sentences(*folders, cap=None):
    return [sentence for batch in read_sentences(folders, cap) for sentence in batch.to_pylist()]
