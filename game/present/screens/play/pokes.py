"""The things on the meadow that answer a touch and change nothing: dragons, volcano, bag and toys."""

from collections.abc import Callable
from functools import partial

from game.present.board.face import Expression, face_box
from game.present.board.meadow.meadow import Meadow
from game.present.board.pictures import Mood
from game.present.ui import sounds, toys
from game.present.ui.animator import SQUEEZE, Animator
from game.present.ui.geometry import Box
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Button, Memo, Node, group
from game.present.ui.texts import Texts

PURRS = 1200  # ms
_TOYS = (toys.CLOUD, toys.FROG, toys.FLOWER, toys.MUSHROOM, toys.SNAIL)  # from the top of the screen down


class Pokes:
    def __init__(
        self, meadow: Meadow, animator: Animator, narrator: Narrator, texts: Texts, draw: Callable[[], None]
    ) -> None:
        self._meadow, self._animator, self._texts, self._draw = meadow, animator, texts, draw
        self._toys = toys.Toys(animator, narrator, texts, draw)
        self._memo = Memo[Node]()

    def reset(self) -> None:
        self._toys.reset()

    def node(self) -> Node:
        meadow = self._meadow
        return self._memo((meadow.layout, meadow.bag_count, self._toys.poked, self._texts.lang), self._build)

    def stroke(self, seat: int) -> None:
        self._meadow.board.dragons.feel(seat, (Mood.STROKED, PURRS))
        self._draw()
        self._toys.sound(sounds.PURR, pitch=1 + seat / 6)

    def _build(self) -> Node:
        meadow, layout, texts = self._meadow, self._meadow.layout, self._texts
        face = face_box(layout.board)
        # Narrower than the face, to keep clear of the channels beside it.
        face = Box.around(
            *face.middle, max(face.width * 0.72, layout.target), max(face.height * 0.8, layout.target)
        )
        button = partial(Button, "toy", any_time=True, data_action="poke")
        spots = sorted(layout.spare_spots(), key=lambda spot: spot.top)
        return group(
            "pokes",
            button(
                meadow.bag(),
                key="poke-bag",
                on_tap=self._shake_bag,
                at=layout.bag,
                aria_label=texts("bag", count=meadow.bag_count),
            ),
            button(key="poke-volcano", on_tap=self._tickle, at=face, aria_label=texts("toy.volcano")),
            *map(self._toys.button, _TOYS, spots),
        )

    def _shake_bag(self) -> None:
        self._animator.react("bag", SQUEEZE)
        self._toys.sound(sounds.JINGLE, pitch=1.4 - self._meadow.bag_count / 70)  # a full bag sounds lower

    def _tickle(self) -> None:
        self._animator.hurry()  # as any tap on the board does
        self._meadow.board.face.flash(Expression.GIGGLE)
        self._draw()
        self._toys.sound(sounds.GIGGLE)
