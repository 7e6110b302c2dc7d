import unicodedata

import pytest

from polysum.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("नदी किनारे बारिश।", ["नदी", "किनारे", "बारिश"]),
        ("The G20 met in 2004.", ["the", "g20", "met", "in", "2004"]),
        (unicodedata.normalize("NFD", "Été à Noël"), ["été", "à", "noël"]),
        ("大桥关闭3天。", ["大", "桥", "关", "闭", "3", "天"]),
        ("----- …", []),
    ],
)
def test_vowel_signs_accents_and_digits_are_part_of_words(text, expected):
    assert tokenize(text) == expected
