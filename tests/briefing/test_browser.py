"""The page in Chromium, as a reader uses it."""

import base64
from dataclasses import replace

import pytest
from pypdfium2 import PdfDocument
from selenium.webdriver import ActionChains, Keys

import polysum
from tests.briefing.piles import CONFIRMED, DAY_ONE, briefed, line, save
from tests.places import DEMO
from tests.report.browser import chromium, resize

pytestmark = pytest.mark.slow

PHONE, DESK = (320, 640), (1280, 800)


class Reader:
    def __init__(self, driver, folder):
        self.driver, self.folder, self.opened = driver, folder, 0

    def open(self, briefing, size=PHONE):
        self.opened += 1
        (path := self.folder / f"{self.opened}.html").write_text(briefing.render("html"), "utf-8")
        resize(self.driver, *size)
        self.driver.get(path.as_uri())

    def one(self, selector):
        return self.driver.find_element("css selector", selector)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def texts(self, selector):
        return [own.text for own in self.all(selector)]

    def sees(self, element):
        script = """const box = arguments[0].getBoundingClientRect();
            return arguments[0].checkVisibility() && box.top >= 0 && box.top < innerHeight"""
        return self.driver.execute_script(script, element)

    def printed(self):
        """The text of each sheet, without its spaces."""
        sheets = PdfDocument(base64.b64decode(self.driver.print_page()))
        return ["".join(sheet.get_textpage().get_text_bounded().split()) for sheet in sheets]


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    with chromium() as driver:
        yield Reader(driver, tmp_path_factory.mktemp("pages"))


@pytest.fixture(scope="module")
def demo():
    """The four stories with several articles are in full, whatever their ranks and topics."""
    found = polysum.brief(DEMO / "pile", "en", topics=4, encoder="none", entailment="none")
    stories = sorted(found.stories, key=lambda own: -len(own.articles))
    return replace(found, stories=tuple(replace(own, topic="") for own in stories))


def article(demo, word):
    [story] = (own for own in demo.stories if word in own.articles[-1].title)
    return f"#story-{story.id}"


@pytest.mark.parametrize("size", [PHONE, (800, 600), DESK])
def test_the_contents_lead_to_each_story_and_back(reader, demo, size):
    reader.open(demo, size)
    assert reader.one("html").get_property("scrollWidth") <= size[0]
    assert reader.texts("nav li") == reader.texts("article h2") and len(reader.all("article")) == 4
    reader.all("nav li a")[-1].click()
    assert reader.sees(reader.all("article h2")[-1]) and not reader.sees(reader.one("h1"))
    reader.one("article:target .id").click()
    assert reader.driver.current_url.endswith(reader.all("article")[-1].get_attribute("id"))
    if size != DESK:
        reader.one("article:target .top").click()
    assert reader.sees(reader.one("nav li"))


def test_it_is_one_file_without_scripts(reader, demo):
    reader.open(demo)
    assert reader.one("body").value_of_css_property("display") == "grid"
    assert not reader.all("script")
    assert not reader.driver.execute_script("return performance.getEntriesByType('resource')")


def test_the_first_key_skips_the_contents(reader, demo):
    reader.open(demo)
    ActionChains(reader.driver).send_keys(Keys.TAB).perform()
    assert reader.one(":focus").text == "Skip to the stories"
    ActionChains(reader.driver).send_keys(Keys.ENTER, Keys.TAB).perform()
    assert reader.all("main > article:first-child :focus")


def test_a_count_of_sources_opens_to_what_each_says(reader, tmp_path):
    reader.open(briefed(tmp_path, CONFIRMED))
    assert reader.one(".support summary").text == "2 sources"
    assert not reader.one(".support q").is_displayed()
    reader.one(".support summary").send_keys(Keys.ENTER)
    said = sorted(reader.texts(".support[open] li"))
    assert [own[:4] for own in said] == ["Mail", "Post"]
    assert all("struck the port of Kelmar" in own for own in said)


def test_figures_and_days_run_from_the_latest_and_say_what_they_omit(reader, tmp_path):
    text = "The earthquake in the port of Kelmar has killed {} people, officials said.\n"
    text += "Rescue teams searched the {} of Kelmar after the earthquake."
    places = "market", "school", "harbour", "station", "church", "stadium", "bridge", "mill"
    lines = [
        line(place, f"Kelmar earthquake toll at {day}0", text.format(day * 10, place))
        | {"date": f"2024-03-0{day}", "outlet": f"The {place} paper"}
        for day, place in enumerate(places, 1)
    ]
    reader.open(briefed(tmp_path, lines))
    assert reader.texts(".figures .value") == ["80", "70", "60", "50"]
    assert reader.texts(".figures .mark") == reader.texts(".figures .first .mark") == ["Latest"]
    assert [own[0] for own in reader.texts(".timeline time")] == list("876541")
    assert reader.texts(".omitted") == ["4 earlier figures are not shown", "2 days are not shown"]


def test_an_undated_correction_stands_above_the_toll_that_it_corrects(reader, tmp_path):
    texts = (
        "The earthquake in the port of Kelmar killed 40 people, officials said.",
        "The death toll of the earthquake in the port of Kelmar was revised down to 28 from 40.",
    )
    lines = [line(str(at), "Kelmar earthquake", own, "") for at, own in enumerate(texts)]
    reader.open(briefed(tmp_path, lines))
    assert reader.texts(".figures .value") == ["28", "40"] and reader.texts(".mark") == ["Latest"]


@pytest.mark.parametrize(
    ("word", "lead", "place"),
    [
        ("Storks", "first white storks", "courier.example"),
        ("Nurse", "Lower Senn", "clippings.jsonl"),
    ],
)
def test_a_single_article_opens_to_its_lead_and_its_link_or_file(reader, demo, word, lead, place):
    reader.open(demo)
    assert lead not in (story := reader.one(article(demo, word))).text
    reader.one(f"{article(demo, word)} .title").click()
    links = [own.get_attribute("href") for own in reader.all(f"{article(demo, word)} .line a")]
    assert lead in story.text and (place in story.text or place in links[0])


def test_a_citation_of_a_saved_file_leads_to_its_title_and_place(reader, tmp_path):
    (tmp_path / "saved").mkdir()
    save(tmp_path / "saved/brewers.jsonl", DAY_ONE[2:4])
    reader.open(polysum.brief(tmp_path / "saved", encoder="none"))
    reader.one(".line cite a").click()
    assert reader.sees(found := reader.one(":target"))
    assert "Halden" in found.text and "Saved as saved/brewers.jsonl, line" in found.text


def test_copied_text_has_its_addresses(reader, demo):
    reader.open(demo, DESK)
    script = "getSelection().selectAllChildren(arguments[0]); return getSelection().toString()"
    copied = reader.driver.execute_script(script, reader.one(article(demo, "toll rises")))
    assert "12 Mar 2025 <https://herald.example/landslide-search>" in copied
    assert {own.rect["width"] for own in reader.all("article .line .address")} == {0}


def test_print_keeps_headlines_whole_and_lists_the_articles(reader, demo):
    long = "{} opens a headline that is long enough to " + "run on and on " * 12 + "until its end"
    stories = [
        replace(own, id=f"{own.id}{copy}", topic="", headline=long.format(f"X{own.id}{copy}"))
        for copy in range(4)
        for own in demo.stories[:3]
    ]
    reader.open(replace(demo, stories=tuple(stories), topics=10), DESK)
    sheets = reader.printed()
    assert len(sheets) > 3 and "Skipto" not in sheets[0]
    for story in stories:
        assert any("".join(story.headline.split()) in sheet for sheet in sheets)
    assert "Mortgagestocostmore" in (text := "".join(sheets))
    assert "https://courier.example/mortgages" in text


def test_the_notes_are_words_for_a_reader(reader, tmp_path, monkeypatch):
    monkeypatch.setattr("polysum.models.hub.find_spec", lambda name: None)
    (tmp_path / "old.txt").write_bytes("Café".encode("cp1252"))
    reader.open(polysum.brief([DEMO / "pile", tmp_path / "old.txt"]))
    assert reader.texts("#input li") == [
        "Left out, in whole or in part: old.txt.",
        "Reports in different languages were not compared, so an event may appear more than once.",
    ]


@pytest.mark.parametrize("language", ["en", "ar", "he"])
def test_a_citation_runs_in_the_direction_of_its_story(reader, demo, language):
    reader.open(replace(demo, languages=(language,)), DESK)
    assert reader.one("html").get_attribute("dir") == ("ltr" if language == "en" else "rtl")
    for code, sign in ("en", 1), ("ar", -1):
        cite = f"article[lang={code}] .line > cite"
        outlet, date = (reader.one(f"{cite} > {own}").rect["x"] for own in ("bdi", ".when"))
        assert sign * (date - outlet) > 0


def test_an_edited_sentence_is_one_sentence_with_its_changed_words_marked(reader, run):
    run(DAY_ONE)
    edited = DAY_ONE[0] | {"text": DAY_ONE[0]["text"].replace("will stay", "may stay")}
    reader.open(run([edited], words=5))
    [change] = reader.texts(".edits li")
    assert (reader.texts("del"), reader.texts("ins")) == (["will"], ["may"])
    assert change.count("Hospitals asked") == 1
