from pathlib import Path

import pytest

from polysum.core.errors import PolysumError
from polysum.datasets.documents import read_manifest
from polysum.papers.plan import Plan
from polysum.pipeline.cache import Materials
from polysum.pipeline.config import read_config
from polysum.pipeline.experiment import Experiment, check_systems
from polysum.pipeline.listing import list_events
from polysum.pipeline.sources import downloads
from tests.places import DEMO

CORPORA = {code: str(DEMO / f"corpora/news.{code}.txt") for code in ("en", "fr")}
BASE = {"events": str(DEMO / "events"), "corpora": CORPORA, "embeddings": {"e": {}}}


def materials(**config):
    settings = read_config(BASE | config)
    found = Materials(settings, Plan(settings).embeddings())
    check_systems(settings, found)
    return found


def plan(**config):
    settings = read_config(BASE | config)
    return Experiment(settings, Materials(settings, {}), list_events(settings))


def fused(fusion, *views):
    return {"s": {"select": "pool", "embedding": "e", "fusion": fusion, "views": list(views)}}


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"systems": fused("dae", "en")}, "`dae` needs two or more views"),
        (
            {"systems": fused("concat", "en", "el")},
            "neither a corpus nor pretrained vectors for el",
        ),
        (
            {
                "systems": fused("mean", "en", "fr"),
                "embeddings": {"e": {"dim": {"en": 8, "fr": 9}}},
            },
            "one width, and they have {'en': 8, 'fr': 9}",
        ),
        ({"corpora": {"en": "absent/*.gz"}}, r"corpora.en: .*absent/\*.gz: matches no file"),
    ],
)
def test_the_impossible_is_refused_before_any_event_is_read(config, message):
    with pytest.raises(PolysumError, match=message):
        materials(**config)


def test_pretrained_vectors_give_their_own_width(tmp_path):
    (tmp_path / "el.txt").write_text("λιμάνι 1 2 3\n", encoding="utf-8")
    given = {"e": {"pretrained": {"el": str(tmp_path / "el.txt")}}}
    with pytest.raises(PolysumError, match=r"{'el': 3, 'en': 50}"):
        materials(embeddings=given, systems=fused("mean", "en", "el"))


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"languages": ["de"]}, "no articles in de, only in el, en, fr"),
        ({"scoring": {"baseline": "led"}}, "'led' is none of coverage, lead"),
        ({"systems": {"s": {"select": "coverage", "train": ["x"]}}}, "train: there is no event x"),
        ({"systems": {"s": {"summaries": "absent"}}}, "absent: no such folder"),
        ({"events": "absent"}, "absent: no such file or folder"),
    ],
)
def test_what_the_events_lack_is_named(config, message):
    with pytest.raises(PolysumError, match=message):
        plan(**config)


def test_a_fused_system_reads_its_views_and_summarizes_the_languages_asked_for():
    experiment = plan(languages=["en", "el"], systems=fused("dae", "fr", "en"))
    assert experiment.listing.read_languages == ["el", "en", "fr"]
    system = experiment.systems["s"]
    assert (system.languages, system.view_sets) == (["en"], ["en+fr"])


def test_an_embedding_is_cached_by_its_settings_and_not_its_name():
    found = materials(embeddings={"a": {}, "b": {"dim": 50.0}, "c": {"dim": 8}}).embeddings
    assert found["a"]["en"].key == found["b"]["en"].key == found["papers-cbow"]["en"].key
    assert found["a"]["en"].key != found["c"]["en"].key


def test_globs_and_names_that_look_like_globs(tmp_path, monkeypatch):
    (folder := tmp_path / "[old] news").mkdir()
    for name in "a.txt", "b.txt", "c[1].gz":
        (folder / name).touch()
    monkeypatch.chdir(folder)
    found = materials(corpora={"en": ["*.txt", "c[1].gz", "a.txt"]}).corpora["en"]
    assert [corpus.source.file.name for corpus in found] == ["a.txt", "b.txt", "c[1].gz"]


def test_a_download_keeps_its_file_name_inside_the_cache():
    url = "http://127.0.0.1/a/..%2F..%2Fnews%20x.gz?part=1"
    (source,) = downloads(read_config({"events": "e", "corpora": {"en": url}})).values()
    assert (source.file.name, source.file.parents[1].as_posix()) == (
        "news_x.gz",
        "results/cache/downloads",
    )


def test_results_and_stray_references_are_never_articles(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    for name in "flood/en/1", "results/summaries/lead/en/flood", "references/flood/en/a":
        (path := tmp_path / f"{name}.txt").parent.mkdir(parents=True)
        path.write_text("The river rose.")
    documents = read_manifest(Path(plan(events=".").listing.manifests["article"]["batch"]))
    assert [(each.event, each.name) for each in documents] == [("flood", "1")]
    assert "references/flood/en/a.txt" in caplog.text
