"""Which figure of a sentence counts the dead, the injured and the missing. Model-written."""

import pytest

from polysum.analysis.relations import Statement
from polysum.analysis.tolls import TOLLS

TWELVE_DEAD_FORTY_INJURED = [
    ("en", "At least 12 people were killed and 40 were injured."),
    ("en", "At least 12 people have died and 40 are injured."),
    ("en", "The blast killed 12 people and injured 40."),
    ("en", "The blast left 12 dead and 40 injured."),
    ("en", "Twelve men and women died while 40 were hurt."),
    ("en", "Some 40 people were injured and 12 were killed."),
    ("ar", "قتل 12 شخصا وأصيب 40 آخرون."),
    ("ar", "12 شخصا على الأقل قتلوا و40 آخرون أصيبوا."),
    ("cs", "Nejméně 12 lidí zemřelo a 40 bylo zraněno."),
    ("de", "Mindestens 12 Menschen wurden getötet und 40 wurden verletzt."),
    ("el", "Τουλάχιστον 12 άνθρωποι σκοτώθηκαν και 40 τραυματίστηκαν."),
    ("es", "Al menos 12 personas han muerto y 40 resultaron heridas."),
    ("fr", "Au moins 12 personnes ont été tuées et 40 ont été blessées."),
    ("he", "לפחות 12 בני אדם נהרגו ו-40 נפצעו."),
    ("hi", "हादसे में 12 लोगों की मौत और 40 लोग घायल हो गए।"),
    ("it", "Almeno 12 persone sono morte e 40 sono rimaste ferite."),
    ("ja", "12人が死亡し40人が負傷した。"),
    ("ja", "乗客12人が死亡、40人がけがをした。"),
    ("nl", "Zeker 12 mensen zijn omgekomen en 40 raakten gewond."),
    ("pl", "Co najmniej 12 osób zginęło i 40 zostało rannych."),
    ("pt", "Pelo menos 12 pessoas foram mortas e 40 ficaram feridas."),
    ("ro", "Cel puțin 12 persoane au murit și 40 au fost rănite."),
    ("ru", "Не менее 12 местных жителей погибли и 40 получили ранения."),
    ("tr", "Kazada 12 kişi öldü ve 40 kişi yaralandı."),
    ("vi", "Ít nhất 12 người đã thiệt mạng và 40 người bị thương."),
    ("zh", "事故造成12人死亡，40人受伤。"),
    ("zh", "事故造成12人死亡40人受伤。"),
    ("zh", "事故共死亡12人受伤40人。"),
]


def tolls(text, language):
    return [Statement(text, language).tolls.get(kind) for kind in TOLLS]


@pytest.mark.parametrize(("language", "text"), TWELVE_DEAD_FORTY_INJURED)
def test_each_toll_has_the_figure_of_its_own_clause(language, text):
    assert tolls(text, language) == [12, 40, None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Officials said 12 people are dead and 30 are missing.", [12, None, 30]),
        ("Another 30 people are missing and 18 were injured.", [None, 18, 30]),
        ("A 45-year-old man was killed and 3 people were hurt.", [None, 3, None]),
        ("It stands at 12 dead, 40 injured and 5 missing.", [12, 40, 5]),
        ("A bus with 50 people crashed, killing 12 and injuring others.", [12, None, None]),
        ("On 31/10 a guard died and 5 soldiers were wounded.", [None, 5, None]),
        ("The storm killed a child and injured 40.", [None, 40, None]),
        ("Some 40 people were killed or injured in the storm.", [None, None, None]),
    ],
)
def test_a_toll_without_a_figure_takes_no_other(text, expected):
    assert tolls(text, "en") == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The council has listed the dead, some as young as 14 and 17."),
        ("en", "The oldest of those killed in the flood was 83."),
        ("de", "Die Toten waren zwischen 19 und 63 Jahre alt."),
        ("es", "El mayor de los muertos tenía 79 años."),
        ("fr", "Les morts étaient âgés de 21 à 58 ans."),
        ("ru", "Самому младшему из погибших было 14 лет."),
        ("zh", "死者中年龄最小的只有14岁。"),
        ("en", "Five injured sailors from the tanker are being treated at a clinic in Kell."),
        ("en", "Nine of the dead were miners."),
        ("de", "Unter den Toten sind 7 Schüler."),
        ("es", "Entre los heridos hay 6 bomberos."),
        ("fr", "Parmi les morts figurent 7 touristes."),
        ("it", "Tra i morti ci sono 7 studenti."),
        ("ru", "Среди погибших 7 школьников."),
    ],
)
def test_an_age_or_a_part_of_the_victims_is_no_toll(language, text):
    assert tolls(text, language) == [None, None, None]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The number of victims climbed to 87."),
        ("en", "The earthquake has claimed 87 lives."),
        ("en", "The storm killed 87 people, including 12 children."),
        ("ar", "وارتفع عدد ضحايا الزلزال إلى 87."),
        ("cs", "Počet obětí povodní stoupl na 87."),
        ("de", "Die Zahl der Opfer stieg am Abend auf 87."),
        ("el", "Ο αριθμός των θυμάτων του σεισμού ανήλθε σε 87."),
        ("es", "El número de víctimas del sismo subió a 87."),
        ("fi", "Turman uhrien määrä nousi 87:ään."),
        ("fr", "Le nombre de victimes du séisme est monté à 87."),
        ("he", "מספר הקורבנות באסון עלה ל-87."),
        ("hi", "बाढ़ में मरने वालों की संख्या बढ़कर 87 हो गई।"),
        ("it", "Il numero delle vittime del sisma è salito a 87."),
        ("ja", "洪水の犠牲者は87人に増えた。"),
        ("nl", "Het aantal slachtoffers van de brand is gestegen tot 87."),
        ("pl", "Liczba ofiar powodzi wzrosła do 87."),
        ("pt", "O número de vítimas do sismo subiu para 87."),
        ("ro", "Numărul victimelor cutremurului a urcat la 87."),
        ("ru", "Число жертв наводнения выросло до 87."),
        ("tr", "Depremde can kaybı 87'ye yükseldi."),
        ("vi", "Số nạn nhân của trận lũ đã tăng lên 87 người."),
        ("zh", "洪灾遇难人数已升至87人。"),
    ],
)
def test_a_total_is_a_toll_in_other_words(language, text):
    assert tolls(text, language) == [87, None, None]
