"""The readers on all of the real corpus."""

from collections import Counter

import pytest

from polysum.datasets.catalog import list_documents
from polysum.datasets.documents import read_document
from polysum.datasets.from_catalog import read_events
from polysum.text.headlines import parse_story
from polysum.text.tokens import tokenize
from tests.datasets.making import texts
from tests.places import SHARED

pytestmark = pytest.mark.shared


def listed():
    return list_documents([SHARED / "data/multiling2011"], {"M0069.czech": "cp1250"})


@pytest.fixture(scope="module")
def articles():
    events = read_events(listed()).values()
    return {(a.name, event.language): a for event in events for a in event.articles}


def test_everything_is_found_without_noise(caplog):
    assert Counter(d.kind for d in listed()) == {"article": 700, "reference": 213, "summary": 580}
    assert not caplog.text


def test_titles_and_dates(articles):
    assert {key for key, a in articles.items() if not a.title} == {("M0013", "fr"), ("M0049", "hi")}
    assert all(article.date for article in articles.values())
    # In these the translator wrote another date than the English has.
    differing = Counter(
        language for (name, language), a in articles.items() if a.date != articles[name, "en"].date
    )
    assert differing == {"hi": 9, "ar": 1, "cs": 1, "he": 1}


def test_each_letter_is_in_the_title_the_date_line_or_a_sentence(articles):
    def letters(*parts):
        return Counter("".join(tokenize(" ".join(parts))))

    for document in listed():
        if document.kind == "article":
            text, article = read_document(document), articles[document.name, document.language]
            stamp = parse_story(text, document.language, has_date_line=True).stamp
            assert len(stamp.text) < 40, document.path
            assert letters(article.title, stamp.text, *texts(article)) == letters(text)
