"""The dragons: where each stands, how it feels, and what it is eating."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.core import Chip
from game.core.chips import Chips
from game.core.moves import Places
from game.core.plan import distance
from game.present.board.bite import CHEW, GOBBLE, MOST_POWER, REACTIONS, Bite, puppet
from game.present.board.layout import BoardLayout
from game.present.board.rooms import nearest_in
from game.present.board.stage import Stage, stage_for
from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Node, group
from game.present.ui.timeline import Script

FLIGHT = 360  # ms
CATCH = 300  # from a drop until the chip is in the mouth, or on the grass. A push waits no longer
SNAP = 90  # a dragon that is still reacting turns to the next chip this late
HOP_BACK = 260
RATTLE = 900
NEAR = 6.5  # chips: a dragon this near to a miss minds it

_SOUNDS = {
    Chip.RED: sounds.RED,
    Chip.ORANGE: sounds.ORANGE,
    Chip.YELLOW: sounds.YELLOW,
    Chip.GREY: sounds.GREY,
}
_FACING_FRONT = (Mood.STROKED, Mood.CHEER, Mood.RATTLE)
_SHAKE: Keyframes = [
    {"transform": f"rotate({turn}deg) scale({size})"}
    for turn, size in ((0, 1), (-11, 1.2), (11, 1.25), (-11, 1.25), (9, 1.25), (-6, 1.2), (3, 1.1), (0, 1))
]


class Home(NamedTuple):
    """Where a dragon sits while it is at no channel."""

    box: Box
    facing: int = 0  # degrees


class _Eater(NamedTuple):
    bite: Bite
    stage: Stage
    node: Node  # kept, since a puppet that is drawn anew begins again
    chips: tuple[Node, ...] = ()  # in the air
    caught: bool = False
    watched: bool = False  # from the draw that ends the push, so that the frame of the drop is short
    next_chips: Chips = ()  # that dropped in the same push


def dragon_key(seat: int) -> str:
    return f"dragon{seat}"


class BoardDragons:
    def __init__(
        self,
        looks: Sequence[Look],
        animator: Animator,
        draw: Callable[[], None],
        homes: Callable[[], Sequence[Home]],
    ) -> None:
        self._looks, self._animator, self._draw, self._homes = looks, animator, draw, homes
        self.places: list[int | None] = [None] * len(looks)
        self.eaten = [0] * len(looks)
        self.bellies: list[Chips] | None = None  # while they are open
        self.acting: int | None = None  # who must decide now
        self._moods: dict[int, Mood] = {}  # for a moment, in place of the one that follows from the position
        self._eaters: dict[int, _Eater] = {}
        self._streaks = [0] * len(looks)  # good bites in a row, since each last flew
        self._bites = Counter[Chip]()  # so that a colour's reactions take turns

    @property
    def homes(self) -> Sequence[Home]:
        return self._homes()

    def show(
        self, places: Places, eaten: Sequence[int], bellies: Sequence[Sequence[Chip]] | None = None
    ) -> None:
        """`eaten` counts each dragon's chips. Give `bellies` only if they are open. A bite goes on."""
        self.places, self.eaten = list(places), list(eaten)
        self.bellies = None if bellies is None else [tuple(belly) for belly in bellies]

    # Moods

    def hold(self, seat: int, mood: Mood | None) -> None:
        self._animator.stop(dragon_key(seat))
        self._moods.pop(seat, None)
        if mood:
            self._moods[seat] = mood

    def stop_thinking(self) -> None:
        self._moods = {seat: mood for seat, mood in self._moods.items() if mood is not Mood.THINK}

    def calm(self) -> None:
        """End every mood and bite at once."""
        for seat in range(len(self._looks)):
            self.hold(seat, None)
            self._stop_eating(seat)

    def feel(self, seat: int, *moods: tuple[Mood, float]) -> None:
        """One mood after another, each for so many ms, while the game goes on."""

        def script() -> Script:
            for mood, ms in moods:
                self._moods[seat] = mood
                self._draw()
                yield ms
            del self._moods[seat]
            self._draw()

        self._animator.aside(dragon_key(seat), script())

    def see_miss(self, layout: BoardLayout, chip: Chip, channel: int) -> None:
        """A chip has dropped where nobody stands."""
        mouths = layout.plan.mouths
        for seat, place in enumerate(self.places):
            if place is not None and distance(mouths[place], mouths[channel]) < NEAR:
                self.feel(seat, (Mood.RELIEVED if chip is Chip.GREY else Mood.MISS, 1100))

    def see_near_drop(self, channel: int) -> None:
        """A chip has stopped just short of the rim."""
        if channel in self.places:
            self.feel(self.places.index(channel), (Mood.OPEN, 700))

    def rattle(self, seat: int) -> None:
        """A poked dragon shakes the chips in its belly, and the fuller it is the lower they sound."""
        if seat in self._eaters:
            return
        if eaten := self.eaten[seat]:
            self.feel(seat, (Mood.RATTLE, RATTLE))
            self._animator.react(f"figure-of-{dragon_key(seat)}", _SHAKE, RATTLE)
            self._animator.sound(sounds.RATTLE, pitch=0.75 + 2.5 / (eaten + 3))
        else:
            self.feel(seat, (Mood.STROKED, RATTLE))
            self._animator.sound(sounds.PURR, pitch=1 + seat / 6)

    # Eating

    def come_forward(self, layout: BoardLayout, seat: int, chip: Chip, drops_in: float = 0) -> None:
        """A dragon leaps forward with its mouth open, unless it is eating already."""
        place, animator = self.places[seat], self._animator
        if place is None or seat in self._eaters or not animator.pace:
            return
        others = [self.drawn(layout, other) for other in range(len(self._looks)) if other != seat]
        nests = [home.box for other, home in enumerate(self.homes) if other != seat]
        stage = stage_for(layout, place, others, nests, self.homes[seat].facing if self.homes else 0)
        self.hold(seat, None)
        self._leap(seat, layout.stand(place), stage.box, -stage.facing, CATCH * 0.8)
        chew = GOBBLE if animator.scale < animator.pace else CHEW
        self._eat(layout, seat, chip, stage, drops_in + CATCH, chew)

    def bite(self, layout: BoardLayout, seat: int, chip: Chip, edge: Box) -> None:
        """A dragon catches the chip that drops from `edge`. The game goes on meanwhile."""
        self.come_forward(layout, seat, chip)
        self.eaten[seat] += 1
        if self.bellies is not None:
            self.bellies[seat] += (chip,)
        self._draw()
        eater, animator = self._eaters.get(seat), self._animator
        if eater is None or self.places[seat] is None:
            animator.sound(_SOUNDS[chip])
            return
        if eater.caught and eater.chips:
            self._eaters[seat] = eater._replace(chips=(), caught=False, next_chips=())
            snap = partial(self._eat, layout, seat, chip, eater.stage, SNAP, GOBBLE)
            animator.later(f"bite{seat}", (CATCH - SNAP) * animator.scale, snap)
        elif eater.chips:
            self._eaters[seat] = eater._replace(next_chips=(*eater.next_chips, chip))
        self._toss(layout, seat, chip, edge)

    def _eat(
        self, layout: BoardLayout, seat: int, chip: Chip, stage: Stage, catch: float, chew: float
    ) -> None:
        animator, look, scale = self._animator, self._looks[seat], self._animator.scale
        before = self._eaters.get(seat)
        in_the_air, rest = (before.chips, before.next_chips) if before else ((), ())
        power = self._streaks[seat] = 0 if chip is Chip.GREY else min(self._streaks[seat] + 1, MOST_POWER)
        reaction = REACTIONS[chip][self._bites[chip] % len(REACTIONS[chip])]
        self._bites[chip] += 1
        bite = Bite(chip, reaction, power, chew, catch * scale, max(scale, animator.pace))
        inside = self.eaten[seat] - (
            1 + len(rest) if before else 0
        )  # chips that count, but are yet to go down
        belly = None if self.bellies is None else self.bellies[seat][:inside]
        figure = puppet(f"bite{self._bites.total()}", look, inside + 1, belly, bite, stage)
        node = _standing(seat, look, stage.box, stage.facing, figure, eating=chip)
        self._eaters[seat] = _Eater(
            bite, stage, node, in_the_air, next_chips=rest, watched=before is not None
        )
        self._draw()
        animator.sound(sounds.CHEW, delay=catch)
        animator.sound(_SOUNDS[chip], delay=catch + chew * bite.tempo / scale)
        if power > 1:
            animator.sound(sounds.STREAK, pitch=power / 2, delay=bite.reacts_at / scale)

        def caught() -> None:
            self._eaters[seat] = self._eaters[seat]._replace(caught=True, watched=True)
            animator.later(f"bite{seat}", bite.ends_at - bite.catch, partial(self._finish, layout, seat))

        animator.later(f"bite{seat}", bite.catch, caught)

    def _toss(self, layout: BoardLayout, seat: int, chip: Chip, edge: Box) -> None:
        eater = self._eaters[seat]
        key, jaws = f"snack{seat}-{len(eater.chips)}", eater.stage.jaws
        node = Node(f"disc flying snack chip-{chip}", key=key, at=jaws)
        self._eaters[seat] = eater._replace(chips=(*eater.chips, node))
        headroom = min(edge.top, jaws.top) - layout.screen.top
        way = hop(
            edge, jaws, max(0, min(jaws.width * (2 - len(eater.chips)), headroom - jaws.width / 3)), 1.5
        )
        spin = [45 * step for step in range(len(way))]
        self._animator.fly(key, way, CATCH, easing="linear", opacity=[*[1] * (len(way) - 1), 0], turn=spin)

    def _finish(self, layout: BoardLayout, seat: int) -> None:
        eater = self._eaters[seat]
        self._draw()
        if eater.next_chips:
            self._eaters[seat] = eater._replace(next_chips=eater.next_chips[1:])
            self._eat(layout, seat, eater.next_chips[0], eater.stage, 0, CHEW)
        else:
            del self._eaters[seat]
            upright = self.places[seat] is not None
            self._leap(seat, eater.stage.box, self.box(layout, seat), eater.stage.facing * upright, HOP_BACK)

    def _stop_eating(self, seat: int) -> None:
        self._animator.stop(f"bite{seat}")
        self._eaters.pop(seat, None)

    def _leap(self, seat: int, start: Box, end: Box, turned: float, ms: float) -> None:
        """To where it is drawn next. It begins `turned` by so many degrees."""
        way, turned = hop(start, end, 0), (turned + 180) % 360 - 180
        turn = [turned * (1 - step / (len(way) - 1)) for step in range(len(way))]
        self._animator.fly(dragon_key(seat), way, ms, easing="ease-out", turn=turn)

    # Places

    def box(self, layout: BoardLayout, seat: int) -> Box:
        """Where a dragon stands, or will again after its bite."""
        return self._box_at(layout, seat, self.places[seat])

    def drawn(self, layout: BoardLayout, seat: int) -> Box:
        """Where a dragon is now."""
        return self._eaters[seat].stage.box if seat in self._eaters else self.box(layout, seat)

    def stages(self) -> list[Box]:
        """What the bites that are going on take up, with their tongues, smoke and fire."""
        return [box for eater in self._eaters.values() for box in (eater.stage.box, eater.stage.ahead)]

    def fly(self, layout: BoardLayout, goals: Mapping[int, int | None], start: Box | None = None) -> Script:
        """To a channel, or home. A finger may have carried the dragon to `start`."""
        flying = {}
        for seat, channel in goals.items():
            self._streaks[seat] = 0
            if seat in self._eaters and channel is None:
                self.places[seat] = None  # it follows when it has eaten
                continue
            flying[seat], begin = channel, start or self.drawn(layout, seat)
            if seat in self._eaters:
                self._stop_eating(seat)
                self._draw()
            way = hop(begin, self._box_at(layout, seat, channel), layout.unit, 1.25)
            self._animator.send(dragon_key(seat), self.box(layout, seat), way, FLIGHT)
            self.hold(seat, Mood.FLY)
        self._draw()
        yield FLIGHT
        for seat, channel in flying.items():
            self.places[seat] = channel
            self.hold(seat, None)
        self._draw()
        self._animator.land()

    def node(self, layout: BoardLayout, wobbling: Collection[int]) -> Node:
        return group(
            "dragons",
            *(self._node(layout, seat, wobbling) for seat in range(len(self._looks))),
            *(chip for eater in self._eaters.values() for chip in eater.chips),
        )

    def _box_at(self, layout: BoardLayout, seat: int, place: int | None) -> Box:
        return self.homes[seat].box if place is None else layout.stand(place)

    def _node(self, layout: BoardLayout, seat: int, wobbling: Collection[int]) -> Node:
        if seat in self._eaters:
            return self._eaters[seat].node
        place, acting, at, style = self.places[seat], seat == self.acting, self.box(layout, seat), ""
        if place is None:
            mood, turn, facing = Mood.READY if acting else Mood.IDLE, None, self.homes[seat].facing
        else:
            mood, turn, facing = Mood.LEAN if place in wobbling else Mood.WAIT, layout.turn(place), 0
        if seat in self._moods:
            mood = self._moods[seat]
        elif place is not None and (watched := [it for it in self._eaters.values() if it.watched]):
            mood, turn, style = _looking_on(at, watched[-1])
        cramped = mood is Mood.LEAN and place is not None and layout.is_cramped(place)
        state = " acting" * acting + " cramped" * cramped + " flies" * (mood is Mood.FLY)
        if mood is Mood.FLY:
            turn, facing = None, 0
        elif turn and mood in _FACING_FRONT:  # wider than from the side
            turn, at = None, nearest_in(layout.screen, at.middle, at.width, at.height)
        belly = None if self.bellies is None else self.bellies[seat]
        return _posed(seat, at, facing, state, self._looks[seat], mood, self.eaten[seat], style, turn, belly)


def _looking_on(at: Box, eater: _Eater) -> tuple[Mood, str, str]:
    """A mood, a turn and a style."""
    way = complex(*eater.stage.box.middle) - complex(*at.middle)
    style = (
        f"--look-y:{way.imag / (abs(way) or 1):.1f};--d-cue:{eater.bite.reacts_at - eater.bite.catch:.0f}ms"
    )
    return (
        Mood.WORRY if eater.bite.chip is Chip.GREY else Mood.ADMIRE,
        "left" if way.real < 0 else "right",
        style,
    )


@lru_cache(maxsize=16)
def _posed(
    seat: int,
    at: Box,
    facing: int,
    state: str,
    look: Look,
    mood: Mood,
    eaten: int,
    style: str,
    turn: str | None,
    belly: Chips | None,
) -> Node:
    return _standing(seat, look, at, facing, dragon(look, mood, eaten, style, turn, belly), state)


def _standing(
    seat: int, look: Look, at: Box, facing: int, figure: Node, state: str = "", eating: Chip | None = None
) -> Node:
    key = dragon_key(seat)
    return Node(
        f"standing of-{look.colour}{state}",
        # Turned on the inside, or its flights would be turned too.
        Node("facing", figure, key=f"figure-of-{key}", style=f"rotate:{facing}deg"),
        key=key,
        at=at,
        data_seat=seat,
        data_eating=eating and eating.value,
    )
