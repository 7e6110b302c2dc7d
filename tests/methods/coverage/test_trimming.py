import pytest

from polysum.methods.coverage.trimming import trim


@pytest.mark.parametrize(
    ("language", "text", "short"),
    [
        ("en", "KELL, March 5 (Wire) - The bridge fell.", "[…] The bridge fell."),
        ("fi", "KELL (STT) – Silta sortui.", "[…] Silta sortui."),
        ("en", "The bridge (built in the year 1820) fell.", "The bridge […] fell."),
        ("en", "The bridge, which was built in 1820, fell today.", "The bridge […] fell today."),
        ("fr", "Le pont, qui date de 1820, est tombé hier.", "Le pont […] est tombé hier."),
        ("de", "Die Brücke (im Jahr 1820 gebaut) stürzte ein.", "Die Brücke […] stürzte ein."),
    ],
)
def test_a_detachable_span_is_cut_and_marked(language, text, short):
    assert trim(text, language) == short


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The bridge (but not the tower) fell."),
        ("en", "The bridge will reopen (if the repairs hold)."),
        ("en", "Six people died (according to the army)."),
        ("en", "Ana Ruiz, who leads the rebel army, said the bridge fell."),
        ("en", "The mayor, who denies any part in it, was arrested."),
        ("en", '"The bridge (our pride and joy) fell," Ruiz wrote.'),
        ("en", "RUIZ: The bridge fell."),
        ("fr", "Le pont rouvrira (si les travaux tiennent)."),
        ("es", "Murieron seis personas (según el ejército)."),
        ("pt", "A ponte velha da cidade caiu por causa do rio, que subiu - lamentou a prefeita."),
        ("pt", "Vieram os peritos, que viram que a ponte ruiu, por falta de obras."),
        ("en", "The bridge fell at noon ((eleven in the capital)."),
        ("en", "The bridge will – barring a new flood – reopen in May."),
        ("en", "Water hit Kell (two metres deep) and Orme (one metre deep)."),
        ("en", "The two shocks measured (8.8 - 6.5) degrees."),
        ("fr", "On soupçonnait un sabotage (ce qui était infondé)."),
        ("pt", "A equipe bateu o antigo recorde da prova, que era do Chile, em 2003."),
        ("fi", "Silta (mutta ei sen torni) sortui."),
    ],
)
def test_a_negation_a_condition_and_a_source_stay(language, text):
    assert trim(text, language) == text
