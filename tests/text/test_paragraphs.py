from textwrap import fill

import pytest

from polysum.text.paragraphs import split_paragraphs

PARAGRAPHS = {
    "en": [
        "The river rose overnight and by morning it had covered the road that leads to the U.S. "
        "Embassy, where Mr. Oak and a well-known engineer from Dolvar had waited since Monday. "
        "Nobody was hurt.",
        "What comes next",
        "The council will meet on Friday to decide whether the old bridge over the Marenka is "
        "worth saving, or whether a ferry should take its place for good.",
    ],
    "he": [
        "הנהר עלה במהלך הלילה ועד הבוקר כיסה את הכביש המוביל אל העיר העתיקה, שבה המתינו התושבים "
        "לסירות מאז יום שני בערב ולא ידעו מתי יגיעו. איש לא נפגע.",
        "המועצה תתכנס ביום שישי כדי להחליט אם כדאי להציל את הגשר הישן או להפעיל מעבורת במקומו "
        "לתמיד.",
    ],
    "zh": [
        "河水一夜之间上涨，到早晨已经淹没了通往老城的公路，居民们从星期一晚上起就在那里等候救援的"
        "船只，谁也不知道船什么时候才能到达，所幸没有人受伤。",
        "议会将在星期五开会，决定那座旧桥是否还值得修复，还是从此改用渡船来往两岸。",
    ],
}


@pytest.mark.parametrize("language", PARAGRAPHS)
@pytest.mark.parametrize("gap", ["\n", "\n\n", " \n\t\n\n", "\n-----\n"])
def test_one_paragraph_a_line(language, gap):
    assert split_paragraphs(gap.join(PARAGRAPHS[language]), language) == PARAGRAPHS[language]


@pytest.mark.parametrize("language", PARAGRAPHS)
def test_text_wrapped_at_any_width(language):
    for columns in range(40, 101):
        width = columns // 2 if language == "zh" else columns
        body = "\n\n".join(fill(paragraph, width) for paragraph in PARAGRAPHS[language])
        # Chinese never starts a line with a stop, but textwrap does.
        body = body.replace("\n。", "。")
        assert split_paragraphs(body, language) == PARAGRAPHS[language], columns


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_wrapped_text_with_blank_lines_nowhere_or_everywhere(gap):
    body = "\n".join(fill(paragraph, 80) for paragraph in PARAGRAPHS["en"]).replace("\n", gap)
    assert split_paragraphs(body, "en")[:2] == PARAGRAPHS["en"][:2]


def test_one_wrapped_paragraph_among_long_lines():
    first, _, last = PARAGRAPHS["en"]
    paragraphs = [last, last, first, last, last]
    body = "\n\n".join(fill(each, 70) if each is first else each for each in paragraphs)
    assert split_paragraphs(body, "en") == paragraphs


def test_the_items_of_a_list_stay_apart():
    lines = ["* boats for the people of the lower town", "* sand for the walls along the river"]
    assert split_paragraphs("\n".join(lines), "en") == lines


def test_a_line_without_letters_ends_a_paragraph():
    assert split_paragraphs("It rained\n* * *\nand rained\n…", "en") == ["It rained", "and rained"]


@pytest.mark.parametrize("character", "\x85\u2028\u2029\x0b\x0c\x1c\xa0")
def test_only_lf_ends_a_line(character):
    assert split_paragraphs(f"It rained.{character}It hailed.", "en") == ["It rained. It hailed."]
