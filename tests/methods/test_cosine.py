import datetime
import math
from dataclasses import replace

import numpy as np
import pytest

from polysum.methods.common.cosine import CosineSettings
from polysum.methods.pool import select as pool
from polysum.methods.serial import select as serial
from tests.making import angled_task, make_event, texts

EVENT = make_event({"a": ["A zero.", "A thirty.", "A ninety."], "b": ["B five.", "B sixty."]})
ANGLES = [0, 30, 90, 5, 60]


@pytest.mark.parametrize(
    ("alpha", "best", "score"),
    [
        (1, "A zero.", 1),
        (0, "A ninety.", 1),
        (2, "A zero.", 2),
        (0.6, "A thirty.", 0.3 * 3**0.5 + 0.2),
    ],
)
def test_alpha_weighs_the_query_against_the_title(alpha, best, score):
    (pick,) = pool(angled_task(EVENT, ANGLES, 2), CosineSettings(alpha=alpha, theta=1)).sentences
    assert (pick.text, pick.score) == (best, pytest.approx(score, abs=1e-6))


def test_theta_keeps_out_a_sentence_close_to_a_chosen_one():
    task = angled_task(EVENT, ANGLES, 4)
    assert texts(pool(task, CosineSettings(alpha=1, theta=1))) == ["A zero.", "B five."]
    theta = math.cos(math.radians(10))
    assert texts(pool(task, CosineSettings(alpha=1, theta=theta))) == ["A zero.", "A thirty."]


def test_serial_takes_from_each_article_in_turn_and_goes_round_again():
    settings = CosineSettings(alpha=1, theta=0.99)
    assert texts(serial(angled_task(EVENT, ANGLES, 4), settings)) == ["A zero.", "B sixty."]
    assert texts(serial(angled_task(EVENT, ANGLES, 6), settings)) == [
        *("A zero.", "A thirty.", "B sixty.")
    ]


def test_a_sentence_that_does_not_fit_is_skipped():
    event = make_event({"a": ["The best one is long.", "Short one."]})
    assert texts(pool(angled_task(event, [0, 50], 3), CosineSettings(alpha=1, theta=1))) == [
        "Short one."
    ]


def test_order_is_by_date_and_then_by_score():
    day = datetime.date(2020, 1, 1)
    dates = {"a": day, "b": day, "c": day.replace(day=2)}
    event = make_event({"a": ["Worst."], "b": ["Middling."], "c": ["Best."]}, dates=dates)
    picks = pool(angled_task(event, [80, 40, 0], 9), CosineSettings(alpha=1, theta=1))
    assert texts(picks) == ["Middling.", "Worst.", "Best."]


def test_no_known_word_scores_zero():
    task = angled_task(EVENT, ANGLES, 100)
    blank = replace(task, vectors=replace(task.vectors, sentences=np.zeros((5, 2), np.float32)))
    assert [pick.score for pick in pool(blank, CosineSettings(alpha=0.5, theta=0.9)).sentences] == [
        0
    ] * 5


def test_a_query_and_titles_with_no_known_word_score_zero():
    task = angled_task(EVENT, ANGLES, 100)
    vectors = replace(task.vectors, query=0 * task.vectors.query, titles=0 * task.vectors.titles)
    picks = pool(replace(task, vectors=vectors), CosineSettings(alpha=0.5, theta=0.9))
    assert {pick.score for pick in picks.sentences} == {0}
