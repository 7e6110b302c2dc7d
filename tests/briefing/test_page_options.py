"""Muting, watching, and the file of options."""

import json

import pytest

import polysum
from polysum import PolysumError
from polysum.briefing.muting import muted
from polysum.briefing.options_file import read_options
from polysum.cli.main import main
from polysum.core.records import Article, Sentence
from tests.briefing.piles import BEES, CHESS, DAY_ONE, briefed, groups, save, story_of


@pytest.mark.parametrize(
    ("term", "fields", "expected"),
    [
        ("royal wedding", {"title": "Royal Weddings cost more"}, True),
        ("royal wedding", {"title": "A wedding at the Royal Hotel"}, False),
        ("art", {"title": "Party starts"}, False),
        ("Fußball", {"title": "Krise des Fussballs", "language": "de"}, True),
        ("足球", {"title": "中国足球队获胜", "language": "zh"}, True),
        ("sport", {"categories": ("News/Sports",)}, True),
        ("sport", {"categories": ("Transport", "Sport policy")}, False),
        ("sport", {"url": "https://a.example/en/sports/2024/cup"}, True),
        ("sport", {"url": "https://sport.a.example/cup", "language": "pl"}, True),
        ("sport", {"url": "https://a.example/news/sport"}, False),
        ("sport", {"url": "https://a.example/transport/rail?from=/sport/"}, False),
        ("https://www.a.example/uk/", {"url": "https://m.a.example/uk/rail"}, True),
        ("a.example/uk", {"url": "https://a.example/ukraine/rail"}, False),
        ("a.example", {"url": "https://media.example/rail"}, False),
        ("/uk/sport", {"url": "https://a.example/uk/sport/cup"}, True),
        ("section:world", {"title": "World Cup opens", "categories": ("World",)}, False),
        ("category:world", {"categories": ("World",)}, True),
        ("words:world", {"url": "https://a.example/world/rail"}, False),
    ],
)
def test_what_a_term_mutes(term, fields, expected):
    given = {"title": "News", "language": "en"} | fields
    article = Article("a", date=None, sentences=(Sentence("a", 0, 0, "Text."),), **given)
    assert bool(muted([article], [term])) == expected


RSS = f"""<rss version="2.0"><channel><title>Star</title>
<item><title>Schoolgirl wins</title><category>Games</category>
<description>{CHESS}</description></item>
<item><title>A record year</title><description>{BEES}</description></item></channel></rss>"""
ATOM = f"""<feed xmlns="http://www.w3.org/2005/Atom"><title>Star</title>
<entry><title>Schoolgirl wins</title><category term="7" label="Games"/>
<summary>{CHESS}</summary></entry>
<entry><title>A record year</title><summary>{BEES}</summary></entry></feed>"""
ITEMS = [
    {"title": "Schoolgirl wins", "content_text": CHESS, "tags": ["Games"]},
    {"title": "A record year", "content_text": BEES},
]
JSON = json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": ITEMS})


@pytest.mark.parametrize("feed", [RSS, ATOM, JSON], ids=["rss", "atom", "json"])
def test_a_muted_category_is_left_out_and_stays_unread(tmp_path, feed):
    (path := tmp_path / "feed").write_text(feed)
    options = {"state": tmp_path / "news.db", "encoder": "none"}
    briefing = polysum.brief(path, mute="games", **options)
    assert ([own.headline for own in briefing.stories], briefing.muted) == (["A record year"], 1)
    assert "1 muted" in str(briefing)
    assert [own.headline for own in polysum.brief(path, **options).stories] == ["Schoolgirl wins"]


def test_each_watched_name_is_a_section_and_hides_nothing(tmp_path):
    watch = {"Pastimes": "chess, honey", "Exchange": "stock exchange", "Space": ["rocket"]}
    briefing = briefed(tmp_path, DAY_ONE, words=20, topics=1, watch=watch)
    pastimes, exchange, space = briefing.sections
    assert len(briefing.stories) == 4 and not space.stories
    assert set(pastimes.stories) == {story_of(briefing, own).id for own in ("chess", "bees")}
    assert not pastimes.mentions and exchange.stories == (story_of(briefing, "m1").id,)
    parts = {own.partition("\n")[0]: own for own in str(briefing).split("\n## ")}
    assert "grandmasters" in parts["Pastimes"] or "championship" in parts["Pastimes"]
    assert "Nothing new" in parts["Space"] and str(briefing).count("stock exchange opened") == 1


OPTIONS = """\
sources: .
encoder: none
state: news.db
language: [en, no]
since: 2024-03-01 12:00:00
dry_run: "no"
words: 20
title: Harbour desk
note: |
  Good morning.
mute: [honey]
watch: {Beer: brewer}
output: out/today.json
"""


def test_the_file_holds_the_options_and_the_command_adds_to_them(tmp_path, capsys):
    save(tmp_path / "pile.jsonl", DAY_ONE)
    (config := tmp_path / "briefing.yaml").write_text(OPTIONS)
    words = ["--words", "80", "--mute", "chess", "--watch", "Beer=unions", "--watch", "Kelmar"]
    assert main(["brief", "--config", str(config), *words]) == 0
    [kept] = polysum.editions(tmp_path / "news.db")
    assert kept.render("json") == (tmp_path / "out/today.json").read_text()
    assert (kept.title, kept.note, kept.skipped) == ("Harbour desk", "Good morning.", ())
    assert groups(kept) == [["m1", "m2"], ["q1", "q2"]] and len(kept.stories[0].sentences) > 1
    assert [(own.name, len(own.stories)) for own in kept.sections] == [("Beer", 1), ("Kelmar", 1)]
    assert main(["revise", "--config", str(config), "--drop", story_of(kept, "q1").id]) == 0
    assert "earthquake" not in (tmp_path / "out/today.json").read_text()
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mutes: [a]", r"briefing\.yaml: .*mutes.*mute"),
        ("words: many", r"briefing\.yaml words: 'many'"),
        ("watch: 3", r"briefing\.yaml watch: must hold"),
        ("watch: [Oil=]", r"briefing\.yaml watch.Oil: has no value"),
        ("sources: [2024]", r"briefing\.yaml sources: 2024 was read as a number"),
        ("language: [en, xx]", r"briefing\.yaml language: unknown language 'xx'"),
        ("mute: ['?']", r"briefing\.yaml mute: '\?' is not a word"),
        ("title: 'a", r"briefing\.yaml, line 1: is not YAML"),
        ("title: a", "^sources: name"),
        ("{sources: ., output: briefing.yaml}", "named twice"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, message):
    (config := tmp_path / "briefing.yaml").write_text(text)
    with pytest.raises(PolysumError, match=message):
        polysum.brief(config=config)


def test_a_generators_prompt_file_counts_from_the_files_folder(tmp_path):
    (prompt := tmp_path / "translate.txt").write_text("Into {language}: {text}")
    options = "generator_options: {translation_prompt: translate.txt, prompt: 'Sum up {text}'}"
    (config := tmp_path / "briefing.yaml").write_text(options)
    assert read_options(config, polysum.brief)["generator_options"] == {
        "translation_prompt": str(prompt),
        "prompt": "Sum up {text}",
    }
