"""Fitting an autoencoder. Only this module and `network` import TensorFlow."""

import math
from collections.abc import Mapping
from pathlib import Path

import keras
import numpy as np
import pandas as pd
import tensorflow as tf

from polysum.core.errors import PolysumError
from polysum.core.files import replacing
from polysum.core.progress import Progress
from polysum.core.tables import write_tsv
from polysum.fusion.encoder import Encoder, Scaling
from polysum.fusion.matrix import Matrix, Vectors
from polysum.fusion.network import Corruption, build_model, squared_distance
from polysum.fusion.settings import Fit

_HELD_OUT_SHARE = 0.1


def limit_threads(threads: int) -> None:
    tf.config.threading.set_intra_op_parallelism_threads(threads)
    tf.config.threading.set_inter_op_parallelism_threads(threads)


def fit_autoencoder(rows: Matrix, folder: Path, settings: Fit, seed: int) -> None:
    """Write `model.keras`, `weights.npz` and `loss.tsv` into `folder`."""
    keras.backend.clear_session()
    keras.utils.set_random_seed(seed)
    tf.config.experimental.enable_op_determinism()
    scaling = Scaling.of(rows)
    inputs = np.random.default_rng(seed).permutation(scaling.apply(rows))
    held_out, training = np.split(inputs, [math.ceil(_HELD_OUT_SHARE * len(inputs))])
    spread = float(training.std()) if settings.noise == "gaussian" else 1.0
    corruption = Corruption(settings.noise, settings.noise_level * spread, rows.widths, seed)
    model = build_model(corruption, max(1, round(settings.width * inputs.shape[1])))
    curve = _train(model, training, held_out, settings)
    layer = model.get_layer("autoencoder")
    weights = [weight.numpy() for weight in (layer.kernel, layer.code_bias, layer.output_bias)]
    if not all(np.isfinite(weight).all() for weight in weights):
        raise PolysumError(f"{folder}: training diverged. Lower `rate`, now {settings.rate}.")
    with replacing(folder) as scratch:
        scratch.mkdir()
        model.save(scratch / "model.keras")
        Encoder(scaling, *weights).save(scratch)
        write_tsv(scratch / "loss.tsv", curve)


def _train(model: keras.Model, training: Vectors, held_out: Vectors, settings: Fit) -> pd.DataFrame:
    epochs = settings.epochs
    steps = math.ceil(len(training) / settings.batch)
    optimizer = keras.optimizers.Adam(settings.rate)
    model.compile(optimizer, squared_distance, steps_per_execution=steps)
    # One endless dataset, as Keras would otherwise rebuild its pipeline for each short epoch.
    shuffled = tf.data.Dataset.range(len(training)).shuffle(len(training))
    source = tf.constant(training)
    batches = shuffled.batch(settings.batch).repeat().map(lambda at: (tf.gather(source, at),) * 2)
    mean_loss = float(np.mean(squared_distance(held_out, training.mean(axis=0))))
    curve, progress = [], Progress("Fitting an autoencoder", epochs)

    def record(epoch: int, logs: Mapping[str, float]) -> None:
        loss = float(np.mean(squared_distance(held_out, model(held_out, training=False))))
        curve.append((epoch + 1, logs["loss"], loss, mean_loss))
        progress.advance(1)

    callbacks = [keras.callbacks.LambdaCallback(on_epoch_end=record)]
    model.fit(
        batches, epochs=epochs, steps_per_epoch=steps, shuffle=False, verbose=0, callbacks=callbacks
    )
    return pd.DataFrame(curve, columns=["epoch", "training", "held_out", "predicting_the_mean"])
