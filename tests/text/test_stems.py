import pytest

from polysum.text.lexicon import stems
from polysum.text.tokens import tokenize


@pytest.mark.parametrize(
    ("language", "forms"),
    {
        "en": "floods flooded",
        "fr": "inondation inondations",
        "el": "ΣΕΙΣΜΟΣ σεισμού σεισμούς",
        "ar": "الكتاب كتاب",
        "cs": "povodně povodní",
        "hi": "लड़का लड़कों",
        "es": "puente puentes",
        "ro": "orașul orașe",
        "de": "Häuser Haus",
        "it": "ponte ponti",
        "pt": "cidade cidades",
        "ru": "город городами",
        "nb": "bilen bilene",
    }.items(),
)
def test_forms_of_a_word_share_a_stem(language, forms):
    [stem] = set(stems(tokenize(forms), language))
    assert stem


def test_a_language_without_a_stemmer_keeps_its_words_and_is_noted_once(caplog):
    caplog.set_level("INFO")
    assert stems(("abantu",), "xh") + stems(["umntu"], "xh") == ["abantu", "umntu"]
    assert [(r.levelname, "Xhosa" in r.message) for r in caplog.records] == [("INFO", True)]
