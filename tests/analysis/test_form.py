import pytest

from polysum.analysis.quotability import Quotability
from tests.methods.coverage.stories import FLOOD, event

OPENING = "The river flooded Kell on Monday."


def fault(text, language="en"):
    found = Quotability(event(f"{OPENING}\n{text}", language=language)).forms[1]
    return "fragment" if found.fragment else "dependent" if found.context_dependent else "none"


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
        ("en", "She asked the owners of boats for help.", "dependent"),
        ("en", "But the water kept rising until noon.", "dependent"),
        ("en", "For example, the bakery lost both ovens to the mud.", "dependent"),
        ("en", "Nor has the water left the lower town.", "dependent"),
        ("en", "For three days the water stood in the town.", "none"),
        ("de", "Zum Beispiel verlor die Bäckerei beide Öfen.", "dependent"),
        ("ru", "Например, пекарня на площади потеряла обе печи.", "dependent"),
        ("ja", "例えば、広場のパン屋は窯を二つとも失った。", "dependent"),
        ("zh", "例如，广场上的面包店失去了两台烤炉。", "dependent"),
        ("en", '"The worst of the flood is over," he said.', "dependent"),
        ("en", '"The worst of the flood is over."', "dependent"),
        ("en", "According to the police of Kell, it rose until noon.", "dependent"),
        ("en", "According to the police of Kell, the river rose until noon.", "none"),
        ("fr", "Selon la police de la ville, elle est montée jusqu'à midi.", "dependent"),
        ("vi", "Tuy nhiên, nước sông vẫn dâng cho đến trưa.", "dependent"),
        ("fr", "« Le pire est passé », a-t-elle déclaré.", "dependent"),
        ("fr", "« Le pire est passé », a déclaré la maire.", "none"),
        ("el", "Ωστόσο, το νερό ανέβαινε ως το μεσημέρι.", "dependent"),
        ("he", 'ארה"ב שלחה סיוע לעיר המוצפת ביום שני.', "none"),
        ("hi", "सोमवार को नदी का पानी शहर में घुस गया |", "none"),
        ("zh", "救援人员在黎明时分到达了最后一个农场。", "none"),
        ("zh", "但是河水一直上涨到中午才停止。", "dependent"),
        ("fi", "Pelastajat saapuivat viimeiselle tilalle aamulla.", "none"),
    ],
)
def test_a_sentence_is_judged_as_a_reader_would(language, text, expected):
    assert fault(text, language) == expected


def test_a_terse_sentence_depends_on_its_context_and_is_a_heading_if_it_ends_in_initials():
    terse = "Nobody had foreseen such rain.", "Kell asks the U.N."
    faults = Quotability(event(*FLOOD, "\n".join(terse))).forms
    assert [(found.context_dependent, found.fragment) for found in faults[-2:]] == [
        (True, False),
        (True, True),
    ]


def test_the_middle_of_a_quotation_is_a_fragment_until_the_paragraph_ends():
    body = f'Ruiz said: "The worst is over. / Families can return to the lower town.\n{OPENING}'
    assert [found.fragment for found in Quotability(event(body)).forms] == [True, True, False]


def test_a_line_in_every_article_is_boilerplate_only_off_the_subject():
    advert = "Subscribe to our newsletter for exclusive weekly offers."
    background = "The river Orme runs through the town of Kell."
    faults = Quotability(event(*(f"{advert}\n{background}\n{body}" for body in FLOOD))).forms
    assert [found.fragment for found in faults[:2]] == [True, False]
