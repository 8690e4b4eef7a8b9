"""The playground's state, and its source of moves. Nothing of it is stored."""

from game.core import PLANS, Chip, Dropped, Event, Place, Placed, Push, Pushed, Shoved, Stuck, Volcano
from game.core.chance import SET_UP, Chance
from game.present.session.tray import Tray

DRAGON = 0  # its seat. The babies have the others
LAWN = 8  # places from here on are on the lawn, and those before it are channels
FULL_DRAGON, FULL_BABY = 8, 5  # bites
_FIRST_CHANNELS = (4, 5, 3, 7)  # one on each stream
_SEED = 3
_COLOURS = (Chip.RED, Chip.ORANGE, Chip.YELLOW, Chip.GREY)


class Feeding:
    """One eater stands at each stream, so that an arrow is always free opposite. The rest wait on the lawn.

    A move's `channel` may be any place. A `Push` to an eater's own place feeds it by hand.
    """

    def __init__(self, babies: int) -> None:
        self.places = [*_FIRST_CHANNELS, *range(LAWN, LAWN + babies)][: 1 + babies]  # by seat
        self.eaten = [0] * len(self.places)
        self.picked: int | None = None  # the seat that the next `Place` moves
        self.tray = Tray(_COLOURS)
        self.moves = 0
        self._changes = 0  # of the colours
        self.build("little")

    def build(self, plan: str) -> None:
        self.plan = plan
        self.volcano = Volcano.filled(Chance(_SEED, SET_UP), PLANS[plan])
        self.paint(None)

    def paint(self, chip: Chip | None) -> None:
        """Give all discs one colour, or else mix the four."""
        self._changes += 1
        discs = self.volcano.discs
        mixed, _ = Chance(_SEED, self._changes).draw(_COLOURS * (len(discs) // 4 + 1), len(discs))
        painted = (disc._replace(chip=chip or other) for disc, other in zip(discs, mixed, strict=True))
        self.volcano = Volcano(tuple(painted), self.volcano.plan)

    def seat_at(self, place: int) -> int | None:
        return self.places.index(place) if place in self.places else None

    def fullness(self, seat: int) -> float:
        return self.eaten[seat] / (FULL_DRAGON if seat == DRAGON else FULL_BABY)

    def is_full(self, seat: int) -> bool:
        """Then it naps, and eats nothing until it wakes."""
        return self.fullness(seat) >= 1

    def choose(self, slot: int) -> bool:
        self.tray, self.picked = Tray(_COLOURS, slot), None
        return True

    def why_not(self, move: Place | Push) -> bool:
        if isinstance(move, Push):
            seat = self.seat_at(move.channel)
            return seat is not None and self.is_full(seat)
        if self.picked is None or move.channel == self.places[self.picked]:
            return True
        return self.picked == DRAGON and move.channel >= LAWN

    def foresee(self, channel: int) -> Shoved | None:
        outcome = self.volcano.foresee(Chip.RED, channel, Chance(_SEED, self.moves))
        return outcome.shoved if outcome else None

    def play(self, move: Place | Push) -> list[Event]:
        chance = Chance(_SEED, self.moves)
        self.moves += 1
        if isinstance(move, Place):
            return self._place(move.channel)
        if move.channel in self.places:
            return [self._drop(move.chip, move.channel)]
        outcome = self.volcano.push(move.chip, move.channel, chance)
        if outcome is None:
            self.volcano = self.volcano.shaken(chance, jams=3)
            return [Stuck(DRAGON, move.chip, move.channel)]
        self.volcano = outcome.volcano
        pushed = Pushed(DRAGON, move.chip, move.channel, self.volcano.window_chips)
        return [pushed, outcome.shoved, *(self._drop(disc.chip, disc.channel) for disc in outcome.dropped)]

    def _drop(self, chip: Chip, place: int) -> Dropped:
        seat = self.seat_at(place)
        if seat is None or self.is_full(seat):
            return Dropped(chip, place, None)
        self.eaten[seat] += 1
        return Dropped(chip, place, seat)

    def _place(self, place: int) -> list[Event]:
        """Whoever is in the way goes where the newcomer was. The first event is the newcomer's."""
        assert self.picked is not None
        seat, self.picked, places = self.picked, None, self.places
        stream = (place, self.volcano.plan.across[place]) if place < LAWN else (place,)
        goals = {seat: place}
        goals |= {other: places[seat] for other, at in enumerate(places) if at in stream and other != seat}
        if goals.get(DRAGON, 0) >= LAWN:  # the dragon stays at the volcano, and the fullest baby leaves it
            babies = (other for other, at in enumerate(places) if at < LAWN and other != DRAGON)
            leaver = max(babies, key=self.fullness)
            goals |= {DRAGON: places[leaver], leaver: places[seat]}
        for mover, goal in goals.items():
            places[mover] = goal
        return [Placed(mover, goal) for mover, goal in goals.items()]
