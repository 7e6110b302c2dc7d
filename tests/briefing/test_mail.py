import email
import email.policy
from dataclasses import replace

import lxml.html
import pytest

import polysum
from polysum import PolysumError
from polysum.cli.main import main
from tests.briefing.piles import DAY_ONE, briefed, save


def parsed(text):
    message = email.message_from_string(text, policy=email.policy.default)
    assert not any(part.defects for part in message.walk())
    return message


@pytest.fixture(scope="module")
def briefing(tmp_path_factory):
    return briefed(tmp_path_factory.mktemp("mail"), DAY_ONE, note="Grüße\n.\nFrom the desk")


def test_the_text_and_the_page_hold_the_stories_with_their_addresses(briefing):
    message = parsed(raw := briefing.render("eml"))
    assert raw.isascii() and max(map(len, raw.splitlines())) <= 78
    assert message.get_content_type() == "multipart/alternative"
    assert (message["Date"].datetime, message["X-Unsent"]) == (briefing.made, "1")
    text, html = (own.get_content() for own in message.iter_parts())
    page = lxml.html.fromstring(html)
    for shown in text, page.text_content():
        assert "Grüße" in shown and all(own.headline in shown for own in briefing.stories)
        assert all(own.text in shown for story in briefing.stories for own in story.sentences)
    assert "<https://post.example/q>" in text and "https://post.example/q" in page.xpath("//@href")
    assert not page.xpath("//style|//script|//details|//img|//link") and page.xpath("//h2/@style")


@pytest.mark.parametrize(
    "headline",
    [
        "a\r\nBcc: eve@a.example",
        "=?utf-8?q?x=0ABcc:_eve?=",
        "زلزال\u2028Bcc: eve " * 20,
        "x" * 2000,
    ],
)
def test_a_headline_stays_text_in_the_subject(briefing, headline):
    story = replace(briefing.stories[0], headline=headline)
    message = parsed(raw := replace(briefing, title="Desk", stories=(story,)).render("eml"))
    assert message["Subject"].startswith("Desk, ") and "Bcc" not in message
    assert " ".join(headline.split())[:40] in message["Subject"]
    assert raw.isascii() and max(map(len, raw.splitlines())) <= 998


def test_the_addresses_are_ready_for_sendmail(tmp_path):
    pile, state = save(tmp_path / "pile.jsonl", DAY_ONE[4:]), str(tmp_path / "news.db")
    words = ["--mail-from", "Zoë Ray <zoe@a.example>", "-o", str(path := tmp_path / "today.eml")]
    words += ["--mail-to", '"Kell, Ivo" <ivo@b.example>, al@b.example', "--mail-to", "c@c.example"]
    for command in ["brief", str(pile), "--state", state], ["editions", state]:
        assert main([*command, *words]) == 0
        message = parsed(path.read_text())
        assert message["From"].addresses[0].display_name == "Zoë Ray" and "X-Unsent" not in message
        assert [own.username for own in message["To"].addresses] == ["ivo", "al", "c"]
    assert "is a briefing" in polysum.brief([pile, path]).skipped[0].reason


@pytest.mark.parametrize("address", ["desk", "a@a.example\nBcc: eve@a.example", "a@a.example b"])
def test_what_is_no_address_is_refused(tmp_path, address):
    with pytest.raises(PolysumError, match=r"^mail_to: .* is no mail address"):
        briefed(tmp_path, DAY_ONE, mail_to=address)
