"""Saved mail, one message or a mailbox: an article a message, or an article an alert's item."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from w3lib.encoding import resolve_encoding

from polysum.core.errors import PolysumError, tolerated
from polysum.readers.common import mail_text
from polysum.readers.common.checks import PAGE_BYTES, XML_BYTES, check_size, damage
from polysum.readers.common.interface import Format, RawArticle, SavedFile

if TYPE_CHECKING:
    from email.message import EmailMessage, MIMEPart

# Thunderbird writes no sender or date in this line.
_SEPARATOR = re.compile(rb"^From (?:\S+ [^\n]*\d\d:\d\d[^\n]*|-? ?\r?)\n(?=[!-9;-~]+:)", re.M)
_WORD_CHARSET = re.compile(rb"(?<==\?)[\w-]+(?=\?[BbQq]\?)")
_FORWARDED = re.compile(r"^(?:(?:fwd?|re|aw|wg|tr|rv|enc|vs) ?: ?)+", re.I)
_HEADERS = re.compile(r"(?:[!-9;-~]+:[^\n]*\n(?:[ \t][^\n]*\n)*+)++")
_SENDER = re.compile(r"^From:[^\n]*(?:\n[ \t][^\n]*)?@", re.M | re.I)
_OF_MAIL = re.compile(r"^(?:Received|Message-ID|MIME-Version|Content-Type|To):", re.M | re.I)
# A message with one of these faults has lost a part of its text.
_FATAL = (
    *("CloseBoundaryNotFoundDefect", "StartBoundaryNotFoundDefect"),
    *("InvalidBase64LengthDefect", "InvalidBase64PaddingDefect"),
)


def is_message(saved: SavedFile) -> bool:
    headers = _HEADERS.match(saved.head)
    return bool(headers and _SENDER.search(headers[0]) and _OF_MAIL.search(headers[0]))


def read_mailbox(saved: SavedFile) -> Iterator[RawArticle]:
    before, *messages = _SEPARATOR.split(saved.content.removeprefix(BOM_UTF8))
    if before.strip():
        raise PolysumError(f"{saved.label}: is not a mailbox, which starts with a `From` line.")
    for number, message in enumerate(messages, 1):
        content = re.sub(rb"(?m)^>(>*From )", rb"\1", message)
        with tolerated(saved.leave_out):
            yield from read(
                replace(saved, content=content, label=f"{saved.label}, message {number}")
            )


def read(saved: SavedFile) -> Iterator[RawArticle]:
    from email import message_from_bytes, policy

    with damage(saved.label, "a mail message"):
        content = _WORD_CHARSET.sub(_as_codec, saved.content.removeprefix(BOM_UTF8))
        message = message_from_bytes(content, policy=policy.default)
        if not ("From" in message or "Subject" in message):
            raise PolysumError(
                f"{saved.label}: is not a mail message: it has no sender or subject."
            )
        _check_whole(message, saved)
        # Of a message that forwards others as attachments, those are the news.
        attached = [
            p.get_content() for p in message.walk() if p.get_content_type() == "message/rfc822"
        ]
        articles = [own for each in attached or [message] for own in _articles(each, saved)]
    return iter(articles)


def _as_codec(charset: re.Match[bytes]) -> bytes:
    """Python lacks some names that headers use, such as Hebrew's `iso-8859-8-i`."""
    codec = resolve_encoding(charset[0].decode())
    return codec.encode() if codec and codec != "replacement" else charset[0]


def _check_whole(part: "MIMEPart", saved: SavedFile) -> None:
    if any(type(defect).__name__ in _FATAL for defect in part.defects):
        raise PolysumError(f"{saved.label}: is truncated or damaged. Save the message again.")


def _articles(message: "EmailMessage", saved: SavedFile) -> list[RawArticle]:
    # Apple Mail cuts a text into parts, around its pictures.
    def body(kind: str) -> str:
        parts = (own for own in message.walk() if own.get_content_type() == f"text/{kind}")
        return "\n\n".join(_text(own, saved) for own in parts if not own.is_attachment())

    html = re.sub(r"(?i)</(?:body|html)>", "", body("html"))
    language, date = saved.language or "en", _date(message)
    exits = re.findall(r"<(http[^<>\s]+)>", _header(message, "List-Unsubscribe"))
    found = (
        list(mail_text.listed_articles(html, saved.label, language))
        or mail_text.from_html(html, saved.label, language, exits)
        or mail_text.from_plain(body("plain"), language, exits)
    )
    if not found:
        raise PolysumError(f"{saved.label}: has no text. Save any attachment as a file of its own.")
    title = mail_text.without_reader(_FORWARDED.sub("", _header(message, "Subject")))
    return [
        replace(own, title=own.title or title, date=date, outlet=own.outlet or _sender(message))
        for own in found
    ]


def _text(part: "MIMEPart", saved: SavedFile) -> str:
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    _check_whole(part, saved)
    check_size(saved.label, len(content), PAGE_BYTES)
    charset = resolve_encoding(part.get_content_charset() or "")
    text = replace(saved, content=content, served_as=charset).markup()
    if str(part.get_param("format")).lower() != "flowed":
        return text
    # A space at a line's end says that the paragraph goes on (RFC 3676).
    return re.sub(r"(?<!^--) \n", "" if part.get_param("delsp") == "yes" else " ", text, flags=re.M)


def _header(message: "EmailMessage", name: str) -> str:
    return str(message.get(name, "")).encode(errors="replace").decode()


def _date(message: "EmailMessage") -> str:
    moment = getattr(message["Date"], "datetime", None)
    return moment.isoformat() if moment else _header(message, "Date")


def _sender(message: "EmailMessage") -> str:
    """The sender's name or domain, unless readers sent the message to themselves."""
    senders, readers = (
        [own for name in names for field in message.get_all(name, []) for own in field.addresses]
        for names in (("From",), ("To", "Cc"))
    )
    known = {own.addr_spec.lower() for own in readers}
    if not senders or (senders[0].addr_spec.lower() in known and "List-Id" not in message):
        return ""
    name = (senders[0].display_name or senders[0].domain).encode(errors="surrogateescape")
    return mail_text.without_reader(name.decode(errors="replace"))


FORMATS = (
    Format("mail", (".eml",), read, XML_BYTES, is_message),
    Format(
        "mailbox",
        (".mbox", ".mbx"),
        read_mailbox,
        recognises=lambda own: _SEPARATOR.match(own.content[:1000].removeprefix(BOM_UTF8)),
    ),
)
