import datetime
from zoneinfo import ZoneInfo

import pytest

from polysum import PolysumError
from tests.briefing.piles import (
    BEES,
    CONFIRMED,
    DAY_ONE,
    MERGER,
    QUAKE,
    QUAKE_AGAIN,
    RAISED_TOLL,
    briefed,
    groups,
    line,
    names,
    story_of,
    text_of,
)

FRENCH = line(
    "vin",
    "Les vendanges commencent en avance",
    "Les vendanges ont commencé lundi dans la vallée, avec trois semaines d'avance.",
)


def reprints(count):
    return [
        line(f"copy{n}", f"Brewers unite, part {n}", f"{MERGER}\n© Paper {n}", outlet=f"Paper {n}")
        for n in range(count)
    ]


def test_every_article_is_in_one_story_and_single_ones_come_last(tmp_path):
    briefing = briefed(tmp_path, DAY_ONE)
    assert groups(briefing) == [["bees"], ["chess"], ["m1", "m2"], ["q1", "q2"]]
    assert [story.single for story in briefing.stories] == [False, False, True, True]


def test_each_sentence_is_a_quotation_within_the_budget(tmp_path):
    bodies = {each["article"]: each["text"].split("\n\n") for each in DAY_ONE}
    for story in briefed(tmp_path, DAY_ONE, words=30).stories:
        assert 0 < len(text_of(story).split()) <= 30
        assert all(bodies[s.article][s.position] == s.text for s in story.sentences)


def test_the_order_and_names_of_the_input_change_no_story(tmp_path):
    renamed = [each | {"article": f"x{at}"} for at, each in enumerate(reversed(DAY_ONE))]
    one, other = (briefed(tmp_path, lines).stories for lines in (DAY_ONE, renamed))
    assert [(s.id, s.headline, text_of(s)) for s in one] == [
        (s.id, s.headline, text_of(s)) for s in other
    ]


def test_five_reprints_are_one_source(tmp_path):
    briefing = briefed(tmp_path, [*reprints(5), *DAY_ONE[:2]])
    quake, merger = briefing.stories
    assert (names(quake), quake.sources) == (["q1", "q2"], 2)
    assert (len(merger.articles), merger.sources) == (5, 1)
    assert sum(each.copy_of is None for each in merger.articles) == 1
    assert {(s.sources, s.supported_by) for s in merger.sentences} == {(1, ())}


def test_reprints_add_no_weight_to_their_sentences(tmp_path):
    once, often = (briefed(tmp_path, [*reprints(n), DAY_ONE[3]], words=35) for n in (1, 5))
    assert text_of(once.stories[0]) == text_of(often.stories[0])
    assert often.stories[0].sources == 2


def test_one_outlet_is_one_source(tmp_path):
    lines = [each | {"outlet": "", "url": "https://www.post.example/a"} for each in CONFIRMED]
    [story] = briefed(tmp_path, lines).stories
    assert (story.sources, story.articles[0].outlet) == (1, "post.example")
    assert (story.sentences[0].sources, len(story.sentences[0].supported_by)) == (1, 1)


def test_the_latest_toll_leads_and_each_is_shown_with_its_source(tmp_path):
    story = story_of(briefed(tmp_path, [*DAY_ONE, RAISED_TOLL]), "q1")
    assert "31" in story.headline and "31" in story.sentences[0].text and "12" not in text_of(story)
    [figures] = story.figures
    assert figures.counts == "dead"
    assert [(r.value, r.article[0]) for r in figures.reports] == [(31, "q"), (12, "q")]
    assert figures.reports[0].article == "q3"


def test_where_every_title_is_outdated_the_headline_is_the_least_so(tmp_path):
    text = "The toll of the Kelmar earthquake rose to 35 dead as rescue teams left the market."
    latest = line("q4", "Kelmar toll at 31", text, "2024-03-06", outlet="Sun")
    again = DAY_ONE[1] | {"title": "Earthquake in Kelmar port kills 12, officials say"}
    story = story_of(
        briefed(tmp_path, [DAY_ONE[0], again, *DAY_ONE[2:], RAISED_TOLL, latest]), "q1"
    )
    assert story.figures[0].reports[0].value == 35 and "31" in story.headline


def test_a_toll_too_old_to_be_listed_gives_no_headline(tmp_path):
    text = "The earthquake in the port of Kelmar has killed {} people, {} said."
    speakers = "officials", "the governor", "rescue teams", "hospitals", "the army"
    pile = [
        line(
            f"q{day}", f"Kelmar quake kills {day}0", text.format(f"{day}0", who), f"2024-03-0{day}"
        )
        for day, who in enumerate(speakers, 1)
    ]
    pile[0]["title"] = "Earthquake in the port of Kelmar kills 10 people"
    [story] = briefed(tmp_path, pile).stories
    assert story.headline == "Kelmar quake kills 50"


def test_a_place_name_is_no_support_in_japanese(tmp_path):
    cut = "石川県能登地方の地震で、県内の約3万戸が停電している。"
    quake = "石川県能登地方で25日、震度6強の地震があった。"
    pile = [
        line("a", "能登で地震", f"{quake}輪島市では住宅の倒壊が相次いだ。", language="ja"),
        line("b", "能登地震で停電", f"{cut}北陸新幹線は運転を見合わせた。", language="ja"),
    ]
    [story] = briefed(tmp_path, pile, words=200).stories
    assert [own.sources for own in story.sentences if own.text == cut] == [1]


def test_a_query_finds_a_word_whose_stem_changes(tmp_path):
    text = "Voimakkaan maanjäristyksen jälkeen koulut suljettiin koko viikoksi."
    pile = [line("a", "Koulut kiinni", text, language="fi")]
    assert groups(briefed(tmp_path, pile, query="maanjäristys")) == [["a"]]


def test_the_missing_may_become_fewer(tmp_path):
    first = QUAKE.replace("The tremor", "Another 30 people are missing in Kelmar.\nThe tremor")
    later = RAISED_TOLL["text"].replace("Rescue", "Fifteen residents are still missing.\nRescue")
    pile = [line("q1", "Earthquake hits Kelmar", first), RAISED_TOLL | {"text": later}]
    [story] = briefed(tmp_path, pile, words=200).stories
    assert "Fifteen" in text_of(story) and "30" not in text_of(story)


def test_a_lower_number_in_other_words_is_not_fewer_missing(tmp_path):
    lead = "A ferry carrying 228 people from Kelmar to the islands is reported missing."
    later = "The ferry from Kelmar to the islands, missing since it passed buoy 12, was old."
    pile = [
        line("a", "Kelmar ferry lost", lead),
        line("b", "Kelmar ferry lost", later, "2024-03-05"),
    ]
    [story] = briefed(tmp_path, pile, words=200).stories
    assert lead in text_of(story)


def test_a_reprint_with_a_new_lead_gives_it_but_no_second_source(tmp_path):
    lead = "Police arrested the builder of the market on Tuesday for manslaughter."
    again = line("q9", "Builder held", f"{lead}\n{QUAKE}", "2024-03-05", outlet="Star")
    for options in {}, {"since": "2024-03-05"}, {"query": "manslaughter"}:
        [story] = briefed(tmp_path, [DAY_ONE[0], again], **options).stories
        assert story.sources == 1 and lead in text_of(story)


def test_a_revised_copy_gives_its_figure_but_no_second_source(tmp_path):
    revised = line(
        "q9", "Earthquake kills 19", QUAKE.replace("12", "19"), "2024-03-05", outlet="Post"
    )
    [story] = briefed(tmp_path, [DAY_ONE[0], revised]).stories
    assert story.sources == 1 and "19" in text_of(story) and "12" not in text_of(story)


def test_a_late_reprint_does_not_bring_back_what_its_outlet_has_revised(tmp_path):
    revised = QUAKE.replace("12", "19").replace("blocked", "open")
    lines = [
        DAY_ONE[0],
        line("q8", "Earthquake kills 19", revised, "2024-03-05", outlet="Post"),
        line(
            "q9",
            "Earthquake kills 12",
            f"{QUAKE}\nWritten by our staff.",
            "2024-03-06",
            outlet="Sun",
        ),
    ]
    [story] = briefed(tmp_path, lines).stories
    assert story.headline == "Earthquake kills 19" and {s.article for s in story.sentences} == {
        "q8"
    }


def test_of_undated_tolls_the_highest_comes_first(tmp_path):
    [story] = briefed(
        tmp_path, [each | {"date": ""} for each in (RAISED_TOLL, *DAY_ONE[:2])]
    ).stories
    assert "31" in story.headline and [r.value for r in story.figures[0].reports] == [31, 12]


@pytest.mark.parametrize(
    ("outlets", "host", "sources"),
    [
        (["BBC", "BBC News", ""], "www.bbc.co.uk", 1),
        (["Post", "Mail", "Star"], "news.google.com", 3),
    ],
)
def test_an_outlet_is_known_by_its_site_but_not_by_an_aggregators(tmp_path, outlets, host, sources):
    pairs = zip([*DAY_ONE[:2], RAISED_TOLL], outlets, strict=True)
    lines = [each | {"outlet": outlet, "url": f"https://{host}/a"} for each, outlet in pairs]
    assert briefed(tmp_path, lines).stories[0].sources == sources


def test_a_name_in_common_is_no_support_and_a_bare_surname_is_passed_over(tmp_path):
    more = [
        "Mayor Helen Okafor apologised to the families.\nOkafor will resign.",
        "Mayor Helen Okafor toured Kelmar.",
    ]
    lines = [
        each | {"text": f"{each['text']}\n\n{text}"}
        for each, text in zip(DAY_ONE, more, strict=False)
    ]
    said = {s.text: s.sources for s in briefed(tmp_path, lines, words=200).stories[0].sentences}
    assert (
        said["Mayor Helen Okafor apologised to the families."] == 1
        and "Okafor will resign." not in said
    )


def test_a_query_finds_a_part_of_a_compound(tmp_path):
    text = (
        "Bei einem Zugunglück in der Nähe der Stadt sind am Montag viele Menschen verletzt worden."
    )
    assert groups(briefed(tmp_path, [line("de", "", text), *DAY_ONE], query="Unglück")) == [["de"]]


def test_sources_that_disagree_on_another_figure_are_both_shown(tmp_path):
    first = MERGER.splitlines()[0]
    rival = line("m3", "Halden buys Norvik", first.replace("900", "600") + " Beer will cost more.")
    [story] = briefed(tmp_path, [DAY_ONE[2], rival]).stories
    [figures] = story.figures
    assert {(r.value, r.article) for r in figures.reports} == {(9e8, "m1"), (6e8, "m3")}


def test_figures_of_other_subjects_and_days_of_the_month_are_no_disagreement(tmp_path):
    def report(firm, day, price):
        text = f"Shares of {firm} fell below their average on March {day}, to {price} crowns each."
        return line(f"{firm}{day}", f"{firm} shares fall below their average", f"{text}\n{BEES}")

    for lines in (
        [report("Halden", 4, 85), report("Norvik", 4, 12)],
        [report("Halden", 4, 85), report("Halden", 9, 85)],
    ):
        assert not any(story.figures for story in briefed(tmp_path, lines).stories)


def test_only_a_story_of_several_days_has_a_timeline(tmp_path):
    third = line("q2", "Kelmar buries its earthquake dead", QUAKE_AGAIN, "2024-03-07")
    briefing = briefed(tmp_path, [DAY_ONE[0], RAISED_TOLL, third, *DAY_ONE[2:]])
    days = story_of(briefing, "q1").timeline
    assert [(day.date.day, day.article) for day in days] == [(4, "q1"), (5, "q3"), (7, "q2")]
    assert not story_of(briefing, "m1").timeline


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"title": "Honey is plentiful - The Daily Mail", "outlet": "Daily Mail"},
            "Honey is plentiful",
        ),
        (
            {"title": "Honey is plentiful | Hive", "url": "http://hive.example"},
            "Honey is plentiful",
        ),
        ({"title": "Honey is plentiful - and cheap"}, "Honey is plentiful - and cheap"),
        ({"title": ""}, "Beekeepers expect a record harvest of honey after a warm spring."),
    ],
)
def test_a_headline_is_a_title_without_its_outlet(tmp_path, fields, expected):
    assert briefed(tmp_path, [DAY_ONE[5] | fields]).stories[0].headline == expected


@pytest.mark.parametrize(
    ("language", "foreign"), [(None, ["vin"]), ("fr,en", []), ("French", ["bees", "chess"])]
)
def test_a_story_in_none_of_the_readers_languages_is_marked(tmp_path, language, foreign):
    briefing = briefed(tmp_path, [*DAY_ONE[4:], FRENCH], language=language)
    assert sorted(names(story)[0] for story in briefing.stories if story.foreign) == foreign
    assert story_of(briefing, "vin").language == "fr"


def test_stories_counts_single_articles_too(tmp_path):
    briefing = briefed(tmp_path, [*DAY_ONE, RAISED_TOLL], stories=3)
    assert [(len(s.articles), s.single) for s in briefing.stories] == [
        (3, False),
        (2, False),
        (1, False),
    ]
    assert briefing.notes == ("Smaller stories that are not shown: 1.",)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("earthquakes", [["q1", "q2"]]),
        ("What is the latest on the Halden takeover?", [["m1", "m2"]]),
        ("volcano", []),
    ],
)
def test_a_query_keeps_the_stories_that_bear_on_it(tmp_path, query, expected):
    assert groups(briefed(tmp_path, DAY_ONE, query=query)) == expected


def test_a_query_that_a_story_only_touches_keeps_only_those_sentences(tmp_path):
    [story] = briefed(tmp_path, DAY_ONE, query="stadium").stories
    assert text_of(story) == QUAKE_AGAIN.splitlines()[2]


@pytest.mark.parametrize("since", ["2024-03-05", "5 March 2024", datetime.date(2024, 3, 5)])
def test_since_leaves_only_what_is_new(tmp_path, since):
    [story] = briefed(tmp_path, [*DAY_ONE, RAISED_TOLL], since=since).stories
    assert story.update and {s.article for s in story.sentences} == {"q3"}
    assert [each.read for each in story.articles] == [True, True, False]


@pytest.mark.parametrize("since", ["2024-03-05", "2024-03-05 01:00"])
def test_since_is_one_moment_for_articles_of_all_zones(tmp_path, since):
    start = datetime.datetime.fromisoformat(since).astimezone()
    east, west = (
        (start + datetime.timedelta(minutes=minutes)).astimezone(ZoneInfo(zone)).isoformat()
        for minutes, zone in ((-30, "Pacific/Auckland"), (30, "Pacific/Honolulu"))
    )
    lines = [DAY_ONE[4] | {"date": east}, DAY_ONE[5] | {"date": west}]
    assert groups(briefed(tmp_path, lines, since=since)) == [["bees"]]


def test_since_may_have_a_time_and_spares_undated_articles(tmp_path):
    dates = "2024-03-04T08:00", "2024-03-04T18:00", ""
    lines = [each | {"date": date} for each, date in zip(DAY_ONE[3:], dates, strict=True)]
    assert groups(briefed(tmp_path, lines, since="2024-03-04 12:00")) == [["bees"], ["chess"]]


@pytest.mark.parametrize(
    "option",
    [{"words": 0}, {"stories": 0}, {"since": "soon"}, {"language": "xx"}, {"format": "pdf"}],
)
def test_a_bad_option_is_named(tmp_path, option):
    with pytest.raises(PolysumError, match=f"^{next(iter(option))}: "):
        briefed(tmp_path, DAY_ONE, **option)


def test_without_the_extra_a_mixed_pile_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr("polysum.models.hub.find_spec", lambda name: None)
    [note] = briefed(tmp_path, [*DAY_ONE, FRENCH], encoder=None).notes
    assert "pip install '.[multilingual]'" in note
    assert not briefed(tmp_path, DAY_ONE, encoder=None).notes
    with pytest.raises(PolysumError, match=r"needs polysum\[multilingual\]"):
        briefed(tmp_path, DAY_ONE, encoder="some/model")
