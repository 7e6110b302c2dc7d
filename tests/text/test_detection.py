import pytest

from polysum.text.detection import detect_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("THE COUNCIL CLOSED THE OLD BRIDGE ON MONDAY", "en"),
        ("La mairie ferme le vieux pont\nhttps://news.example/the-old-bridge-is-closed", "fr"),
        ("市政府周一关闭了旧桥", "zh"),
        ("市は月曜日に古い橋を閉鎖した", "ja"),
        ("Gwamnati ta rufe tsohuwar gadar a ranar Litinin bayan ruwan sama mai yawa.", "ha"),
        ("12:30 \0\ud800 +++", None),
    ],
)
def test_a_teasers_language_is_found(text, language):
    assert detect_language(text, guess=True) == language


def test_a_word_or_two_is_too_little_to_be_sure_of():
    assert detect_language("Thank you") is None
