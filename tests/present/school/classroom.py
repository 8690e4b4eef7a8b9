"""The school on CPython: a make-believe page, editor and worker around the real `School` and `Pupil`."""

import textwrap

from game.present.school import messages
from game.present.school.pupil import Pupil
from game.present.school.school import Equipment, School
from game.present.ui.device import Device
from game.present.ui.geometry import Box
from tests.present.fakes import FakeBrowser, Storage
from tests.present.tablet import Clock, Tablet

IMPORTS = "from game.bots import Bot\nfrom game.core import *\n\n"
CHOOSE = IMPORTS + "class Mine(Bot):\n    def choose(self, view):\n"  # its body begins in line 6
ANY_MOVE = "return self.chance(view).pick(view.legal_moves())"


def bot(*body):
    return CHOOSE + textwrap.indent("\n".join(body), " " * 8) + "\n"


def words(node):
    return "".join(each.text for each in node.walk())


class Worker:
    """It answers after a millisecond, unless it `hangs`."""

    hangs = False
    can_start = True

    def __init__(self, clock):
        self.clock, self.starts, self.requests = clock, 0, []

    def start(self, on_message):
        self.starts += 1
        self.pupil = Pupil(on_message, alarm=lambda seconds: None)
        first = messages.Ready() if self.can_start else messages.Mistake("no_python", {})
        self.clock.after("in the worker", 500, lambda: on_message(messages.write(first)))

    def send(self, text):
        self.requests.append(messages.read(text))
        if not self.hangs:
            self.clock.after("in the worker", 1, lambda: self.pupil.answer(text))


class Desk:
    """Also the editor and the files."""

    def draw(self, root, state, title):
        keys = [node.key for node in root.walk() if node.key]
        assert len(keys) == len(set(keys)), "two nodes share a key"
        self.root, self.state = root, state

    def reveal(self, *regions):
        self.revealed = regions

    def go_home(self):
        pass

    def make_editor(self, set_up, on_edit):
        self.members, self.on_edit = set_up["members"], on_edit
        return self

    def show(self, code):
        self.code = code

    def mark(self, line, name, reveals):
        self.marked = (line, name) if line else None

    def save(self, name, text):
        self.saved = name, text

    def expect(self, limit, then):
        self.pick = lambda content: then(content[:limit])

    open = expect


class Classroom(Tablet):
    """The tablet is the board's display."""

    def __init__(self, storage=None, query="?speed=instant"):
        FakeBrowser.__init__(self)
        self.storage, self.languages = Storage() if storage is None else storage, ("en",)
        self.clock, self.marks, self.carried, self.focused = Clock(), {}, {}, None
        self.announced, self.animated, self.sought, self.sent, self.held = [], [], [], [], []
        self.desk, self.worker = Desk(), Worker(self.clock)
        device = Device(self, self, self.clock, self, self, self.storage, self)
        equipment = Equipment(self.desk, self.desk.make_editor, self.worker, self.desk)
        self.school = School(device, equipment, query, Box(0, 0, 520, 440))
        self.clock.on_return = self.school.flush
        self.school.flush()

    journal = property(lambda self: self.school.trials.bout.journal)

    def press(self, *keys):
        for key in keys:
            assert self.desk.root.find(key), f"there is no button {key}"
            self.school.press(key)
            self.school.flush()
        return self

    def write(self, code):
        self.desk.code = code
        self.desk.on_edit(code)
        self.school.flush()
        return self

    def pick_file(self, content):
        self.desk.pick(content)
        self.school.flush()
        return self

    def until(self, condition=lambda: False):
        """Let time pass until the condition holds, or else until nothing more happens."""
        while self.clock.timers and not condition():
            self.clock.tick()
        return self

    def text_of(self, region):
        return words(self.desk.root.find(region))

    def having(self, attribute):
        return [node.attributes for node in self.desk.root.walk() if attribute in node.attributes]
