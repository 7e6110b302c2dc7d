import keras
import numpy as np
import pandas as pd
import pytest

from polysum.fusion.encoder import Encoder
from polysum.fusion.fitting import fit_autoencoder
from polysum.fusion.matrix import Matrix
from polysum.fusion.network import Corruption
from polysum.fusion.settings import Fit

SETTINGS = Fit(epochs=30, batch=32, rate=0.01)


@pytest.fixture(scope="module")
def rows():
    """Two views of three hidden factors, far from tanh's range."""
    random = np.random.default_rng(0)
    values = random.normal(size=(400, 3)) @ random.normal(size=(3, 20)) * 10 + 50
    return Matrix(values.astype(np.float32), (12, 8))


@pytest.fixture(scope="module")
def folder(rows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fit") / "dae"
    fit_autoencoder(rows, folder, SETTINGS, seed=0)
    return folder


@pytest.fixture(scope="module")
def model(folder):
    return keras.saving.load_model(folder / "model.keras")


def test_the_decoder_is_the_encoder_transposed(rows, folder, model):
    assert [tuple(weight.shape) for weight in model.trainable_weights] == [(20, 12), (12,), (20,)]
    encoder = Encoder.load(folder)
    decoded = np.tanh(encoder.encode(rows) @ encoder.kernel.T + encoder.output_bias)
    np.testing.assert_allclose(model(encoder.scaling.apply(rows)), decoded, atol=1e-5)


def test_numpy_encodes_as_keras_does(rows, folder, model):
    encoder = Encoder.load(folder)
    codes = model.get_layer("autoencoder").encode(encoder.scaling.apply(rows))
    np.testing.assert_allclose(encoder.encode(rows), codes, atol=1e-5)


def test_held_out_loss_is_below_that_of_predicting_the_mean(folder):
    curve = pd.read_csv(folder / "loss.tsv", sep="\t")
    assert curve["epoch"].tolist() == list(range(1, 31))
    assert curve["held_out"].iloc[-1] < 0.5 * curve["predicting_the_mean"].iloc[-1]


def test_noise_is_applied_in_training_only(rows, folder, model):
    inputs = Encoder.load(folder).scaling.apply(rows)
    np.testing.assert_array_equal(model(inputs), model(inputs))
    assert not np.allclose(model(inputs), model(inputs, training=True), atol=1e-3)


def test_the_input_is_centred_into_the_range_of_tanh(rows, folder):
    inputs = Encoder.load(folder).scaling.apply(rows)
    assert np.abs(inputs).max() == pytest.approx(1)
    np.testing.assert_allclose(inputs.mean(axis=0), 0, atol=1e-5)


def test_a_missing_view_is_its_mean_and_no_view_is_nothing(rows, folder):
    encoder = Encoder.load(folder)
    missing, filled, blank = rows.values[:1].repeat(3, axis=0)
    missing[12:], filled[12:], blank[:] = 0, encoder.scaling.centre[12:], 0
    codes = encoder.encode(Matrix(np.stack([missing, filled, blank]), rows.widths))
    np.testing.assert_allclose(codes[0], codes[1], atol=1e-6)
    assert not codes[2].any()


def test_the_seed_fixes_the_weights(rows, folder, tmp_path):
    fit_autoencoder(rows, tmp_path / "again", SETTINGS, seed=0)
    assert (tmp_path / "again/weights.npz").read_bytes() == (folder / "weights.npz").read_bytes()


def corrupted(noise):
    return Corruption(noise, 0.3, (3, 2), seed=0)(np.ones((4000, 5), "f"), training=True).numpy()


def test_masking_zeroes_its_share_and_keeps_the_rest():
    noisy = corrupted("masking")
    assert set(noisy.flat) == {0, 1}
    assert noisy.mean() == pytest.approx(0.7, abs=0.02)


def test_gaussian_noise_has_its_deviation():
    assert corrupted("gaussian").std() == pytest.approx(0.3, abs=0.02)


def test_dropping_a_view_drops_one_whole():
    patterns, counts = np.unique(corrupted("view"), axis=0, return_counts=True)
    assert patterns.tolist() == [[0, 0, 0, 1, 1], [1, 1, 1, 0, 0], [1, 1, 1, 1, 1]]
    assert counts / 4000 == pytest.approx([0.15, 0.15, 0.7], abs=0.03)
