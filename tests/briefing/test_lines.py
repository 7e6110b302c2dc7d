"""The texts are model-written, and their people and places invented."""

import pytest

import polysum
from tests.briefing.piles import briefed, line, text_of
from tests.places import DEMO

OPENED = "The new bridge over the Orme opened to traffic in Kell."
COST = "The bridge over the Orme took Kell six years to build, and cost twice the estimate."
TOLL_ROAD = "Drivers in Kell will pay two crowns to cross the Orme bridge from next spring."


def test_a_line_that_only_repeats_the_headline_is_left_out(tmp_path):
    title = "New bridge over the Orme opens to traffic in Kell"
    pile = [line("a", title, OPENED), line("b", title, f"{TOLL_ROAD}\n{COST}")]
    [story] = briefed(tmp_path, pile, words=45).stories
    assert story.headline == title and TOLL_ROAD in text_of(story) and OPENED not in text_of(story)


def test_an_outlets_two_versions_of_a_sentence_are_one_line_and_an_edit(tmp_path):
    said = (
        "The Kell hotel that burned down on Friday had not been inspected since {}, officials said."
    )
    rest = "The hotel stood beside the old harbour of Kell.\nAn inquiry will open next week."
    pile = [
        line(name, "Burned Kell hotel was not inspected", f"{said.format(year)}\n{rest}", date)
        | {"outlet": "Post"}
        for name, year, date in (("a", 2018, "2024-03-04T09:00"), ("b", 2021, "2024-03-04T10:00"))
    ]
    pile.append(line("c", "Kell hotel fire", "The burned Kell hotel was insured.", outlet="Mail"))
    [story] = briefed(tmp_path, pile, words=200).stories
    assert "2021" in text_of(story) and "2018" not in text_of(story)


def test_a_headline_does_not_say_may_once_the_thing_is_done(tmp_path):
    pile = [
        line(name, title, text, f"2024-03-04T{hour}:00", outlet=name)
        for name, hour, title, text in (
            (
                "a",
                "08",
                "Port of Kell may close its grain terminal over rats",
                "The port of Kell could close its grain terminal because of a plague of rats.",
            ),
            (
                "b",
                "09",
                "Rats may force port of Kell to close grain terminal",
                "A plague of rats might make the port of Kell close its grain terminal.",
            ),
            (
                "c",
                "19",
                "Kell terminal shut",
                "The port of Kell closed its grain terminal for nine weeks on Monday evening, "
                "after poison failed to end the plague of rats.",
            ),
        )
    ]
    [story] = briefed(tmp_path, pile).stories
    assert story.headline == "Kell terminal shut"


def test_a_changed_toll_makes_no_box_of_the_other_figures(tmp_path):
    first = "The Kell hotel fire injured 44 people and drove out 90 mostly foreign guests."
    later = "The Kell hotel fire injured 61 people, among them 15 mostly foreign cooks."
    pile = [
        line("a", "Kell hotel fire", first, outlet="Post"),
        line("b", "Kell hotel fire", later, "2024-03-05", outlet="Mail"),
    ]
    [story] = briefed(tmp_path, pile).stories
    assert [(own.counts, len(own.reports)) for own in story.figures] == [("injured", 2)]


def reports(*rows):
    return [line(name, title, text, outlet=name) for name, title, text in rows]


def test_two_outlets_leads_for_one_fact_are_one_line(tmp_path):
    pile = reports(
        (
            "a",
            "Swimmer Ida Brenn stripped of Kell medal",
            "Ida Brenn has been stripped of the gold medal that she won at the Kell games.",
        ),
        (
            "b",
            "Ida Brenn loses her Kell gold medal",
            "The federation took away the gold that the swimmer Ida Brenn won in Kell.",
        ),
    )
    [story] = briefed(tmp_path, pile).stories
    assert len(story.sentences) == 1


def test_a_title_that_states_the_news_heads_the_story_and_its_own_lead_follows(tmp_path):
    lead = "Engineers found cracks in two piers of the Orme bridge, which will stay shut until May."
    pile = reports(
        (
            "a",
            "What to know about the closed Orme bridge in Kell",
            "Drivers in Kell face an hour's detour now that the Orme bridge is closed.",
        ),
        (
            "b",
            "Live: Kell's Orme bridge closed, latest updates",
            "Ferries are crossing the Orme at Kell every ten minutes while the bridge is closed.",
        ),
        ("c", "Kell closes Orme bridge after cracks are found", lead),
    )
    [story] = briefed(tmp_path, pile).stories
    assert (story.headline, story.sentences[0].text) == (pile[2]["title"], lead)


def test_the_lead_opens_and_not_the_standfirst_above_it(tmp_path):
    standfirst = "Drivers face a detour of an hour through the hills."
    lead = "Kell closed its Orme bridge on Monday after engineers found cracks in two of the piers."
    pile = reports(("a", "Kell closes Orme bridge over cracks", f"{standfirst}\n{lead}\n{COST}"))
    [story] = briefed(tmp_path, pile).stories
    assert story.sentences[0].text == lead


def test_an_earlier_detail_does_not_open_a_story_before_its_latest_toll():
    story = polysum.brief(DEMO / "pile", encoder="none", entailment="none").stories[0]
    assert "killed 11 people" in story.sentences[0].text


@pytest.mark.parametrize(("outlet", "boxes"), [("Post", 0), ("Mail", 1)])
def test_figures_differ_between_outlets_but_not_between_ones_daily_notices(tmp_path, outlet, boxes):
    text = "The port of Kell says that the strike is holding up {} cargo ships in the bay."
    pile = [
        line("a", "Strike holds up ships at Kell", text.format(35), outlet="Post"),
        line("b", "Kell port strike strands ships", text.format(52), outlet=outlet),
    ]
    pile[0]["text"] += " Dockers want a pay rise, and talks with the port broke down on Friday."
    pile[1]["text"] += " Importers of fruit fear that their goods will rot before it ends."
    [story] = briefed(tmp_path, pile).stories
    assert len(story.figures) == boxes


@pytest.mark.parametrize("format", ["markdown", "eml", "html"])
def test_of_many_edits_only_those_that_change_a_fact_stand_open(run, format):
    first = [
        "An earthquake struck the port of Kelmar on Monday, killing 12 people, officials said.",
        "The tremor brought down a covered market and cut power to half of the town centre.",
        "Rescue teams from the capital reached Kelmar by sea, as the coast road was blocked.",
        "Hospitals asked for blood, and schools in the province will stay shut all week.",
        "The harbour wall, which dates from the last century, seems to have held.",
        "A lorry with tents and blankets is on its way from the regional depot.",
    ]
    edited = "\n".join(first)
    changes = {"centre": "center", "Rescue": "Relief", "asked": "appealed", "lorry": "truck"}
    for old, new in (changes | {"harbour": "harbor", "12": "19"}).items():
        edited = edited.replace(old, new)
    about = {"outlet": "Post", "url": "https://post.example/quake"}
    run([line("q", "Earthquake in Kelmar", "\n".join(first), **about)])
    briefing = run([line("q", "Earthquake in Kelmar", edited, **about)], words=16)
    page = briefing.render(format)
    assert "killing 19" in text_of(briefing.stories[0]) and len(briefing.stories[0].edits) == 5
    assert "Smaller changes: 5" in page and ("lorry" in page) == (format == "html")
