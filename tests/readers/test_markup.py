import datetime

import pytest

from polysum.core.errors import PolysumError
from tests.datasets.making import ARTICLE, BODY, SENTENCES, TITLE, events_in, texts

DAY = datetime.date(2024, 3, 5)
MARKED = (
    BODY.replace("old bridge", "[old *bridge*](https://example.org/a_(b))")
    .replace("of Public Works", "of\n**Public** <b>Works</b>[^1]")
    .replace("A café", "## Help\n\n![The bridge](b.png)\n\n> A caf&eacute;")
)
EXTRAS = "\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```\ncode()\n```\n\n<!-- A note. -->\n\n***\n"
PAGE = f"""<!DOCTYPE html><html><head><title>{TITLE} | The Orne Post</title>{{}}
<script>var ad = "Buy a boat today.";</script></head><body>
<nav><ul><li><a href="/">Home</a></li><li><a href="/sport">Sport</a></li></ul></nav>
<article><h1>{TITLE}</h1>{{}}
<p>{SENTENCES[0].replace("old bridge", '<a href="/b">old <em>bridge</em></a>')}
   {SENTENCES[1]}</p>
<figure><img src="b.png"><figcaption>The bridge at dawn.</figcaption></figure>
<h2>Help</h2><p>{SENTENCES[2].replace("é", "&eacute;")}</p></article>
<div id="comments"><p>First comment, and what a story.</p></div>
<footer><p>Copyright 2019 The Orne Post.</p></footer></body></html>"""


def read(folder, name, text, language="en"):
    [article] = events_in(folder, {f"e/{language}/{name}": text})["e", language].articles
    return article.title, article.date, texts(article)


@pytest.mark.parametrize(
    "top",
    [
        f"# {TITLE}\n*March 5, 2024*\n",
        f"{TITLE}\n===\n\n### 2024-03-05\n",
        f"**{TITLE}**\nMarch 5, 2024\n",
        f"2024-03-05\n\n## {TITLE}\n",
        f"---\ntitle: '{TITLE}'\ndate: 2024-03-05\ntags: [flood]\n---\n",
        f"---\nTitle: {TITLE}\nDate: 2024-03-05\n---\n# {TITLE}\n",
    ],
)
def test_markdown_leaves_no_markup(tmp_path, top):
    assert read(tmp_path, "a.md", top + MARKED + EXTRAS) == (TITLE, DAY, SENTENCES)


def test_plain_text_reads_the_same_as_markdown(tmp_path):
    assert read(tmp_path, "a.md", ARTICLE) == (TITLE, DAY, SENTENCES)


def test_lists_indents_and_html_in_markdown_are_text(tmp_path):
    text = "# T\n\n5. März 2024\n\n- Eins.\n- Zwei.\n\n<p>Drei.</p>\n\n"
    text += "    Vier.\n\n1. Fünf.\n2. Sechs."
    numbers = ["Eins.", "Zwei.", "Drei.", "Vier.", "Fünf.", "Sechs."]
    assert read(tmp_path, "a.md", text, "de") == ("T", DAY, numbers)


def test_broken_front_matter_is_named(tmp_path):
    with pytest.raises(PolysumError, match=r"a\.md: its front matter"):
        read(tmp_path, "a.md", "---\ntitle: [a\n---\nText.")


@pytest.mark.parametrize(
    ("head", "top", "date"),
    [
        ('<meta property="article:published_time" content="2024-03-05T08:00:00Z">', "", DAY),
        ("", "<p>Tuesday, March 5, 2024</p>", DAY),
        ("", "", None),
    ],
)
def test_a_saved_page_gives_its_article_alone(tmp_path, head, top, date):
    assert read(tmp_path, "a.html", PAGE.format(head, top)) == (TITLE, date, SENTENCES)


@pytest.mark.parametrize("length", [1, 12])
def test_blocks_of_a_short_or_long_page_stay_apart(tmp_path, length):
    opening = [f"The river rose by {n} metres." for n in range(length)]
    page = (
        f"<html><body><article><h1>Flood</h1><p>{' '.join(opening)}</p>"
        "<blockquote><p>We left.</p><p>They stayed.</p></blockquote></article></body></html>"
    )
    assert read(tmp_path, "a.html", page) == ("Flood", None, [*opening, "We left.", "They stayed."])


def test_a_page_without_text_is_named(tmp_path, caplog):
    assert not events_in(
        tmp_path, {"e/en/a.html": "<html><body><script>go()</script></body></html>"}
    )
    assert "a.html: is empty" in caplog.text


@pytest.mark.parametrize("top", ["", "<!-- saved from url=(0014)about:internet -->\n"])
def test_a_page_is_read_as_one_whatever_its_name(tmp_path, top):
    assert read(tmp_path, "a.txt", top + PAGE.format("", "")) == (TITLE, None, SENTENCES)
