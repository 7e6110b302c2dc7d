import pytest

from polysum.text.languages import TABLES
from polysum.text.lexicon import stop_words
from polysum.text.tokens import tokenize, words


@pytest.mark.parametrize(
    ("language", "text", "content"),
    [
        (
            "en",
            "The fire didn't reach a million of the world's homes",
            "fire reach million world homes",
        ),
        ("fr", "L'incendie n'a pas touché les gens de droite", "incendie touché gens droite"),
        ("el", "Η φωτιά της πόλης δεν είναι αλήθεια", "φωτιά πόλησ αλήθεια"),
        ("ar", "في زيارة إلى مليون", "زيارة مليون"),
        ("cs", "To jsou zprávy o požáru", "zprávy požáru"),
        ("he", "הוא לא ראה את הבית", "ראה הבית"),
        ("hi", "घर में आग नहीं है", "घर आग"),
        ("es", "El acuerdo de los días", "acuerdo días"),
        ("ro", "Un acord și un oraș", "acord oraș"),
        ("zh", "我们的城市和河流", "城市 河流"),
        ("de", "Das Jahr, in dem es brannte", "jahr brannte"),
        ("it", "Il governo dell'anno", "governo anno"),
        ("pt", "O estado do mundo", "estado mundo"),
        ("ru", "Это был год в мире", "год мире"),
        ("ja", "町の川です", "町 川"),
    ],
)
def test_only_function_words_are_stopped(language, text, content):
    assert [w for w in words(text, language) if w not in stop_words(language)] == content.split()


def test_every_stop_word_can_match_a_token():
    languages = [path.stem for path in (TABLES / "stopwords").iterdir() if path.stem != "zh"]
    assert len(languages) >= 20
    assert [w for code in languages for w in stop_words(code) if tokenize(w) != [w]] == []


def test_a_language_without_a_list_is_noted_once(caplog):
    caplog.set_level("INFO")
    stop_words.cache_clear()
    assert stop_words("zu") == stop_words("zu") == frozenset()
    assert [(r.levelname, "Zulu" in r.message) for r in caplog.records] == [("INFO", True)]
