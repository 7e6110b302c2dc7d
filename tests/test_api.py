import datetime
import math

import pytest

import polysum
from tests.methods.coverage.stories import FLOOD

ARTICLES = {
    f"day{day}": f"Report {day}\n\n2024-03-0{day}\n\n" + body.replace("\n    ", " ")
    for day, body in enumerate(FLOOD, 1)
}


def test_each_sentence_names_its_source():
    summary = polysum.summarize(ARTICLES, "English", words=48)
    first, last = summary.sentences[0], summary.sentences[-1]
    assert (first.text, first.article) == (FLOOD[0].split("\n")[0], "day1")
    assert last.text == FLOOD[2].split("\n")[last.position].strip()
    assert (summary.language, last.article, last.title, last.date) == (
        ("en", "day3", "Report 3", datetime.date(2024, 3, 3))
    )


def test_texts_files_and_a_folder_give_one_summary(tmp_path):
    for name, text in ARTICLES.items():
        (tmp_path / f"{name}.txt").write_text(text)
    forms = ARTICLES, ARTICLES.values(), tmp_path, tmp_path.iterdir()
    assert len({str(polysum.summarize(form, "en", 70)) for form in forms}) == 1


def test_a_file_name_is_not_summarized_as_a_text(tmp_path):
    with pytest.raises(polysum.PolysumError, match="give a Path"):
        polysum.summarize(str(tmp_path), "en")


@pytest.mark.parametrize(
    ("articles", "words", "message"),
    [
        (ARTICLES, 0, "words: must be a whole number"),
        ("misspelt.txt", 50, "give a Path"),
        (["https://news.example/flood"], 50, "give a Path"),
        ([], 50, "no article with any text"),
        ([b"The river flooded."], 50, "must be all texts"),
    ],
)
def test_mistakes_are_named(articles, words, message):
    with pytest.raises(polysum.PolysumError, match=message):
        polysum.summarize(articles, "en", words)


def test_a_summary_is_scored_by_its_text():
    summary = polysum.summarize(ARTICLES, "en", 48)
    assert polysum.score(str(summary), [str(summary)])["rouge2_f"] == 1
    with pytest.raises(polysum.PolysumError, match=r"not a Summary\. Give str\(summary\)"):
        polysum.score(summary, ["The river flooded."])


def test_the_package_lists_its_calls_before_it_loads_them():
    assert {"Scorer", "score", "summarize"} <= set(dir(polysum))


def test_one_sentence_is_its_own_summary_with_a_finite_weight():
    (sentence,) = polysum.summarize("The council closed the old bridge.", "en").sentences
    assert sentence.text == "The council closed the old bridge."
    assert 0 < sentence.score < math.inf
