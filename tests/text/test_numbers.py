import pytest

from polysum.text.numbers import with_numbers


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "6,000 homes and six thousand cars", [6000, 6000]),
        ("en", "twenty-three dead, 2.5 million lost", [23, 2_500_000]),
        ("en", "no one was hurt", []),
        ("de", "1.200 Häuser, 6,6 auf der Skala, zwölf Tote", [1200, 6.6, 12]),
        ("fr", "12\u202f500 foyers et 1,5 million d'euros", [12500, 1_500_000]),
        ("ru", "погибли пять человек", [5]),
        ("ar", "مقتل ٢٣ شخصا", [23]),
        ("hi", "1,20,000 लोग, ८७ मौतें", [120000, 87]),
        ("zh", "疏散3万人", [30000]),
        ("mi", "87 tangata", [87]),
    ],
)
def test_a_number_has_its_value_however_it_is_written(language, text, values):
    assert [t for t in with_numbers(text, language) if not isinstance(t, str)] == values
