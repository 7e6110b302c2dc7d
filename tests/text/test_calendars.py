import datetime

import pytest

from polysum.text.dates import date_line, read_field


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("de", "05.03.24"),
        ("de", "Stand: 5.3.24, 14:30 Uhr"),
        ("ru", "05.03.24 09:15"),
        ("en", "5-Mar-24"),
        ("ko", "24.03.05"),
        ("ar", "24 شعبان 1445 هـ"),
        ("ar", "الثلاثاء ٢٤ شعبان ١٤٤٥هـ الموافق ٥ مارس ٢٠٢٤م"),
        ("ar", "5 مارس 2024 م - 23 شعبان 1445 هـ"),
        ("ar", "1445/08/24 هـ"),
        ("ur", "24 شعبان 1445ھ"),
        ("id", "Selasa, 24 Syaban 1445 H / 5 Maret 2024"),
        ("fa", "۱۴۰۲/۱۲/۱۵"),
        ("he", "כ״ה באדר א׳ תשפ״ד"),
        ("he", "יום שלישי, כ\"ה אדר א' ה'תשפ\"ד (05.03.2024)"),
        ("he", 'כ"ה באדר א\' תשפ"ד, 05.03.24'),
        ("en", "25 Adar I 5784"),
        ("en", "Adar I 25, 5784"),
        ("en", "Shaban 24, 1445 AH"),
        ("en", "March 5, '24"),
        ("fr", "24 Chaabane 1445"),
        ("ar", "24 شَعْبان 1445 للهجرة"),
        ("he", "כה אדר א תשפד"),
    ],
)
def test_short_years_and_other_calendars_are_read(language, line):
    for stamp in date_line(line, language), read_field(line, language):
        assert (stamp.text, stamp.date) == (line, datetime.date(2024, 3, 5))


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("de", "Neue Version 1.2.10"),
        ("en", "05.03.24"),
        ("en", "24-03-05"),
        ("ar", "افتتح الجسر في 24 شعبان 1445 هـ بحضور الوزير."),
        ("ar", "31 شعبان 1445 هـ"),
    ],
)
def test_what_is_ambiguous_or_a_sentence_gives_no_date(language, line):
    stamp = date_line(line, language)
    assert not (stamp and stamp.date)
