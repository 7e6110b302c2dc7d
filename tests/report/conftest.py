"""A visitor in each setting. `EVERY_SETTING=1` tries all sixteen, and not four."""

import os
from contextlib import ExitStack
from functools import cache
from itertools import product

import pytest

from polysum.report.page import write_report
from tests.report import browser
from tests.report.making import MARKUP, small_run
from tests.report.visitor import Visitor

SCREENS = {"desktop": (1280, 800), "tablet": (768, 1024), "phone": (360, 740)}
# Each browser meets each screen, each direction and each way of working.
SETTINGS = [
    ("chromium", "desktop", "en", "mouse"),
    ("chromium", "phone", "ar", "keyboard"),
    ("firefox", "desktop", "ar", "keyboard"),
    ("firefox", "phone", "en", "mouse"),
]
if os.environ.get("EVERY_SETTING"):
    SETTINGS = list(product(*(sorted({*column}) for column in zip(*SETTINGS, strict=True))))


@pytest.fixture(scope="package")
def started():
    """A browser, and the list that its scripts' errors go to."""
    with ExitStack() as running:

        @cache
        def start(name):
            driver, errors = running.enter_context(getattr(browser, name)()), []
            driver.script.add_javascript_error_handler(lambda error: errors.append(error.text))
            return driver, errors

        yield start


@pytest.fixture(scope="package")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    alone = tmp_path_factory.mktemp("alone") / "report.html"
    write_report(alone, small_run(folder, listing_warnings=[MARKUP * 3]))
    return alone


def _visit(started, page, name, screen, language, way):
    if name == "firefox" and not browser.has_firefox():
        pytest.skip("Firefox or geckodriver is not on PATH")
    driver, errors = started(name)
    errors.clear()
    browser.resize(driver, *SCREENS[screen])
    yield Visitor(driver, language, way == "keyboard", page.as_uri())
    assert not errors


def _grouped(setting):
    """So that one worker starts each browser."""
    return pytest.param(setting, marks=pytest.mark.xdist_group(setting[0]), id="-".join(setting))


@pytest.fixture(params=[_grouped(setting) for setting in SETTINGS])
def visitor(request, started, page):
    yield from _visit(started, page, *request.param)


@pytest.fixture(params=[_grouped(SETTINGS[0])])
def chromium_visitor(request, started, page):
    yield from _visit(started, page, *request.param)
    browser.emulate(started("chromium")[0])
