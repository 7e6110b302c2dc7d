import pytest
from playwright.sync_api import expect

from polysum.report.page import write_report
from tests.report.browser import chromium
from tests.report.making import MARKUP, ODD_SYSTEM, TEXTS, small_run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report. Any console message, script error or request then fails the test."""
    path, trouble, requests = tmp_path / "report.html", [], []

    def opened(address="", scored=True, **options):
        write_report(path, small_run(tmp_path, scored, listing_warnings=[MARKUP * 3]))
        page = browser.new_page(locale="en-US", **options)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
        page.goto(path.as_uri() + address)
        page.wait_for_selector(".card")
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert not trouble
    assert set(requests) == {path.as_uri()}


def choose(page, group, label):
    page.get_by_role("group", name=group, exact=True).get_by_label(label, exact=True).check()


def test_switch_event_and_language_and_follow_a_sentence(visit):
    page = visit("#event=vote")
    page.get_by_label("Event", exact=True).select_option("flood")
    expect(page.locator("#headline")).to_have_text("Town floods")
    choose(page, "Language", "Arabic")
    title, (_, sentence) = TEXTS["flood", "ar"]
    expect(page.locator("#headline")).to_have_text(title)
    expect(page.locator(".prose").first).to_have_css("direction", "rtl")
    page.get_by_role("button", name=sentence).click()
    expect(page.locator("#article h3")).to_have_text(title)
    expect(page.locator("#article mark")).to_have_text([sentence])
    expect(page.locator("#translations p")).to_have_text("Schools closed. Buses stopped.")
    choose(page, "Read in", "English")
    expect(page.locator("#article mark")).to_have_text(["Schools closed.", "Buses stopped."])
    page.reload()
    expect(page.locator("#headline")).to_have_text(title)


def test_a_sentence_without_a_translation_says_so(visit):
    page = visit()
    page.get_by_role("button", name="More rain is due.").click()
    expect(page.locator("#translations p")).to_have_text("No sentence is linked.")


def test_markup_shows_as_text(visit):
    page = visit("#event=vote")
    choose(page, "Systems", ODD_SYSTEM)
    expect(page.locator("#headline")).to_have_text(MARKUP)
    expect(page.locator(".card", has_text=ODD_SYSTEM).locator(".prose")).to_have_text(MARKUP)
    page.get_by_role("button", name="A banner").click()
    expect(page.locator("#article h3")).to_have_text(MARKUP)
    assert page.title() == "trial · polysum report"
    assert page.locator("img, b").count() == 0


def test_the_leaderboard_plots_the_chosen_scores(visit):
    page = visit()
    choose(page, "Scores in", "English")
    expect(page.locator("#board tbody th")).to_have_text(["last", "lead", ODD_SYSTEM])
    first = page.locator("#board tbody tr").first
    expect(first.locator("td")).to_contain_text(["0.530 0.500 to 0.560", "+0.250", "0.250", "3"])
    tick, line = page.locator("#board text", has_text="0.6"), first.locator(".interval")
    zero = page.locator("#board text", has_text="0.0")
    shares = [zero.get_attribute("x"), line.get_attribute("x1"), tick.get_attribute("x")]
    assert [float(share[:-1]) for share in shares] == pytest.approx([0, 100 * 0.5 / 0.6, 100])
    expect(page.locator("#signature")).to_contain_text("tokens:unicode|graphs:standard")
    page.get_by_label("Metric").select_option("memog")
    expect(first).to_contain_text("0.265")
    expect(page.locator(".card").first).to_contain_text("4 words · MeMoG 0.250")


def test_one_system_across_languages_lights_up_translations(visit):
    page = visit()
    choose(page, "Compare", "Languages")
    choose(page, "Systems", "lead")
    expect(page.locator(".card:not(.reference) h4")).to_have_text(["Arabic", "English"])
    expect(page.locator(".reference")).to_have_count(2)
    page.get_by_role("button", name="The river rose").hover()
    expect(page.locator(".lit")).to_have_text([TEXTS["flood", code][1][0] for code in ("ar", "en")])


def test_an_event_that_lacks_the_language_is_shown_in_its_own(visit):
    page = visit("#event=zoo&language=ar")
    expect(page.locator("#about")).to_contain_text("It has none in Arabic.")
    expect(page.locator(".sentence")).to_have_text(["It sells tea.", "A café opened."])


def test_search_ignores_case_and_accents_and_reads_every_language(visit):
    page = visit()
    search = page.get_by_label("Search events")
    search.fill("CAFE zoo")
    expect(page.locator("#headline")).to_have_text("Café opens at the zoo")
    expect(page.locator("#matches")).to_have_text("1 of 3 events")
    search.fill("فيضان")
    expect(page.locator("#headline")).to_have_text("Town floods")
    search.fill("nothing")
    page.get_by_label("Next event").click()
    expect(page.locator("#matches")).to_have_text("0 of 3 events")


def test_the_keyboard_reaches_a_source_and_comes_back(visit):
    page = visit()
    page.get_by_label("Next event").press("Enter")
    expect(page.locator("#headline")).to_have_text(MARKUP)
    page.locator("#systems input").last.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#article mark")).to_contain_text("A banner")
    page.keyboard.press("Escape")
    expect(page.locator("#source")).to_be_hidden()
    expect(page.locator(".sentence").first).to_be_focused()
    page.get_by_label("Reference 2").press("Space")
    expect(page.locator(".reference")).to_contain_text("Reference y of vote.")
    expect(page.get_by_label("Reference 2")).to_be_focused()


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_dark_phone_needs_no_sideways_scrolling(visit, language):
    phone = {"viewport": {"width": 340, "height": 700}, "color_scheme": "dark"}
    page = visit(f"#event=vote&language={language}", **phone)
    page.locator("#config summary").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 24, 27)")
    page.locator(".sentence").first.click()
    expect(page.locator("#article mark")).to_be_in_viewport()


def test_without_references_there_are_summaries_alone(visit):
    page = visit(scored=False)
    expect(page.locator(".card")).to_have_count(3)
    expect(page.locator("#leaderboard, .reference")).to_have_count(0)
