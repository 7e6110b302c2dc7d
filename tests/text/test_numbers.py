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
        ("en", "two hundred thousand homes, two hundred and five dead", [200_000, 205]),
        ("en", "killed twenty and five were hurt; in 2020 5 died", [20, 5, 2020, 5]),
        ("en", "between 2 million and 3 million", [2e6, 3e6]),
        ("en", "between 500 thousand and 2 million", [5e5, 2e6]),
        ("en", "between two hundred and three hundred", [200, 300]),
        ("en", "two million two hundred and five thousand", [2_205_000]),
        ("es", "treinta y cinco muertos, ciento veinte heridos, 3 mil 500 casas", [35, 120, 3500]),
        ("es", "entre 30 y 5 mil o doscientos cuarenta mil", [30, 5000, 240_000]),
        ("es", "un 5 por ciento más", [5]),
        ("ro", "o mașină a lovit cinci oameni", [5]),
        ("pt", "2 mil e 300 casas, vinte e três mortos", [2300, 23]),
        ("de", "fünfunddreißig Tote, 1,5 Mio. Euro", [35, 1_500_000]),
        ("ru", "более 2 тыс. человек, ещё 3,5 тыс. и двести сорок", [2000, 3500, 240]),
        ("ar", "3 آلاف و500 قتيل", [3500]),
        ("ja", "1万2040人が死亡、3万5千人が負傷、1億2000万円", [12040, 35000, 120_000_000]),
        ("ko", "2천300명, 1만2000명", [2300, 12000]),
        ("mi", "87 tangata", [87]),
    ],
)
def test_a_number_has_its_value_however_it_is_written(language, text, values):
    assert [t for t in with_numbers(text, language) if not isinstance(t, str)] == values
