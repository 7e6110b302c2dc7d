"""Keras on TensorFlow, quiet and without a GPU, from which so small a network gains nothing."""

import os


def prepare() -> None:
    """For a job's own process, before either is imported."""
    os.environ.update(
        KERAS_BACKEND="tensorflow",
        CUDA_VISIBLE_DEVICES="-1",
        TF_CPP_MIN_LOG_LEVEL="3",
        TF_ENABLE_ONEDNN_OPTS="0",
    )
