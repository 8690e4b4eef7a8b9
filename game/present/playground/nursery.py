"""The babies on the board and on the lawn: how each looks, eats and moves."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core import Chip
from game.present.board.dragons import CATCH, FLIGHT
from game.present.figures.babies import BABIES, Pose, baby
from game.present.playground.feeding import FULL_BABY, LAWN
from game.present.playground.layout import PlaygroundLayout
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Node

CHEWING, REACTING = 500, 1550  # ms
_REACTIONS = {
    Chip.RED: (Pose.LICK, sounds.RED),
    Chip.ORANGE: (Pose.PUFF, sounds.ORANGE),
    Chip.YELLOW: (Pose.FIRE, sounds.YELLOW),
    Chip.GREY: (Pose.SHIVER, sounds.GREY),
}


def baby_key(seat: int) -> str:
    return f"baby{seat}"


class Nursery:
    """Like the board's dragons, it trails the state while a move is animated."""

    def __init__(
        self, numbers: Mapping[int, int], animator: Animator, invalidate: Callable[[], None]
    ) -> None:
        self.numbers, self._animator, self._invalidate = numbers, animator, invalidate  # by seat
        self.places: tuple[int, ...] = ()
        self._eaten: list[int] = []
        self._poses: dict[int, Pose] = {}
        self._snacks: dict[int, Chip] = {}  # on their way into a mouth

    def show(self, places: Sequence[int], eaten: Sequence[int]) -> None:
        self.places, self._eaten = tuple(places), list(eaten)
        self._invalidate()

    def calm(self) -> None:
        self._poses, self._snacks = {}, {}

    def act(self, seat: int, *poses: tuple[Pose, float]) -> None:
        """One pose after another, each for so many ms. One that lasts 0 ms stays."""
        self._animator.stop(baby_key(seat))
        self._poses[seat], ms = poses[0] if poses else (Pose.IDLE, 0)
        if self._poses[seat] is not Pose.OPEN:
            self._snacks.pop(seat, None)
        if ms:
            self._animator.later(baby_key(seat), ms, partial(self.act, seat, *poses[1:]))
        self._invalidate()

    def greet(self, seat: int) -> None:
        self.act(seat, (Pose.HAPPY, 850))
        self._animator.sound(BABIES[self.numbers[seat]].call)

    def wake(self, seat: int) -> None:
        self._eaten[seat] = 0
        self.greet(seat)

    def bite(self, layout: PlaygroundLayout, seat: int, chip: Chip, start: Box) -> None:
        animator, (_, favourite, call) = self._animator, BABIES[self.numbers[seat]]
        pose, sound = (Pose.LOVE, sounds.STREAK) if chip is favourite else _REACTIONS[chip]
        self._eaten[seat] += 1
        self._snacks[seat] = chip
        self.act(seat, (Pose.OPEN, CATCH), (Pose.CHEW, CHEWING), (pose, REACTING))
        way = hop(start, self._mouth(layout, seat), layout.unit * 0.7)
        animator.fly(f"snack{seat}", way, CATCH, easing="linear", opacity=[1] * len(way))
        # A baby's bite is a dragon's, higher and in the same key.
        pitch = 1.5 if self.numbers[seat] % 2 else 2
        animator.sound(sounds.CHEW, pitch, CATCH)
        animator.sound(sound, pitch, CATCH + CHEWING)
        if chip is favourite:
            animator.sound(call, delay=CATCH + CHEWING + 200)

    def send(self, layout: PlaygroundLayout, seat: int, place: int, start: Box | None) -> None:
        """It hops to a place, from where a finger let go of it. `show` and `Animator.land` must follow."""
        drawn = self.box(layout, seat)
        way = hop(start or drawn, _box_at(layout, place), layout.unit, 1.2)
        self._animator.send(baby_key(seat), drawn, way, FLIGHT)

    def performs(self, seat: int) -> bool:
        """Whether it comes forward, to eat or to burp."""
        return self._poses.get(seat, Pose.IDLE) not in (Pose.IDLE, Pose.HAPPY, Pose.SLEEP)

    def box(self, layout: PlaygroundLayout, seat: int) -> Box:
        return _box_at(layout, self.places[seat])

    def figure(self, seat: int) -> list[Node | None]:
        """The baby, and what it dreams of while it waits for food."""
        number, pose = self.numbers[seat], self._poses.get(seat, Pose.IDLE)
        hungry = pose is Pose.IDLE and self.places[seat] < LAWN
        dream = Node("dream", Node(f"chip-{BABIES[number].favourite}")) if hungry else None
        return [Node("baby-stand", baby(number, pose, self._eaten[seat] / FULL_BABY)), dream]

    def snacks(self, layout: PlaygroundLayout) -> list[Node]:
        return [
            Node(f"morsel chip-{chip}", key=f"snack{seat}", at=self._mouth(layout, seat))
            for seat, chip in self._snacks.items()
        ]

    def _mouth(self, layout: PlaygroundLayout, seat: int) -> Box:
        box = self.box(layout, seat)
        return box.shifted(0, box.height * 0.12).sized(box.width * 0.2)


def _box_at(layout: PlaygroundLayout, place: int) -> Box:
    box = layout.seat_box(place)
    return box.sized(max(layout.target, box.width * 0.88)) if place < LAWN else box
