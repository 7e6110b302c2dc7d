import pytest

from polysum.methods.coverage.model.analysis import analyse
from tests.methods.coverage.stories import FLOOD, event

OPENING = "The river flooded Kell on Monday."


def fault(text, language="en"):
    found = analyse(event(f"{OPENING}\n{text}", language=language)).faults[1]
    return "fragment" if found.fragment else "leaning" if found.leaning else "none"


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Rescuers reached the last farm at dawn.", "none"),
        ("en", '"We were lucky this time," said Mayor Ruiz.', "none"),
        ("en", "iPhones were handed out to the rescue teams.", "none"),
        ("en", "(Wire) - Rescuers reached the last farm at dawn.", "none"),
        ("en", "The bridge of Kell seen from the north", "fragment"),
        ("en", "and the water kept rising until noon.", "fragment"),
        ("en", "More to follow.", "fragment"),
        ("en", "Could the town have been warned sooner?", "fragment"),
        ("en", "(Reporting by two of our staff in Kell.)", "fragment"),
        ("en", "Follow the story at www.example.org every day.", "fragment"),
        ("en", 'Ruiz said: "The worst is over now. / We can go home."', "fragment"),
        ("en", "Ruiz said: ``The worst is over now. / We can go home.''", "fragment"),
        ("en", "She asked the owners of boats for help.", "leaning"),
        ("en", "But the water kept rising until noon.", "leaning"),
        ("en", "For example, the bakery lost both ovens to the mud.", "leaning"),
        ("en", "Nor has the water left the lower town.", "leaning"),
        ("en", "For three days the water stood in the town.", "none"),
        ("de", "Zum Beispiel verlor die Bäckerei beide Öfen.", "leaning"),
        ("ru", "Например, пекарня на площади потеряла обе печи.", "leaning"),
        ("ja", "例えば、広場のパン屋は窯を二つとも失った。", "leaning"),
        ("zh", "例如，广场上的面包店失去了两台烤炉。", "leaning"),
        ("en", '"The worst of the flood is over," he said.', "leaning"),
        ("en", '"The worst of the flood is over."', "leaning"),
        ("en", "According to the police of Kell, it rose until noon.", "leaning"),
        ("en", "According to the police of Kell, the river rose until noon.", "none"),
        ("fr", "Selon la police de la ville, elle est montée jusqu'à midi.", "leaning"),
        ("vi", "Tuy nhiên, nước sông vẫn dâng cho đến trưa.", "leaning"),
        ("fr", "« Le pire est passé », a-t-elle déclaré.", "leaning"),
        ("fr", "« Le pire est passé », a déclaré la maire.", "none"),
        ("el", "Ωστόσο, το νερό ανέβαινε ως το μεσημέρι.", "leaning"),
        ("he", 'ארה"ב שלחה סיוע לעיר המוצפת ביום שני.', "none"),
        ("hi", "सोमवार को नदी का पानी शहर में घुस गया |", "none"),
        ("zh", "救援人员在黎明时分到达了最后一个农场。", "none"),
        ("zh", "但是河水一直上涨到中午才停止。", "leaning"),
        ("fi", "Pelastajat saapuivat viimeiselle tilalle aamulla.", "none"),
    ],
)
def test_a_sentence_is_judged_as_a_reader_would(language, text, expected):
    assert fault(text, language) == expected


def test_a_terse_sentence_leans_and_is_a_heading_if_it_ends_in_initials():
    terse = "Nobody had foreseen such rain.", "Kell asks the U.N."
    faults = analyse(event(*FLOOD, "\n".join(terse))).faults
    assert [(found.leaning, found.fragment) for found in faults[-2:]] == [
        (True, False),
        (True, True),
    ]


def test_the_middle_of_a_quotation_is_a_fragment_until_the_paragraph_ends():
    body = f'Ruiz said: "The worst is over. / Families can return to the lower town.\n{OPENING}'
    assert [found.fragment for found in analyse(event(body)).faults] == [True, True, False]


def test_a_line_in_every_article_is_boilerplate_only_off_the_subject():
    advert = "Subscribe to our newsletter for exclusive weekly offers."
    background = "The river Orme runs through the town of Kell."
    faults = analyse(event(*(f"{advert}\n{background}\n{body}" for body in FLOOD))).faults
    assert [found.fragment for found in faults[:2]] == [True, False]
