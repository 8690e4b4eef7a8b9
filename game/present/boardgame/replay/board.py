"""The shore with its lid off: shows a scene, still or in motion."""

from functools import lru_cache

from game.core import Shoved
from game.present.board.animation import slot_key
from game.present.board.route import route_of
from game.present.board.scenery import lid_node
from game.present.boardgame.replay.captions import aftertaste
from game.present.boardgame.replay.story import Scene
from game.present.boardgame.shore.animation import ShoreAnimation
from game.present.boardgame.shore.shore import Shore
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.device import Keyframes
from game.present.ui.nodes import Node, layer
from game.present.ui.timeline import Script

LIFTING = 1300  # ms
_LID = "lid"
_LIFT: Keyframes = [
    {"offset": offset, "transform": f"translateY({up}%) rotate({turn}deg) scale({size})", "opacity": opacity}
    for offset, up, turn, size, opacity in (
        (0, 0, 0, 1, 1),
        (0.12, -1, 1.5, 1.02, 1),
        (0.24, -2, -1.5, 1.04, 1),
        (0.5, -16, -4, 1.1, 1),
        (1, -120, -14, 1.2, 0),
    )
]


class ReplayBoard:
    def __init__(self, ui: Ui, shore: Shore, *, has_lid: bool) -> None:
        self.ui = ui
        self._shore = shore
        self._shore_animation = ShoreAnimation(shore, ui.animator, ui.page.invalidate)
        self._route_of = lru_cache(maxsize=None)(route_of)  # a finger scrubs to and fro
        self.has_lid = has_lid

    def nodes(self) -> list[Node | None]:
        shore, layout = self._shore, self._shore.layout
        hand = (
            Node("held", Node(f"chip chip-{chip}"), key=slot_key(slot), at=layout.slots[slot])
            for slot, chip in enumerate(shore.board.tray.slots)
            if chip
        )
        return [
            *shore.nodes(),
            Node("crater", shore.die_face(), key="crater", at=layout.die),
            Node("", shore.bag(), key="bag-spot", at=layout.bag),
            layer("hand", *hand),
            Node("lid", lid_node(layout.board), key=_LID, at=layout.screen._replace(left=0, top=0))
            if self.has_lid
            else None,
        ]

    def show(self, scene: Scene) -> None:
        """As a still picture, in which the route glows and whoever has eaten shows it."""
        board = self._shore.board
        self._set(scene)
        for event in scene.events:
            if isinstance(event, Shoved):
                board.glow.show(self._route_of(board.layout.plan, event))
        for seat, chip in scene.bites:
            board.dragons.hold(seat, aftertaste(chip))

    def play(self, before: Scene, scene: Scene) -> Script:
        self._set(before)
        board, view = self._shore.board, scene.end.view
        self._shore.show_state(board.state._replace(acting=view.to_move), view.active)
        self.ui.page.invalidate()
        yield from board.animation(scene.events, keeps_route=True)
        for event in scene.events:
            yield from self._shore_animation.of(event)

    def settle(self, scene: Scene) -> None:
        """After `play`, which has lit the route and left the dragons chewing."""
        if self.ui.animator.pace:
            self._shore.show(scene.end.view, scene.tray, scene.end.discs)
        else:
            self.show(scene)

    def lift_lid(self) -> Script:
        if self.has_lid:
            self.ui.animator.motion.animate(_LID, _LIFT, LIFTING + 100, easing="ease-in")
            self.ui.animator.sounds.play(sounds.LID, delay=300)
            yield LIFTING

    def _set(self, scene: Scene) -> None:
        self._shore.board.calm()
        self._shore.show(scene.end.view, scene.tray, scene.end.discs)
