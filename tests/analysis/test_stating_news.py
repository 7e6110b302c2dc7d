"""The headlines here are model-written, and are not among those that the model is fitted on."""

import csv

import pytest
import yaml

from polysum.analysis.quotability import headlines, states_news
from polysum.core.records import Article, Sentence
from tools import labelled_headlines


def article(title, language="en", lead="The river flooded Kell on Monday.", **fields):
    return Article("a", title, None, (Sentence("a", 0, 0, lead),), language=language, **fields)


@pytest.mark.parametrize(
    ("language", "news", "other"),
    [
        ("en", "Flood kills 12 in Kell", "What to Know About the Flood in Kell"),
        ("en", "Kell beat Orme to reach final", "LIVE: Kell vs Orme"),
        ("en", "Orme shells Kell, officials say", "Orme war: List of key events, day 212"),
        ("en", "Kell Elects a New Mayor", "Four Views on What the Vote Might Bring"),
        ("en", "Bridge collapses in Kell", "Watch: Moment bridge collapses in Kell"),
        ("en", "Velm recalls 9,000 phones", "The best phones of the year"),
        ("de", "Kell: Zwölf Tote nach Hochwasser", "Kell: Warum der Damm nicht hielt"),
        ("fr", "Une crue fait 12 morts à Kell", "Crue à Kell : ce que l'on sait"),
        ("es", "Una riada deja 12 muertos en Kell", "¿Por qué se inunda Kell?"),
        ("it", "Alluvione a Kell, dodici morti", "Alluvione a Kell: cosa sappiamo"),
        ("ru", "В Келле при наводнении погибли 12 человек", "Почему Келл ушёл под воду"),
        ("zh", "洪水造成12人死亡", "一文读懂这场洪水"),
    ],
)
def test_only_a_headline_that_tells_an_event_states_news(language, news, other):
    first, second = states_news([article(news, language), article(other, language)])
    assert first > 0.5 > second


def test_a_language_that_was_not_fitted_is_neutral():
    titles = "Tulva tappoi 12 ihmistä", "Miksi Kell tulvii?"
    found = states_news([article(titles[0], "fi"), article("Why?"), article(titles[1], "fi")])
    assert found[0] == found[2] == headlines.USUAL > found[1]


def test_the_languages_and_the_neutral_chance_are_those_of_the_examples():
    written = yaml.safe_load(labelled_headlines.WRITTEN.read_text(encoding="utf-8"))
    assert set(written) == headlines.LANGUAGES
    with labelled_headlines.LABELS.open(encoding="utf-8") as file:
        are_news = [row["label"] == "news" for row in csv.DictReader(file, delimiter="\t")]
    assert sum(are_news) / len(are_news) == pytest.approx(headlines.USUAL, abs=0.05)


def test_a_section_of_opinion_counts_against_a_headline():
    places = {}, {"url": "https://kell.example/opinions/dyke"}, {"categories": ("Opinions",)}
    plain, *filed = states_news([article("Kell needs a new dyke", **own) for own in places])
    assert max(filed) < plain


def test_an_untitled_article_is_judged_by_its_lead():
    leads = "Police arrested two men in Kell on Monday.", "Here is what you need to know."
    news, other = states_news([article("", lead=own) for own in leads])
    assert news > 0.5 > other


def test_batches_keep_the_order(monkeypatch):
    articles = [article(own) for own in ("Mayor quits", "Who is the mayor?", "!", "Dam bursts")]
    whole = states_news(articles).tolist()
    monkeypatch.setattr(headlines, "BATCH", 3)
    assert states_news(articles).tolist() == whole
    assert states_news([]).shape == (0,)
