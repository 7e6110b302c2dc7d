"""Where stories stand on the page, and its labels."""

import re
from dataclasses import replace

import pytest
import yaml

from polysum.briefing.corrections import arranged
from polysum.briefing.details import differences
from polysum.briefing.edition import Section
from polysum.briefing.labels import FOLDER, Labels
from polysum.briefing.layout import Layout
from polysum.briefing.records import Edit
from tests.briefing.piles import DAY_ONE, briefed, line
from tests.briefing.test_formats import as_page

LANGUAGES = "ar", "cs", "de", "el", "en", "es", "fr", "he", "hi", "ro", "zh"


@pytest.fixture(scope="module")
def briefing(tmp_path_factory):
    """Twelve topics, of which the first has seven stories."""
    found = briefed(tmp_path_factory.mktemp("layout"), DAY_ONE[:2])
    stories = (
        replace(found.stories[0], id=f"s{at}", topic=f"s{at * (at > 6)}", headline=f"Head {at}.")
        for at in range(18)
    )
    return replace(found, stories=tuple(stories))


@pytest.mark.parametrize("format", ["html", "markdown"])
def test_ten_topics_stand_in_full_and_every_other_story_as_a_headline(briefing, format):
    page = as_page(briefing, format)
    full = [own for own in page.xpath("//h2/text()") if own.startswith("Head")]
    assert full == [f"Head {at}." for at in (0, *range(7, 16))]
    places = page.xpath("//main") or [page]
    shown = re.findall(r"(?<!“)Head (\d+)\.", places[0].text_content())
    assert sorted(map(int, shown)) == list(range(18))


@pytest.mark.parametrize("format", ["html", "markdown"])
def test_an_entry_with_no_text_is_a_headline_and_its_link(tmp_path, format):
    entry = line("a", "Minister resigns over ferry deal", "", url="https://post.example/a")
    page = as_page(briefed(tmp_path, [entry]), format)
    # The page also names it in its folded list of articles.
    assert page.text_content().count("Minister resigns") == 1 + (format == "html")
    assert entry["url"] in page.xpath("//a/@href")


@pytest.mark.parametrize(
    ("other", "first"),
    [
        (
            "Officials in Kelmar said that the earthquake's death toll was revised down to 28.",
            "**28** · Latest",
        ),
        (
            "The earthquake in the port of Kelmar killed 28 people, officials said.",
            "**40** · Highest",
        ),
    ],
)
def test_of_undated_tolls_only_a_correction_is_marked_as_the_latest(tmp_path, other, first):
    texts = "The earthquake in the port of Kelmar killed 40 people, officials said.", other
    lines = [line(str(at), "Kelmar earthquake", own, "") for at, own in enumerate(texts)]
    assert f"Reported dead:\n\n- {first}" in str(briefed(tmp_path, lines))


def test_a_section_tells_no_topic_of_the_front_again(briefing):
    page = Layout(replace(briefing, sections=(Section("Mine", ("s0", "s5", "s17")),)))
    [own] = page.sections
    assert [story.id for story in own.above] == ["s0"]
    assert [[topic.lead.id for topic in part] for part in (own.headlines, own.full)] == [
        ["s5"],
        ["s17"],
    ]
    assert "s5" not in [story.id for story in page.front[0].others]


def test_a_topic_keeps_a_leader_when_its_stories_are_dropped_or_pinned(briefing):
    def start(**marks):
        return [(own.id, own.topic) for own in arranged(replace(briefing, **marks)).stories[:3]]

    assert start(dropped=("s0",)) == [("s1", "s1"), ("s2", "s1"), ("s3", "s1")]
    assert start(pinned=("s9", "s3")) == [("s9", "s9"), ("s3", "s3"), ("s0", "s3")]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (
            "It was built in 2019 here.",
            "It was built in 2020 here.",
            "It was built in[-2019][+2020]here.",
        ),
        ("地震造成3人死亡", "地震造成5人死亡", "地震造成[-3][+5]人死亡"),
        ("A mayor is held.", "Nothing like it", "[-A mayor is held.][+Nothing like it]"),
        ("Removed.", "", "[-Removed.]"),
    ],
)
def test_two_versions_differ_by_their_words(before, after, expected):
    marks = {"": "{}", "del": "[-{}]", "ins": "[+{}]"}
    runs = differences(Edit("a", before, after))
    assert "".join(marks[mark].format(text) for _, mark, text in runs) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_is_translated_with_its_values(language):
    labels, english = Labels(language), yaml.safe_load((FOLDER / "en.yaml").read_bytes())
    for key, message in english.items():
        names = re.findall(r"\{(\w+)[,}]", message)
        values = {name: 71 + at if f"{name}," in message else name for at, name in enumerate(names)}
        said = labels(key, **values)
        assert "{" not in said and all(str(own) in said for own in values.values()), key


def test_labels_dates_and_plurals_are_in_the_first_language_that_has_them(briefing):
    text = replace(briefing, languages=("fi", "de", "en")).render()
    assert "2 Quellen" in text and "4. März 2024" in text and "sources" not in text
    assert [Labels("cs")("sources", n=n) for n in (1, 2, 5)] == ["1 zdroj", "2 zdroje", "5 zdrojů"]
