"""With the extra `multilingual`, and the default encoder from the hub."""

import numpy as np
import pandas as pd
import pytest

import polysum
from polysum.embeddings.embedder import load_embedder
from polysum.models import encoder as sentence_encoder
from polysum.models.encoder import DEFAULT_ENCODER, SentenceEncoder
from tests.briefing.piles import DAY_ONE, briefed, groups, line, story_of, text_of
from tests.places import DEMO
from tests.workflow.running import snakemake

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("encoder")]
FRENCH = line(
    "fr",
    "Séisme meurtrier à Kelmar",
    "Un séisme a frappé lundi le port de Kelmar et a fait 12 morts, selon les autorités.\n"
    "Les hôpitaux ont demandé du sang, et les écoles resteront fermées toute la semaine.",
    outlet="Le Soir",
)


def test_the_demo_pile_is_grouped_across_languages():
    briefing = polysum.brief(DEMO / "pile", language="fr,en")
    told = [(s.language, s.sources, len(s.articles)) for s in briefing.stories if not s.single]
    assert sorted(told) == [("ar", 2, 2), ("en", 2, 2), ("fr", 3, 4), ("fr", 3, 4)]


def test_a_sentence_that_a_foreign_report_carries_gains_weight_and_a_citation(tmp_path):
    pile = [DAY_ONE[0], FRENCH, *DAY_ONE[2:]]
    alone, echoed = (
        story_of(briefed(tmp_path, pile, words=31, encoder=e), "q1") for e in ("none", None)
    )
    assert "Hospitals" not in text_of(alone) and "Hospitals" in text_of(echoed)
    assert [(s.sources, s.supported_by) for s in echoed.sentences] == [(2, ("fr",))] * 2


def test_a_foreign_report_with_another_toll_is_no_support(tmp_path):
    other = FRENCH | {"text": FRENCH["text"].replace("12", "40")}
    story = story_of(briefed(tmp_path, [DAY_ONE[0], other, *DAY_ONE[2:]], encoder=None), "q1")
    assert story.sentences[0].sources == 1
    assert {report.value for report in story.figures[0].reports} == {12, 40}


def test_what_was_read_in_one_language_is_no_news_in_another(tmp_path):
    options = {"encoder": None, "state": tmp_path / "news.db"}
    briefed(tmp_path, DAY_ONE, **options)
    assert not briefed(tmp_path, [FRENCH], **options).stories


def test_news_in_another_language_is_not_hidden_by_a_stale_report_in_ones_own(tmp_path):
    options = {"encoder": None, "state": tmp_path / "news.db", "language": "en"}
    briefed(tmp_path, DAY_ONE, **options)
    stale = line("old", "Kelmar mourns", DAY_ONE[0]["text"].splitlines()[0], outlet="Sun")
    [story] = briefed(
        tmp_path, [stale, FRENCH | {"text": FRENCH["text"].replace("12", "40")}], **options
    ).stories
    assert story.foreign and "40" in text_of(story)


def test_a_query_finds_a_story_in_another_language(tmp_path):
    found = briefed(tmp_path, [FRENCH, *DAY_ONE[2:]], encoder=None, query="deadly earthquake")
    assert groups(found) == [["fr"]]


def test_cached_vectors_need_no_model(tmp_path, monkeypatch):
    first = SentenceEncoder(DEFAULT_ENCODER, tmp_path).encode(["Rain.", "La pluie."])
    monkeypatch.setattr(sentence_encoder, "_open", None)
    assert np.array_equal(
        SentenceEncoder(DEFAULT_ENCODER, tmp_path).encode(["La pluie."]), first[1:]
    )


def test_a_folder_that_holds_no_encoder_is_named(tmp_path):
    with pytest.raises(polysum.PolysumError, match=f"{tmp_path}: the encoder cannot be loaded"):
        briefed(tmp_path, DAY_ONE, encoder=tmp_path)


def test_the_encoder_is_an_embedding_of_the_workflow_and_its_folder_an_encoder(tmp_path):
    pool = {"select": "pool", "embedding": "minilm"}
    config = {
        "events": DEMO / "events",
        "languages": ["en", "fr"],
        "embeddings": {"minilm": {"model": "encoder"}},
        "systems": {"alone": pool, "fused": pool | {"fusion": "mean"}},
    }
    snakemake(tmp_path, "scores", "vectors", config=config)
    board = pd.read_csv(tmp_path / "results/leaderboard.tsv", sep="\t").query(
        "metric == 'rouge1_recall'"
    )
    assert set(board["system"]) == {"alone", "fused"} and board["mean"].min() > 0.3
    [folder] = tmp_path.glob("results/cache/embeddings/encoder-*")
    rain, pluie, chess, nothing = load_embedder(folder).embed(
        ["It rains.", "Il pleut.", "Chess.", ""]
    )
    assert rain @ pluie > 0.8 > rain @ chess and not nothing.any()
    assert ["fr", "q1", "q2"] in groups(
        briefed(tmp_path, [*DAY_ONE, FRENCH], encoder=folder / "encoder")
    )
