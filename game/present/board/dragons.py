"""The dragons on a board: where each is, and how it feels. A seat may also hold a baby."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache

from game.core import Chip
from game.core.chips import Chips
from game.core.moves import Places
from game.core.plan import distance
from game.present.board.arrangement import Arrangement, Home
from game.present.board.eating.meals import Meal, Meals
from game.present.board.eating.puppet import Bite, Eater
from game.present.board.layout import BoardLayout
from game.present.board.moods import Moods
from game.present.board.spot import Spot
from game.present.board.standing import Who, dragon_key, figure_key, posed, standing, turned
from game.present.figures.pictures import Mood
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script

FLIGHT = 360  # ms
SHRINKING = 260
NEAR = 6.5  # chips: a dragon this near to a miss minds it

_FACING_FRONT = (Mood.STROKED, Mood.CHEER, Mood.RATTLE, Mood.FLY)


class BoardDragons:
    def __init__(
        self,
        looks: Sequence[Who],
        animator: Animator,
        draw: Callable[[], None],
        arrange: Callable[[], Arrangement],
    ) -> None:
        self._looks, self._animator, self._draw, self._arrange = looks, animator, draw, arrange
        self.places: list[int | None] = [None] * len(looks)
        self.eaten = [0] * len(looks)
        self.bellies: list[Chips] | None = None  # while they are open
        self.acting: int | None = None  # who must decide now
        self._moods = moods = Moods(animator, draw)
        self.hold, self.feel, self.stop_thinking = moods.hold, moods.feel, moods.stop_thinking
        self._meals = Meals(animator, draw, self._eater, self._spot, self._shrink)
        self.meals = self._meals.by_seat

    def show(
        self, places: Places, eaten: Sequence[int], bellies: Sequence[Sequence[Chip]] | None = None
    ) -> None:
        """`eaten` counts each dragon's chips. Give `bellies` only if they are open. A bite goes on."""
        self.places, self.eaten = list(places), list(eaten)
        self.bellies = None if bellies is None else [tuple(belly) for belly in bellies]

    def feeling(self, seat: int) -> Mood:
        """How a dragon feels, for one who feels with it."""
        if (meal := self.meals.get(seat)) and meal.caught:
            return Mood.SHUDDER if meal.bite.chip is Chip.GREY else Mood.BEAM
        return self._moods.get(seat) or Mood.IDLE

    def is_away(self, seat: int) -> bool:
        return self.places[seat] is not None or seat in self.meals

    def calm(self) -> None:
        """End every mood and bite at once."""
        for seat in range(len(self._looks)):
            self.hold(seat, None)
            self._meals.stop(seat)

    # What they notice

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
        """The answer to a poke."""
        if seat not in self.meals:
            self._moods.rattle(seat, self._looks[seat], self.eaten[seat])

    # Eating

    def open_jaws(self, seat: int, chip: Chip, drops_in: float = 0) -> None:
        """It opens its jaws for a chip that drops in so many ms, unless it is eating already."""
        self.hold(seat, None)
        self._meals.open_jaws(seat, chip, self.places[seat], drops_in)

    def bite(self, seat: int, chip: Chip, edge: Box) -> None:
        """It catches the chip that drops from `edge`, at its channel or at home. The game goes on."""
        self.open_jaws(seat, chip)
        self.eaten[seat] += 1
        if self.bellies is not None:
            self.bellies[seat] += (chip,)
        self._draw()
        self._meals.drop(seat, chip, edge)

    def until_eaten(self) -> Script:
        """Wait until every bite has ended."""
        while self.meals:
            yield 100 * self._animator.pace / self._animator.scale

    def _eater(self, seat: int) -> Eater:
        return Eater(
            self._looks[seat], self.eaten[seat], None if self.bellies is None else self.bellies[seat]
        )

    def _shrink(self, seat: int, meal: Meal) -> None:
        """Back to its spout, or home if the turn has ended meanwhile."""
        ms = SHRINKING if self.places[seat] is not None else FLIGHT
        way = hop(self._spot(seat, meal.place).eater, self._spot(seat, self.places[seat]).box, 0)
        self._animator.motion.fly(dragon_key(seat), way, ms, easing="ease-out")

    # Places

    def box(self, seat: int) -> Box:
        """Where a dragon stands, or will again after its bite."""
        return self._spot(seat, self.places[seat]).box

    def drawn(self, seat: int) -> Box:
        """Where a dragon is now."""
        return self._spot(seat, self.meals[seat].place).eater if seat in self.meals else self.box(seat)

    def fly(self, layout: BoardLayout, goals: Mapping[int, int | None], start: Box | None = None) -> Script:
        """To a channel, or home. A finger may have carried the dragon to `start`."""
        flying = {}
        for seat, channel in goals.items():
            self._meals.end_streak(seat)
            if seat in self.meals and channel is None:
                self.places[seat] = None  # it follows when it has eaten
                continue
            flying[seat], begin = channel, start or self.drawn(seat)
            self._meals.stop(seat)
            goal = self._spot(seat, channel).box
            self._make_way(channel)
            self._animator.motion.send(
                dragon_key(seat), self.box(seat), hop(begin, goal, layout.unit, 1.25), FLIGHT
            )
            self.hold(seat, Mood.FLY)
        self._draw()
        yield FLIGHT
        for seat, channel in flying.items():
            self.places[seat] = channel
            self.hold(seat, None)
        self._draw()
        self._animator.motion.land()

    def put(self, seat: int, place: int | None) -> None:
        """Draw it at a channel, or at home, from now on. Its bite ends."""
        self._meals.stop(seat)
        self.places[seat] = place
        self._draw()

    def _make_way(self, channel: int | None) -> None:
        """An eater that is still at this channel leaves before another dragon lands there."""
        for seat, meal in list(self.meals.items()):
            if channel is not None and meal.place == channel:
                self._meals.stop(seat)
                self._shrink(seat, meal)

    def _spot(self, seat: int, place: int | None) -> Spot:
        arrangement = self._arrange()
        return _spot(arrangement.layout, place, arrangement.homes[seat] if arrangement.homes else None)

    # Nodes

    def node(self, arrangement: Arrangement, wobbling: Collection[int]) -> Node:
        layout = arrangement.layout
        homes: Sequence[Home | None] = [*arrangement.homes] or [None] * len(self._looks)
        return Node(
            "group-of-nodes eating" if self.meals else "group-of-nodes",
            *(self._node(layout, seat, home, wobbling) for seat, home in enumerate(homes)),
            *(chip for meal in self.meals.values() for chip in meal.chips),
            key="dragons",
        )

    def _node(self, layout: BoardLayout, seat: int, home: Home | None, wobbling: Collection[int]) -> Node:
        if meal := self.meals.get(seat):
            return _eating(
                seat, self._looks[seat], _spot(layout, meal.place, home).eater, meal.puppet, meal.bite.chip
            )
        place, style = self.places[seat], ""
        spot = _spot(layout, place, home)
        if place is None:
            mood = Mood.READY if seat == self.acting else Mood.IDLE
        else:
            mood = Mood.LEAN if place in wobbling else Mood.WAIT
        if held := self._moods.get(seat):
            mood = held
        elif place is not None and (watched := [other for other, it in self.meals.items() if it.caught]):
            mood, spot, style = _looking_on(spot, self.drawn(watched[-1]), self.meals[watched[-1]].bite)
        if mood in _FACING_FRONT and spot.turn:  # it is wider than from the side
            spot = spot._replace(
                turn=None, box=spot.box if mood is Mood.FLY else spot.box.kept_in(layout.screen)
            )
        states = {
            "acting": seat == self.acting,
            "at-spout": place is not None and mood is not Mood.FLY,
            "cramped": mood is Mood.LEAN and place is not None and layout.is_cramped(place),
            "flies": mood is Mood.FLY,
        }
        state = " ".join(name for name, holds in states.items() if holds)
        return _resting(seat, self._eater(seat), spot, mood, state, style)


@lru_cache(maxsize=32)
def _spot(layout: BoardLayout, place: int | None, home: Home | None) -> Spot:
    if place is not None:
        return layout.spot(place, home.facing if home else 0)
    assert home
    return Spot.around(home.box, layout.screen, home.facing)


def _looking_on(spot: Spot, eater: Box, bite: Bite) -> tuple[Mood, Spot, str]:
    """The mood, the turn and the style of a dragon that watches another eat."""
    way = (complex(*eater.middle) - complex(*spot.box.middle)) / 1j ** (spot.facing // 90)
    style = f"--look-y:{way.imag / (abs(way) or 1):.1f};--d-cue:{bite.reacts_at - bite.catch:.0f}ms"
    mood = Mood.WORRY if bite.chip is Chip.GREY else Mood.ADMIRE
    return mood, spot._replace(turn="left" if way.real < 0 else "right", mirrored=False), style


@lru_cache(maxsize=4)
def _eating(seat: int, who: Who, at: Box, puppet: Node, chip: Chip) -> Node:
    return standing(seat, who, at, puppet, eating=chip)


@lru_cache(maxsize=32)
def _resting(seat: int, eater: Eater, spot: Spot, mood: Mood, state: str, style: str) -> Node:
    figure = posed(eater.who, mood, eater.eaten, style, spot.turn, eater.belly)
    return standing(
        seat, eater.who, spot.box, turned(figure, spot.facing, spot.mirrored, figure_key(seat)), state
    )
