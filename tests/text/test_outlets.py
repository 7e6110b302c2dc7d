import pytest

from polysum.text.outlets import outlet_name, publisher_of


@pytest.mark.parametrize(
    ("outlet", "host", "name"),
    [
        ("NYT > World News", "www.nytimes.com", "NYT"),
        ("World news | The Guardian", "theguardian.com", "The Guardian"),
        ("Crosswords | The Meridian", "meridian.example", "The Meridian"),
        ("Jornal de Notícias - Últimas Notícias", "jn.pt", "Jornal de Notícias"),
        ("Harbour Post - Top Stories", "", "Harbour Post"),
        ("Hosted", "hosted.ap.org", "ap.org"),
        ("Copyright 2014", "www.kelmar.gov.br", "kelmar.gov.br"),
        ("© 2024 Harbour Post", "hp.example", "Harbour Post"),
        ("Schlagzeilen", "feeds.kurier.co.at", "kurier.co.at"),
        ("US News", "usnews.com", "US News"),
        ("Associated Press", "sfgate.com", "Associated Press"),
        ("Daily Courier - Leeds", "", "Daily Courier - Leeds"),
        ("Science", "", "Science"),
        ("凯尔马日报", "kelmar.example", "凯尔马日报"),
        ("", "post.example", ""),
    ],
)
def test_an_outlet_has_the_name_that_a_reader_would_use(outlet, host, name):
    url = host and f"https://{host}/a"
    assert outlet_name(outlet, url) == name
    assert outlet_name(name, url) == name


def publishers(*outlets):
    return {publisher_of(name, host and f"https://{host}/a") for name, host in outlets}


@pytest.mark.parametrize(
    "outlets",
    [
        [("NYT > World", "nytimes.com"), ("The New York Times", "cn.nytimes.com")],
        [("BBC Sport", "bbc.co.uk"), ("BBC News", "bbc.com"), ("", "feeds.bbc.co.uk"), ("BBC", "")],
        [("Wall Street Journal", "wsj.com"), ("WSJ.com: Markets", "wsj.com")],
        [("DER SPIEGEL", "spiegel.de"), ("Politik", "spiegel.de")],
        [("RT International", "rt.com"), ("RT", "de.rt.com")],
    ],
)
def test_one_publisher_is_one_source_across_its_feeds(outlets):
    assert len(publishers(*outlets)) == 1


@pytest.mark.parametrize(
    "outlets",
    [
        [("Harbour News", "news.google.com"), ("Coast News", "news.google.com")],
        [("Harbour News", "news.example"), ("Coast News", "news.example")],
        [("", "post.co.uk"), ("", "mail.co.uk")],
        [("", "ada.blogspot.com"), ("", "ben.blogspot.com")],
        [("", "192.0.2.1"), ("", "192.1.2.1")],
    ],
)
def test_publishers_that_share_a_host_or_a_suffix_stay_apart(outlets):
    assert len(publishers(*outlets)) == 2
