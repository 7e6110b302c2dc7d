import pytest

import polysum
from tests.methods.coverage.stories import FLOOD

ARTICLES = [body.replace("\n    ", " ") for body in FLOOD]
OPENINGS = [body.split("\n")[0] for body in FLOOD]


def lines(articles, words=250, language="en", **options):
    return str(polysum.summarize(articles, language, words, **options)).splitlines()


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("How long is the detour for drivers?", "thirty kilometres"),
        ("insurers", "two thousand claims"),
        ("Where in Kell are the shelters?", "two schools"),
    ],
)
def test_the_answer_comes_first_wherever_it_stands(query, answer):
    assert answer not in lines(ARTICLES, 35)[0]
    assert answer in lines(ARTICLES, 35, query=query)[0]


def test_a_query_that_nothing_matches_gives_the_general_summary_and_says_so(caplog):
    assert lines(ARTICLES, 50, query="volcano") == lines(ARTICLES, 50)
    assert "no sentence has a word of the query 'volcano'" in caplog.text


def test_what_was_read_is_left_out_though_reworded():
    again = "On Monday the river Orme flooded Kell, forcing 400 people from their homes."
    found = lines([f"{again} {ARTICLES[2]}"], known=ARTICLES[:2])
    assert again not in found
    assert OPENINGS[2] in found


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", OPENINGS[0], OPENINGS[0].replace("400", "950")),
        ("en", "The mayor of Kell has resigned.", "The mayor of Kell has not resigned."),
        ("fi", "Kellin tulvassa on kuollut 4 ihmistä.", "Kellin tulvassa on kuollut 19 ihmistä."),
    ],
)
def test_a_changed_figure_or_a_denial_is_new(language, old, new):
    assert lines([new], language=language, known=[old]) == [new]


def test_nothing_new_gives_no_text_and_says_so(caplog):
    assert lines(ARTICLES, known=ARTICLES) == []
    assert "nothing is new" in caplog.text


def test_known_takes_the_forms_of_articles(tmp_path):
    (tmp_path / "a.txt").write_text(ARTICLES[0])
    forms = ARTICLES[0], ARTICLES[:1], {"a": ARTICLES[0]}, tmp_path, [tmp_path / "a.txt"]
    [found] = {tuple(lines(ARTICLES, known=form)) for form in forms}
    assert OPENINGS[0] not in found
    with pytest.raises(polysum.PolysumError, match="known: must be all texts"):
        lines(ARTICLES, known=[tmp_path, ARTICLES[0]])


def test_a_reversal_is_new_though_its_words_are_known():
    before, after = (
        f"The old bridge in Kell is {state} to traffic." for state in ("closed", "open")
    )
    assert lines(f"2024-03-06\n\n{after}", known=f"2024-03-05\n\n{before}") == [after]


def test_a_later_known_article_overtakes_an_earlier_one():
    old = "2024-03-05\n\nA fire at a paint factory killed 4 people. Schools stay shut on Wednesday."
    new = "2024-03-06\n\nThe death toll from the blaze in Marlow has risen to 11."
    assert lines(old, known=new) == ["Schools stay shut on Wednesday."]


def test_a_known_sentence_returns_to_say_who_a_new_one_speaks_of():
    arrest = "Police arrested the owner of the Marlow factory, Peter Hale, on Tuesday."
    denial = "He denies all of the charges against him."
    assert lines(f"{arrest} {denial}", known=arrest) == [arrest, denial]


def test_the_only_answer_is_given_though_it_leans():
    denial = "Police denied that they had arrested the owner of the factory."
    text = f"A fire destroyed the Marlow paint factory on Tuesday. {denial}"
    assert lines(text, 15, query="owner arrested") == [denial]
