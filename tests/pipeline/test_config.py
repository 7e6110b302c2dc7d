import pytest
import yaml

from polysum.core.errors import PolysumError
from polysum.pipeline.addresses import shown_config
from polysum.pipeline.config import read_config
from tests.places import DEMO, ROOT
from tools.config_reference import generated

POOL = {"select": "pool", "embedding": "e"}


def settings(**config):
    return read_config({"events": "news"} | config).model_dump(serialize_as_any=True)


def test_events_alone_get_the_systems_that_need_no_corpus():
    found = settings()
    assert list(found["systems"]) == ["lead", "coverage"]
    assert (found["corpora"], found["results"], found["words"]) == ({}, "results", 250)


def test_without_events_the_demo_applies_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = read_config({"words": 100, "systems": {"cbow": {"alpha": "1"}}})
    assert (found.events[0].file, found.words) == (DEMO / "events", 100)
    assert (found.systems["cbow"].alpha, found.systems["cbow"].theta) == (1, 0.9)


@pytest.mark.parametrize(
    ("model", "expected"), [("cbow", [50, 5, 5]), ("glove", [50, 15, 25]), ("dm", [128, 8, 5])]
)
def test_each_model_has_the_papers_defaults(model, expected):
    embedding = settings(embeddings={"e": {"model": model}})["embeddings"]["e"]
    assert [embedding[key] for key in ("dim", "window", "epochs")] == expected


def test_values_nested_in_a_command_line_get_their_types():
    found = settings(
        embeddings={"e": {"dim": "8", "max_sentences": "null"}}, scoring={"participants": "False"}
    )
    assert (found["embeddings"]["e"]["dim"], found["embeddings"]["e"]["max_sentences"]) == (8, None)
    assert found["scoring"]["participants"] is False


def test_languages_in_any_spelling():
    given = yaml.safe_load("{languages: [EN, French, no], corpora: {no: a.txt}}")
    found = settings(**given)
    assert (found["languages"], list(found["corpora"])) == (["en", "fr", "no"], ["no"])


def test_a_folder_whose_name_reads_as_a_number(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "2024_01").mkdir()
    assert settings(events=202401)["events"][0]["path"] == "2024_01"
    (tmp_path / "202401").mkdir()
    with pytest.raises(PolysumError, match="read as a number"):
        settings(events=202401)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"word": 5}, "unknown key 'word'. Did you mean 'words'"),
        ({"Words": 5}, "Did you mean 'words'"),
        ({"systems": {"s": POOL | {"alfa": 1}}}, "systems.s: unknown key 'alfa'.*'alpha'"),
        ({"systems": ["lead"]}, "config systems: must hold `key: value` pairs"),
        ({"words": 0}, "config words: 0 is less than"),
        ({"words": "many"}, "config words: 'many'"),
        ({"languages": ["en", "xx"]}, "languages: unknown language 'xx'"),
        ({"corpora": {"en": "a", "English": "b"}}, "the same language"),
        ({"results": "a{b}"}, "without braces"),
        ({"scoring": {"metrics": ["bleu"]}}, "'bleu'"),
        ({"systems": {"a/b": {"select": "lead"}}}, "'a/b' is not a name"),
        ({"systems": {"s": {}}}, "either `select` or `summaries`"),
        ({"systems": {"s": POOL}}, "systems.s: there is no embedding 'e'"),
        ({"systems": {"s": {"select": "pool"}}}, "needs an `embedding`"),
        ({"systems": {"s": {"select": "leed"}}}, "s.select: unknown method 'leed'.*'lead'"),
        ({"systems": {"s": None}}, "systems.s: has no value"),
        ({"systems": {"s": POOL | {"theta": 2}}}, "systems.s.theta: 2 is greater than"),
        ({"systems": {"s": POOL | {"views": "en, fr"}}}, "systems.s: `views` needs a `fusion`"),
        ({"embeddings": {"e": {"model": "gloves"}}}, "e.model: unknown model 'gloves'.*'glove'"),
        ({"embeddings": {"e": {"dim": {"en": 0}}}}, "embeddings.e.dim.en: 0 is less than"),
        ({"events": {"path": "a", "url": "b"}}, "either `path` or `url`"),
        ({"systems": {"s": {"select": "coverage", "train": "all"}}}, "leave-one-event-out"),
    ],
)
def test_a_mistake_is_named(config, message):
    with pytest.raises(PolysumError, match=message):
        settings(**config)


@pytest.mark.parametrize("path", sorted(ROOT.glob("config/*.yaml")), ids=lambda path: path.name)
def test_shipped_configs_are_valid(path):
    assert read_config(yaml.safe_load(path.read_bytes())).results.startswith("results/")


def test_a_setting_of_another_method_or_model_gets_a_warning(caplog):
    found = settings(
        systems={"s": {"select": "lead", "alpha": 1}}, embeddings={"e": {"x_max": 5, "dim": 3}}
    )
    assert (found["systems"]["s"], found["embeddings"]["e"]["dim"]) == (
        {"select": "lead", "seed": None},
        3,
    )
    assert caplog.messages == [
        "config embeddings.e: `x_max` has no meaning for `cbow`, and is ignored",
        "config systems.s: `alpha` has no meaning for `lead`, and is ignored",
    ]


def test_the_reference_and_the_schema_are_current():
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text, "Run `make docs`"


def test_languages_between_commas_but_not_paths():
    found = settings(languages="en, French", events="rain, wind")
    assert (found["languages"], len(found["events"])) == (["en", "fr"], 1)


def test_a_folder_whose_name_reads_as_a_date():
    assert settings(**yaml.safe_load("events: 2024-03-05"))["events"][0]["path"] == "2024-03-05"


def test_a_tilde_is_the_home_folder(monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")
    found = settings(results="~/out", cache="~/cache")
    assert (found["results"], found["cache"]) == ("/home/ann/out", "/home/ann/cache")


def test_the_report_shows_a_config_without_secrets_or_local_folders():
    given = {"events": ["/home/ann/news", "https://ann:pw@a.example/t0ken/x.zip"], "results": "out"}
    assert shown_config(given) == {"events": ["…/news", "x.zip from a.example"], "results": "out"}
