"""A sentence in its article, with its translations and the articles that support it."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from tests.report.making import ECHO, MARKUP, ODD_SYSTEM, RAIN, ROSE, SHUT
from tests.report.visitor import eventually

pytestmark = pytest.mark.slow
NAMES = {"en": "English", "ar": "Arabic"}


def test_the_page_behind_stays_still_and_closing_returns_to_the_sentence(visitor):
    visitor.open("event=flood")
    sentence = visitor.reach(visitor.find(".sentence", RAIN[visitor.language]))
    place = visitor.scroll
    visitor.open_source(RAIN[visitor.language])
    assert visitor.is_in_view(visitor.find("#article mark"))
    visitor.type(Keys.END, Keys.PAGE_UP)
    corner = ScrollOrigin.from_viewport(5, 5)
    ActionChains(visitor.driver).scroll_from_origin(corner, 0, -300).pause(0.3).perform()
    assert place > 0 and abs(visitor.scroll - place) < 1
    visitor.close_source()
    assert abs(visitor.scroll - place) < 1
    assert visitor.driver.switch_to.active_element == sentence


def test_an_article_opens_whole_from_the_list_and_closing_returns_to_it(visitor):
    visitor.open("event=flood")
    title = visitor.texts("#articles [role=button]")[-1]
    visitor.press("#articles li:last-child [role=button]")
    assert visitor.is_in_view(visitor.find("#article p"))
    assert visitor.find("#article").rect["width"] > 300
    visitor.go(visitor.driver.current_url)
    visitor.close_source()
    assert visitor.driver.switch_to.active_element.text == title


def test_back_closes_a_source(visitor):
    visitor.open()
    visitor.open_source(ROSE[visitor.language])
    visitor.choose("read", NAMES[visitor.other_language])
    visitor.driver.back()
    eventually(lambda: visitor.all("#source[open]"), [])
    assert visitor.driver.current_url.startswith(visitor.page)


def test_each_pane_opens_at_the_linked_sentence(visitor):
    visitor.open()
    visitor.open_source(RAIN[visitor.language])
    visitor.run("translations.style.maxHeight = '5rem'; translations.scrollTop = 99")
    assert visitor.run("return translations.scrollTop") > 0
    visitor.close_source()
    visitor.open_source(ROSE[visitor.language])
    assert visitor.run("return translations.scrollTop") == 0
    visitor.sees("#translations blockquote", ROSE[visitor.other_language])
    visitor.sees("#source .alert, #translations .caption")
    visitor.choose("read", NAMES[visitor.other_language])
    visitor.sees("#article mark", ROSE[visitor.other_language])
    assert visitor.is_in_view(visitor.find("#article mark"))
    own = visitor.language
    visitor.sees("#translations section", f"{NAMES[own]}, as chosen{ROSE[own]}")


def test_a_link_of_several_sentences_or_a_doubtful_one_says_so(visitor):
    own, other = visitor.language, visitor.other_language
    joins = {
        "en": "This link joins 2 English sentences to 1 in Arabic.",
        "ar": "This link joins 1 Arabic sentence to 2 in English.",
    }
    visitor.open()
    visitor.open_source(SHUT[own][0])
    visitor.sees("#translations .caption", joins[own])
    visitor.choose("read", NAMES[other])
    visitor.sees("#article mark", *SHUT[other])
    visitor.sees("#origin .caption", joins[own])
    visitor.close_source()
    visitor.open_source(RAIN[own])
    visitor.sees("#translations .caption", "The aligner is unsure of this link.")
    visitor.choose("read", NAMES[other])
    visitor.sees("#origin .caption", "The aligner is unsure of this link.")
    visitor.open("event=vote&article=main&sentence=1")
    visitor.sees("#translations :is(.caption, blockquote)", "No sentence is linked.")


def test_a_source_has_its_outlet_time_link_and_support(visitor):
    visitor.open()
    visitor.open_source(ROSE[visitor.language])
    visitor.sees("#origin", "Article 2 · main · Valley Post, 2 Mar 2024, 21:40 UTC+01:00")
    assert visitor.find("#origin a").get_attribute("href") == "https://post.example/a"
    visitor.reads("#support", "Also in 1 other articleArticle 3 · Valley Post, 3 Mar 2024")
    visitor.sees("#support blockquote", ECHO[visitor.language])
    direction = visitor.find("#article p").value_of_css_property("direction")
    assert direction == {"en": "ltr", "ar": "rtl"}[visitor.language]
    visitor.close_source()
    visitor.open_source(RAIN[visitor.language])
    visitor.sees("#support", "No other article was found to say this.")


def test_markup_in_a_title_an_outlet_or_a_link_stays_text(visitor):
    visitor.open("event=vote&article=main&sentence=1&in=en")
    visitor.sees("#article h3, #origin a", MARKUP, MARKUP)
    assert visitor.find("#origin a").get_attribute("href").startswith("https://post.example/%3C/")
    visitor.close_source()
    visitor.choose("systems", ODD_SYSTEM)
    visitor.reads(".card .prose", MARKUP)
    assert not visitor.all("img, b") and visitor.driver.title == "trial · polysum report"
    visitor.select("event", "zoo")
    visitor.press("#articles [role=button]")
    visitor.reads("#origin", "Zoo News")
    assert not visitor.all("#origin a, #articles a")
