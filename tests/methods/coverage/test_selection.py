from dataclasses import replace

import pytest

import polysum
from polysum.core.records import Translation
from polysum.core.task import Budget, Task
from polysum.methods.coverage import selection
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from tests.methods.coverage.stories import FLOOD, event, made_up, texts

MODEL = load_weights(DEFAULT_WEIGHTS)
OPENINGS = [body.split("\n")[0] for body in FLOOD]


def summary(source, words, **translations):
    return texts(selection.select(Task(source, Budget(words), 0, translations), MODEL))


def translation(source, *bodies):
    other = event(*bodies, language="de")
    links = {s.place: (t,) for s, t in zip(source.sentences, other.sentences, strict=True)}
    return Translation(other, links)


def test_what_happened_comes_first_and_the_rest_in_order_of_time():
    lines = summary(event(*FLOOD, days=[4, 5, 8]), 500)
    assert [line for line in lines if line in OPENINGS] == OPENINGS
    assert lines[0] == OPENINGS[0]


def test_without_dates_the_weightiest_opening_comes_first():
    aside = "Bees were seen near a shed."
    assert summary(event(aside, OPENINGS[0]), 50) == [OPENINGS[0], aside]


@pytest.mark.parametrize("words", range(20, 160, 12))
def test_a_pronoun_comes_only_after_its_referent(words):
    lines = summary(event(*FLOOD), words)
    for before, line in zip(["", *lines], lines, strict=False):
        assert not line.startswith("She") or before.startswith("Mayor Ana Ruiz")


def test_a_pronoun_is_taken_where_its_referent_is():
    assert any(line.startswith("She") for line in summary(event(FLOOD[0]), 46))


def test_a_caption_is_left_out_though_it_is_full_of_the_subject():
    caption = "The river Orme in the town of Kell"
    assert caption not in summary(event(*(f"{caption}\n{body}" for body in FLOOD[:2])), 80)


def test_a_credit_on_a_line_of_its_own_marks_the_caption_above():
    caption = "Sandbags outside the old library of Kell at dusk."
    assert caption in summary(event(f"{FLOOD[0]}\n{caption}"), 500)
    assert caption not in summary(event(f"{FLOOD[0]}\n{caption}\nImage: Ann Marsh."), 500)


def test_a_title_shows_that_a_figure_is_a_toll():
    first = (
        "Flood toll passes 40\n2024-03-04\n\nThe toll from the flood that has swept through the "
        "towns of the Orme valley keeps rising, and has passed 40 people."
    )
    later = "Valley mourns\n2024-03-06\n\nThe flood in the Orme valley killed 65 people in all."
    text = str(polysum.summarize([first, later], "en", 30))
    assert "65" in text and "40" not in text


def test_the_sentence_below_a_caption_opens_and_leans_on_nothing():
    first = "This year's flood is the worst in memory."
    assert summary(event(f"The bridge of Kell\n{first}\n{FLOOD[1]}"), 12) == [first]


def test_an_opening_too_long_for_the_budget_gives_way_to_a_whole_sentence():
    [line] = summary(event(f"The river Orme in the town of Kell\n{FLOOD[1]}"), 12)
    assert line.endswith(".")


def test_a_near_repeat_is_left_out_though_there_is_room():
    again = "On Monday the river Orme flooded Kell, forcing 400 people from their homes."
    assert len({again, OPENINGS[0]} & set(summary(event(*FLOOD, again), 500))) == 1


def test_an_earlier_report_does_not_open_in_place_of_what_happened():
    first = "Heavy rain began to fall on the northern hills during Sunday evening."
    assert summary(event(first, *FLOOD, days=[3, 4, 5, 8]), 35)[0] == OPENINGS[0]


def test_a_new_toll_that_does_not_say_what_happened_follows_a_sentence_that_does():
    first = "At least three people died when the river Orme flooded the town of Kell on Monday."
    toll = "The death toll now stands at six."
    lines = summary(event(first, f"{OPENINGS[2]}\n{toll}", days=[4, 8]), 40)
    assert lines == [OPENINGS[2], toll]


def test_an_articles_second_line_does_not_come_before_its_first():
    first = "The weather office has finished a long study of rain in the hills above Kell."
    second = "The office said that the river Orme flooded the town of Kell on Monday."
    other = "Mud covers Kell, a town that the Orme has flooded, and bakers count their losses."
    source = event(f"{first}\n{second}", other, "Kell's river floods town")
    assert summary(source, 50)[:2] == [first, second]


def test_both_sides_of_a_disagreement_of_one_time_stand_together():
    police = "Police in Kell said that 14 people were injured when the old stone bridge fell."
    medics = "Doctors in Kell said that 31 people were injured when the old stone bridge fell."
    bodies = f"{police}\n{FLOOD[1]}", f"{medics}\n{FLOOD[2]}"
    assert set(summary(event(*bodies, days=[4, 4]), 45)[:2]) == {police, medics}
    assert police not in summary(event(*bodies, days=[4, 5]), 500)


def test_a_disputing_sentence_comes_straight_after_the_one_that_it_disputes():
    police = "Police in Kell said that 14 people were injured when the old stone bridge fell."
    medics = "Doctors in Kell said that 31 people were injured when the old stone bridge fell."
    lines = summary(event(f"{police}\n{FLOOD[0]}", f"{medics}\n{FLOOD[2]}", days=[4, 4]), 500)
    assert abs(lines.index(police) - lines.index(medics)) == 1


def test_the_price_of_leads_decides_how_many_are_taken():
    def leads(price):
        task = Task(made_up("plain", articles=6), Budget(60))
        found = selection.select(task, replace(MODEL, lead_price=price))
        return sum(own.position == 0 for own in found.sentences)

    assert leads(-0.9) <= 1 and leads(0.6) == 6


def test_articles_that_open_alike_all_give_details():
    bodies = (body.replace(own, OPENINGS[0]) for body, own in zip(FLOOD, OPENINGS, strict=True))
    lines = summary(event(*bodies), 110)
    assert lines.count(OPENINGS[0]) == 1
    assert len(" ".join(lines).split()) >= 100


def test_text_without_punctuation_is_still_summarized():
    lines = summary(event(*(body.replace(".", "").lower() for body in FLOOD)), 50)
    assert 45 <= len(" ".join(lines).split()) <= 50


def test_articles_that_share_no_word_give_their_openings():
    bodies = "Otters returned to one northern lake.", "Wheat prices fell sharply in June."
    assert sorted(summary(event(*(f"{b}\nNobody knows why exactly." for b in bodies)), 12)) == [
        *bodies
    ]


def test_a_large_event_fills_its_budget_from_the_tops_of_articles():
    task = Task(made_up("large", articles=100, sentences=15), Budget(250))
    positions = [own.position for own in selection.select(task, MODEL).sentences]
    assert len(positions) == 25
    assert sum(positions) / 25 < 1  # A blind choice would give 7.


def test_a_caption_with_a_full_stop_is_left_out_where_most_translations_have_none():
    caption = "The river Orme in the town of Kell."
    source = event(caption, "It is as it was, and so on.")
    filler = "Es ist, wie es war, und so weiter."
    bare = translation(source, "Die Orme in der Stadt Kell", filler)
    stopped = translation(source, "Die Orme in der Stadt Kell.", filler)
    assert summary(source, 8, a=bare, b=stopped, c=stopped) == [caption]
    assert summary(source, 8, a=bare, b=bare, c=stopped) != [caption]


def test_a_translation_shows_a_pronoun_that_the_language_leaves_unsaid():
    first, second = (
        "Pormestari avasi kaksi koulua suojaksi eilen illalla.",
        "Pyysi myös veneitä avuksi yöllä.",
    )
    other = "Joki tulvi kaupunkiin maanantaina aamulla varhain."
    source = event(f"{other}\n{first}\n{second}", language="fi")
    german = translation(
        source,
        "Der Fluss überschwemmte am Montag die Stadt.\n"
        "Die Bürgermeisterin öffnete gestern zwei Schulen.\nSie bat nachts auch um Boote.",
    )
    assert second in summary(source, 11)
    assert second not in summary(source, 11, de=german)


def test_a_translation_without_links_changes_nothing():
    source = event(*FLOOD)
    unlinked = replace(translation(source, *FLOOD), links={})
    assert summary(source, 70, de=unlinked) == summary(source, 70)


@pytest.mark.parametrize(
    "later",
    [
        "In 1998, a train crash killed 45 people in the north.",
        "Road accidents killed 1,700 people in the country last year.",
        "Police denied reports that 50 people were killed in the bus crash near Kell.",
        "Two children were among those killed in the bus crash near Kell on Tuesday.",
    ],
)
def test_a_toll_outlives_history_statistics_rumours_and_its_parts(later):
    toll = "A bus crash near Kell killed 12 people on Tuesday, police said."
    lead = "Officers are questioning the driver of the bus, who was taken to hospital."
    assert toll in summary(event(toll, f"{lead}\n{later}", days=[5, 6]), 250)


def test_a_notice_is_left_out_though_it_names_the_story():
    notice = "Subscribe to our newsletter for more on the flood in Kell and the river Orme."
    assert notice not in summary(event(f"{FLOOD[0]}\n{notice}", *FLOOD[1:]), 500)
