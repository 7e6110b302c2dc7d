import pytest

import polysum
from polysum.evaluation.options import BERTSCORE_MODEL
from polysum.models import token_encoder
from polysum.models.hub import Pretrained
from tests.briefing.piles import MERGER, QUAKE, QUAKE_AGAIN

pytestmark = pytest.mark.slow

REFERENCES = [QUAKE_AGAIN, "Δώδεκα νεκροί από τον σεισμό στο λιμάνι.", "地震造成十二人死亡。"]
SUMMARIES = [
    QUAKE,
    QUAKE_AGAIN,
    "  Ο σεισμός σκότωσε δώδεκα ανθρώπους.\n",
    "भूकंप में बारह लोग मारे गए। زلزال 地震 [SEP] 🙂",
    MERGER * 8,
]


def test_the_values_are_those_of_the_package(caplog):
    import bert_score

    ours = polysum.Scorer(REFERENCES, metrics=["bertscore"]).score_all(SUMMARIES)
    folder = Pretrained(BERTSCORE_MODEL, "model").load(str)
    each = [REFERENCES] * len(SUMMARIES)
    theirs = bert_score.score(SUMMARIES, each, model_type=folder, num_layers=9, batch_size=1)
    for part, values in zip(("precision", "recall", "f"), theirs, strict=True):
        found = [own[f"bertscore_{part}"] for own in ours]
        assert found == pytest.approx(values.tolist(), abs=1e-4)
    assert "longer than BERTScore's model reads" in caplog.text


def test_each_text_is_encoded_once_and_a_known_pair_needs_no_model(monkeypatch):
    encoded, encode = [], token_encoder.encode_tokens

    def counting(model, layer, texts):
        encoded.extend(texts)
        return encode(model, layer, texts)

    monkeypatch.setattr(token_encoder, "encode_tokens", counting)
    scorer = polysum.Scorer(["The port shut."], metrics=["bertscore_f"])
    first = [scorer.score(text) for text in ("A harbour closed.", "")]
    assert first[0]["bertscore_f"] > first[1]["bertscore_f"] == 0
    assert (
        polysum.score("A harbour closed.", ["The port shut."], metrics=["bertscore_f"]) == first[0]
    )
    assert encoded == ["A harbour closed.", "The port shut.", ""]
