"""Saved mail, one message or a mailbox: an article a message, or an article an alert's item."""

import re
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

_SEPARATOR = re.compile(rb"^From \S+ [^\n]*\d\d:\d\d[^\n]*\n(?=[!-9;-~]+:)", re.M)
_HEADERS = re.compile(r"(?:[!-9;-~]+:[^\n]*\n(?:[ \t][^\n]*\n)*+)++")
_SENDER = re.compile(r"^From:[^\n]*(?:\n[ \t][^\n]*)?@", re.M | re.I)
_OF_MAIL = re.compile(r"^(?:Received|Message-ID|MIME-Version|Content-Type|To):", re.M | re.I)
# A message with one of these faults has lost a part of its text.
_FATAL = "CloseBoundaryNotFoundDefect", "StartBoundaryNotFoundDefect", "InvalidBase64LengthDefect"


def is_message(saved: SavedFile) -> bool:
    headers = _HEADERS.match(saved.head)
    return bool(headers and _SENDER.search(headers[0]) and _OF_MAIL.search(headers[0]))


def read_mailbox(saved: SavedFile) -> Iterator[RawArticle]:
    before, *messages = _SEPARATOR.split(saved.content)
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
        message = message_from_bytes(
            saved.content.removeprefix(b"\xef\xbb\xbf"), policy=policy.default
        )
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


def _check_whole(part: "MIMEPart", saved: SavedFile) -> None:
    if any(type(defect).__name__ in _FATAL for defect in part.defects):
        raise PolysumError(f"{saved.label}: is truncated or damaged. Save the message again.")


def _articles(message: "EmailMessage", saved: SavedFile) -> list[RawArticle]:
    html, plain = (_body(message, kind, saved) for kind in ("html", "plain"))
    language, date = saved.language or "en", _date(message)
    if items := list(mail_text.listed_articles(html, saved.label, language)):
        return [replace(item, date=date) for item in items]
    text = mail_text.from_html(html, saved.label, language) or mail_text.from_plain(plain, language)
    if not text.strip():
        raise PolysumError(f"{saved.label}: has no text. Save any attachment as a file of its own.")
    title = re.sub(r"^(?:(?:fwd?|re|wg|tr): ?)+", "", _header(message, "Subject"), flags=re.I)
    return [RawArticle(text, mail_text.without_reader(title), date, _sender(message))]


def _body(message: "EmailMessage", kind: str, saved: SavedFile) -> str:
    if not (part := message.get_body((kind,))):
        return ""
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
        recognises=lambda own: _SEPARATOR.match(own.content),
    ),
)
