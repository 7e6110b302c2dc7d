"""A fitted autoencoder's plain weights, and encoding with them in NumPy."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from polysum.core.files import FORMAT_VERSION, check_format
from polysum.fusion.matrix import Matrix, Vectors


@dataclass(frozen=True)
class Scaling:
    centre: Vectors
    scale: Vectors

    @classmethod
    def of(cls, matrix: Matrix) -> "Scaling":
        """Centres each view, and brings its largest value to the edge of tanh's range."""
        centre = matrix.mean
        centred = Matrix((matrix.values - centre) * matrix.present, matrix.widths)
        largest = [np.abs(view).max(initial=0) or 1 for view in centred.views]
        return cls(centre, np.repeat(np.array(largest, np.float32), matrix.widths))

    def apply(self, matrix: Matrix) -> Vectors:
        """A missing view becomes zero, which stands for its mean."""
        return (matrix.values - self.centre) / self.scale * matrix.present


@dataclass(frozen=True)
class Encoder:
    scaling: Scaling
    kernel: Vectors
    code_bias: Vectors
    output_bias: Vectors

    def encode(self, matrix: Matrix) -> Vectors:
        """A row with no view at all gets zeros, so that it resembles nothing."""
        codes = np.tanh(self.scaling.apply(matrix) @ self.kernel + self.code_bias)
        return codes * matrix.values.any(axis=1, keepdims=True)

    def save(self, folder: Path) -> None:
        arrays = asdict(self)
        np.savez(folder / "weights.npz", format=FORMAT_VERSION, **arrays.pop("scaling"), **arrays)

    @classmethod
    def load(cls, folder: Path) -> "Encoder":
        with np.load(path := folder / "weights.npz") as stored:
            check_format(path, int(stored["format"]))
            scaling = Scaling(stored["centre"], stored["scale"])
            return cls(scaling, stored["kernel"], stored["code_bias"], stored["output_bias"])
