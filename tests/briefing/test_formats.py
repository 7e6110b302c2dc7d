import json

import feedparser
import lxml.html
import pytest
from markdown_it import MarkdownIt

import polysum
from polysum.cli.main import main
from tests.briefing.piles import CONFIRMED, DAY_ONE, RAISED_TOLL, briefed, save

HOSTILE = (
    "1. <script>x()</script> *a* _b_ [c](http://d.example) ![e](f) "
    + "`g` &amp; ]]> {{ 7*7 }} ~~h~~ \\ #"
)


def as_page(briefing, format):
    text = briefing.render(format)
    if format == "atom":
        feed = feedparser.parse(text.encode(), sanitize_html=False)
        assert not feed.bozo
        text = "".join(entry.content[0].value for entry in feed.entries)
    if format == "markdown":
        text = MarkdownIt().enable("strikethrough").render(text)
    return lxml.html.fromstring(text)


@pytest.mark.parametrize("format", ["markdown", "html", "atom"])
def test_a_sentence_has_its_outlet_date_link_and_count(tmp_path, format):
    lines = [own | {"url": f"https://{own['outlet'].lower()}.example/q"} for own in CONFIRMED]
    [cited] = as_page(briefed(tmp_path, lines), format).xpath(
        "//*[self::li or @class='line'][contains(text(), 'struck the port')]"
    )
    text, [link] = " ".join(cited.text_content().split()), cited.xpath("(a|cite//a)/@href")
    [outlet] = (own["outlet"] for own in lines if own["url"] == link)
    assert f"{outlet}, 4 Mar 2024" in text and "2 sources" in text


@pytest.mark.parametrize("format", ["markdown", "html", "atom"])
@pytest.mark.parametrize(
    ("url", "links"),
    [
        ("javascript:alert(1)", set()),
        ("data:text/html,https://a.example/", set()),
        ("//a.example/b", set()),
        ('https://a.example/b) "><i>', {"https://a.example/b%29%20%22%3E%3Ci%3E"}),
    ],
)
def test_text_stays_text_and_only_the_web_is_linked(tmp_path, format, url, links):
    fields = {"title": f"Kelmar {HOSTILE}\x1b[2J", "outlet": HOSTILE, "url": url}
    lines = [each | fields for each in (*DAY_ONE[:2], RAISED_TOLL, DAY_ONE[4])]
    briefing = briefed(tmp_path, lines)
    page = as_page(briefing, format)
    assert HOSTILE in page.text_content() and "\x1b" not in briefing.render(format)
    assert not page.xpath("//script|//img|//code|//s|//i|//ol[li[starts-with(., '<script')]]")
    assert {link for link in page.xpath("//a/@href") if not link.startswith("#")} == links


def test_json_has_the_documented_names(tmp_path):
    (tmp_path / "scan.pdf").write_bytes(b"%PDF-1.4 broken")
    save(tmp_path / "pile.jsonl", DAY_ONE[:1])
    assert main(["brief", str(tmp_path), "-o", str(tmp_path / "out.json")]) == 0
    found = json.loads((tmp_path / "out.json").read_bytes())
    [story], [skipped] = found["stories"], found["skipped"]
    assert (story["headline"], story["language"], len(story["id"])) == (
        DAY_ONE[0]["title"],
        "en",
        6,
    )
    given = {key: value for key, value in DAY_ONE[0].items() if key != "text"}
    assert story["articles"][0].items() >= (given | {"language": "en"}).items()
    assert story["sentences"][0].items() >= {"article": "q1", "position": 0}.items()
    assert skipped["source"].endswith("scan.pdf") and "damaged" in skipped["reason"]


def test_an_atom_entry_is_new_only_when_its_story_says_something_else(tmp_path):
    def entries(lines):
        feed = feedparser.parse(briefed(tmp_path, lines).render("atom").encode())
        assert (feed.version, feed.bozo) == ("atom10", False)
        return {entry.id: entry.title for entry in feed.entries}

    before, after = entries(DAY_ONE), entries([*DAY_ONE, RAISED_TOLL])
    assert [after[key] for key in after.keys() - before.keys()] == [RAISED_TOLL["title"]]


@pytest.mark.parametrize(
    ("words", "start"),
    [
        (["-o", "a.HTML"], "<!doctype html>"),
        (["-o", "a.xml"], "<?xml"),
        (["-o", "a.txt"], "# Briefing"),
        (["-o", "a.md", "--format", "json"], "{"),
    ],
)
def test_the_format_goes_by_the_suffix_unless_it_is_named(tmp_path, monkeypatch, words, start):
    monkeypatch.chdir(tmp_path)
    assert main(["brief", str(save(tmp_path / "pile.jsonl", DAY_ONE[4:])), *words]) == 0
    assert (tmp_path / words[1]).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize("suffix", [".md", ".html", ".json", ".atom"])
def test_an_earlier_briefing_is_no_source(tmp_path, suffix):
    briefed(tmp_path, DAY_ONE, output=tmp_path / f"monday{suffix}")
    again = polysum.brief(tmp_path)
    assert again.articles == len(DAY_ONE) and "is a briefing" in again.skipped[0].reason


def test_the_output_never_replaces_a_source_or_becomes_one(tmp_path, capsys):
    pile = save(tmp_path / "pile.jsonl", DAY_ONE)
    assert main(["brief", str(pile), "-o", str(pile)]) == 1
    assert "named twice" in capsys.readouterr().err and "Kelmar" in pile.read_text()
    for _ in range(2):
        main(
            [
                "brief",
                str(tmp_path),
                "-o",
                str(tmp_path / "t.html"),
                "--state",
                str(tmp_path / "s.db"),
            ]
        )
    assert "Nothing new" in (page := (tmp_path / "t.html").read_text()) and "kipped" not in page
