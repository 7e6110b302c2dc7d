"""The denoising autoencoder, in Keras. Import this module before loading a `model.keras`."""

from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
from keras import ops


@keras.saving.register_keras_serializable("polysum")
class Corruption(keras.layers.Layer):
    """Noise for training. Unlike dropout, it does not rescale the values that it keeps."""

    def __init__(
        self, noise: str, level: float, widths: Sequence[int], seed: int, **options: Any
    ) -> None:
        super().__init__(**options)
        self.noise, self.level, self.widths, self.seed = noise, level, tuple(widths), seed
        self.seeds = keras.random.SeedGenerator(seed)

    def call(self, inputs: Any, training: bool = False) -> Any:
        if not training or self.noise == "none":
            return inputs
        shape = ops.shape(inputs)
        if self.noise == "gaussian":
            return inputs + keras.random.normal(shape, stddev=self.level, seed=self.seeds)
        if self.noise == "masking":
            kept = keras.random.uniform(shape, seed=self.seeds) >= self.level
        else:
            count = len(self.widths)
            spared = keras.random.uniform((shape[0], 1), seed=self.seeds) >= self.level
            lost = keras.random.randint((shape[0], 1), 0, count, seed=self.seeds)
            view_of_column = np.repeat(np.arange(count, dtype=np.int32), self.widths)
            kept = ops.logical_or(spared, ops.not_equal(lost, view_of_column))
        return inputs * ops.cast(kept, inputs.dtype)

    def get_config(self) -> dict[str, Any]:
        own = {"noise": self.noise, "level": self.level, "widths": self.widths, "seed": self.seed}
        return super().get_config() | own


@keras.saving.register_keras_serializable("polysum")
class TiedAutoencoder(keras.layers.Layer):
    """y = tanh(x W + b) and z = tanh(y Wᵀ + b′), with the one matrix W."""

    def __init__(self, units: int, **options: Any) -> None:
        super().__init__(**options)
        self.units = units

    def build(self, input_shape: Sequence[int]) -> None:
        width = input_shape[-1]
        self.kernel = self.add_weight(shape=(width, self.units), initializer="glorot_uniform")
        self.code_bias = self.add_weight(shape=(self.units,), initializer="zeros")
        self.output_bias = self.add_weight(shape=(width,), initializer="zeros")

    def encode(self, inputs: Any) -> Any:
        return ops.tanh(ops.matmul(inputs, self.kernel) + self.code_bias)

    def call(self, inputs: Any) -> Any:
        decoded = ops.matmul(self.encode(inputs), ops.transpose(self.kernel))
        return ops.tanh(decoded + self.output_bias)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}


@keras.saving.register_keras_serializable("polysum")
def squared_distance(wanted: Any, found: Any) -> Any:
    return ops.sum(ops.square(wanted - found), axis=-1)


def build_model(corruption: Corruption, units: int) -> keras.Model:
    inputs = keras.Input((sum(corruption.widths),))
    return keras.Model(inputs, TiedAutoencoder(units, name="autoencoder")(corruption(inputs)))
