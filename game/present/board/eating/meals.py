"""The bites that are going on: their timing, their sounds, and the chips on their way into a mouth."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.core import Chip
from game.core.chips import Chips
from game.present.board.eating.puppet import (
    CHEW,
    GOBBLE,
    GULP,
    MOST_POWER,
    REACT,
    REACTIONS,
    Bite,
    Eater,
    puppet,
)
from game.present.board.spot import Spot
from game.present.figures.babies import BABIES
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Node

CATCH = 300  # ms from a drop until the chip is in the mouth, or on the sand. A push waits no longer
SNAP = 150  # an eater that is still reacting turns to the next chip this long before it is caught
WHOLE_BITE = CATCH + CHEW + GULP + REACT

_SOUNDS = {
    Chip.RED: sounds.RED,
    Chip.ORANGE: sounds.ORANGE,
    Chip.YELLOW: sounds.YELLOW,
    Chip.GREY: sounds.GREY,
}


class Meal(NamedTuple):
    bite: Bite
    place: int | None  # the channel, or None at home. The eater stays there, even if its turn has ended
    puppet: Node  # kept, since a puppet that is drawn anew begins again
    chips: tuple[Node, ...] = ()  # in the air
    caught: bool = False  # nothing is drawn for this: it shows with the draw that ends the push
    next_chips: Chips = ()  # that dropped in the same push


class Meals:
    """`eater` tells who has a seat, with every chip that has dropped for it, and `spot` where a place is."""

    def __init__(
        self,
        animator: Animator,
        draw: Callable[[], None],
        eater: Callable[[int], Eater],
        spot: Callable[[int, int | None], Spot],
        on_end: Callable[[int, Meal], None],
    ) -> None:
        self._animator, self._draw, self._on_end = animator, draw, on_end
        self._eater, self._spot = eater, spot
        self._meals: dict[int, Meal] = {}
        self._streaks = Counter[int]()  # by seat: good bites in a row
        self._bites = Counter[Chip]()  # so that a colour's reactions take turns

    @property
    def by_seat(self) -> Mapping[int, Meal]:
        return self._meals

    def open_jaws(self, seat: int, chip: Chip, place: int | None, drops_in: float) -> None:
        """Begin a meal whose chip is yet to drop. An eater takes long to draw, so this can be done ahead."""
        animator = self._animator
        if seat not in self._meals and animator.pace:
            chew = GOBBLE if animator.scale < animator.pace else CHEW
            self._eat(seat, chip, place, drops_in + CATCH, chew, undigested=0)

    def drop(self, seat: int, chip: Chip, edge: Box) -> None:
        """The chip falls from `edge` into the open jaws."""
        meal, animator = self._meals.get(seat), self._animator
        if meal is None:
            animator.sounds.play(_SOUNDS[chip])
            return
        if meal.caught and meal.chips:
            self._meals[seat] = meal._replace(chips=(), caught=False, next_chips=())
            snap = partial(self._eat, seat, chip, meal.place, SNAP, GOBBLE, undigested=1)
            animator.later(_lane(seat), (CATCH - SNAP) * animator.scale, snap)
        elif meal.chips:
            self._meals[seat] = meal._replace(next_chips=(*meal.next_chips, chip))
        self._toss(seat, chip, edge)

    def end_streak(self, seat: int) -> None:
        del self._streaks[seat]

    def stop(self, seat: int) -> None:
        self._animator.stop(_lane(seat))
        self._meals.pop(seat, None)

    def _eat(
        self, seat: int, chip: Chip, place: int | None, catch: float, chew: float, undigested: int
    ) -> None:
        """`undigested` chips are counted in the eater's belly already, but are yet to go down."""
        animator, before = self._animator, self._meals.get(seat)
        in_the_air, rest = (before.chips, before.next_chips) if before else ((), ())
        power = self._streaks[seat] = 0 if chip is Chip.GREY else min(self._streaks[seat] + 1, MOST_POWER)
        reaction = REACTIONS[chip][self._bites[chip] % len(REACTIONS[chip])]
        self._bites[chip] += 1
        bite = Bite(chip, reaction, power, chew, catch * animator.scale, animator.pace)
        who, eaten, belly = self._eater(seat)
        eaten = max(0, eaten - undigested - len(rest))
        eater = Eater(who, eaten, None if belly is None else belly[:eaten])
        spot = self._spot(seat, place)
        if not catch:  # the chip is in its mouth already, and it has grown
            spot = spot._replace(box=spot.eater)
        figure = puppet(f"bite{self._bites.total()}", eater, bite, spot)
        self._meals[seat] = Meal(bite, place, figure, in_the_air, next_chips=rest)
        self._draw()
        self._play_sounds(eater, bite)

        def caught() -> None:
            self._meals[seat] = self._meals[seat]._replace(caught=True)
            animator.later(_lane(seat), bite.ends_at - bite.catch, partial(self._finish, seat))

        animator.later(_lane(seat), bite.catch, caught)

    def _play_sounds(self, eater: Eater, bite: Bite) -> None:
        def play(sound: sounds.Sound, ms: float, pitch: float = 1) -> None:
            self._animator.sounds.play(sound, pitch, ms / self._animator.scale)

        voice = 1.0
        if isinstance(eater.who, int):  # a baby's bite is a dragon's, higher and in the same key
            voice, baby = 1.5 if eater.who % 2 else 2, BABIES[eater.who]
            if bite.chip is baby.favourite:
                play(baby.call, bite.reacts_at)
        elif bite.power > 1:
            play(sounds.STREAK, bite.reacts_at, bite.power / 2)
        play(sounds.CHEW, bite.catch, voice)
        play(_SOUNDS[bite.chip], bite.catch + bite.chew * bite.tempo, voice)

    def _toss(self, seat: int, chip: Chip, edge: Box) -> None:
        meal = self._meals[seat]
        key, spot = f"snack{seat}-{len(meal.chips)}", self._spot(seat, meal.place)
        jaws = spot.babys_mouth if isinstance(self._eater(seat).who, int) else spot.jaws
        node = Node(f"disc flying snack chip-{chip}", key=key, at=jaws)
        self._meals[seat] = meal._replace(chips=(*meal.chips, node))
        # Seen from above, a chip that jumps comes nearer: it grows, and keeps to its line.
        way = hop(edge, jaws, 0, 1.45)
        spin = [45 * step for step in range(len(way))]
        self._animator.motion.fly(
            key, way, CATCH, easing="linear", opacity=[*[1] * (len(way) - 1), 0], turn=spin
        )

    def _finish(self, seat: int) -> None:
        meal = self._meals[seat]
        self._draw()
        if meal.next_chips:
            self._meals[seat] = meal._replace(next_chips=meal.next_chips[1:])
            self._eat(seat, meal.next_chips[0], meal.place, 0, CHEW, undigested=1)
        else:
            del self._meals[seat]
            self._on_end(seat, meal)


def _lane(seat: int) -> str:
    return f"bite{seat}"
