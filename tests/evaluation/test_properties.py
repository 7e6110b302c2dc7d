from types import SimpleNamespace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from polysum.evaluation.metrics import rouge
from polysum.evaluation.metrics.graphs import NAMES as GRAPH_METRICS
from polysum.evaluation.options import GRAPH_VARIANTS, TOKEN_RULES
from polysum.evaluation.preparation import TOKENIZERS
from polysum.evaluation.scorer import score
from tests.evaluation.plain_graphs import PlainGraphs

ROUGE_METRICS = [value.name for value in rouge.measure.values]
SENTENCES = {
    "ar": "أغلقت العاصفة الميناء يوم الاثنين، وغرق ١٢ قاربًا؟",
    "cs": "Bouře v pondělí uzavřela přístav a potopila 12 člunů.",
    "el": "Η καταιγίδα έκλεισε το λιμάνι και βύθισε 12 σκάφη;",
    "en": "The storm closed the port's gates and sank 12 boats.",
    "es": "¿La tormenta cerró el puerto y hundió 12 pequeños barcos?",
    "fr": "La tempête a fermé l'entrée du port et coulé 12 bateaux.",
    "he": "הסערה סגרה את הנמל והטביעה 12 סירות.",
    "hi": "तूफ़ान से बंदरगाह बंद हुआ और १२ नावें डूब गईं।",
    "ro": "Furtuna a închis portul și a scufundat 12 bărci.",
    "zh": "风暴 使 港口 关闭， 12艘 小船 沉没。",
}


def joined(pieces, separator=" ", min_size=0):
    return st.lists(st.sampled_from(pieces), min_size=min_size, max_size=90).map(separator.join)


# Few distinct pieces, so that texts overlap and repeat themselves.
WORDS = joined(["port", "Port", "storm", "boats", "λιμάνι", "港口", "12", "...", "\n"])
CHARACTERS = joined(["a", "a", "ab", " ", "\r", "\n", "😀", "😁", "\uffff", "\0"], separator="")


def references(texts):
    return st.lists(texts.filter(str.strip), min_size=1, max_size=4)


@pytest.mark.parametrize("language", SENTENCES)
@given(data=st.data(), graphs=st.sampled_from(GRAPH_VARIANTS))
def test_a_text_against_itself_scores_one(language, data, graphs):
    text = data.draw(joined(SENTENCES[language].split(), min_size=4))
    values = score(text, [text], graphs=graphs)
    assert values.pop("npower") == pytest.approx(4.55296)
    assert set(values.values()) == {1}


@given(WORDS, references(WORDS), st.data())
def test_rouge_ignores_the_order_of_references(summary, texts, data):
    shuffled = data.draw(st.permutations(texts))
    values = score(summary, texts, metrics=ROUGE_METRICS)
    assert score(summary, shuffled, metrics=ROUGE_METRICS) == values


@given(
    st.text() | CHARACTERS,
    references(st.text() | CHARACTERS),
    st.sampled_from(TOKEN_RULES),
    st.sampled_from(GRAPH_VARIANTS),
)
@example("", ["."], "unicode", "multiling2011")
@example("a lone \ud800 surrogate", ["?!"], "unicode", "standard")
def test_every_value_is_in_range(summary, texts, tokens, graphs):
    values = score(summary, texts, tokens, graphs)
    assert {type(value) for value in values.values()} == {float}
    assert 1.23464 <= values.pop("npower") <= 4.55297
    assert all(0 <= value <= 1 for value in values.values())


@given(WORDS, references(WORDS), st.sampled_from(TOKEN_RULES))
def test_rouge_equals_rouge_scores(summary, texts, tokens):
    tokenizer = SimpleNamespace(tokenize=TOKENIZERS[tokens])
    peer = RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=tokenizer)
    for family, (precision, recall, f) in peer.score(texts[0], summary).items():
        ours = score(summary, texts[:1], tokens, metrics=[family])
        assert list(ours.values()) == [recall, precision, f]
    best = peer.score_multi(texts, summary)["rougeL"]
    assert score(summary, texts, tokens, metrics=["rougeL_f"]) == {"rougeL_f": best.fmeasure}


@pytest.mark.parametrize("graphs", GRAPH_VARIANTS)
@given(summary=CHARACTERS, texts=references(CHARACTERS))
def test_graph_metrics_equal_their_plain_definition(summary, texts, graphs):
    expected = PlainGraphs(texts, graphs).score(summary)
    assert score(summary, texts, graphs=graphs, metrics=GRAPH_METRICS) == pytest.approx(expected)


@given(st.text(st.characters(categories=["P", "Z"])), references(WORDS))
def test_a_summary_without_words_scores_zero_in_rouge(summary, texts):
    assert set(score(summary, texts, metrics=ROUGE_METRICS).values()) == {0}
