import pytest

from polysum.core.errors import PolysumError
from tests.readers.saving import BRIDGE, DAY, FERRY, OUTLET, mailbox, message, read, texts

READER = "bo@home.example"
LINK = "https://courier.example/c?u=bo%40home.example"


def facts(article):
    return article.title, article.date, article.outlet, article.url, texts(article)


@pytest.mark.parametrize("suffix", [".eml", ".txt", ""])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_message_is_an_article_that_never_names_its_reader(suffix, charset):
    plain = (
        f"View this in your browser: {LINK}\n\n{BRIDGE.lines[0]} <{LINK}>\n\n{BRIDGE.lines[1]}\n\n"
        f"This was sent to {READER}.\n\nTo unsubscribe, go to {LINK}\n\n-- \nThe desk is open."
    )
    html = (
        f'<div style="display:none">Open me.</div><table><tr><td>{BRIDGE.html}</td><td></td></tr>'
        f'</table><p>Sent to {READER}.</p><p>Tired of us? <a href="{LINK}">Unsubscribe</a>.</p>'
    )
    for parts in {"plain": plain}, {"plain": "See the page.", "html": html}:
        [article] = read(message(BRIDGE.title, charset=charset, **parts), suffix)
        assert facts(article) == (BRIDGE.title, DAY, OUTLET, "", BRIDGE.sentences)


def test_a_subject_and_forwarded_headers_lose_the_address():
    quoted = f"---- Forwarded ----\nFrom: Desk\nDate: Monday\nTo: <{READER}>\n\n{FERRY.lines[0]}"
    [article] = read(message(f"Fwd: News for {READER}", quoted))
    assert (article.title, texts(article)) == ("News for …", FERRY.sentences)


def test_an_alert_gives_an_article_for_each_item():
    items = "".join(
        '<tr itemscope itemtype="http://schema.org/Article"><td><a itemprop="url" '
        f'href="https://www.google.com/url?url={own.url}&amp;cd=reader17">'
        f'<span itemprop="name">{own.title}</span></a><div itemprop="publisher">'
        f'<span itemprop="name">Post</span></div><div itemprop="description">{own.lines[0]}</div>'
        for own in (BRIDGE, FERRY)
    )
    found = read(message("Alert", "", f"<table>{items}</table>"))
    assert list(map(facts, found)) == [
        (own.title, DAY, "Post", own.url, own.paragraphs[0]) for own in (BRIDGE, FERRY)
    ]


def test_a_damaged_message_is_an_error_and_costs_a_mailbox_only_itself(caplog):
    cut = message("Cut", FERRY.lines[0], FERRY.html)[:-60]
    with pytest.raises(PolysumError, match=r"a\.eml: is truncated"):
        read(cut, ".eml")
    found = read(mailbox() + b"From desk Tue Mar  5 09:30:00 2024\n" + cut)
    assert list(map(texts, found)) == [BRIDGE.sentences, FERRY.sentences]
    assert "message 3: is truncated" in caplog.text


@pytest.mark.parametrize("suffix", [".eml", ".mbox"])
def test_other_text_is_no_mail(suffix):
    with pytest.raises(PolysumError, match="is not a mail"):
        read(FERRY.lines[0], suffix)


def test_news_of_unsubscribing_stays():
    news = "A shop was fined for hiding its link to unsubscribe."
    [article] = read(message("Fine", f"{news}\n\nYou are receiving this as a member."))
    assert texts(article) == [news]
