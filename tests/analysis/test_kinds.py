"""The sentences here are model-written, and are not among those that the model is fitted on."""

from dataclasses import replace

import numpy as np
import pytest

from polysum.analysis.quotability import Quotability, is_news, text_start, without_furniture
from polysum.analysis.quotability.features import Passage
from polysum.analysis.quotability.kinds import fitted_model, passages_of
from polysum.core.task import Budget
from tests.methods.coverage.stories import FLOOD, event
from tools.kind_weights import fit
from tools.labelled_sentences import Labelled


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Judge Mara Ostrow, third from right, leaves the court in Kell on Tuesday."),
        ("en", "Children wade through a street in Kell, Wednesday, March 6, 2024."),
        ("en", "Sign up to get our evening briefing in your inbox."),
        ("en", "Here is what you need to know about the flood."),
        ("en", "The Lantern has contacted the Home Office for a response."),
        ("fr", "Retrouvez toute la séquence dans la vidéo ci-dessus."),
        ("de", "Abonnieren Sie unseren Newsletter für mehr Nachrichten."),
        ("fr", "Un batelier sur le quai inondé de Kell, le 6 mars 2024."),
        ("es", "Suscríbete para leer la noticia completa."),
        ("ru", "Подписывайтесь на наш канал в мессенджере."),
        ("zh", "版权所有，不得转载。"),
        # Finnish and Hungarian are not in the fit.
        ("fi", "Kuva: Aino Lehto / Valo"),
        ("hu", "(Kovács Anna/Fény)"),
    ],
)
def test_captions_credits_and_promotion_are_no_news(language, text):
    assert not is_news(text, language)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The newspaper doubled the price of a subscription after losing half its readers."),
        ("en", "A court ordered the agency to delete a photo of the minister's children."),
        ("en", "The left won the election in Kell on Sunday."),
        ("en", "Death toll rises to 40 after flood in Kell"),
        ("en", "The coast guard contacted the ship's owner on Monday."),
        ("hy", "Քաղաքապետը երկուշաբթի օրը հրաժարական է տվել:"),
        ("hi", "शहर का पुराना पुल सोमवार को बंद कर दिया गया|"),
        ("fi", "Turmassa kuoli 14 ihmistä."),
        ("fi", "Kuolonuhrien määrä nousi 40:een."),
        ("tr", "Yangında ölenlerin sayısı 14'e çıktı."),
        (
            "el",
            "Ο Πρωθυπουργός της Ορμελάνδης, Άρης Ρουίζ, και η Διεθνής Επιτροπή του Ερυθρού Σταυρού "
            "(ICRC) ζήτησαν τη Δευτέρα, 4 Μαρτίου 2024, από το Συμβούλιο Ασφαλείας, στη Νέα Υόρκη, "
            "βοήθεια 1,2 εκατ. δολαρίων για το Κελ, όπου 400 σπίτια πλημμύρισαν.",
        ),
        ("fi", "Hallitus erosi maanantaina."),
        ("de", "Der Damm hält: Die Bewohner von Kell dürfen am Freitag zurückkehren."),
        ("fr", "Le pont de Kell rouvrira le 6 mars 2024."),
        ("fi", "Joki tulvi Kellin kaupunkiin maanantaina, ja 400 ihmistä evakuoitiin."),
        ("hu", "A folyó hétfőn elöntötte Kell városát, 400 embert kitelepítettek."),
        ("sw", "Watu 12 wamekufa baada ya mto kufurika mjini Kell siku ya Jumatatu."),
        ("ur", "پیر کے روز دریا میں سیلاب آنے سے 12 افراد ہلاک ہو گئے۔"),
        ("hy", "Երկուշաբթի գետը հեղեղել է քաղաքը, զոհվել է 12 մարդ։"),
        ("am", "ሰኞ ዕለት ወንዙ ሞልቶ 12 ሰዎች ሞተዋል።"),
        ("th", "แม่น้ำเอ่อล้นท่วมเมืองเมื่อวันจันทร์ ทำให้มีผู้เสียชีวิต 12 คน"),
    ],
)
def test_a_report_is_news_whatever_its_subject_or_language(language, text):
    assert is_news(text, language)


@pytest.mark.parametrize(
    ("language", "furniture", "lead"),
    [
        ("en", "KELL, March 4 (Wire) - ", "The river flooded the lower town on Monday."),
        ("en", "Kell, Ormeland – ", "Boats reached the last farm on Monday."),
        ("en", "Updated 04/03/2024 07:12 Reading time: 6min ", "Kell was flooded on Monday."),
        ("en", "Kell counts the cost of its flood", "The river fell on Monday."),
        ("en", "‘It all went under’", "Some of the worst damage is in the lower town."),
        ("en", "Dykes are critical infrastructureImage: Ann Marsh/Wire ", "The river fell today."),
        ("fr", "Édité par l'agence 9Presse Kell Télévisions ", "Le pont a rouvert lundi matin."),
        ("it", "", "Il sindaco dell’Aquila ha chiuso il ponte lunedì."),
        ("en", "", "The ‘Kell Plan’ Committee met on Monday."),
        ("en", "", "Kell has dropped its case against DamWatch founder Ann Marsh after a review."),
        ("en", "KELL (AP) — ", "The party renamed its account factcheckKL during a debate."),
        ("fr", "", "Le maire (alias « Jo »), ce critique du régime d’Ormelande, a été arrêté."),
        ("de", "Kell (dpa) - ", "Der Fluss hat am Montag die Altstadt überflutet."),
        ("fr", "Climat Climat Climat ", "Kell a été inondée lundi par une crue."),
        ("fr", "Vie locale Vie locale Vie locale ", "Jugeant la digue trop basse, Kell agit."),
        ("fi", "HELSINKI (STT) – ", "Joki tulvi kaupunkiin maanantaina."),
        ("en", "", "Ana Ruiz: The bridge will stay closed."),
        ("en", "", "The Red Cross (ICRC) President Ana Ruiz visited Kell on Monday."),
        ("en", "", "Kell's paper The Lantern closed after 90 years."),
        ("en", "", "DeepMind opened an office in Kell on Monday."),
        ("en", "", "In 2019 Kell built a dyke along the river."),
    ],
)
def test_only_furniture_is_cut_from_a_lead(language, furniture, lead):
    assert text_start(furniture + lead, language) == len(furniture)


def test_a_cut_article_is_still_the_same_article():
    [article] = event(f"KELL (Wire) - {FLOOD[0]}").articles
    article = replace(article, language="en")
    cut = without_furniture(article)
    assert cut.sentences == event(FLOOD[0]).sentences
    assert (cut.digest, cut.as_read) == (article.digest, article)


def test_a_caption_is_known_by_its_credit_once_that_is_cut():
    caption, lead = "Boats wait at the lock in Kell.", "Kell closed its lock on Monday."
    [article] = event(f"{caption}\n(ANN MARSH/NORTHPIX) {lead}").articles
    cut = without_furniture(replace(article, language="en"))
    assert [own.text for own in cut.sentences] == [caption, lead]
    assert fitted_model()(passages_of(cut)).is_doubtful.tolist() == [True, False]


def test_a_subheading_is_cut_however_deep_it_stands():
    line = "The council of Kell met on Monday."
    [article] = event("\n".join([*[line] * 6, f"‘No way back’{line}"])).articles
    cut = without_furniture(replace(article, language="en"))
    assert [own.text for own in cut.sentences] == [line] * 7


def test_a_short_sentence_with_a_colon_makes_no_caption_of_the_one_before():
    text = "Die Stadt Kell hat die alte Brücke gesperrt."
    nexts = "Der Grund: Sie ist nicht mehr sicher.", "Foto: Anna Marsch/dpa"
    found = fitted_model()([Passage(text, "de", after=own) for own in nexts])
    assert found.is_no_news.tolist() == [False, True]


def missed(text):
    return pytest.param(text, marks=pytest.mark.xfail(reason="The model misses it", strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "But there was one rival that the mayor could not beat.",
        missed("The town's mayor has called that claim absurd."),
    ],
)
def test_a_sentence_that_refers_back_is_dependent(text):
    assert fitted_model()([Passage(text, "en", 1)]).is_dependent[0]


@pytest.mark.parametrize(
    "last",
    [
        "Crews had closed the bridge in Kell earli",
        "Crews have closed the old bridge, the council said on…",
        missed("Crews had closed the old bridge in…"),
    ],
)
def test_a_cut_off_sentence_is_no_line_of_a_briefing_unless_it_is_all_there_is(last):
    lead, budget = "The river flooded the lower town of Kell on Monday.", Budget.of("en", 60)
    teaser = Quotability(event(f"{lead}\n{last}"))
    assert teaser.stands_alone(budget) == teaser.updates(event(lead).articles) == [True, False]
    assert Quotability(event(last)).stands_alone(budget) == [True]


def test_an_article_that_is_all_promotion_gives_a_briefing_no_line():
    only = event("Watch the full interview in the video above.\nSign up for our newsletter.")
    assert Quotability(only).stands_alone(Budget.of("en", 60)) == [False, False]


def test_an_opinion_or_a_question_is_no_line_of_a_briefing():
    asides = (
        "I think we must stop pretending that the council cares.",
        "Will the dyke of Kell hold?",
    )
    found = Quotability(event("\n".join([FLOOD[1], *asides]))).stands_alone(Budget.of("en", 60))
    assert (found[0], found[-2:]) == (True, [False, False])


def test_a_dependent_sentence_is_an_update_only_with_a_figure_or_for_want_of_other_news():
    lead, news = FLOOD[0].split("\n")[0], "Engineers closed the stone bridge in Kell on Tuesday."
    colour, figure = "She was asleep when it came.", "It has now destroyed 60 houses."
    known = event(lead).articles
    assert Quotability(event(f"{news}\n{colour}\n{figure}")).updates(known) == [True, False, True]
    assert Quotability(event(f"{lead}\n{colour}")).updates(known) == [True, True]


def test_a_fit_learns_a_word_that_the_shipped_model_does_not_know():
    towns = "Kell", "Orme", "Velm", "Skerne"
    labelled = [
        Labelled(Passage(f"{opening} {town} tulvii.", "fi"), kind)
        for town in towns
        for opening, kind in (("Tilaa", "promotion"), ("Joki", "report"))
    ]
    unseen = [Passage(f"{opening} Arn tulvii.", "fi") for opening in ("Tilaa", "Joki")]
    assert fit(labelled)(unseen).is_no_news.tolist() == [True, False]
    assert np.allclose(*fitted_model()(unseen).chances)
