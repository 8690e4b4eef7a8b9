"""Draws the set-up screen in every state that a tap can lead to, for the loader to show before Python.

It runs the screen's own code on *facts*, such as `awake-green`, that are still undecided. When the code asks
for one, it is run again for each of that fact's values. What comes out is a table of *pieces*, which name one
another by their index: nodes, changes of facts, and forks that go by a fact.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from game.present.screens.setup.choices import Choices
from game.present.screens.setup.drawing import Drawing
from game.present.screens.setup.screen import Setup
from game.present.session.seats import DRAGONS, PLAYERS
from game.present.session.wardrobe import OUTFITS, Look
from game.present.ui import gestures
from game.present.ui.device import Keyframes
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import LANGUAGES, Texts
from game.present.ui.toys import POKED, Toys
from tools import ROOT

Value = str | bool
HOLE = "\ue000{}\ue001"  # stands in a text for what was typed into the field of that name
# The values of each kind of fact. The first is the one that a newcomer has.
VALUES: dict[str, tuple[Value, ...]] = {
    "lang": tuple(LANGUAGES),
    "result": (False, True),
    "switched": ("", *DRAGONS),
    "awake": (False, True),
    "player": PLAYERS,
    "outfit": ("", *OUTFITS),
    "name": ("", HOLE),
    "poked": (False, True),
}


def title_table(source: Path) -> bytes:
    """The table, as the game in the folder `source` draws it."""
    command = [sys.executable, "-B", "-m", __name__]
    return subprocess.check_output(command, cwd=source, env=os.environ | {"PYTHONPATH": str(ROOT)})


class _Undecided(Exception):
    """The code has asked for this fact."""


class _NeedsPython(Exception):
    """A tap leads away from the title."""


class _Table:
    def __init__(self) -> None:
        self.pieces: dict[str, int] = {}  # by their JSON, so that each is kept once
        self.initial: dict[str, Value] = {}
        self.changed: dict[str, Value] = {}  # by the code that is running
        self._assumed: dict[str, Value] = {}

    def fact(self, name: str) -> Value:
        if name not in self._assumed and name not in self.changed:
            raise _Undecided(name)
        return (self._assumed | self.changed)[name]

    def add(self, piece: object) -> int:
        return self.pieces.setdefault(json.dumps(piece, separators=(",", ":")), len(self.pieces))

    def add_cases(self, run: Callable[[], int]) -> int:
        """`run` adds a piece. This adds it for every value of the facts that it depends on."""
        self.changed = {}
        try:
            return run()
        except _Undecided as undecided:
            (name,) = undecided.args
        values, cases = VALUES[name.partition("-")[0]], []
        self.initial[name] = values[0]
        for value in values:
            self._assumed[name] = value.format(name) if isinstance(value, str) else value
            cases.append((None if value == HOLE else value, self.add_cases(run)))
        del self._assumed[name]
        return (
            cases[0][1] if len({piece for _, piece in cases}) == 1 else self.add({"by": name, "cases": cases})
        )


class _Facts:
    """The facts of one kind. It passes for a mapping by colour, and for the set of toys that are poked."""

    def __init__(self, table: _Table, kind: str) -> None:
        self._table, self._kind = table, kind

    def __getitem__(self, which: str) -> Value:
        return self._table.fact(f"{self._kind}-{which}")

    def __setitem__(self, which: str, value: Value) -> None:
        self._table.changed[f"{self._kind}-{which}"] = value

    def __contains__(self, which: str) -> bool:
        return bool(self[which])

    def __ior__(self, toys: set[str]) -> "_Facts":
        for toy in toys:
            self[toy] = True
        return self


class _Surroundings:
    """Stands in for all that the drawing is handed, on a visit without a running game."""

    asking = wary = speaking = False
    stroked = ""
    running = ()

    def __init__(self, table: _Table) -> None:
        self._table, self._texts = table, cache(Texts)
        self.motion: dict[str, object] | None = None

    def __call__(self, key: str, **values: object) -> str:
        return self._texts(self._table.fact("lang"))(key, **values)

    @property
    def has_result(self) -> Value:
        return self._table.fact("result")

    def look(self, colour: str) -> Look:
        return Look(colour, str(self._table.fact(f"outfit-{colour}")))

    def react(self, key: str, frames: Keyframes, ms: float) -> None:
        self.motion = {"frames": frames, "ms": ms}

    def _ignore(self, *_: object) -> None:
        pass

    def _lead_away(self, *_: object) -> None:
        raise _NeedsPython

    sound = later = _ignore
    start = resume = go = open = _lead_away


def _undecided_choices(table: _Table) -> Choices:
    class Undecided(Choices):
        switched: Any = property(
            lambda _: table.fact("switched"), lambda _, colour: table.changed.update(switched=colour)
        )

    choices: Any = Undecided()
    choices.awake, choices.players, choices.names = (_Facts(table, k) for k in ("awake", "player", "name"))
    return choices  # type: ignore[no-any-return]


class _Drawn(Node):
    """A part that is in the table already."""

    def __init__(self, piece: int) -> None:
        super().__init__("")
        self.piece = piece


class _Recorder:
    def __init__(self) -> None:
        self._table = _Table()
        self._around: Any = _Surroundings(self._table)
        self._buttons: dict[str, Button] = {}
        self._add_svg = cache(self._add_groups)

    def record(self) -> dict[str, object]:
        table, around = self._table, self._around
        toys: Any = Toys(around, around, around, lambda: None)
        toys.poked = _Facts(table, "poked")
        drawing = Drawing(_undecided_choices(table), around, toys, around, around, around, self._part)
        scene = Node("scene", drawing.node(), tag="div", key=Setup.__name__)
        return {
            "root": self._add_node(Node("root", scene, tag="div")),
            "taps": {key: self._add_tap(button) for key, button in self._buttons.items()},
            "facts": table.initial,
            "times": {"doubleTap": gestures.DOUBLE_TAP, "resting": gestures.RESTING, "poked": POKED},
            "pieces": [json.loads(piece) for piece in table.pieces],
        }

    def _part(self, draw: Callable[[], Node | None]) -> Node:
        return _Drawn(self._table.add_cases(lambda: self._add_node(draw())))

    def _add_node(self, node: Node | None) -> int:
        if node is None or isinstance(node, _Drawn):
            return node.piece if node else self._table.add(None)
        if isinstance(node, Button):
            self._buttons[node.key] = node
        fields = {
            "tag": node.tag,
            "key": node.key,
            "attributes": {name: value for name, value in node.attributes.items() if value is not None},
            "style": node.style,
            "text": node.text,
            "svg": self._add_svg(node.svg),
            "children": [self._add_node(child) for child in node.children],
        }
        return self._table.add({name: value for name, value in fields.items() if value})

    def _add_groups(self, svg: str) -> list[int]:
        """A drawing in slices, which a dragon shares with itself in other outfits."""
        return [
            self._table.add(group) for group in re.split(r'(?=<g class="d-(?:outfit|muzzle))', svg) if group
        ]

    def _add_tap(self, button: Button) -> int:
        def tap() -> int:
            self._around.motion = None
            try:
                button.on_tap()
            except _NeedsPython:
                return self._table.add({"waits": True})
            change = {"facts": self._table.changed, "toggles": button.toggles, "motion": self._around.motion}
            return self._table.add(change)

        return self._table.add_cases(tap)


if __name__ == "__main__":
    json.dump(_Recorder().record(), sys.stdout, separators=(",", ":"))
