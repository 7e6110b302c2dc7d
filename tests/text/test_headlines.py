import datetime
import textwrap

import pytest

from polysum.datasets.one_event import event_from_texts
from tests.datasets.making import BODY, SENTENCES, TITLE, events_in, texts

DAY = datetime.date(2024, 3, 5)


def read(text, language="en"):
    [article] = event_from_texts([text], language).articles
    return article.title, article.date, texts(article)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Tuesday, March 5, 2024"),
        ("en", "TUESDAY 5TH OF MARCH 2024."),
        ("en", "Mar. 5, 2024 at 3:45 p.m. EST"),
        ("en", "05-Mar-2024"),
        ("en", "2024-03-05"),
        ("en", "2024/3/5 14:00"),
        ("en", "2024-03-05T23:30:00-08:00"),
        ("en", "Tue, 05 Mar 2024 14:00:00 +0000"),
        ("en", "Tue Mar 5 14:00:00 2024"),
        ("en", "Published: 5 March 2024"),
        ("en", "Last updated 5 March 2024, 14:02 GMT"),
        ("en", "By Ann Marsh and Tom Reed | March 5, 2024 | 4 min read"),
        ("fr", "mardi 5 mars 2024"),
        ("fr", "Publié le 5 mars 2024 à 14h30"),
        ("fr", "5 Mar 2024"),
        ("fr", "mar. 5 mars 2024"),
        ("el", "Τρίτη, 5 Μαρτίου 2024"),
        ("el", "ΤΡΙΤΗ 5 ΜΑΡΤΙΟΥ 2024"),
        ("cs", "Úterý, 5. března 2024"),
        ("cs", "5. 3. 2024"),
        ("de", "05.03.2024, 14:00 Uhr"),
        ("es", "mar, 5 de marzo de 2024"),
        ("ro", "marți, 5 martie 2024"),
        ("ru", "5 марта 2024 г."),
        ("ar", "الثلاثاء ٥ مارس ٢٠٢٤"),
        ("ar", "5 مارس/آذار 2024"),
        ("he", "יום שלישי, ה5 במרץ, 2024"),
        ("hi", "मंगलवार\u200b,मार्च५,२०२४"),
        ("zh", "2024年03月05日 星期二"),
        ("ja", "2024年3月5日(火)"),
        ("ko", "2024년 3월 5일"),
        ("no", "5. mars 2024"),
        ("la", "2024-03-05"),
    ],
)
def test_date_lines(language, line):
    assert read(f"Title\n{line}\nText.", language) == ("Title", DAY, ["Text."])


@pytest.mark.parametrize(
    ("line", "date"),
    [("25/03/2024", (2024, 3, 25)), ("3/25/2024", (2024, 3, 25)), ("03/03/2024", (2024, 3, 3))],
)
def test_numbers_that_can_be_read_one_way_only(line, date):
    assert read(f"Title\n{line}\nText.")[1] == datetime.date(*date)


@pytest.mark.parametrize(
    "line",
    [
        "05/03/2024",
        "05.03.2024",
        "5/3/24",
        "March 2024",
        "5 March",
        "31 April 2024",
        "5 Marhc 2024",
    ],
)
def test_doubtful_dates_are_named_and_never_guessed(line, caplog):
    assert read(f"Title\n{line}\nText.") == ("Title", None, ["Text."])
    assert repr(line) in caplog.text


@pytest.mark.parametrize(
    "top",
    [
        f"{TITLE}\nTuesday, March 5, 2024 ",
        f"{TITLE}\n\nTuesday, March 5, 2024",
        f"{TITLE}\n\nMarch 5, 2024. ",
        f"{TITLE}\n\n5 March 2024 – ",
        f"{TITLE}\n\n2024-03-05: ",
        f"2024-03-05\n{TITLE}\n",
        f"2024-03-05 {TITLE}\n",
        f"{TITLE} - March 5, 2024\n",
        f"{TITLE} (2024-03-05)\n",
        f"{TITLE}\n=====\n\nPublished: 2024-03-05\nUpdated: 2024-03-07\n\n",
    ],
)
@pytest.mark.parametrize("width", [1000, 80])
def test_a_date_in_other_places(top, width):
    text = "\n".join(textwrap.fill(row, width) for row in (top + BODY).split("\n"))
    assert read(text) == (TITLE, DAY, SENTENCES)


def test_a_caption_above_the_date_stays_text():
    caption = "The bridge in the flood of 1998"
    text = f"{TITLE}\n\n{caption}\n\nTuesday, March 5, 2024{BODY}"
    assert read(text) == (TITLE, DAY, [caption, *SENTENCES])


@pytest.mark.parametrize("line", ["12 dead in 2024", "Top 10 of 2024", "May won 5"])
def test_a_subtitle_with_numbers_is_no_date_line(line):
    assert read(f"{TITLE}\n\n{line}\n\n{BODY}") == (TITLE, None, [line, *SENTENCES])


def test_no_title_no_date_or_neither():
    assert read(f"March 5, 2024\n{BODY}") == ("", DAY, SENTENCES)
    assert read(f"{TITLE}\n{BODY}") == (TITLE, None, SENTENCES)
    assert read(BODY) == ("", None, SENTENCES)
    assert read("Words with no stop") == ("", None, ["Words with no stop"])


def test_a_date_line_further_down_enters_no_summary():
    assert texts(event_from_texts([f"{BODY}\n{BODY}\n{BODY}\n6 March 2024"], "en")) == SENTENCES * 3


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
def test_the_start_of_wrapped_text_is_no_title(width):
    for sentences in SENTENCES, [sentence.title() for sentence in SENTENCES]:
        assert read(textwrap.fill(" ".join(sentences), width)) == ("", None, sentences)


def test_a_wrapped_title_is_whole():
    title = f"{TITLE} as the Ministry of Public Works sends engineers to Saint-Rémy and Upper Orne"
    text = f"{textwrap.fill(title, 80)}\nMarch 5, 2024\n{textwrap.fill(' '.join(SENTENCES), 80)}"
    assert read(text) == (title, DAY, SENTENCES)


def test_a_wrapped_sentence_keeps_the_date_that_ends_it():
    first = "The council of the town closed the old bridge over the river on"
    assert read(f"{first}\n5 March 2024.") == ("", None, [f"{first} 5 March 2024."])


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "On March 5, 2024 Ann Marsh closed the bridge."),
        ("en", "March 5, 2024 was the wettest day of the year."),
        ("en", "Tuesday, March 5, 2024, Ann Marsh said, was a bad day."),
        ("en", "5 March 2024 - 9 March 2024 was a wet week."),
        ("en", "It closed on 5 March 2024."),
        ("en", "It closed on 5 March 2024 at 14:00."),
        ("en", "12 died in 2010."),
        ("fr", "Mardi 5 mars 2024, le pont a fermé."),
        ("de", "Am 5. März 2024 schloss die Brücke."),
        ("hi", "मंगलवार 5 मार्च 2024 को पुल बंद हुआ।"),
        ("ar", "أغلقت البلدية يوم الثلاثاء 5 مارس 2024 الجسر القديم."),
        ("zh", "2024年3月5日，市政府关闭了旧桥。"),
    ],
)
def test_a_sentence_keeps_its_own_date(language, sentence):
    assert read(f"Title\n\n{sentence}", language) == ("Title", None, [sentence])
    assert read(sentence, language) == ("", None, [sentence])


@pytest.mark.parametrize(
    "title",
    [
        "Will the bridge hold?",
        "Remembering 9 May 1998",
        "2024 floods kill 12",
        "<script>x</script>",
    ],
)
def test_titles_that_look_like_something_else(title):
    assert read(f"{title}\n{BODY}") == (title, None, SENTENCES)


@pytest.mark.parametrize("title", ["The river rises.", "9 May 1998 Flood Victims Remembered"])
def test_the_line_above_a_date_line_is_the_title(title):
    assert read(f"{title}\nMarch 5, 2024\n{BODY}") == (title, DAY, SENTENCES)


@pytest.mark.parametrize("gaps", [("\n", " "), (" ", " "), ("\n", " ، "), (" ", "\n")])
def test_arabic_sources_whose_lines_ran_together(tmp_path, gaps):
    title, sentence = "إغلاق الجسر القديم", "أغلقت البلدية الجسر بعد ارتفاع النهر."
    text = f"{title}{gaps[0]}الثلاثاء 5 أذار 2024{gaps[1]}{sentence}"
    [article] = events_in(tmp_path, {"M0000.arabic": text})["M000", "ar"].articles
    assert (article.title, article.date, texts(article)) == (title, DAY, [sentence])
