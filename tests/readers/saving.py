"""Two model-written articles, saved in each format."""

import csv
import datetime
import gzip
import io
import json
import textwrap
from dataclasses import replace
from email.message import EmailMessage
from html import escape
from typing import NamedTuple

import docx
import openpyxl
from fpdf import FPDF
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from polysum.ingest.files import read_file
from polysum.ingest.parsing import parse_article
from polysum.readers.common.interface import SavedFile, format_of
from polysum.readers.plain import TEXT

OUTLET, DAY = "Kell Courier", datetime.date(2024, 3, 5)


class Story(NamedTuple):
    title: str
    paragraphs: list[list[str]]
    url: str

    @property
    def sentences(self):
        return [sentence for paragraph in self.paragraphs for sentence in paragraph]

    @property
    def lines(self):
        return [" ".join(paragraph) for paragraph in self.paragraphs]

    @property
    def html(self):
        return "".join(f"<p>{escape(line)}</p>" for line in self.lines)


STORIES = BRIDGE, FERRY = (
    Story(
        "Cracks close the old bridge",
        [
            [
                "The council of Saint-Rémy closed the old bridge on Monday, after Dr. Ann Marsh "
                "and her team of well-known engineers found cracks in two of its piers.",
                '"We cannot take the risk," the mayor said.',
            ],
            ["Buses & lorries will use the ring road for six weeks; the café stays open."],
        ],
        "https://courier.example/bridge",
    ),
    Story(
        "Ferry returns",
        [["A ferry will carry 40 people at a time across the river from Thursday."]],
        "https://courier.example/ferry",
    ),
)


def read(content, suffix="", language="en", **options):
    """Without a suffix, as from standard input."""
    content = content.encode() if isinstance(content, str) else content
    saved = SavedFile(content, f"a{suffix}", language, **options)
    found = read_file(replace(saved, name="a", suffix=suffix), format_of(suffix) or TEXT)
    return [parse_article(one, language) for one in found]


def texts(article):
    return [sentence.text for sentence in article.sentences]


def page(body, head="", title=BRIDGE.title):
    return (
        f"<!DOCTYPE html><html><head>{head}<title>{title}</title></head>"
        f"<body><article><h1>{title}</h1>{body}</article></body></html>"
    )


def _items(template):
    return "".join(template.format(s=story, html=escape(story.html)) for story in STORIES)


def rss():
    items = _items(
        "<item><title>{s.title}</title><link>{s.url}</link><description>{html}</description>"
        "<pubDate>Tue, 05 Mar 2024 23:30:00 -0500</pubDate></item>\n"
    )
    channel = f"<channel><title>{OUTLET}</title>\n{items}</channel>"
    return f'<?xml version="1.0" encoding="utf-8"?>\n<rss version="2.0">{channel}</rss>\n'


def rdf():
    items = _items(
        "<item><title>{s.title}</title><link>{s.url}</link><description>{html}</description>"
        "<dc:date>2024-03-05</dc:date></item>\n"
    )
    return (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        'xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/">\n'
        f"<channel><title>{OUTLET}</title></channel>{items}</rdf:RDF>"
    )


def atom():
    entries = _items(
        '<entry><title>{s.title}</title><link href="{s.url}"/><summary>More.</summary>'
        '<content type="html">{html}</content><updated>2024-03-05T09:30:00Z</updated></entry>\n'
    )
    return f'<feed xmlns="http://www.w3.org/2005/Atom"><title>{OUTLET}</title>{entries}</feed>'


def json_feed():
    items = [
        {"title": s.title, "url": s.url, "content_html": s.html, "date_published": f"{DAY}T09:30Z"}
        for s in STORIES
    ]
    feed = {"version": "https://jsonfeed.org/version/1.1", "title": OUTLET, "items": items}
    return json.dumps(feed, indent=1, ensure_ascii=False)


def rows():
    header = ["HEADLINE", "Published at", "Source", "Link", "Full Text"]
    body = [[s.title, DAY, OUTLET, s.url, "\n\n".join(s.lines)] for s in STORIES]
    return [["Clippings, March"], [], header, body[0], [""] * 5, body[1]]


def delimited(separator=",", table=None):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(table or rows())
    return text.getvalue()


def nexis_text():
    return "Download Request: All\n" + "".join(
        f"\n\n{f'{number} of 2 DOCUMENTS':^80}\n\n{OUTLET:^80}\n\n{'March 5, 2024 Tuesday':^80}\n\n"
        f"{story.title}\n\nBYLINE: Bo Reed\n\nLENGTH: 50 words\n\n"
        + "\n\n".join(textwrap.fill(line, 78) for line in story.lines)
        + f"\n\nLOAD-DATE: March 9, 2024\n\nLANGUAGE: ENGLISH\n\n{'Copyright 2024 Courier':^80}\n"
        for number, story in enumerate(STORIES, 1)
    )


def factiva(indexed=False):
    def article(story):
        fields = {
            "HD": f"<b class='enHeadline'>{story.title}</b>",
            "WC": "50 words",
            "PD": "5 March 2024",
            "ET": "09:30",
            "SN": OUTLET,
        }
        cell = "<tr><td>{}</td><td>{}</td></tr>" if indexed else "<div>{1}</div>"
        header = "".join(cell.format(*pair) for pair in fields.items())
        body = story.html.replace("<p>", '<p class="articleParagraph enarticleParagraph">')
        inner = f"<table>{header}{cell.format('TD', body)}</table>" if indexed else header + body
        return f'<div class="article enArticle">{inner}<p>Document KC0001</p></div>\n'

    return f"<html><body>{''.join(map(article, STORIES))}</body></html>"


def factiva_text(indexed=False):
    def article(story):
        fields = {"SE": "News", "HD": story.title, "BY": "By Bo Reed and Ann Marsh, in Kell"}
        fields |= {
            "WC": "50 words",
            "PD": "5 March 2024",
            "ET": "09:30",
            "SN": OUTLET,
            "SC": "KELLC",
        }
        fields |= {"LA": "English", "CY": "(c) 2024 Courier", "LP": "\n" + "\n\n".join(story.lines)}
        fields |= {"NS": "gcat : General News"} if indexed else {}
        fields["AN"] = "\n" * (not indexed) + "Document KELLC00020240305ek3500001"
        return "".join(f"{code}\t" * indexed + f"{value}\n" for code, value in fields.items())

    return "\n".join(map(article, STORIES)) + "\nSearch Summary\nText\tbridge\n"


def json_array():
    return json.dumps([dict(zip(rows()[2], map(str, rows()[at]), strict=True)) for at in (3, 5)])


def message(subject, plain, html="", charset="utf-8"):
    mail = EmailMessage()
    mail["From"], mail["To"] = f"{OUTLET} <desk@courier.example>", "bo@home.example"
    mail["Subject"], mail["Date"] = subject, "Tue, 05 Mar 2024 23:30:00 -0500"
    mail.set_content(plain, charset=charset, cte="quoted-printable")
    if html:
        mail.add_alternative(html, "html", charset=charset, cte="base64")
        mail.set_boundary("part")
    return bytes(mail)


def mailbox():
    messages = (message(own.title, "See the page.", own.html) for own in STORIES)
    return b"".join(b"From desk Tue Mar  5 09:30:00 2024\n" + own + b"\n" for own in messages)


def _bytes(save):
    save(buffer := io.BytesIO())
    return buffer.getvalue()


def workbook():
    book = openpyxl.Workbook()
    for row in rows():
        book.active.append(row)
    return _bytes(book.save)


def word():
    document = docx.Document()
    document.add_heading(BRIDGE.title, 0)
    document.add_paragraph("5 March 2024")
    first = document.add_paragraph(BRIDGE.lines[0])
    first.add_run(" Twelve people died.").font.strike = True
    document.add_heading("A long way round", 2)
    document.add_paragraph(BRIDGE.lines[1])
    return _bytes(document.save)


def nexis_uni():
    document = docx.Document()
    lines = ["Date and Time: Friday, 8 March 2024 09:31:00", f"1. {BRIDGE.title}", "Narrowed by:"]
    for story in STORIES:
        lines += [story.title, OUTLET, "March 5, 2024 Tuesday", "Copyright 2024 Courier"]
        lines += ["Length: 50 words", "Body", *story.lines, "Load-Date: March 9, 2024"]
        lines.append("End of Document")
    for line in lines:
        document.add_paragraph(line)
    return _bytes(document.save)


class _Printed(FPDF):
    def footer(self):
        self.set_y(-12)
        self.cell(text=f"Printed from courier.example, sheet {self.page_no()}")


def pdf(size=(210, 297), password=None, lines=None):
    document = (_Printed if size[1] < 100 else FPDF)(format=size)
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    document.set_font("helvetica", size=11)
    document.add_page()
    for line in [BRIDGE.title, "5 March 2024", *BRIDGE.lines] if lines is None else lines:
        document.multi_cell(0, 6, line, new_x="LMARGIN", new_y="NEXT", align="L")
    return bytes(document.output())


def warc(compress=False):
    head = (
        f'<meta property="og:site_name" content="{OUTLET}">'
        '<meta property="article:published_time" content="2024-03-05T09:30:00Z">'
    )
    responses = [(s.url, "200 OK", page(s.html, head, s.title)) for s in STORIES]
    responses.append(("https://courier.example/", "200 OK", page(FERRY.html)))
    responses.append(("https://courier.example/gone", "404 Not Found", page(FERRY.html)))
    writer = WARCWriter(buffer := io.BytesIO(), gzip=compress)
    for url, status, html in responses:
        fields = [("Content-Type", "text/html; charset=ISO-8859-1"), ("Content-Encoding", "gzip")]
        headers = StatusAndHeaders(status, fields, protocol="HTTP/1.1")
        payload = io.BytesIO(gzip.compress(html.encode("cp1252")))
        writer.write_record(
            writer.create_warc_record(url, "response", payload, http_headers=headers)
        )
    return buffer.getvalue()


TEXT_FORMATS = {
    "rss.rss": rss,
    "rdf.rdf": rdf,
    "atom.xml": atom,
    "feed.json": json_feed,
    "commas.csv": delimited,
    "semicolons.csv": lambda: "sep=;\n" + delimited(";"),
    "tabs.txt": lambda: delimited("\t"),
    "bars.csv": lambda: delimited("|"),
    "nexis.TXT": nexis_text,
    "array.json": json_array,
    "factiva.txt": factiva_text,
    "indexed.txt": lambda: factiva_text(indexed=True),
    "factiva.htm": factiva,
    "indexed.htm": lambda: factiva(indexed=True),
}
BINARY_FORMATS = {
    "rows.xlsx": workbook,
    "nexis.docx": nexis_uni,
    "inbox.mbox": mailbox,
    "plain.warc": warc,
    "packed.warc.gz": lambda: warc(compress=True),
}
