import pytest

from polysum.ingest.opml import feeds_of
from polysum.readers.common.interface import SavedFile


@pytest.mark.parametrize("encoding", ["utf-8", "iso-8859-1", "utf-16"])
def test_an_address_keeps_its_letters(encoding):
    address = "https://journal.example/actualités.xml"
    body = f'<opml><body><outline type="rss" xmlUrl="{address}"/></body></opml>'
    content = f'<?xml version="1.0" encoding="{encoding}"?>{body}'.encode(encoding)
    assert feeds_of(SavedFile(content, "feeds.opml")) == [address]


def test_included_lists_are_named_as_skipped_and_comments_are_left_out():
    content = b"""<opml><head><title/></head><body>
    <outline text="Old" isComment="true"><outline xmlUrl="https://a.example/below"/></outline>
    <outline isComment="true" xmlUrl="https://a.example/off"/>
    <outline text="R&D" isComment="false" xmlUrl="https://a.example/?a=1&reg=2&amp;b=3"/>
    <outline text="Friends" type="include" url="https://b.example/hush.opml"/>
    <outline text="https://c.example/hush" type="link" url="https://c.example/hush"/>
    <outline text="Folder"><outline xmlUrl="file:///hush"/><outline xmlUrl="http://d.example/"/>
    </outline></body></opml>"""
    skipped = []
    feeds = feeds_of(SavedFile(content, "my.opml", leave_out=skipped.append))
    assert feeds == ["https://a.example/?a=1&reg=2&b=3", "http://d.example/"]
    names = [str(error).partition(": ")[0] for error in skipped]
    assert names == ["my.opml, Friends", "my.opml, c.example", "my.opml, entry 5"]
    assert "hush" not in str(skipped)
