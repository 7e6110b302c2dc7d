"""Sentences, words and dates in the scripts and calendars that have rules of their own."""

import datetime

import pytest

from polysum.core.task import Budget
from polysum.text.dates import date_line, read_field
from polysum.text.headlines import parse_story
from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences
from polysum.text.tokens import tokenize

DAY = datetime.date(2024, 3, 5)
LONG = "川の水位はまだ高く、橋の安全は確認できていない。" * 4
THAI = "เจ้าหน้าที่ปิดถนนเลียบแม่น้ำตั้งแต่เช้าวันนี้เพราะระดับน้ำยังสูงขึ้นอย่างต่อเนื่อง"


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("uk", "Школа ім. Шевченка відкрилася.¦ Уроки почалися."),
        ("pl", "Szpital im. Kopernika jest przy ul. Długiej.¦ Działa od maja."),
        ("no", "Veien ble stengt kl. 18 av politiet.¦ Ca. 40 biler måtte snu."),
        ("no", "Tallet på savnede har steget til 12.¦ Politiet leter i 2. Divisjon."),
        ("en", "The ferries leave from pier B.¦ Ferries to Skarn are not affected."),
        ("en", "It was opened by J. Marsh.¦ #floodwatch has more | so does the radio."),
        ("es", "¡Vuelve el barco!🎉🇪🇸¦ Sale el viernes."),
        ("zh", "雨量达到１２．５毫米。¦“桥是安全的。”水利局负责人强调。¦交通已恢复。"),
        ("ja", f"町長は「{LONG}」と話した。¦雨は続く。"),
        ("ko", "다리가 다시 열렸어요.¦버스도 다닙니다."),
        ("ko", "정부는 2024. 3. 5. 다리를 닫았다.¦ 버스는 다닌다."),
        ("ka", "ხიდი NATO-ს დახმარებით აშენდა.¦ მოძრაობა ხვალ დაიწყება."),
        ("hi", "नियम 3.1. के तहत पुल बंद है |¦ बसें चलेंगी |"),
        ("te", "డా. రావు వంతెనను ప్రారంభించారు.¦ బస్సులు నడుస్తాయి."),
        ("am", "ድልድዩ ተዘግቷል::¦ ጥገናው ነገ ይጀምራል፡፡¦ መንገዱ ክፍት ነው።"),
        ("hy", "Կամուրջը կբացվի ժամը 10:30-ին:¦ Ճանապարհը բաց է:"),
        ("ur", "ڈاکٹر ایم۔ ایس۔ خان نے پل کھولا۔¦ بسیں چلیں گی۔"),
        ("th", f"{THAI} และ{THAI}¦ {THAI} ดร. สมชาย"),
    ],
)
def test_sentences(language, marked):
    sentences = [sentence.strip() for sentence in marked.split("¦")]
    assert split_sentences(marked.replace("¦", ""), language) == sentences


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_short_thai_paragraphs_stay_apart(gap):
    lines = [THAI[:50], THAI[:48], THAI[:52]]
    assert split_paragraphs(gap.join(lines), "th") == lines


@pytest.mark.parametrize(
    ("language", "broken", "whole"),
    [
        ("fr", "gouver-\nnement", "gouvernement"),
        ("fr", "peut-\nêtre", "peut-être"),
        ("de", "Eisenbahn-\nbrücke", "Eisenbahnbrücke"),
        ("de", "Rad-\nund Fußweg", "Rad- und Fußweg"),
        ("ru", "прави-\nтельство", "правительство"),
        ("en", "long-\nterm", "long-term"),
        ("en", "in\u00ad\nspection", "inspection"),
    ],
)
def test_a_word_broken_at_a_line_end(language, broken, whole):
    assert split_paragraphs(f"Aaa bbb {broken} ccc.", language) == [f"Aaa bbb {whole} ccc."]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("th", "วันที่ 5 มีนาคม พ.ศ. 2567"),
        ("fa", "۱۵ اسفند ۱۴۰۲"),
        ("th", "5 มี.ค. 2567"),
        ("en", "Tuesday, 5/3/2024"),
        ("fa", "1402/12/15"),
        ("ja", "令和6年3月5日"),
        ("zh", "民國113年3月5日"),
        ("zh", "来源：河谷晚报 2024-03-05 18:00"),
        ("sr", "utorak, 5. mart 2024."),
        ("bs", "5. март 2024."),
    ],
)
def test_date_lines(language, line):
    assert date_line(line, language).date == DAY


@pytest.mark.parametrize(
    ("seconds", "day"),
    [("1709631000.25", "2024-03-05"), ("915148800", "1999-01-01"), ("915148800000", "1999-01-01")],
)
def test_seconds_since_1970(seconds, day):
    assert read_field(seconds, "en").date.isoformat() == day


def test_another_date_than_the_given_one_stays_in_its_sentence():
    text = "6 June 1944 – Veterans still speak of that morning."
    assert parse_story(text, "en", date=DAY).body == text
    assert parse_story(text, "en").body.startswith("Veterans")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Rats\u200dhaus\u200fplatz", "Ratshausplatz"),
        ("one\u200btwo", "one two"),
        ("IŞIK İÇİN", "ışık için"),
        ("ฉันรักแมว", "ฉัน รัก แมว"),
        ("ຂ້ອຍຮັກແມວ", "ຂ້ອຍ ຮັກ ແມວ"),
        ("ខ្ញុំស្រឡាញ់ឆ្មា", "ខ្ញុំ ស្រឡាញ់ ឆ្មា"),
        ("ကြောင်ကိုချစ်တယ်", "ကြောင် ကို ချစ် တယ်"),
    ],
)
def test_the_same_words(one, other):
    assert tokenize(one) == tokenize(other)
    assert len(tokenize(one)) == len(other.split())


def test_a_budget_counts_the_words_of_thai():
    assert Budget.of("th", 10).cost("ฉันรักแมว 3 ตัว") == 5
