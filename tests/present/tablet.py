"""A make-believe tablet with a clock that never waits, to play the whole app on CPython."""

import re
from copy import deepcopy
from functools import cache
from inspect import ismethod

from game.present.app import App
from game.present.ui.device import Device
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button
from game.present.ui.texts import ASSETS
from tests.present.fakes import FakeBrowser, Storage

TWO = "players=human,human&seed=7"
PICTURE = r"\b(?:icon|chip|die|player|toy)-[\w-]+"
ART = {
    name
    for path in (ASSETS / "styles").rglob("*.css")
    for name in re.findall(PICTURE, path.read_text("utf-8"))
}


class Clock:
    def __init__(self):
        self.time, self.timers = 0, {}
        self.on_return = lambda: None

    def now(self):
        return self.time

    def after(self, name, ms, then):
        self.timers[name] = self.time + ms, then

    def after_frame(self, name, then):
        self.after(name, 17, then)

    def cancel(self, name):
        self.timers.pop(name, None)

    def tick(self):
        name = min(self.timers, key=lambda name: self.timers[name][0])
        due, then = self.timers.pop(name)
        self.time = max(self.time, due)
        then()
        self.on_return()


class History:
    """A tab's entries. As in a browser, `go` takes effect only after the event that called it."""

    def __init__(self, address):
        self.entries, self.at, self.steps = [(address, "")], 0, 0

    address = property(lambda self: self.entries[self.at][0])
    state = property(lambda self: self.entries[self.at][1])
    length = property(lambda self: len(self.entries))

    def push(self, *entry):
        self.at += 1
        self.entries[self.at :] = [entry]

    def replace(self, *entry):
        self.entries[self.at] = entry

    def go(self, steps):
        self.steps += steps

    def arrive(self):
        self.at, self.steps = self.at + self.steps, 0
        assert 0 <= self.at < self.length, "it has left the game"


class Drawing:
    """Calls the methods of an object, and then draws, as the browser does after each event."""

    def __init__(self, target, draw):
        vars(self).update(target=target, draw=draw)

    def __getattr__(self, name):
        member = getattr(self.target, name)
        if not ismethod(member):
            return member

        def call(*arguments, **keywords):
            result = member(*arguments, **keywords)
            self.draw()
            return result

        return call


class Tablet(FakeBrowser):
    """It is the display, the motion, the speaker, the voice and the host, and notes what each is told."""

    least_font = 0

    def __init__(self, query="", storage=None, size=(1024, 768), languages=("en",), history=None):
        super().__init__()
        self.storage = Storage() if storage is None else storage
        self.size, self.languages = size, languages
        self.clock, self.marks, self.carried = Clock(), {}, {}
        self.history = history or History(query if query.startswith(("?", "#")) or not query else f"?{query}")
        self.history.is_shared = self.embedded
        self.announced = []
        self.animated, self.sought, self.sent, self.held = [], [], [], []
        self.focused = None
        app = App(
            Device(self, self, self.clock, self, self, self.storage, self), self.history, Box(0, 0, *size)
        )
        self.app, self.gestures = Drawing(app, self._draw), Drawing(app.gestures, self._draw)
        self.session, self.clock.on_return = app.session, self._draw
        self.app.start()

    def reloaded(self):
        return Tablet("", self.storage, self.size, self.languages, deepcopy(self.history))

    def _draw(self):
        self.app.page.flush()
        while self.history.steps:
            self.history.arrive()
            self.app.target.travelled()
            self.app.page.flush()

    # The device

    def draw(self, root):
        nodes = [root]
        for node in nodes:  # quicker than `walk`
            nodes += node.children
        keys = [node.key for node in nodes if node.key]
        assert len(keys) == len(set(keys)), "two nodes share a key"
        for node in nodes:
            check_pictures(node.attributes["class"])
        self.root = root
        if self.focused not in keys:
            self.focused = None

    def focus(self, key, only_if_lost=False):
        assert self.root.find(key), f"{key} gets the focus, but is not on screen"
        if not (only_if_lost and self.focused):
            self.focused = key

    def measure(self, text):
        return 0.55 * len(text)

    def animate(self, key, *_):
        assert self.root.find(key), f"{key} is animated, but not on screen"
        self.animated.append(key)

    def hold(self, moves, _):
        self.held = [move.key for move in moves]
        assert all(map(self.root.find, self.held)), "something is held, but not on screen"

    def release(self, _):
        self.animated += self.held
        self.held = []

    def send(self, key, *_):
        self.animate(key)
        self.sent.append(key)

    def land(self):
        self.sent.clear()

    still = land

    def seek(self, ms):
        self.sought.append(ms)

    def carry(self, key, by, scale=1):
        self.carried[key] = by

    def mark(self, name, value):
        self.marks[name] = value

    def announce(self, text):
        self.announced.append(text)

    def _ignore(self, *_, **__):
        pass

    clear = speed_up = sink = set_language = _ignore

    # Looking

    @property
    def address(self):
        return self.history.address

    @property
    def depth(self):
        """How many times Back stays within the game."""
        return self.history.at

    @property
    def match(self):
        return self.app.saves.match

    @property
    def game(self):
        return self.match.game

    @property
    def screen(self):
        return self.app.router.screen

    @property
    def now(self):
        return self.clock.time

    @property
    def phase(self):
        return self.marks["data-phase"]

    @property
    def busy(self):
        return self.marks.get("aria-busy") == "true"

    def having(self, css_class):
        return [node for node in self.root.walk() if css_class in node.attributes["class"].split()]

    def dragon(self, seat):
        return next(node for node in self.root.find(f"dragon{seat}").walk() if node.svg)

    def text_of(self, css_class):
        return " ".join(node.text for node in self.having(css_class))

    def box_of(self, key):
        return box_of(self.root.find(key))

    # Doing

    def wait(self, until=None):
        while not until() if until else self.busy:
            self.clock.tick()
        assert self.busy or not self.sent, "something is left in mid-air"
        return self

    def let_pass(self, ms):
        self.clock.after("test", ms, lambda: None)
        return self.wait(lambda: "test" not in self.clock.timers)

    def press(self, key):
        """Tap at once, busy or not."""
        assert isinstance(self.root.find(key), Button), f"there is no button {key}"
        self.gestures.down(1, key, 0, 0, self.now)
        self.gestures.up(1, key, self.now)
        return self

    def after_a_frame(self):
        return self.let_pass(17)

    def back(self):
        """The browser's Back button."""
        assert self.depth, "Back leaves the game"
        self.history.go(-1)
        self._draw()
        return self.wait()

    def tap(self, *keys):
        for key in keys:
            self.wait().press(key)
        return self.wait()

    def next_key(self):
        free = self.wait().game.view().free_channels
        return "roll" if self.phase == "roll" else f"channel{free[self.game.moves % len(free)]}"

    def play_moves(self, count):
        for _ in range(count):
            self.tap(self.next_key())
        return self

    def play_until(self, phase):
        while self.phase != phase:
            self.clock.tick() if self.busy else self.press(self.next_key())
        return self

    def set_up(self, *colours):
        return self.tap(*(f"wake-{colour}" for colour in colours), "start", f"wake-{colours[0]}")


@cache
def check_pictures(classes):
    assert set(re.findall(PICTURE, classes)) <= ART, "a picture is in no style sheet"


def box_of(node):
    return Box(*(float(re.search(rf";{side}:(-?[\d.]+)px", node.style)[1]) for side in Box._fields))
