import pytest

from polysum.core.errors import PolysumError
from tests.readers.saving import DAY, FERRY, OUTLET, pdf, read, texts

END = "Dokument KELLC00020240305ek3500001"


def result(*above):
    header = "1.112 Wörter", "5 März 2024", OUTLET, "KELLC", "Deutsch", "(c) 2024 Courier"
    return [*above, *header, FERRY.lines[0], "Page 1 of 2 © 2024 Factiva, Inc.", "Kell Press", END]


def facts(article):
    return article.title, article.date, article.outlet, texts(article)


@pytest.mark.parametrize(
    "above",
    [
        ("Wirtschaft", FERRY.title, "Ida Renn und Bo Reed, Hamburg"),
        ("Business; Companies and Markets", FERRY.title, "By Ida Renn"),
        ("Page 1 of 2 © 2024 Factiva, Inc. All rights reserved.", FERRY.title),
    ],
)
def test_a_title_is_told_from_a_longer_section_or_byline(above):
    [article] = read("\n".join(result(*above)), ".txt")
    assert facts(article) == (FERRY.title, DAY, OUTLET, FERRY.sentences)


def test_results_are_read_from_a_pdf():
    found = read(pdf(lines=result("One") + result("Two")), ".pdf")
    assert list(map(facts, found)) == [
        (own, DAY, OUTLET, FERRY.sentences) for own in ("One", "Two")
    ]


def test_a_cut_export_is_an_error():
    with pytest.raises(PolysumError, match=r"a\.txt: is truncated"):
        read("\n".join(result("One") + result("Two")[:-1]), ".txt")
