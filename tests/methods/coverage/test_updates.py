"""A correction is never lost. The texts are model-written, and their people and places invented."""

from datetime import date

import pytest

from polysum.analysis.relations import Judge, Known
from polysum.core.task import Budget, Task
from polysum.methods.coverage.model.weights import DEFAULT_WEIGHTS, load_weights
from polysum.methods.coverage.selection import select
from tests.making import Reader, make_event
from tests.methods.coverage.stories import event, texts

CLOSING = "The Varnholt paper mill will close in June with the loss of 600 jobs, its owner said."
DETAILS = """Unions have called a meeting of the whole workforce for Friday evening.
The mill has made losses for three years, as fewer newspapers are printed."""
RESCUE = "A Danish buyer has stepped in to keep Varnholt running, and every post is safe."


def summary(source, words, reader=None, **fields):
    task = Task(source, Budget(words), **fields)
    return texts(select(task, load_weights(DEFAULT_WEIGHTS), judge=Judge(reader)))


def test_a_later_lead_in_other_words_is_told_after_the_line_that_it_may_overtake():
    bodies = f"{CLOSING}\n{DETAILS}", f"{CLOSING}\n{DETAILS}", RESCUE
    assert RESCUE not in summary(event(*bodies), 35)
    assert summary(event(*bodies, days=[4, 4, 7]), 35) == [CLOSING, RESCUE]


def test_the_earlier_line_goes_where_the_model_is_sure():
    source = event(f"{CLOSING}\n{DETAILS}", RESCUE, days=[4, 7])
    assert CLOSING in summary(source, 35, Reader(0, 0.5))
    lines = summary(source, 35, sure := Reader(0, 0.999))
    assert RESCUE in lines and CLOSING not in lines
    assert len(sure.pairs) == len(set(sure.pairs)) <= 4


@pytest.mark.parametrize(
    ("language", "first", "later"),
    [
        (
            "en",
            "Some 73 passengers were injured when a tram overturned in Dravna on Friday.",
            "The city of Dravna now says that 51 people were injured in the tram accident.",
        ),
        (
            "fr",
            "Onze personnes ont péri dans l'effondrement d'un immeuble à Sarnac.",
            "Le bilan de l'effondrement de Sarnac s'établit désormais à 26 morts.",
        ),
        (
            "de",
            "Bei dem Lawinenabgang am Tarnjoch kamen vier Menschen ums Leben.",
            "Die Zahl der Todesopfer am Tarnjoch ist auf neun gestiegen.",
        ),
    ],
)
def test_a_new_toll_in_other_words_replaces_the_first(language, first, later):
    assert summary(event(first, later, language=language, days=[4, 6]), 100) == [later]


def test_an_age_replaces_no_toll():
    toll = "A hostel fire in Dravna killed 24 people on Friday night, the police said."
    ages = "Dravna has named the victims of the hostel fire, the youngest of them just 17."
    assert summary(event(toll, ages, days=[4, 5]), 100) == [toll, ages]


def test_of_two_leads_that_tell_one_fact_the_later_one_with_news_is_taken():
    chase = "Police are hunting a lorry driver who rammed the gates of the Dravna brewery."
    arrest = "Police have arrested the lorry driver who rammed the gates of the Dravna brewery."
    assert summary(event(chase, arrest, days=[4, 5]), 100) == [arrest]
    [read] = event(chase, days=[4]).articles
    assert Known(event(arrest, days=[5]), [read]).flags() == [False]


def test_a_model_finds_known_news_in_other_words():
    [read] = event(CLOSING, days=[4]).articles
    again = "Varnholt's workers will be out of a job by summer, as their mill is to be shut."
    source = event(again, days=[5])
    assert summary(source, 100, known=(read,)) == [again]
    assert summary(source, 100, Reader(0.999, 0), known=(read,)) == []


def test_a_later_lead_is_no_side_story_for_sharing_no_word():
    later = "A Danish buyer has stepped in, and everybody can stay on."
    titles = {"a": "Varnholt paper mill to close", "b": "Varnholt mill saved"}
    dates = {"a": date(2024, 3, 4), "b": date(2024, 3, 7)}
    source = make_event({"a": [CLOSING], "b": [later]}, titles=titles, dates=dates)
    assert summary(source, 100) == [CLOSING, later]


def test_a_unit_with_a_slash_is_no_credit_under_a_caption():
    lead = "Cyclone Varn has killed 23 people in the Dravna islands, the disaster agency said."
    assert lead in summary(event(f"{lead} / Gusts reached 190 km/h."), 100)
