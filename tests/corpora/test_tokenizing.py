import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from polysum.corpora.sharding import tokenize_block
from polysum.text.tokens import words

AWKWARD = "aIİßẞΣςΐᾴ\u0345\u0307\u0301\u0316\u0338<=>_'-.3 \t\r\0\x1c\x85\xa0\u2009\u2028कि़्中国の가ᅡ"
LINES = st.lists(
    st.text(st.sampled_from(AWKWARD) | st.characters(codec="utf-8", exclude_characters="\n")),
    min_size=1,
)


def tokens_of(lines, language):
    return tokenize_block("".join(f"{line}\n" for line in lines).encode(), language).to_pylist()


@pytest.mark.parametrize("language", ["el", "zh"])
@settings(max_examples=200)
@given(lines=LINES)
@example(lines=["a<\u0338b =\u0338 I\u0316\u0307 .\u0301x", "", " "])
def test_any_lines_get_the_tokens_that_events_get(language, lines):
    assert tokens_of(lines, language) == [words(line, language) for line in lines]


@pytest.mark.parametrize(
    ("language", "line", "expected"),
    [
        ("el", "Ο ΔΡΌΜΟΣ, ο δρόμος· G20", ["ο", "δρόμοσ", "ο", "δρόμοσ", "g20"]),
        ("de", "Straße <unk> 3\u20095\xa0m", ["strasse", "unk", "3", "5", "m"]),
        ("hi", "नदी किनारे बाढ़।", ["नदी", "किनारे", "बाढ़"]),
        ("zh", "北京的学生,G20。", ["北京", "的", "学生", "g20"]),
    ],
)
def test_known_tokens(language, line, expected):
    assert tokens_of([line], language) == [expected]
