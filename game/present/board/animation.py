"""A move's events as motion and sound. The game has already changed, so any of this can be cut short."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import Chip, Dropped, Event, Placed, Pushed, Shoved, Stuck
from game.core.solver import START
from game.present.board.callbacks import Callbacks
from game.present.board.eating.meals import CATCH
from game.present.board.face import Expression
from game.present.board.glow import travelling_light
from game.present.board.grip import OFFER, SHOVE, Grip
from game.present.board.picture import BoardPicture
from game.present.board.push import PushPicture, picture_of
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Held, Keyframes
from game.present.ui.geometry import Box, hop
from game.present.ui.timeline import UNTIL_CUED, Script

FORESIGHT = 240  # ms before a chip drops in which its eater opens its jaws
CHIP_IN_SLOT = 0.86  # of its width, as in board.css
NEAR_DROP = 0.35  # a dragon opens wide for a chip that comes this near to the rim

RUMBLE: Keyframes = [
    {"translate": f"{x}px {y}px"}
    for x, y in ((0, 0), (-5, 3), (6, -2), (-4, -4), (5, 4), (-3, 1), (2, -2), (0, 0))
]
_HIDDEN: Keyframes = [{"opacity": 0}, {"opacity": 0}]


class Offer(NamedTuple):
    """A chip that is on its way from the hand to a mouth."""

    since: float


# A finger that is pushing the chip in, its tap, or the box where it has let go of a chip or a dragon.
Finger = Grip | Offer | Box | None


def slot_key(slot: int) -> str:
    return f"chip{slot}"


class Animation:
    def __init__(self, board: BoardPicture, animator: Animator, callbacks: Callbacks) -> None:
        self._board, self._animator, self._callbacks = board, animator, callbacks

    def of(self, events: Sequence[Event], finger: Finger, keeps_route: bool) -> Script:
        """The board's share of one move. The route fades, unless it is kept."""
        board, let_go_at = self._board, finger if isinstance(finger, Box) else None
        match events:
            case [Placed(seat, channel), *_]:
                board.glow.show()
                self._animator.sounds.play(sounds.PLACE)
                yield from board.dragons.fly(board.layout, {seat: channel}, let_go_at)
            case [Pushed() as pushed, Shoved() as shoved, *rest]:
                drops = [event for event in rest if isinstance(event, Dropped)]
                yield from self._push(pushed, shoved, drops, finger)
                if keeps_route:
                    board.glow.show(self.prepare(shoved).route)
                yield from self._drop(shoved, drops)
            case [Stuck(_, chip, channel), *_]:
                yield from self._jam(chip, channel)

    def prepare(self, shoved: Shoved) -> PushPicture:
        return picture_of(self._board.layout, self._board.lid, shoved)

    def hold_push(self, shoved: Shoved, *more: Held) -> None:
        """Set up a push's animations, paused. Nothing shows yet, and the move only has to start them."""
        picture, discs = self.prepare(shoved), self._board.discs
        if more or discs.held is not picture:
            slides = zip(discs.hold(picture), picture.slides, strict=True)
            moves = [Held(key, slide.frames, SHOVE) for key, slide in slides if slide.frames]
            light = travelling_light(picture.route, SHOVE * _share_until_touching(shoved), SHOVE * 0.85)
            self._animator.motion.hold([*moves, *light, *more], delay=OFFER)

    def offer(self, chip: Chip, channel: int, finger: Finger) -> Offer:
        """This needs no draw, and nothing of the push's result."""
        if isinstance(finger, Offer):
            return finger
        board, layout = self._board, self._board.layout
        slot = board.tray.choosing(chip).chosen
        drawn, mouth = board.slots[slot], layout.outside(channel, START, size=1 / CHIP_IN_SLOT)
        way = hop(finger if isinstance(finger, Box) else drawn, mouth, layout.unit / 2)
        self._animator.motion.send(slot_key(slot), drawn, way, OFFER, "ease-out")
        return Offer(self._animator.now)

    def _push(self, pushed: Pushed, shoved: Shoved, drops: Sequence[Dropped], finger: Finger) -> Script:
        """All is set up while the chip is on its way, so that the row then moves without Python."""
        board, animator, hand = self._board, self._animator, self._board.tray.choosing(pushed.chip)
        mover = finger if isinstance(finger, Grip) else self.offer(pushed.chip, pushed.channel, finger)

        def reached() -> float:
            """The moment of the push's animation."""
            return (
                mover.time
                if isinstance(mover, Grip)
                else min(OFFER, (animator.now - mover.since) / animator.scale)
            )

        if isinstance(mover, Grip):
            self.hold_push(shoved)
            board.show_hand(hand.without(pushed.chip))
        else:
            self.hold_push(shoved, Held(slot_key(hand.chosen), _HIDDEN, SHOVE))
        board.glow.show()
        board.discs.begin(shoved)
        board.face.hold(Expression.STRAIN)
        animator.motion.catch_up(reached)
        if isinstance(mover, Grip) and mover.holds:
            yield UNTIL_CUED
        time = reached()
        animator.motion.release()
        if time < OFFER + 0.7 * SHOVE:
            animator.sounds.play(sounds.PUSH, delay=max(0, OFFER - time))
        yield from self._await_drops(drops, OFFER + SHOVE - time)
        board.show_hand(hand.without(pushed.chip))

    def _await_drops(self, drops: Sequence[Dropped], ms: float) -> Script:
        """An eater takes long to draw, so it is drawn while the row still moves."""
        dragons = self._board.dragons
        for drop in drops:
            if drop.seat is not None and ms > FORESIGHT:
                yield ms - FORESIGHT
                ms = FORESIGHT
                dragons.open_jaws(drop.seat, drop.chip, ms)
        yield ms

    def _drop(self, shoved: Shoved, drops: Sequence[Dropped]) -> Script:
        board, layout = self._board, self._board.layout
        edges = board.discs.finish(layout, shoved)
        self._animator.motion.land()
        self._animator.sounds.play(sounds.POP if drops else sounds.PUFF)
        for drop, edge in zip(drops, edges, strict=True):
            if drop.seat is None:
                board.strays.miss(layout, drop.chip, drop.channel, edge)
                board.dragons.see_miss(layout, drop.chip, drop.channel)
            else:
                board.dragons.bite(drop.seat, drop.chip, edge)
        eaten = [drop.chip for drop in drops if drop.seat is not None]
        all_eaten = 0 < len(eaten) == len(drops)  # it never laughs while a chip is missed
        board.face.flash(
            Expression.OOPS if Chip.GREY in eaten else Expression.GRIN if all_eaten else Expression.PUFF
        )
        if drops:
            self._callbacks.on_drops(drops)
            yield CATCH
        else:
            self._show_near_drops(shoved)

    def _show_near_drops(self, shoved: Shoved) -> None:
        plan = self._board.layout.plan
        for start, end in zip(shoved.frames[0], shoved.frames[-1], strict=True):
            if start != end and plan.depth(*end) < NEAR_DROP:
                self._board.dragons.see_near_drop(plan.nearest_channel(*end))

    def _jam(self, chip: Chip, channel: int) -> Script:
        board, layout = self._board, self._board.layout
        slot = board.tray.choosing(chip).chosen
        there = hop(board.slots[slot], layout.outside(channel, START / 2), layout.unit)
        board.glow.show()
        board.face.flash(Expression.OOPS)
        self._animator.motion.hold([], OFFER)  # in place of any push that a finger could still drive
        self._animator.motion.land()
        self._animator.motion.fly(slot_key(slot), [*there, *[there[-1]] * 12, *there[::-1]], 1400)
        for key in ("volcano", "face", "discs"):
            self._animator.motion.animate(key, RUMBLE, 700, delay=400)
        self._animator.sounds.play(sounds.STUCK, delay=350)
        yield 1400


def _share_until_touching(shoved: Shoved) -> float:
    first = shoved.frames[0][:-1]
    still = sum(frame[:-1] == first for frame in shoved.frames)
    return min(0.7, (still - 1) / (len(shoved.frames) - 1))
