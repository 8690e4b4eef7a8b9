"""Looking at the page, and touching it with more than one finger."""

import io
import json
import time

from PIL import Image, ImageChops

from game.core import Game
from tools import driver

TWO = "?players=human,human&seed=7"
QUICK = TWO + "&speed=instant"
MOVING = {"reduced_motion": "no-preference"}
OFFLINE_COPY = {"service_workers": "allow"}
# The page is laid out and takes touches as usual. Without a GPU, its pixels are a fifth of the work.
UNPAINTED = {"painted": False}
SILENT = {"audio": False}  # or else the first tap has the sounds and a tune rendered
LARGE_FONT = {"flags": ["--blink-settings=minimumFontSize=24"]}  # for the `browser` fixture
SAVES = "Object.entries(localStorage).filter(([key]) => /:game:(?!.*:aside:)/.test(key)).map(e => e[1])"


def channel(number):
    return f'button[data-channel="{number}"]'


def storing(storage):
    """A script that fills the browser's storage, while that is empty, as a tablet's is filled."""
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {json.dumps(storage)})"


def saved(page):
    """The page's saved game, as CPython reads it."""
    return read_save(page.evaluate(SAVES))


def read_save(texts):
    (text,) = texts
    return Game.from_json(json.dumps(json.loads(text)["game"]))


def as_cpython_plays_it(played, start):
    """Make a browser's moves again. Every disc must end where it did there, bit for bit."""
    game = start
    for move in played.moves_played():
        game, _ = game.play(move)
    assert game == played
    return game


def play_moves(page, count):
    for choice in range(count):
        driver.play_move(page, choice)
    driver.idle(page)


def tab_to_and_press(page, selector):
    """Press Tab until the focus is there, see that it shows, and press Enter."""
    driver.idle(page)
    for _ in range(30):
        if page.evaluate("css => document.activeElement.matches(css)", selector):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "dashed"
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def middle(page, selector):
    return driver.middle(page.locator(selector).first)


def difference(one, other):
    """Between two screenshots: the most that any colour value differs, out of 255."""
    pictures = (Image.open(io.BytesIO(png)).convert("RGB") for png in (one, other))
    return max(high for _, high in ImageChops.difference(*pictures).getextrema())


def set_hidden(page, hidden):
    """A headless tab is never out of sight, so tell the page that it is."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


class Fingers:
    """Real touches, through the browser's own input pipeline."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self._down = {}
        self._time = time.time()

    def _send(self, kind, fingers, after=10):
        """Each event is stamped `after` ms later than the last, however long the machine takes."""
        self._time += after / 1000
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self.session.send("Input.dispatchTouchEvent", event)

    def down(self, finger, point, after=10):
        self._down[finger] = point
        self._send("touchStart", self._down, after)

    def move(self, finger, goal):
        (x, y), (goal_x, goal_y) = self._down[finger], goal
        for step in range(1, 6):
            self._down[finger] = x + (goal_x - x) * step / 5, y + (goal_y - y) * step / 5
            self._send("touchMove", self._down)

    def up(self, finger, after=10):
        self._send("touchEnd", {finger: self._down.pop(finger)}, after)

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", {})


def hatch(page, until):
    while driver.idle(page) and not page.locator(until).count():
        onward = page.locator(driver.action("next"))
        driver.tap(page, driver.action("next" if onward.count() else "hatch"))
