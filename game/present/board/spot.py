"""Where a dragon or a baby waits and eats, and which way it looks there."""

from typing import NamedTuple

from game.present.ui.geometry import Box

# By the way from a dragon to its spout, as its player sees it: the pose, and how far from the middle of
# its box the open jaws are, as a share of the box. bite.css puts them on the box's centre line.
_POSES: dict[complex, tuple[str, float]] = {
    1: ("right", 0.2),
    -1: ("left", 0.2),
    -1j: ("up", 0.18),
    1j: ("down", 0.27),
}
_MOUTHFUL = 0.2  # the size of a chip in the jaws, as a share of the box


class Spot(NamedTuple):
    box: Box  # while it waits, and until it has caught a chip
    eater: Box  # while it eats
    jaws: Box
    screen: Box  # as far as its fire may reach
    facing: int = 0  # degrees by which it is turned to its player
    turn: str | None = None  # where its spout lies, as that player sees it
    mirrored: bool = False

    @property
    def babys_mouth(self) -> Box:
        """A baby doesn't turn to its spout, and has its mouth below the middle of its box."""
        box = self.box
        return box.shifted(0, 0.13 * box.width).sized(_MOUTHFUL * box.width).turned(self.facing, *box.middle)

    @classmethod
    def at_spout(
        cls, box: Box, eater: Box, to_spout: complex, to_tail: complex, facing: int, screen: Box
    ) -> "Spot":
        """The two directions are those on the screen."""
        upright = (-1j) ** (facing // 90)
        turn, reach = _POSES[to_spout * upright]
        jaws = to_spout * reach * box.width
        mouthful = box.shifted(jaws.real, jaws.imag).sized(_MOUTHFUL * box.width)
        return cls(box, eater, mouthful, screen, facing, turn, mirrored=to_tail * upright == 1)

    @classmethod
    def around(cls, box: Box, screen: Box, facing: int = 0) -> "Spot":
        """Away from the volcano, where it looks straight ahead."""
        return cls(
            box, box.sized(1.3 * box.width).kept_in(screen), box.sized(_MOUTHFUL * box.width), screen, facing
        )
