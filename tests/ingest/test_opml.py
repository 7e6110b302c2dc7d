import pytest

from polysum.ingest.opml import feeds_of
from polysum.readers.common.interface import SavedFile


@pytest.mark.parametrize("encoding", ["utf-8", "iso-8859-1", "utf-16"])
def test_an_address_keeps_its_letters(encoding):
    address = "https://journal.example/actualités.xml"
    body = f'<opml><body><outline type="rss" xmlUrl="{address}"/></body></opml>'
    content = f'<?xml version="1.0" encoding="{encoding}"?>{body}'.encode(encoding)
    assert feeds_of(SavedFile(content, "feeds.opml")) == [address]
