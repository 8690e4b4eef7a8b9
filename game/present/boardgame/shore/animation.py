"""The events of the board game as motion and sound: the die, the bag and clearing, around the board's."""

from collections.abc import Callable

from game.core import Cleared, Drew, Dropped, Ended, Event, Rolled
from game.present.board.animation import slot_key
from game.present.boardgame.shore.shore import Shore
from game.present.session.tray import Tray
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import hop
from game.present.ui.motions import SQUEEZE
from game.present.ui.timeline import Script

LAST_MISS = 330  # ms that a turn's last miss gets to land
_TUMBLE: Keyframes = [
    {"transform": f"translate({x}%,{y}%) rotate({turn}deg) scale({size})"}
    for x, y, turn, size in (
        (0, 0, 0, 1),
        (-22, -30, 200, 1.55),
        (20, 10, 430, 1.05),
        (-8, -10, 620, 1.25),
        (3, 3, 735, 1),
        (0, 0, 720, 1),
    )
]


class ShoreAnimation:
    def __init__(self, shore: Shore, animator: Animator, draw: Callable[[], None]) -> None:
        self._shore, self._animator, self._draw = shore, animator, draw
        self._has_just_missed = False

    def of(self, event: Event) -> Script:
        match event:
            case Rolled(_, die):
                yield from self._roll(die)
            case Drew(_, chips):
                yield from self._deal(Tray(chips))
            case Cleared(_, removed):
                if self._has_just_missed:
                    yield LAST_MISS
                yield from self._clear(removed)
            case Ended():
                self._animator.motion.animate("bag", SQUEEZE, 600)
                self._animator.sounds.play(sounds.END)
        self._has_just_missed = isinstance(event, Dropped) and event.seat is None

    def _roll(self, die: int) -> Script:
        self._animator.motion.animate("die", _TUMBLE, 650, easing="ease-out")
        self._animator.sounds.play(sounds.ROLL)
        yield 450
        self._shore.die = die
        self._draw()
        yield 100

    def _deal(self, tray: Tray) -> Script:
        shore, layout = self._shore, self._shore.layout
        shore.board.show_hand(tray)
        shore.bag_count -= len(tray.slots)
        self._draw()
        self._animator.motion.animate("bag", SQUEEZE, 400)
        for slot, box in enumerate(shore.board.slots[: len(tray.slots)]):
            way = hop(layout.bag.sized(layout.target / 6), box, layout.target, 1.3)
            self._animator.motion.fly(slot_key(slot), way, 320, slot * 60, opacity=[0, *[1] * 8])
            self._animator.sounds.play(sounds.DRAW, pitch=1 + slot / 8, delay=slot * 60)
        yield 160 + 60 * len(tray.slots)

    def _clear(self, removed: bool) -> Script:
        shore, board, layout = self._shore, self._shore.board, self._shore.layout
        strays, unit, ways = board.strays, layout.board.unit, {}
        for index, ((chip, _), box) in enumerate(zip(strays.missed, strays.boxes(layout.board), strict=True)):
            # Chips that leave the game go up in smoke.
            goal = box.shifted(0, -1.5 * unit).sized(1) if removed else layout.bag.sized(unit / 4)
            strays.flying[f"swept{index}"] = chip, goal
            ways[f"swept{index}"] = hop(box, goal, unit, 1.6 if removed else 1.3)
        strays.missed = ()
        self._draw()
        for wait in board.dragons.fly(layout.board, dict.fromkeys(range(layout.players))):
            for key, way in ways.items():
                self._animator.motion.fly(key, way, wait)
            self._animator.sounds.play(sounds.PUFF if ways and removed else sounds.CLEAR)
            yield wait
        strays.show(())
        if ways and not removed:
            shore.bag_count += len(ways)
            self._animator.motion.animate("bag", SQUEEZE, 400)
