"""Exporting a model's word vectors in word2vec's formats."""

from pathlib import Path

from polysum.embeddings import store
from polysum.errors import PolysumError
from polysum.files import replacing


def export_word2vec(folder: Path, target: Path) -> None:
    """Binary if `target` ends in .bin, else text with the digits that restore each float."""
    if store.read_description(folder)["model"] == "dbow":
        raise PolysumError(f"{folder}: dbow trains no word vectors, so there are none to export")
    vectors = store.map_array(folder, "vectors")
    rows, dim = vectors.shape
    is_binary, numbers = target.suffix.lower() == ".bin", b" ".join([b"%.9g"] * dim)
    with replacing(target) as scratch, scratch.open("wb") as file:
        file.write(b"%d %d\n" % (rows, dim))
        for word, vector in zip(store.read_words(folder), vectors, strict=True):
            data = vector.tobytes() if is_binary else numbers % tuple(vector.tolist())
            file.write(b"%s %s\n" % (word.encode(), data))
