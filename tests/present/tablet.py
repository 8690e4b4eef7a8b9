"""A make-believe tablet with a clock that never waits, to play the whole app on CPython."""

import re

from game.present.app import App
from game.present.device import Device, StorageError
from game.present.geometry import Box
from game.present.hands import Hands
from game.present.nodes import Button
from game.present.saves import Overtaken
from game.present.sounds import SOUNDS
from game.present.texts import ASSETS

PICTURE = r"\b(?:icon|chip|die|player)-[\w-]+"
ART = set(re.findall(PICTURE, (ASSETS / "styles/art.css").read_text("utf-8")))


class Storage(dict):
    room = 5_000_000

    def put(self, key, text):
        if sum(len(k + v) for k, v in {**self, key: text}.items()) > self.room:
            raise StorageError("full")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


class Tablet:
    slot = ""
    can_fill_screen = True
    update_waiting = False

    def __init__(self, query="", storage=None, size=(1024, 768), languages=("en",)):
        self.query = dict(pair.split("=") for pair in query.split("&") if pair)
        self.storage = Storage() if storage is None else storage
        self.languages = languages
        self.marks, self.timers = {}, {}
        self.announced, self.spoken, self.sounds, self.told, self.animated = [], [], [], [], []
        self.now = self.updates = 0
        self.app = App(Device(self, self, self, self, self.storage, self), Box(0, 0, *size))
        self.hands = Hands(self.app)
        self.app.start()

    def draw(self, root):
        keys = [node.key for node in root.walk() if node.key]
        assert len(keys) == len(set(keys)), "two nodes share a key"
        classes = " ".join(node.attributes["class"] for node in root.walk())
        assert set(re.findall(PICTURE, classes)) <= ART, "a picture is not in art.css"
        self.root = root

    def animate(self, key, *_):
        assert self.root.find(key), f"{key} is animated, but not on screen"
        self.animated.append(key)

    def mark(self, name, value):
        self.marks[name] = value

    def announce(self, text):
        self.announced.append(text)

    def after(self, name, ms, then):
        self.timers[name] = self.now + ms, then

    def cancel(self, name):
        self.timers.pop(name, None)

    def play(self, tones, *_):
        self.sounds.append(next(name for name in SOUNDS if SOUNDS[name] is tones))

    def say(self, text, _):
        assert any(text == node.text for node in self.root.walk()), f"no caption for {text!r}"
        self.spoken.append(text)

    def tell(self, event, detail):
        self.told.append((event, detail))

    def keep_awake(self, awake):
        self.awake = awake

    def apply_update(self):
        self.updates += 1

    def _ignore(self, *_, **__):
        pass

    clear = still = sink = carry = focus = set_language = hush = toggle_full_screen = _ignore

    @property
    def game(self):
        return self.app.match.game

    @property
    def phase(self):
        return self.marks["data-phase"]

    @property
    def busy(self):
        return self.marks["aria-busy"] == "true"

    def having(self, css_class):
        return [node for node in self.root.walk() if css_class in node.attributes["class"].split()]

    def text_of(self, css_class):
        return " ".join(node.text for node in self.having(css_class))

    def tick(self):
        name = min(self.timers, key=lambda name: self.timers[name][0])
        self.now, then = self.timers.pop(name)
        then()

    def wait(self, until=None):
        while not until() if until else self.busy:
            self.tick()
        return self

    def press(self, key):
        """Tap at once, busy or not."""
        assert isinstance(self.root.find(key), Button), f"there is no button {key}"
        self.hands.down(1, key, 0, 0, self.now)
        try:
            self.hands.up(1, key, self.now)
        except Overtaken as stale:
            self.app.catch_up(stale.newer)
        return self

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
            self.tick() if self.busy else self.press(self.next_key())
        return self

    def set_up(self, *colours):
        self.tap(*(f"wake-{colour}" for colour in colours), "start", f"wake-{colours[0]}")
        return self
