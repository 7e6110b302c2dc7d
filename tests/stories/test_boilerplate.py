"""All texts here are model-written."""

from dataclasses import replace

import pytest

from polysum.ingest.parsing import parse_article
from polysum.readers.common.interface import RawArticle
from polysum.stories.boilerplate import without_boilerplate
from tests.briefing.piles import briefed, line

NEWS = {
    "en": {
        "Glacier tunnel shuts": "The tunnel under the Aldin glacier was shut after a rockfall.",
        "Violin sells for a record": "A violin of 1721 fetched nine million crowns at auction.",
        "Nurses win a rise": "Nurses accepted a pay offer and called off their strike.",
    },
    "de": {
        "Gletschertunnel gesperrt": "Der Tunnel am Aldin wurde nach einem Felssturz gesperrt.",
        "Geige erzielt Rekord": "Eine Geige von 1721 brachte neun Millionen Kronen ein.",
        "Pfleger beenden Streik": "Pfleger nahmen das Angebot an und arbeiten wieder.",
    },
    "zh": {
        "冰川隧道关闭": "阿尔丁冰川下的隧道因落石而关闭。",
        "小提琴拍出高价": "一把古老的小提琴以九百万克朗成交。",
        "护士结束罢工": "护士接受了加薪方案并结束罢工。",
    },
}
FOOTER = "The Post has served the valley from its office on Mill Street since 1902."


def articles(news, form="{text}", language="en", outlet="Post"):
    texts = (form.format(text=text, number=9 + at) for at, text in enumerate(news.values()))
    raws = (RawArticle(text, title, name=title) for title, text in zip(news, texts, strict=True))
    return [replace(parse_article(raw, language), outlet=outlet) for raw in raws]


@pytest.mark.parametrize(
    ("language", "form"),
    [
        ("en", f"{{text}}\n\n{FOOTER}"),
        ("en", f"{FOOTER} {{text}}"),
        ("en", "{text} You have {number} free stories left."),
        ("en", "Members only {number} min {text}"),
        ("en", "HillCast{text}"),
        ("de", "Nur für Mitglieder Lesezeit {number} Minuten {text}"),
        ("zh", "{text}本报创办于一九零二年，社址在磨坊街。"),
        ("zh", "【山谷邮报独家内容，仅供会员阅读，未经许可不得转载】{text}"),
    ],
)
def test_what_unrelated_articles_repeat_is_cut(language, form):
    cut = without_boilerplate(articles(NEWS[language], form, language))
    assert [own.body for own in cut] == list(NEWS[language].values())


def test_an_opening_that_three_articles_share_does_not_make_them_related():
    form = f"Open a free account World World Members only {{text}} {FOOTER}"
    cut = without_boilerplate(articles(NEWS["en"], form))
    assert [own.body for own in cut] == list(NEWS["en"].values())


def test_a_footer_that_runs_into_a_teaser_is_cut():
    news = {title: text.rstrip(".") for title, text in NEWS["en"].items()}
    cut = without_boilerplate(articles(news, f"{{text}} {FOOTER}"))
    assert [own.body for own in cut] == list(news.values())


def test_a_cut_article_keeps_its_digest_and_its_positions():
    whole = articles(NEWS["en"], f"{FOOTER} {{text}}")
    cut = without_boilerplate(whole)
    assert [own.sentences for own in cut] == [own.sentences[1:] for own in whole]
    assert [own.digest for own in cut] == [own.digest for own in whole]
    assert [own.as_read for own in cut] == whole


def test_a_sentence_that_one_story_repeats_stays():
    news = {
        "Ferry runs aground": "Tugs are on their way to Skerne.",
        "Captain of ferry held": "Police questioned the captain at Skerne.",
        "Owners face a fine": "The owners of the ferry at Skerne may be fined.",
    }
    whole = articles(news, "{text} The ferry hit a reef on Monday with 80 people aboard.")
    assert without_boilerplate(whole) == whole


@pytest.mark.parametrize(
    ("language", "form", "news"),
    [
        ("en", "The prime minister said: {text}", NEWS["en"]),
        (
            "de",
            "Nach Angaben der {text}",
            {
                "Feuer": "Polizei brennt es.",
                "Zinsen": "Bank steigen sie.",
                "Sturm": "Bahn ruht alles.",
            },
        ),
        (
            "en",
            "{text} told The Northern Press Agency on Monday.",
            {
                "Fire": "It is out, police",
                "Rates": "They rose, banks",
                "Storm": "It passed, pilots",
            },
        ),
    ],
)
def test_a_habit_of_wording_stays(language, form, news):
    whole = articles(news, form, language)
    assert without_boilerplate(whole) == whole


def test_what_different_outlets_share_stays():
    whole = articles(NEWS["en"], "{text} Nobody was hurt in the town.")
    whole = [replace(own, outlet=name) for own, name in zip(whole, "ABC", strict=True)]
    assert without_boilerplate(whole) == whole


def test_an_entry_with_no_text_of_its_own_keeps_its_headline():
    assert [own.body for own in without_boilerplate(articles(NEWS["en"], FOOTER))] == [*NEWS["en"]]


def test_the_state_shows_boilerplate_and_its_articles_stay_read(tmp_path):
    lines = [
        line(f"a{at}", title, f"{FOOTER} {text}", outlet="Post", url=f"https://post.example/{at}")
        for at, (title, text) in enumerate(NEWS["en"].items())
    ]
    options = {"state": tmp_path / "state", "stories": 5}
    briefed(tmp_path, lines[:1], **options)
    briefed(tmp_path, lines[1:2], **options)
    (story,) = briefed(tmp_path, lines[2:], query="nurses", **options).stories
    assert [(own.text, own.position) for own in story.sentences] == [([*NEWS["en"].values()][2], 1)]
    assert not story.update
    again = briefed(tmp_path, lines, **options)
    assert (again.stories, again.read) == ((), 3)
