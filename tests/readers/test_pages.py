import datetime

import pytest

from polysum.core.errors import PolysumError
from tests.readers.saving import BRIDGE, DAY, page, read, texts

WANTED = "Le maire a fermé le vieux pont lundi, et deux personnes ont été blessées."


@pytest.mark.parametrize(
    "marked",
    [
        WANTED.replace("deux", "<s>douze</s> deux"),
        WANTED.replace("deux", '<span style="text-decoration: line-through">dix</span> deux'),
        WANTED.replace("maire", 'maire<span style="DISPLAY: none">Voir sa fiche</span>'),
        WANTED.replace("maire", '<a href="/m">maire<span class="sr-only"> (lien)</span></a>'),
        WANTED.replace("maire", 'maire<span class="screen-reader-text"> (nouvel onglet)</span>'),
        WANTED.replace("maire", '<span class="tooltip">maire</span>'),
        WANTED.replace("maire", '<a class="tooltip"><span class="tooltip-word">maire</span></a>'),
        WANTED.replace("maire", '<a class="tooltip">maire<span class="tooltiptext">Élu</span></a>'),
        WANTED.replace(
            "maire",
            '<span class="rollover"><a href="/m">maire</a>'
            '<span class="rollover-card"><a href="/a">Ses projets pour la ville</a></span></span>',
        ),
        WANTED.replace("pont", "<ruby>pont<rp>(</rp><rt>pon</rt><rp>)</rp></ruby>"),
        WANTED.replace("lundi", '<time datetime="2020-01-06">lundi</time>'),
    ],
)
def test_a_sentence_is_what_the_reader_sees(marked):
    [article] = read(page(f"<p>{marked}</p>{BRIDGE.html}"), language="fr")
    assert (texts(article)[0], article.date) == (WANTED, None)


@pytest.mark.parametrize(
    ("declared", "codec", "language", "sentence"),
    [
        ("windows-1251", "cp1251", "ru", "Совет закрыл старый мост в понедельник."),
        ("Shift_JIS", "shift_jis", "ja", "市は月曜日、古い橋を通行止めにした。"),
        ("iso-8859-1", "cp1252", "fr", "Le pont d’Orme coûtera 3 € par trajet."),
        ("iso-8859-1", "utf-8", "fr", "Le pont d’Orme coûtera 3 € par trajet."),
    ],
)
def test_a_page_is_read_in_its_charset(declared, codec, language, sentence):
    html = page(f"<p>{sentence}</p>", f'<meta charset="{declared}">')
    assert texts(read(html.encode(codec), language=language)[0]) == [sentence]


LINK = '<link rel="canonical" href="https://courier.example/2024/03/01/bridge">'
JSON_LD = '<script type="application/ld+json">{"datePublished": "2024-03-05"}</script>'


@pytest.mark.parametrize(
    ("head", "top", "date"),
    [
        (LINK + JSON_LD, "", DAY),
        (LINK, "<p>5 March 2024</p>", DAY),
        (LINK, '<time datetime="Tue Mar 05 2024 09:30:00 GMT+0100">Today</time>', DAY),
        (LINK, "", datetime.date(2024, 3, 1)),
        ("", '<ol class="comment-list"><time datetime="2025-06-01">Then</time></ol>', None),
        ("", '<aside><time datetime="2019-06-12">Then</time></aside>', None),
        ('<meta property="article:modified_time" content="2025-01-01">', "", None),
    ],
)
def test_a_date_is_declared_and_never_guessed(head, top, date):
    assert read(page(top + BRIDGE.html, head))[0].date == date


def test_a_layout_table_gives_its_article_without_the_menu():
    menu = "<br>".join(f'<a href="/{name}">{name}</a>' for name in ("Home", "Arts", "Money"))
    cells = f"<td>{menu}</td><td>{'<br><br>'.join(BRIDGE.lines)}</td>"
    html = f"<html><body><table><tr><td><table><tr>{cells}</tr></table></td></tr></table></html>"
    assert texts(read(html)[0]) == BRIDGE.sentences


@pytest.mark.parametrize(
    "middle",
    [f'<img src="data:image/png;base64,{"A" * 11_000_000}">', "<font>" * 400, "<div>" * 400],
    ids=["picture", "font", "div"],
)
def test_a_page_is_read_to_its_end(middle):
    html = page(BRIDGE.html.replace("</p>", f"</p>{middle}", 1))
    assert texts(read(html)[0]) == BRIDGE.sentences


def test_a_page_too_deep_to_read_is_an_error():
    with pytest.raises(PolysumError, match="cannot be read to its end"):
        read(page(BRIDGE.html.replace("</p>", "</p>" + "<div>" * 5000, 1)))


@pytest.mark.parametrize(
    "front",
    [
        "---\ntitle: Bridge: shut\npublished: 2024-03-05\nsource: Courier\n---",
        "---\ntitle: 'Bridge: shut'\npublished: true\ndate: 2024-03-05\nsource: Courier\n---",
        '+++\ntitle = "Bridge: shut"\ndate = 2024-03-05T09:30:00Z\noutlet = "Courier"\n+++',
    ],
)
def test_front_matter_as_people_write_it(front):
    [a] = read(f"{front}\n\nIt hurt ~~ten~~ two people.", ".md")
    assert (a.title, a.date, a.outlet) == ("Bridge: shut", DAY, "Courier")
    assert texts(a) == ["It hurt two people."]


@pytest.mark.parametrize("wrapper", ["{}", "<section>{}</section>"])
def test_a_body_goes_on_after_an_advert(wrapper):
    lines = [f"Witness {n} said that the river had never stood so high in Kell." for n in range(12)]
    halves = ("".join(f"<p>{line}</p>" for line in half) for half in (lines[:6], lines[6:]))
    parts = (wrapper.format(f'<div class="article-body">{half}</div>') for half in halves)
    html = f"<html><body><main>{'<div>Advert</div>'.join(parts)}</main></body></html>"
    assert texts(read(html)[0]) == lines


def test_a_body_goes_on_behind_its_paywall():
    line = (
        "Witness {} said that the river had never stood so high in the lower streets of the town."
    )
    lines = [line.format(number) for number in range(12)]
    free, paid = ("".join(f"<p>{line}</p>" for line in half) for half in (lines[:8], lines[8:]))
    body = f'<div class="article-body">{free}</div><section class="paywall">{paid}</section>'
    assert texts(read(f"<html><body><main>{body}</main></body></html>")[0]) == lines


LINES = [f"Witness {n} said that the river had never stood so high in Kell." for n in range(12)]
LEAD = "Three people died on Monday when the river broke its banks, the town's mayor said."


@pytest.mark.parametrize(
    ("above", "opening", "wanted"),
    [
        (f'<div class="article__summary">{LEAD}</div>', "", [LEAD]),
        (f'<div class="chapo"><p>{LEAD}</p></div>', "", [LEAD]),
        (f'<p class="standfirst">{LEAD}</p>', f"<p>{LEAD}</p>", [LEAD]),
        ('<div class="leaderboard">Buy two pairs of boots and get one free.</div>', "", []),
    ],
)
def test_a_lead_that_is_set_apart_opens_the_article_once(above, opening, wanted):
    body = f'<div class="story-body">{opening}{"".join(f"<p>{s}</p>" for s in LINES)}</div>'
    html = f"<html><body><main>{above}{body}</main></body></html>"
    assert texts(read(html)[0]) == wanted + LINES


def test_a_teaser_for_another_article_does_not_take_the_place_of_the_lead():
    teaser = "Our guide to boots has all that you need to know before you buy a pair this winter."
    cards = f'<ul><li><div class="text"><a href="/boots"><p>{teaser}</p></a></div></li></ul>'
    body = f'<div class="content">{LEAD}<br><img src="a.png">{"<br> <br>".join(LINES)}</div>'
    column = f'<div id="content"><div class="article">{body}</div></div>'
    html = f"<html><body>{column}<div>{cards}</div></body></html>"
    assert texts(read(html)[0]) == [LEAD, *LINES]


def test_an_article_in_a_link_that_was_never_closed_is_read():
    body = "".join(f"<p>{line}</p>" for line in LINES)
    assert texts(read(page(f'<a href="/">{body}'))[0]) == LINES
