import pytest

from polysum.core.task import Budget, Task
from polysum.methods import lead
from polysum.methods.common.short import warn_if_short
from tests.making import make_event, texts


def lead_of(articles, words, language="en"):
    task = Task(make_event(articles, language=language), Budget.of(language, words))
    picks = lead.select(task)
    warn_if_short(task, picks)
    return texts(picks)


def test_first_sentences_come_before_second_ones():
    articles = {"a": ["A one.", "A two.", "A three."], "b": ["B one.", "B two."]}
    assert lead_of(articles, 6) == ["A one.", "A two.", "B one."]


def test_a_duplicate_article_adds_no_sentence_twice():
    assert lead_of({"a": ["Same news."], "b": ["Same NEWS!", "More."]}, 9) == [
        "Same news.",
        "More.",
    ]


def test_a_caption_is_not_the_first_sentence():
    articles = {"a": ["The harbour at dawn", "It sank.", "All swam."], "b": ["They said “go.”"]}
    assert lead_of(articles, 7) == ["It sank.", "All swam.", "They said “go.”"]


def test_text_without_stops_is_still_summarized():
    assert lead_of({"a": ["no stops here", "nor here"]}, 3) == ["no stops here"]


def test_chinese_is_counted_in_bytes():
    assert lead_of({"a": ["港口关闭。", "船沉了。", "好。"]}, 7, "zh") == ["港口关闭。", "好。"]


@pytest.mark.parametrize(
    ("words", "warning"), [(2, "no sentence fits the budget of 2 words"), (9, "hold 3, less than")]
)
def test_a_short_summary_is_explained(caplog, words, warning):
    lead_of({"a": ["Three words here."]}, words)
    assert "event (en)" in caplog.text
    assert warning in caplog.text
