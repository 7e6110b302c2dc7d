import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polysum.text.paragraphs import split_paragraphs
from polysum.text.sentences import split_sentences
from tests.benchmarks.splitting import bare_sentencex, boundary_f1
from tests.text.ntrex import LANGUAGES, held_out

# ¦ marks where a reader would split.
CASES = {
    "en": [
        "The U.S. Senate sat in the U.S.¦ It rose at 3.5 p.m. on Monday.",
        "Mr. Oak met Col. J. A. Reed of Yahoo! Japan.¦ He chose plan B.¦ They didn't.¦ Ann left.",
        "The dam broke.¦Water rose in 2004.¦A man swam!¦Why?",
        "See https://example.org/a.Html?x=Y or www.Example.Com.¦ Mail a.Bell@example.org today.",
        'It was hit.¦UN staff left on Sunday.¦A ship said "help."¦IRAN HAS won.¦WhatsApp fell.',
        "Gov.UK and Character.AI sent REPORT.PDF and notes.PDF",
        "Read notes.txt on ASP.NET and Node.js.¦ iPhone sales fell.",
        "It held.[1, 2, 3]¦ It broke. [4][5]¦ It was mended.",
        ". It began.¦ It ended. ...",
        "… and so it began.¦ We waited... and waited . . .¦ Then it came.",
        "1. Boil the water.¦ No. 5 won on Jan. 3.¦ She said no.¦ Bo agreed.",
        '"Why?" Ann asked.¦ "Go. Now," he said (twice. Loudly).¦ "Fine."¦ Bo left.',
        'She said: "The bridge is gone and the road is under water.¦ We need boats.¦ Send them."',
        'He said "stop.¦ Nobody closed the quotation.¦ It went on.',
        '"We were left with nothing at all."¦ Ann wept.¦ "Nothing." - Bo',
        "Oak Inc. Chief Ann Reed left in May.¦ Bo stayed.",
        "all of this is in small letters.¦ it is still two sentences.",
    ],
    "fr": [
        "M. Dupont et M. Le Goff sont là.¦ Mme. Roy aussi !¦ « Quoi ? » dit-il.",
        "Il a dit : « C'est fini. »¦ Puis il a quitté l'U.E. en mai.¦ « Déjà ? ».¦ Oui.",
        'Il a dit : " Oui. "¦ Elle a ri.¦ " Non, dit-elle. "',
    ],
    "el": [
        "Η Ε.Ε. απάντησε στον κ. Παππά.¦ Τι έγινε;¦ Ποιος ξέρει\u037e¦ Κανείς· ούτε ο Γ. Νικολάου.",
        "Έφυγε στις 5 μ.μ.¦ Το πλοίο άργησε.¦Η θάλασσα αγρίεψε.",
    ],
    "ar": ["هل وصل د. سمير؟¦ نعم، وصل أمس.¦ كان الطريق طويلا.¦وعاد اليوم."],
    "he": ['ד"ר לוי דיבר עם בי.בי.סי אתמול.¦ המרחק הוא 5 ק"מ.¦ מי יבוא?¦ איש לא יודע.'],
    "hi": ["डॉ. सिंह बी.बी.सी. से मिले।¦ बारिश हुई|¦ नदी बढ़ी.¦ क्या पुल टूटा?¦ हाँ।¦सब लौटे।"],
    "cs": ["Dne 7. 7. 2005 začal tzv. Velký závod.¦ Skončil 1-0.¦ Novák byl 3.¦ To stačilo."],
    "es": [
        "¿Vino el Sr. Ruiz de EE. UU. ayer?¦ ¡Sí!¦ Llegó tarde.",
        "Habló el Ilmo. Sr. Vega con Mons. Lara.¦ Lo contó Adams.¦ Vega calló.",
        "Llegó el Tte. Cnel. Paz.¦ Vega calló.",
        "Vive en Lloret de Mar.¦ Vega volvió al mar.¦ Lara no.",
        "Pesa aprox. 40 kilos y mide 3 km.¦ Vega lo vio en el puerto.¦ 300 barcos salieron.",
    ],
    "ko": ["다친 사람은 모두 세 명.¦ 경찰은 원인을 조사하고 있다.", "가. 첫째 항목이다."],
    "pl": ["Przyszli ppłk. Nowak i kpt. Lis.¦ Szli 5 km.¦ Nowak wrócił."],
    "ro": ["Dl. Pop stă pe str. Morii nr. 4.¦ A plecat ieri."],
    "zh": ["河水涨了3.5米。¦桥断了吗？¦“没有！”他说。¦她说：“走吧。”¦大家都走了。"],
    "de": [
        "Am 3. Oktober kam z. B. der 2. Zug mit Dr. Lang.¦ Es war 2004.¦ Züge fuhren selten.",
        "Die Zahl stieg auf 17.¦ Helfer suchen bis 12. Mai weiter.",
        "Es sprach Dipl.-Ing. Meier.¦ Ulm hörte zu.",
        "Ulm liegt auf Platz 2.¦ Bonn folgt.",
        "Zu Annas 80. Geburtstag kam er in der 45. Minute.",
        "Es stammt aus dem späten 19. Jahrhundert.",
        "Es fehlten Wasser, Brot usw.¦ Dann kam Hilfe.",
        "Sie rief: „Halt!“¦ Der Zug hielt erst nach ca. 300 Metern an.¦ »Gut.«¦ Er stieg aus.",
    ],
    "it": [
        "Il dott. Rossi è arrivato alle 9.30.¦ Dov'è l'avv. Neri?",
        "L'on. Rossi cita il d.lgs. 81 del 2008.",
        "Non lo so.¦ Mario cita l'art. 5.",
        "Parlano il geom. Bassi e mons. Riva.¦ Nessuno sa chi è.¦ Riva tace.",
    ],
    "pt": [
        "A Sra. Lima mora na Av. Brasil.¦ Pagou 1.200 reais.¦ Foi caro?",
        "A Exma. Sra. Reis pagou aprox. 20 euros.",
    ],
    "vi": ["Công an TP. Huế đã đến.¦ Cầu vẫn đóng.", "Ông ấy ở Ý.¦ Nam im lặng."],
    "ru": ["В 2004 г. А. С. Орлов жил на ул. Мира.¦ Он уехал.¦ «Куда?» — спросила она."],
    "ja": [
        "川が3.5メートル増水した。¦「橋は無事です。」と市長は述べた。¦本当か？¦まだ分からない。"
    ],
    "am": ["ዝናብ ዘነበ።¦ ወንዙ ሞላ።"],
    "ur": ["بارش ہوئی۔¦ دریا بھر گیا۔"],
}
TRICKY = st.text(' \n.!?;…"«»“”()[]1aAж。।|-\x85\u2028')


@pytest.mark.parametrize(("language", "text"), [(k, text) for k in CASES for text in CASES[k]])
def test_text_is_split_as_a_reader_would(language, text):
    expected = [sentence.strip() for sentence in text.split("¦")]
    assert split_sentences(text.replace("¦", ""), language) == expected


@pytest.mark.parametrize("unit", [".", ". ", "A.", "a. ", '"', "(", "« ", ".[1, ", "。", ".)", "x"])
def test_pathological_text_comes_back_whole(unit):
    """Quadratic time would take minutes here."""
    text = "A" + unit * 20_000
    assert "".join(split_sentences(text, "en")).replace(" ", "") == text.replace(" ", "")


@settings(max_examples=400)
@given(st.text() | TRICKY, st.sampled_from(sorted(CASES)))
def test_splitting_loses_no_text_and_leaves_no_line_break(body, language):
    paragraphs = split_paragraphs(body, language)
    sentences = [s for paragraph in paragraphs for s in split_sentences(paragraph, language)]
    lines = [line for line in body.split("\n") if any(map(str.isalnum, line))]
    assert "".join("".join(sentences).split()) == "".join("".join(lines).split())
    assert all(s.splitlines() == [s.strip()] and any(map(str.isalnum, s)) for s in sentences)


@pytest.mark.shared
@pytest.mark.parametrize("language", LANGUAGES)
def test_splitting_is_no_worse_than_the_bare_library(language):
    ours, bare = (boundary_f1(s, language, held_out()) for s in (split_sentences, bare_sentencex))
    assert ours >= max(bare, 0.93)
