"""The playground's state and its moves. Nothing of it is stored."""

from collections.abc import Sequence

from game.core import PLANS, Chip, Dropped, Event, Place, Placed, Push, Shoved, Stuck, Volcano
from game.core.chance import SET_UP, Chance
from game.core.pushing import push_events
from game.present.session.tray import Tray

DRAGON = 0  # its seat. The babies have the others
BEACH = 8  # places before this are channels. A baby's home on the beach is `BEACH + seat`
FULL_DRAGON, FULL_BABY = 8, 5  # bites
COLOURS = (Chip.RED, Chip.ORANGE, Chip.YELLOW, Chip.GREY)
_FIRST_CHANNEL = 4
_SEED = 3


class Feeding:
    """At most one eater stands at each stream, so the arrow across from it is always free.

    A move's `channel` may be any place. A `Push` to an eater's own place feeds it by hand.
    """

    def __init__(self, favourites: Sequence[Chip]) -> None:
        """`favourites` are the babies'."""
        self._favourites = (None, *favourites)
        self.places = [_FIRST_CHANNEL, *(BEACH + 1 + index for index in range(len(favourites)))]  # by seat
        self.eaten = [0] * len(self.places)
        self.runners: set[int] = set()  # babies that have run to a channel by themselves
        self.picked: int | None = None  # the seat that the next `Place` moves
        self.tray = Tray(COLOURS)
        self.moves = 0
        self._mixes = 0
        self.build("little")

    def build(self, plan: str) -> None:
        self.plan = plan
        self.volcano = Volcano.filled(Chance(_SEED, SET_UP), PLANS[plan])
        self.mix()

    def mix(self) -> None:
        self._mixes += 1
        count = len(self.volcano.discs)
        self.paint(Chance(_SEED, self._mixes).draw(COLOURS * (count // 4 + 1), count)[0])

    def paint(self, chips: Sequence[Chip]) -> None:
        discs = (disc._replace(chip=chip) for disc, chip in zip(self.volcano.discs, chips, strict=True))
        self.volcano = Volcano(tuple(discs), self.volcano.plan)

    def recolour(self, index: int) -> None:
        """A disc takes the chosen colour, or the next one if it has that already."""
        chips, slot = [disc.chip for disc in self.volcano.discs], self.tray.chosen
        chips[index] = COLOURS[(slot + (chips[index] is COLOURS[slot])) % len(COLOURS)]
        self.paint(chips)

    def seat_at(self, place: int) -> int | None:
        return self.places.index(place) if place in self.places else None

    def fullness(self, seat: int) -> float:
        return self.eaten[seat] / (FULL_DRAGON if seat == DRAGON else FULL_BABY)

    def is_full(self, seat: int) -> bool:
        """A full eater naps, and eats nothing until it wakes."""
        return self.fullness(seat) >= 1

    def choose(self, slot: int) -> None:
        self.tray, self.picked = Tray(COLOURS, slot), None

    def allows(self, move: Place | Push) -> bool:
        seat = self.seat_at(move.channel)
        if isinstance(move, Push):
            return move.channel < BEACH if seat is None else not self.is_full(seat)
        if self.picked in (None, seat):
            return False
        return move.channel < BEACH or (self.picked != DRAGON and self.places[self.picked or 0] < BEACH)

    def foresee(self, channel: int) -> Shoved | None:
        outcome = self.volcano.foresee(Chip.RED, channel, Chance(_SEED, self.moves))
        return outcome.shoved if outcome else None

    def play(self, move: Place | Push) -> list[Event]:
        """A push begins with a `Placed` for each baby that runs to catch a chip."""
        chance = Chance(_SEED, self.moves)
        self.moves += 1
        if isinstance(move, Place):
            return self._place(move.channel)
        if move.channel in self.places:
            return [Dropped(move.chip, move.channel, self._feed_at(move.channel))]
        outcome = self.volcano.push(move.chip, move.channel, chance)
        if outcome is None:
            self.volcano = self.volcano.shaken(chance, jams=3)
            return [Stuck(DRAGON, move.chip, move.channel)]
        self.volcano = outcome.volcano
        drops = {disc.channel: disc.chip for disc in outcome.dropped}
        runs = [run for channel, chip in drops.items() if (run := self._run_to(channel, chip, [*drops]))]
        return [*runs, *push_events(DRAGON, move.channel, outcome.shoved, self.volcano, self._feed_at)]

    def send_home(self, seat: int) -> None:
        self.runners.discard(seat)
        self.places[seat] = BEACH + seat

    def _feed_at(self, place: int) -> int | None:
        seat = self.seat_at(place)
        if seat is None or self.is_full(seat):
            return None
        self.eaten[seat] += 1
        return seat

    def _at_stream(self, channel: int) -> list[int]:
        ends = channel, self.volcano.plan.across[channel]
        return [seat for seat, place in enumerate(self.places) if place in ends]

    def _run_to(self, channel: int, chip: Chip, exits: Sequence[int]) -> Placed | None:
        """A baby on the beach runs first, and of those one that loves this colour, or else the hungriest."""
        free = [
            seat
            for seat, place in enumerate(self.places)
            if (place >= BEACH or (seat in self.runners and place not in exits)) and not self.is_full(seat)
        ]
        if self._at_stream(channel) or not free:
            return None
        seat = min(free, key=lambda s: (s in self.runners, self._favourites[s] is not chip, self.eaten[s]))
        self.places[seat] = channel
        self.runners.add(seat)
        return Placed(seat, channel)

    def _place(self, place: int) -> list[Event]:
        """A baby that is in the way goes home. The first event is that of the seat that was picked."""
        assert self.picked is not None
        seat, self.picked, before = self.picked, None, list(self.places)
        self.send_home(seat)
        if place < BEACH:
            others = self._at_stream(place)
            self.places[seat] = place
            for other in others:
                self.send_home(other)
        if (
            self.places[DRAGON] >= BEACH
        ):  # it stays at the volcano, at the stream where it is least in the way
            channels = [
                c for c in (before[seat], *range(BEACH)) if c < BEACH and seat not in self._at_stream(c)
            ]
            channel = min(channels, key=lambda c: len(self._at_stream(c)))
            for other in self._at_stream(channel):
                self.send_home(other)
            self.places[DRAGON] = channel
        moved = [other for other, now in enumerate(self.places) if now != before[other] and other != seat]
        return [Placed(mover, self.places[mover]) for mover in (seat, *moved)]
