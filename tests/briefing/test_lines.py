"""The texts are model-written, and their people and places invented."""

from tests.briefing.piles import briefed, line, text_of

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
