import pytest

from polysum.report.grid_figure import draw
from polysum.report.index import read_index
from polysum.report.leaderboard import read_table
from polysum.report.page import write_report
from tests.report import browser
from tests.report.making import SCORING, small_run, with_a_grid

WIDTHS = [f"last@width={width}@depth=1" for width in (2, 10, 30)]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return small_run(tmp_path_factory.mktemp("grid"), vary=with_a_grid)


def means(run):
    board = read_table(run.results / "leaderboard.tsv")
    rows = board.query("language == 'all' and metric == 'rouge2_recall'")
    return rows.set_index("system")["mean"][WIDTHS].tolist()


def test_the_page_has_one_system_for_all_its_seeds(run):
    systems = read_index(run.batches[0]).systems
    assert len(systems) == 2 + 6 and set(WIDTHS) < set(systems)


def test_the_figure_has_the_means_in_the_order_of_the_numbers(run):
    scoring = SCORING.model_copy(update={"table": ["rouge2_recall"]})
    figure = draw("last", read_table(run.results / "leaderboard.tsv"), scoring)
    panels = {panel.get_xlabel(): panel for panel in figure.axes}
    assert panels.keys() == {"width", "depth"}
    assert [label.get_text() for label in panels["width"].get_xticklabels()] == ["2", "10", "30"]
    lines = {own.get_label(): own.lines[0] for own in panels["width"].containers}
    assert list(lines["depth=1"].get_ydata() / 100) == pytest.approx(means(run))


@pytest.mark.slow
@pytest.mark.xdist_group("chromium")
def test_the_page_plots_the_chosen_metric_against_each_axis(run, started):
    write_report(page := run.results / "report.html", run)
    driver, errors = started("chromium")
    errors.clear()
    browser.resize(driver, 1280, 1400)
    driver.get(page.as_uri())
    driver.implicitly_wait(30)
    driver.find_element("css selector", "#summaries[aria-busy=false]")
    driver.implicitly_wait(0)
    width, depth = sorted(
        driver.find_elements("css selector", "#grids figure"),
        key=lambda own: "by depth" in own.text,
    )
    assert "ROUGE-2 recall by width" in width.text and "width=30" in depth.text
    dots = width.find_elements("css selector", ".line-0 circle")
    shown = [f"{name}: {mean:.3f}" for name, mean in zip(WIDTHS, means(run), strict=True)]
    assert [dot.get_attribute("textContent") for dot in dots] == shown
    assert dots[0].rect["x"] < dots[2].rect["x"] and dots[0].rect["y"] > dots[2].rect["y"]
    assert "±0.014" in driver.find_element("id", "board").text
    assert not errors
