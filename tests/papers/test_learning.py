import numpy as np
import pytest

from polysum.embeddings.embedder import Embedder
from polysum.fusion.encoder import Encoder, Scaling
from polysum.fusion.matrix import Matrix
from polysum.papers.diagnostics import title_accuracy, view_agreement, without_title_words
from tests.making import directions, make_event


def by_angle(texts):
    return directions(*map(float, texts))


@pytest.mark.parametrize(("titles", "share"), [("0 90", 1), ("90 0", 0), ("0 0", 0.5)])
def test_title_accuracy(titles, share):
    events = [
        make_event({"a": [angle]}, titles={"a": title})
        for angle, title in zip(["10", "80"], titles.split(), strict=True)
    ]
    assert title_accuracy(by_angle, by_angle, events, 0) == share


def test_any_events_title_hides_a_word_from_all_sentences():
    events = [make_event({"a": ["Text."]}, titles={"a": title}) for title in ("Storm", "Strike")]
    rows = {"storm": 0, "strike": 1, "rain": 2}
    embedder = Embedder(3, "en", rows, lambda known: np.eye(3)[known].sum(axis=0))
    hidden = without_title_words(embedder, events)
    assert hidden.embed(["Storm, strike and rain."]).tolist() == [[0, 0, 1]]


@pytest.mark.parametrize(("sign", "share"), [(1, 1), (-1, 0)])
def test_view_agreement(sign, share):
    view = 0.01 * directions(*range(5, 360, 30))
    scaling = Scaling(np.zeros(4, "f"), np.ones(4, "f"))
    encoder = Encoder(scaling, np.vstack([np.eye(2), sign * np.eye(2)]), np.zeros(2), np.zeros(4))
    assert view_agreement(encoder, Matrix(np.hstack([view, view]), (2, 2)), 0) == share
