"""A briefing as a mail message, for a mail program or sendmail."""

import datetime
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from email.charset import QP, Charset
from email.header import Header
from email.mime.multipart import MIMEMultipart
from email.mime.nonmultipart import MIMENonMultipart
from email.utils import format_datetime, formataddr, getaddresses

import css_inline
import regex

from polysum import __version__
from polysum.core.errors import PolysumError
from polysum.text.controls import printable

_LONGEST_SUBJECT = 300
_ADDRESS = regex.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w.-]+", regex.ASCII)


@dataclass(frozen=True)
class Envelope:
    """Addresses as they stand in a header."""

    sender: str = ""
    recipients: Sequence[str] = ()

    @classmethod
    def of(cls, sender: str | None, recipients: str | Sequence[str] | None) -> "Envelope":
        given = [recipients] if isinstance(recipients, str) else recipients or ()
        senders = _addresses(sender, "mail_from") if sender else [""]
        if len(senders) > 1:
            raise PolysumError(f"mail_from: {sender!r} is more than one address.")
        return cls(senders[0], [own for text in given for own in _addresses(text, "mail_to")])


def message(subject: str, made: datetime.datetime, text: str, html: str, envelope: Envelope) -> str:
    # Quoted-printable text cannot hold `=_`, so no part holds the boundary.
    boundary = f"=_{hashlib.sha256(text.encode()).hexdigest()[:24]}"
    mail = MIMEMultipart("alternative", boundary)
    mail["X-Mailer"] = f"polysum {__version__}"
    mail["Date"] = format_datetime(made)
    if envelope.sender:
        mail["From"] = envelope.sender
    if envelope.recipients:
        mail["To"] = ", ".join(envelope.recipients)
    else:
        mail["X-Unsent"] = "1"  # Mail programs open such a message as a draft.
    # `EmailMessage` would decode a headline that looks like an encoded word. `Header` encodes it.
    line = " ".join(printable(subject).split())
    line = line if len(line) <= _LONGEST_SUBJECT else f"{line[:_LONGEST_SUBJECT]}…"
    is_plain = line.isascii() and "=?" not in line
    mail["Subject"] = line if is_plain else Header(line, "utf-8", header_name="Subject").encode()
    charset = Charset("utf-8")
    charset.body_encoding = QP
    # Many mail programs drop a style sheet.
    styled = css_inline.inline(html, load_remote_stylesheets=False, minify_css=True)
    for kind, content in ("plain", text), ("html", styled):
        part = MIMENonMultipart("text", kind)
        part.set_payload(content, charset)
        mail.attach(part)
    return mail.as_string(maxheaderlen=78)


def _addresses(text: str, option: str) -> list[str]:
    found = getaddresses([text]) if isinstance(text, str) and text.isprintable() else []
    if not found or not all(_ADDRESS.fullmatch(own) and own in text for _, own in found):
        raise PolysumError(
            f"{option}: {text!r} is no mail address, such as 'Desk <desk@example.org>'."
        )
    return list(map(formataddr, found))
