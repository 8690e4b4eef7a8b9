"""The volcano and the bag answer a touch, and change nothing."""

from collections.abc import Callable
from functools import partial

from game.present.board.card import Caption
from game.present.board.face import Expression, face_box
from game.present.boardgame.shore.shore import Shore
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.motions import SQUEEZE
from game.present.ui.nodes import Button, Node, group
from game.present.ui.page import Part


class Pokes:
    def __init__(self, ui: Ui, shore: Shore, remark: Callable[[Caption], None]) -> None:
        self.ui = ui
        self._shore = shore
        self._remark = remark
        self.node = Part(ui.page, self._build).node

    def _build(self) -> Node:
        shore, layout, texts = self._shore, self._shore.layout, self.ui.texts
        face = face_box(layout.board, layout.side(shore.board.dragons.acting))
        face = face.sized(max(0.8 * face.width, layout.target))
        button = partial(Button, "toy", any_time=True, data_action="poke")
        return group(
            "pokes",
            button(
                shore.bag(),
                key="poke-bag",
                on_tap=self._shake_bag,
                at=layout.bag,
                aria_label=texts("bag", count=shore.bag_count),
            ),
            button(key="poke-volcano", on_tap=self._tickle, at=face, aria_label=texts("toy.volcano")),
        )

    def _shake_bag(self) -> None:
        count = self._shore.bag_count
        self.ui.animator.motion.react("bag", SQUEEZE)
        if not self.ui.narrator.speaking:  # a poke never interrupts a spoken line
            self.ui.animator.sounds.play(sounds.JINGLE, pitch=1.4 - count / 70)  # a full bag sounds lower
            self._remark(Caption(self.ui.texts("bag", count=count), ("bag",)))

    def _tickle(self) -> None:
        self.ui.animator.hurry()  # as any tap on the board does
        self._shore.board.face.flash(Expression.GIGGLE)
        self.ui.page.request_draw()
        if not self.ui.narrator.speaking:
            self.ui.animator.sounds.play(sounds.GIGGLE)
