import json

import numpy as np
import pytest

import polysum
from polysum.core.errors import PolysumError
from polysum.models import entailment, hub
from polysum.models.entailment import EntailmentModel, entailment_model, label_columns

needs_extra = pytest.mark.skipif(not hub.is_installed(), reason="needs the extra `multilingual`")


@pytest.mark.parametrize(
    ("labels", "columns"),
    [
        (["entailment", "neutral", "contradiction"], [0, 2]),
        (["CONTRADICTION", "NEUTRAL", "ENTAILMENT"], [2, 0]),
    ],
)
def test_the_labels_are_found_by_name(labels, columns):
    assert label_columns("own", dict(enumerate(labels))) == columns


@pytest.mark.parametrize(
    "labels", [["NEGATIVE", "POSITIVE"], ["LABEL_0", "LABEL_1"], ["entailment", "not_entailment"]]
)
def test_a_model_with_other_labels_is_refused(labels):
    with pytest.raises(PolysumError, match=f"own: is no entailment model.*{', '.join(labels)}"):
        label_columns("own", dict(enumerate(labels)))


def test_without_the_extra_the_default_is_none_and_a_name_is_an_error(monkeypatch):
    for module in entailment, hub:
        monkeypatch.setattr(module, "is_installed", lambda: False)
    assert entailment_model(None) is entailment_model("none") is None
    with pytest.raises(PolysumError, match=r"needs polysum\[multilingual\]"):
        entailment_model("own/model")


def test_each_pair_is_read_once_for_each_model(tmp_path, monkeypatch):
    read = []

    def lengths(self, pairs):
        read.extend(pairs)
        return np.float32([[len(text) for text in pair] for pair in pairs])

    monkeypatch.setattr(hub, "is_installed", lambda: True)
    monkeypatch.setattr(EntailmentModel, "_read_uncached", lengths)
    one, other = (f"own/model@{digit * 40}" for digit in "12")
    pairs = [("a" * size, "b") for size in range(20, 0, -1)]
    expected = [[size, 1] for size in range(20, 0, -1)]
    assert EntailmentModel(one, tmp_path).read(pairs * 2).tolist() == expected * 2
    assert EntailmentModel(one, tmp_path).read(pairs).tolist() == expected
    assert len(read) == 20
    EntailmentModel(other, tmp_path).read(pairs[:1])
    assert len(read) == 21


@pytest.mark.slow
@needs_extra
def test_a_folder_with_another_kind_of_model_is_refused(tmp_path):
    config = {"model_type": "bert", "id2label": {"0": "NEGATIVE", "1": "POSITIVE"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(PolysumError, match="is no entailment model"):
        polysum.check("The mill has shut.", "The old mill is shut.", "en", entailment=tmp_path)


@pytest.mark.slow
@needs_extra
def test_the_default_model_tells_a_synonym_from_an_opposite(monkeypatch):
    monkeypatch.delenv("POLYSUM_ENTAILMENT")
    source = "The city council approved the budget for the new harbour on Monday."
    summary = " ".join(source.replace("approved", word) for word in ("accepted", "rejected"))
    verdicts = [
        [own.verdict for own in polysum.check(summary, source, entailment=name).sentences]
        for name in ("none", None)
    ]
    assert verdicts == [["unconfirmed", "unconfirmed"], ["supported", "contradicted"]]
