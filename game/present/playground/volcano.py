"""The volcano's own answers: its chips, its crater, its eyes, its mouth and its body."""

from collections.abc import Callable
from functools import partial

from game.core import Disc
from game.present.board.animation import RUMBLE
from game.present.board.board import Board
from game.present.board.face import Expression, face_box
from game.present.navigator import Ui
from game.present.playground.feeding import COLOURS, Feeding
from game.present.ui import sounds
from game.present.ui.buttons import picture_button
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box, hop
from game.present.ui.motions import SQUEEZE
from game.present.ui.nodes import Button, Node, group
from game.present.ui.timeline import Script

_FLIP: Keyframes = [{"scale": size} for size in ("0.1 1.3", "1.35", "0.92", "1")]
_JUMP: Keyframes = [{"scale": size} for size in ("1", "1.3", "0.95", "1")]


class VolcanoToy:
    """`show` shows the playground as it stands."""

    def __init__(self, ui: Ui, feeding: Feeding, board: Board, show: Callable[[], None]) -> None:
        self._ui, self._animator, self._feeding, self._board, self._show = (
            ui,
            ui.animator,
            feeding,
            board,
            show,
        )

    def node(self) -> Node:
        layout, texts, chip = self._board.layout, self._ui.texts, COLOURS[self._feeding.tray.chosen]
        face = face_box(layout)
        face = Box.around(*face.middle, max(face.width, layout.target), max(face.height, layout.target))
        eyes, mouth = face.cut_top(0.55 * face.height)
        crater = layout.at(0, 0).sized(max(1.7 * layout.unit, layout.target))
        chips = (
            _quiet_button(f"lava{index}", partial(self._recolour, index, disc), layout.at(disc.x, disc.y))
            for index, disc in enumerate(self._board.discs.shown)
        )
        return group(
            "volcano-toy",
            picture_button("rumble", "volcano-body", texts("toy.volcano"), self._rumble, at=layout.rim),
            _quiet_button("eyes", self._sneeze, eyes),
            _quiet_button("mouth", self._giggle, mouth),
            *chips,
            picture_button(
                "fill", "volcano-part", texts("playground.fill"), self._fill, Node(f"chip-{chip}"), at=crater
            ),
        )

    def mix(self, bag: Box) -> None:
        self._feeding.mix()
        self._animator.sounds.play(sounds.JINGLE)
        self._animator.motion.react("bag", SQUEEZE)
        self._rain(bag, Expression.GIGGLE)

    def _fill(self) -> None:
        feeding = self._feeding
        feeding.paint([COLOURS[feeding.tray.chosen]] * len(feeding.volcano.discs))
        self._animator.sounds.play(sounds.LID)
        self._rain(self._board.layout.at(0, 0), Expression.PUFF)

    def _rain(self, source: Box, expression: Expression) -> None:
        """The new chips rain into the tracks."""

        def rain() -> Script:
            self._show()
            board.face.flash(expression)
            for index, disc in enumerate(board.discs.shown):
                way = hop(source.sized(1), layout.at(disc.x, disc.y), 1.5 * layout.unit, 2.2)
                self._animator.motion.fly(board.discs.key(disc), way, 520, index * 9, "linear")
            yield 900

        board, layout = self._board, self._board.layout
        self._animator.sounds.play(sounds.RAIN, delay=400)
        self._animator.play(rain(), board.settle)

    def _recolour(self, index: int, disc: Disc) -> None:
        self._feeding.recolour(index)
        self._show()
        self._animator.sounds.play(sounds.POP, 1 + self._feeding.volcano.discs[index].chip.worth / 4)
        self._animator.motion.react(self._board.discs.key(disc), _FLIP)

    def _rumble(self) -> None:
        self._express(Expression.STRAIN, sounds.STUCK)
        for key in ("face", "discs"):
            self._animator.motion.react(key, RUMBLE, 600)

    def _sneeze(self) -> None:
        """Every chip jumps, from the crater outward."""
        self._express(Expression.OOPS, sounds.PUFF)
        for disc in self._board.discs.shown:
            self._animator.motion.animate(
                self._board.discs.key(disc), _JUMP, 380, 70 * abs(complex(disc.x, disc.y))
            )

    def _giggle(self) -> None:
        self._express(Expression.GIGGLE, sounds.GIGGLE)

    def _express(self, expression: Expression, sound: sounds.Sound) -> None:
        self._board.face.flash(expression)
        self._ui.page.request_draw()
        self._animator.sounds.play(sound)


def _quiet_button(key: str, on_tap: Callable[[], None], at: Box) -> Node:
    """The keyboard and screen readers skip it: they have the volcano's body and its crater."""
    return Button("volcano-part", key=key, on_tap=on_tap, at=at, tabindex=-1, aria_hidden=True)
