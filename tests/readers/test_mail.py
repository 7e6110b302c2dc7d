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


NEWS = FERRY.lines[0]


def raw(body, kind="text/html", headers="Subject: Daily\n"):
    return f"From: Post <desk@post.example>\nTo: {READER}\n{headers}Content-Type: {kind}\n\n{body}"


def test_a_newsletter_whose_headings_link_to_stories_gives_an_article_for_each():
    stories = "".join(
        f'<h2><a href="{LINK}">{own.title}</a></h2>{own.html}' for own in (BRIDGE, FERRY)
    )
    found = read(message("Daily", "", f"<p>Good morning, Bo.</p>{stories}"))
    assert list(map(facts, found)) == [
        (own.title, DAY, OUTLET, "", own.sentences) for own in (BRIDGE, FERRY)
    ]


def test_subheadings_do_not_cut_a_newsletter():
    [article] = read(message("Daily", "", f"<h2>One</h2>{BRIDGE.html}<h2>Two</h2>{FERRY.html}"))
    assert texts(article) == BRIDGE.sentences + FERRY.sentences


def test_an_alert_in_plain_text_gives_an_article_for_each_item():
    items = "".join(
        f"{own.title}\nPost\n{own.lines[0]}\n<https://www.google.com/url?url={own.url}&cd=17>\n\n"
        for own in (BRIDGE, FERRY)
    )
    found = read(message("Alert", f"=== News ===\n\n{items}Create another alert:\n<{LINK}>"))
    assert list(map(facts, found)) == [
        (own.title, DAY, "Post", own.url, own.paragraphs[0]) for own in (BRIDGE, FERRY)
    ]


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ('<div style="max-height: 0; overflow: hidden">All you need today.</div>', ""),
        (f'<a href="{LINK}">Im Browser ansehen</a>', '<p id="templateFooter">We are in Kell.</p>'),
        ("", "<p>Copyright © 2024 Post.</p><p>Our address is:<br>1 Quay Street</p>"),
        ("", '<p>Ha nem kéri, kattintson <a href="https://post.example/x?7">ide</a>.</p>'),
        (f"<p>Begin forwarded message:</p>From: Post<br>Subject: Ferry<br>To: {READER}", ""),
    ],
)
def test_a_newsletters_small_print_is_left_out(above, below):
    headers = "Subject: Daily\nList-Unsubscribe: <https://post.example/x?7>\n"
    [article] = read(raw(f"{above}<p>{NEWS}</p>{below}", headers=headers))
    assert texts(article) == [NEWS]


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (f'<p>Denmark ended its <a href="{LINK}">opt-out</a> in June.</p>', "text/html"),
        (f"Denmark ended its opt-out <{LINK}> in June.", "text/plain"),
    ],
)
def test_linked_news_of_opting_out_stays(body, kind):
    assert texts(read(raw(body, kind))[0]) == ["Denmark ended its opt-out in June."]


def test_a_text_that_a_picture_cuts_in_two_is_read_whole():
    parts = ("text/plain", NEWS), ("image/png", "PNG"), ("text/plain", "It is free.")
    body = "".join(f"--b\nContent-Type: {kind}\n\n{text}\n" for kind, text in parts) + "--b--\n"
    assert texts(read(raw(body, "multipart/mixed; boundary=b"))[0]) == [NEWS, "It is free."]


def test_a_subject_is_read_in_a_charset_that_only_mail_names():
    content = raw(NEWS, "text/plain", "Subject: =?iso-8859-8-i?Q?=E2=F9=F8?=\n")
    assert read(content)[0].title == "גשר"


@pytest.mark.parametrize("separator", ["From \r\n", "From - Tue Mar  5 09:30:00 2024\n"])
def test_thunderbirds_mailbox_is_read_without_a_suffix(separator):
    found = read("\ufeff" + f"{separator}{raw(NEWS, 'text/plain')}\n\n" * 2)
    assert list(map(texts, found)) == [[NEWS], [NEWS]]


def test_the_text_of_a_message_has_a_limit():
    with pytest.raises(PolysumError, match=r"a\.eml: is over the limit of 20 MB"):
        read(raw("a" * 20_000_001), ".eml")


def test_outlooks_own_format_is_named():
    with pytest.raises(PolysumError, match="is an Outlook message"):
        read(b"\xd0\xcf\x11\xe0" + "__substg1.0".encode("utf-16-le"), ".txt")
