"""Events as motion and sound. The game has already changed, so any of this can be cut short."""

from collections.abc import Callable

from game.core import Chip, Dropped, Event, Placed, Pushed, Shoved, Stuck
from game.core.plan import distance
from game.core.solver import START
from game.present.board.board import Board
from game.present.board.face import Expression
from game.present.board.grip import SHOVE, Grip
from game.present.board.pictures import Mood
from game.present.board.route import route_of
from game.present.board.strays import Missed
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box, hop
from game.present.ui.timeline import UNTIL_CUED, Script

OFFER = 170  # ms for a chip to get from the hand to a mouth
DROP = 230
CHIP_IN_SLOT = 0.86  # of its width, as in board.css
HOPEFUL = 0.35  # a dragon opens wide for a chip that comes this near to the rim
CLOSE = 6.5  # chips: a dragon this near to a miss minds it

RUMBLE: Keyframes = [
    {"translate": f"{x}px {y}px"}
    for x, y in ((0, 0), (-5, 3), (6, -2), (-4, -4), (5, 4), (-3, 1), (2, -2), (0, 0))
]
_BITES = {
    Chip.RED: sounds.RED,
    Chip.ORANGE: sounds.ORANGE,
    Chip.YELLOW: sounds.YELLOW,
    Chip.GREY: sounds.GREY,
}
_AFTERTASTES = {Chip.YELLOW: Mood.BEAM, Chip.ORANGE: Mood.BEAM, Chip.GREY: Mood.SHUDDER}


def slot_key(slot: int) -> str:
    return f"chip{slot}"


class Animation:
    """Give it each event of a move in turn. It passes over those that aren't the board's."""

    def __init__(self, board: Board, animator: Animator, draw: Callable[[], None]) -> None:
        self._board, self._animator, self._draw = board, animator, draw
        self.carried_to: Box | None = None  # where a finger has left what moves next
        self.grip: Grip | None = None  # the finger that makes the next push
        self.keeps_route = False  # or else it fades

    def of(self, event: Event) -> Script:
        match event:
            case Placed(seat, channel):
                self._board.glow.end_dotted()
                self._animator.sound(sounds.PLACE)
                yield from self._board.dragons.fly(self._board.layout, {seat: channel}, self.carried_to)
            case Pushed(_, chip, channel):
                yield from self._offer(chip, channel)
            case Shoved():
                yield from self._shove(event)
            case Dropped(chip, channel, None):
                yield from self._miss(chip, channel)
            case Dropped(chip, channel, int(seat)):
                yield from self._bite(chip, channel, seat)
            case Stuck(_, chip, channel):
                yield from self._jam(chip, channel)

    def _offer(self, chip: Chip, channel: int) -> Script:
        """The chip leaves the hand for the channel's mouth, unless a finger has brought it."""
        board, layout = self._board, self._board.layout
        board.glow.end_dotted()
        if not self.grip:
            slot = board.tray.choosing(chip).chosen
            drawn, mouth = board.slots[slot], layout.outside(channel, START, size=1 / CHIP_IN_SLOT)
            way = hop(self.carried_to or drawn, mouth, layout.unit / 2)
            self._animator.send(slot_key(slot), drawn, way, OFFER, "ease-out")
            self._animator.sound(sounds.TAP)
            self._animator.draw_soon(self._draw)
            yield OFFER
        board.tray = board.tray.without(chip)

    def _shove(self, shoved: Shoved) -> Script:
        board, layout, grip = self._board, self._board.layout, self.grip
        held = grip is not None and grip.holds
        board.discs.shove(shoved)
        board.glow.show(route_of(layout.plan, shoved))
        board.face.hold(Expression.STRAIN)
        self._draw()
        self._animator.land()
        board.discs.move(layout, shoved, SHOVE, held)
        board.glow.run(SHOVE, _share_until_touching(shoved), 0.85, held)
        if grip and held:
            self._animator.seek(grip.done * SHOVE)
            yield UNTIL_CUED
        left = 1 - grip.done if grip else 1
        if left > 0.3:
            self._animator.sound(sounds.PUSH)
        yield SHOVE * left
        if not self.keeps_route:
            board.glow.fade()
        board.face.flash(Expression.PUFF)
        self._animator.sound(sounds.POP if shoved.dropped else sounds.PUFF)
        if not shoved.dropped:
            self._disappoint_the_hopeful(shoved)

    def _disappoint_the_hopeful(self, shoved: Shoved) -> None:
        plan, dragons = self._board.layout.plan, self._board.dragons
        for start, end in zip(shoved.frames[0], shoved.frames[-1], strict=True):
            if (
                start != end
                and plan.depth(*end) < HOPEFUL
                and (channel := plan.nearest_channel(*end)) in dragons.places
            ):
                dragons.feel(dragons.places.index(channel), (Mood.OPEN, 700))

    def _miss(self, chip: Chip, channel: int) -> Script:
        board, layout = self._board, self._board.layout
        edge = board.discs.take(layout, channel)
        board.strays.missed += (Missed(chip, channel),)
        mouths = layout.plan.mouths
        for seat, place in enumerate(board.dragons.places):
            if place is not None and distance(mouths[place], mouths[channel]) < CLOSE:
                # Nobody is sorry to see a grey one go.
                board.dragons.feel(seat, (Mood.BEAM if chip is Chip.GREY else Mood.MISS, 1100))
        self._draw()
        board.strays.roll(layout, len(board.strays.missed) - 1, edge)
        self._animator.sound(sounds.ROLL_AWAY)
        yield DROP
        board.face.flash(Expression.GIGGLE)

    def _bite(self, chip: Chip, channel: int, seat: int) -> Script:
        board, layout = self._board, self._board.layout
        edge, stand = board.discs.take(layout, channel), layout.stand(channel)
        (x, y), (edge_x, edge_y) = stand.middle, edge.middle
        jaws = Box.around((2 * x + edge_x) / 3, (2 * y + edge_y) / 3, layout.unit / 2)
        board.strays.flying["bite"] = chip, jaws
        board.dragons.hold(seat, Mood.OPEN)
        self._draw()
        self._animator.fly("bite", hop(edge, jaws, layout.unit / 2, 2.1), DROP)
        yield DROP
        del board.strays.flying["bite"]
        board.dragons.eaten[seat] += 1
        aftertaste = [(_AFTERTASTES[chip], 1000)] if chip in _AFTERTASTES else []
        board.dragons.feel(seat, (Mood.GULP, 500), *aftertaste)
        board.face.flash(Expression.OOPS if chip is Chip.GREY else Expression.GRIN)
        self._animator.sound(_BITES[chip])

    def _jam(self, chip: Chip, channel: int) -> Script:
        board, layout = self._board, self._board.layout
        slot = board.tray.choosing(chip).chosen
        there = hop(board.slots[slot], layout.outside(channel, START / 2), layout.unit)
        board.glow.end_dotted()
        board.face.flash(Expression.OOPS)
        self._draw()
        self._animator.fly(slot_key(slot), [*there, *[there[-1]] * 12, *there[::-1]], 1400)
        for key in ("volcano", "face", "discs"):
            self._animator.animate(key, RUMBLE, 700, delay=400)
        self._animator.sound(sounds.STUCK, delay=350)
        yield 1400


def _share_until_touching(shoved: Shoved) -> float:
    first = shoved.frames[0][:-1]
    still = sum(frame[:-1] == first for frame in shoved.frames)
    return min(0.7, (still - 1) / (len(shoved.frames) - 1))
