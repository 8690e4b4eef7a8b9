"""Starts Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.driver import FREE_CHANNEL, IDLE, action

PATIENCE_SECONDS = 90


class MissingEngineError(Exception):
    """The browser isn't installed. The message says how to get it."""


@contextmanager
def firefox(*, thrifty: bool = False) -> Iterator[WebDriver]:
    binary, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (binary and driver):
        raise MissingEngineError("Firefox needs firefox and geckodriver (conda-forge, Homebrew) on the PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")  # it has no business elsewhere
    if thrifty:
        options.set_preference("ui.prefersReducedMotion", 1)
        options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1024, 850)
        yield browser


@contextmanager
def webkit(*, thrifty: bool = False) -> Iterator[WebDriver]:
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver = shutil.which("WebKitWebDriver")
    if not (binary and driver and shutil.which("Xvfb")):
        raise MissingEngineError("WebKit needs Linux, and: sudo apt install webkit2gtk-driver xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(binary)
    options.add_argument("--automation")
    with _virtual_display() as display, tempfile.TemporaryDirectory() as config:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        if thrifty:
            for gtk in ("gtk-3.0", "gtk-4.0"):
                Path(config, gtk).mkdir()
                Path(config, gtk, "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
            environment |= {"XDG_CONFIG_HOME": config, "JSC_useOMGJIT": "false"}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            browser.set_window_size(1024, 810)
            yield browser


# A `thrifty` browser asks for reduced motion and does not optimise wasm, which suits a short test.
ENGINES: dict[str, Callable[..., AbstractContextManager[WebDriver]]] = {"Firefox": firefox, "WebKit": webkit}


def wait_until(browser: WebDriver, expression: str) -> Any:
    """The first true value of a JavaScript expression."""

    def look(_: WebDriver) -> Any:
        try:
            return browser.execute_script(f"return ({expression}) ?? null")
        except WebDriverException as error:
            if error.msg != "Could not parse script result":  # WebKit's driver loses an answer now and then
                raise
            return None

    return WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.05).until(look, expression)


def idle(browser: WebDriver) -> str:
    """Wait until a click would count, and return the phase."""
    return str(wait_until(browser, f"document.querySelector('{IDLE}')?.dataset.phase"))


def play_move(browser: WebDriver, choice: int = 0) -> None:
    """Make one move with the mouse, and wait until it is counted."""
    target = action("roll") if idle(browser) == "roll" else FREE_CHANNEL
    moves = "document.getElementById('game').dataset.moves"
    before = wait_until(browser, moves)
    buttons = browser.find_elements(By.CSS_SELECTOR, target)
    assert buttons, f"no {target} in the phase {idle(browser)} at {browser.execute_script('return origin')}"
    buttons[choice % len(buttons)].click()
    wait_until(browser, f"{moves} !== '{before}'")


@contextmanager
def _virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"  # it prints the free display that it took
        finally:
            server.terminate()
