import random

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from polysum.alignment.links import align_events
from polysum.alignment.search import WINDOW
from polysum.core import tables
from polysum.core.records import Article, Event, Sentence
from tests.alignment.damaged import article

FLOOD = {
    "en": [
        "The river Marenka broke its banks on Monday and flooded 340 houses in Dolvar.",
        "Nobody was hurt.",
        "Mayor Petra Lindqvist asked the government for 12 million euros to rebuild the bridge.",
        "Schools will stay shut until 18 March.",
        "Engineers had warned in 2019 that the old dam above the town could not hold a wet spring.",
    ],
    "fr": [
        "La rivière Marenka est sortie de son lit lundi et a inondé 340 maisons à Dolvar.",
        "Personne n'a été blessé.",
        "La maire Petra Lindqvist a demandé 12 millions d'euros à l'État pour rebâtir le pont.",
        "Les écoles resteront fermées jusqu'au 18 mars.",
        "Des ingénieurs avaient averti en 2019 que le barrage céderait un printemps pluvieux.",
    ],
    "el": [
        "Ο ποταμός Μαρένκα υπερχείλισε τη Δευτέρα και πλημμύρισε 340 σπίτια στο Ντόλβαρ.",
        "Κανείς δεν τραυματίστηκε.",
        "Η δήμαρχος Πέτρα Λίντκβιστ ζήτησε από την κυβέρνηση 12 εκατομμύρια ευρώ για τη γέφυρα.",
        "Τα σχολεία θα μείνουν κλειστά έως τις 18 Μαρτίου.",
        "Μηχανικοί είχαν προειδοποιήσει το 2019 ότι το παλιό φράγμα δεν θα άντεχε μια υγρή άνοιξη.",
    ],
    "zh": [
        "马伦卡河周一决堤，淹没了多尔瓦的340所房屋。",
        "无人受伤。",
        "市长佩特拉·林德奎斯特请求政府拨款1200万欧元重建大桥。",
        "学校将停课至3月18日。",
        "工程师早在2019年就警告说，镇子上游的旧坝挡不住多雨的春天。",
    ],
}
CHESS = [
    "Un joueur de 14 ans a gagné.",
    "Il a battu en 41 coups le tenant du titre, qui n'avait plus perdu une seule partie depuis "
    "l'ouverture du tournoi de 2016 et que tous les spécialistes donnaient encore pour favori.",
    "« Je tremblais », dit-il.",
    "Il rentre demain.",
]


def events(name="flood", **languages):
    return {
        (name, language): Event(name, language, tuple(article(*each) for each in articles.items()))
        for language, articles in languages.items()
    }


def links(rows):
    return [(row["source_positions"], row["target_positions"]) for row in rows]


def align(source, target, language="fr"):
    return links(align_events(events(en={"a": source}, **{language: {"a": target}})))


def test_every_pair_of_languages_is_linked_once_in_the_links_table():
    rows = align_events(events(**{language: {"a": text} for language, text in FLOOD.items()}))
    pairs = ["el-en", "el-fr", "el-zh", "en-fr", "en-zh", "fr-zh"]
    assert [f"{row['source']}-{row['target']}" for row in rows[::5]] == pairs
    assert links(rows) == [([i], [i]) for i in range(5)] * 6
    assert pa.Table.from_pylist(rows, tables.LINKS).to_pylist() == rows


@pytest.mark.parametrize("language", ["fr", "zh"])
def test_merged_sentences_are_linked_to_both_halves(language):
    source, target = FLOOD["en"], FLOOD[language]
    source = [*source[:3], f"{source[3]} {source[4]}"]
    target = [f"{target[0]} {target[1]}", *target[2:]]
    assert align(source, target, language) == [([0, 1], [0]), ([2], [1]), ([3], [2, 3])]


def test_a_link_is_as_probable_as_its_rivals_allow():
    def probabilities(source, target):
        return [
            row["probability"] for row in align_events(events(en={"a": source}, fr={"a": target}))
        ]

    assert min(probabilities(FLOOD["en"], FLOOD["fr"])) > 0.95
    # The French sentence could as well translate either of two that are the same.
    twice = probabilities([*FLOOD["en"][:3], *FLOOD["en"][2:]], FLOOD["fr"])
    assert twice[0] > 0.95 and max(twice[2:4]) == pytest.approx(0.5, abs=0.05)


def test_a_sentence_without_a_translation_is_linked_to_nothing():
    short = {language: text[:2] + text[3:] for language, text in FLOOD.items()}
    expected = [([0], [0]), ([1], [1]), ([2], []), ([3], [2]), ([4], [3])]
    assert align(FLOOD["en"], short["fr"]) == expected
    assert align(short["en"], FLOOD["fr"]) == [link[::-1] for link in expected]


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [((0, 0, 1), [([0, 1], [0]), ([2], [1])]), ((0, 1, 1), [([0], [0]), ([1, 2], [1])])],
)
def test_paragraph_ends_decide_where_lengths_cannot(paragraphs, expected):
    def event(language, lengths, paragraphs):
        sentences = (Sentence("a", i, paragraphs[i], "a" * n) for i, n in enumerate(lengths))
        return Event("e", language, (Article("a", "", None, tuple(sentences)),))

    source = event("en", [200, 90, 90, 10, 90], [-2, -1, *paragraphs])
    target = event("fr", [200, 90, 95, 95], [-2, -1, 0, 1])
    found = links(align_events({("e", "en"): source, ("e", "fr"): target}))
    assert found[2:] == [tuple([at + 2 for at in side] for side in link) for link in expected]


def test_namesakes_that_are_not_translations_get_a_warning_and_no_links(caplog):
    rows = align_events(
        events(en={"1": FLOOD["en"], "2": FLOOD["en"]}, fr={"1": FLOOD["fr"], "2": CHESS})
    )
    assert {row["article"] for row in rows} == {"1"}
    assert "flood" in caplog.text
    assert "2 (en-fr)" in caplog.text
    assert align(FLOOD["en"], CHESS) == []


def test_an_article_that_is_missing_or_empty_in_one_language_has_no_rows(caplog):
    found = events(en={"a": FLOOD["en"], "b": FLOOD["en"]}, fr={"b": [], "c": FLOOD["fr"]})
    assert align_events(found) == []
    assert not caplog.records


def test_links_do_not_depend_on_the_batch_or_its_order():
    one = events("one", en={"a": FLOOD["en"]}, el={"a": FLOOD["el"][1:]})
    two = events("two", fr={"a": FLOOD["fr"]}, en={"a": FLOOD["en"]})
    assert align_events(two | one) == align_events(one) + align_events(two)


@pytest.mark.parametrize("gap", [range(100, 220), range(4 * WINDOW - 350, 4 * WINDOW)])
def test_a_long_article_is_followed_across_windows_and_gaps(gap):
    rng = random.Random(0)
    source = [f"{i} {i + 5000} " + "a" * rng.randrange(20, 200) for i in range(4 * WINDOW)]
    kept = [i for i in range(len(source)) if i not in gap]
    found = align(source, [source[i] for i in kept])
    right = sum(([i], [j]) in found for j, i in enumerate(kept))
    assert right > 0.99 * len(kept)


@given(*[st.lists(st.text(min_size=1), max_size=6)] * 2)
def test_links_hold_every_sentence_once_and_in_order(extra_source, extra_target):
    source, target = FLOOD["en"] * 4 + extra_source, FLOOD["fr"] * 4 + extra_target
    found = align(source, target)
    assert [at for side, _ in found for at in side] == list(range(len(source)))
    assert [at for _, side in found for at in side] == list(range(len(target)))
