"""The system's Chromium and Firefox, headless and kept off the network."""

import os
import shutil

from selenium import webdriver

_CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--lang=en-US",
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
]


def _found(*names):
    return next(filter(None, map(shutil.which, names)), None)


def has_firefox():
    return bool(_found("firefox", "firefox-esr") and _found("geckodriver"))


def chromium():
    program, driver = _found("chromium", "chromium-browser"), _found("chromedriver")
    assert program and driver, "These tests need chromium and chromedriver on PATH."
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = program, True
    for flag in _CHROMIUM_FLAGS:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = _found("firefox", "firefox-esr"), True
    options.add_argument("--headless")
    options.set_preference("general.smoothScroll", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(_found("geckodriver")))


def resize(driver, width, height):
    """A window cannot be as narrow as a phone."""
    size = {"width": width, "height": height}
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)


def emulate(driver, media="screen", scheme="light"):
    """In Chromium."""
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media, "features": features})
