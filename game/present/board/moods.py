"""The moods that dragons show for a while, in place of the one that follows from the position."""

from collections.abc import Callable

from game.present.board.standing import Who, dragon_key, figure_key
from game.present.figures.babies import BABIES
from game.present.figures.pictures import Mood
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.timeline import Script

RATTLE = 900  # ms
_SHAKE: Keyframes = [
    {"transform": f"rotate({turn}deg) scale({size})"}
    for turn, size in ((0, 1), (-11, 1.2), (11, 1.25), (-11, 1.25), (9, 1.25), (-6, 1.2), (3, 1.1), (0, 1))
]


class Moods:
    def __init__(self, animator: Animator, draw: Callable[[], None]) -> None:
        self._animator, self._draw = animator, draw
        self._moods: dict[int, Mood] = {}  # by seat

    def get(self, seat: int) -> Mood | None:
        return self._moods.get(seat)

    def hold(self, seat: int, mood: Mood | None) -> None:
        """Keep a mood until another is given."""
        self._animator.stop(dragon_key(seat))
        self._moods.pop(seat, None)
        if mood:
            self._moods[seat] = mood

    def stop_thinking(self) -> None:
        self._moods = {seat: mood for seat, mood in self._moods.items() if mood is not Mood.THINK}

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

    def rattle(self, seat: int, who: Who, eaten: int) -> None:
        """A poked dragon shakes the chips in its belly: the more, the lower they sound. A baby calls."""
        self.feel(seat, (Mood.RATTLE if eaten else Mood.STROKED, RATTLE))
        if isinstance(who, int):
            self._animator.sounds.play(BABIES[who].call)
        elif eaten:
            self._animator.motion.react(figure_key(seat), _SHAKE, RATTLE)
            self._animator.sounds.play(sounds.RATTLE, pitch=0.75 + 2.5 / (eaten + 3))
        else:
            self._animator.sounds.play(sounds.PURR, pitch=1 + seat / 6)
