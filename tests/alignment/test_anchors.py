import pytest

from polysum.alignment.anchors import anchors


@pytest.mark.parametrize("name", ["Κλίντον", "Клинтон", "كلينتون", "קלינטון", "क्लिंटन"])
def test_a_name_is_the_same_in_other_scripts(name):
    assert anchors(name) == anchors("Clinton") != anchors("Merkel")


@pytest.mark.parametrize("year", ["2004", "٢٠٠٤", "२००४", "２００４年"])
def test_a_number_is_the_same_in_other_digits(year):
    assert anchors(year) == {"#2004"}


def test_marks_are_the_same_in_other_styles():
    assert anchors('"a?"') == anchors("« a ? »") == anchors("「あ？」") == {"!quote", "!question"}
