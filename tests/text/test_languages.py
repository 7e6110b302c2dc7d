import pytest

from polysum.text.languages import is_right_to_left, language_code, language_name


@pytest.mark.parametrize(
    ("code", "spellings"),
    {
        "en": "en EN eng English ENGLISH en-GB",
        "el": "el ell gre Greek",
        "zh": "zh-CN zho-CN zh_Hant_TW chi Chinese",
        "pt": "pt_BR portuguese",
        "es": "es-419",
        "no": "no Norwegian",
        "yo": "yor Yoruba",
    }.items(),
)
def test_a_language_is_known_by_its_codes_and_names(code, spellings):
    assert {language_code(spelling) for spelling in spellings.split()} == {code}


@pytest.mark.parametrize("name", ["", "-", "xx", "Klingon", "references", "my-news", "en-2024"])
def test_other_words_are_no_language(name):
    assert language_code(name) is None


def test_names_and_directions():
    assert [language_name(code) for code in ("el", "he", "sw")] == ["Greek", "Hebrew", "Swahili"]
    assert [is_right_to_left(code) for code in ("ar", "he", "ur", "hi")] == [True] * 3 + [False]
