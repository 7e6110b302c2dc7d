"""Real feeds and exports, against the counts that come with them."""

import re

import pytest

from tests.places import SHARED
from tests.readers.saving import read, texts

pytestmark = pytest.mark.shared
COUNTS = {
    "guardian.rss": 55,
    "techcrunch.xml": 20,
    "jornal-de-noticias.rss": 40,
    "science.rdf": 69,
    "heise.atom": 15,
    "google-alerts.xml": 20,
    "daring-fireball.json": 48,
    "nexis-sample.TXT": 10,
    "nexis-sample.DOCX": 10,
    "nexis-mixed.txt": 27,
    "factiva.htm": 9,
    "nasdaq.csv": 30,
}
SMALL_PRINT = re.compile(r"LOAD-DATE|Load-Date|BYLINE:|SPRACHE|End of Document|Rights Reserved")


@pytest.mark.parametrize("name", COUNTS)
def test_an_export_gives_all_its_articles_without_its_small_print(name):
    articles = read((SHARED / "data/exports" / name).read_bytes())
    assert len(articles) == COUNTS[name]
    assert not [line for article in articles for line in texts(article) if SMALL_PRINT.search(line)]
    if name != "nexis-mixed.txt":
        assert all(a.title and a.date and a.sentences and (a.outlet or a.url) for a in articles)
