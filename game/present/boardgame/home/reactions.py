"""How an egg, a baby, the buddy and the volcano answer a tap."""

from collections.abc import Callable

from game.present.boardgame.home.nest import egg_words
from game.present.family.dragons import Dragons
from game.present.navigator import Ui
from game.present.ui import sounds

DANCE = 1600  # ms
_ROCK = [{"rotate": f"{angle}deg"} for angle in (0, -14, 12, -8, 4, 0)]
_JIGGLE = [{"scale": size} for size in ("1", "1.05 0.92", "0.98 1.03", "1")]


class Reactions:
    def __init__(
        self, ui: Ui, dragons: Dragons, say: Callable[[str], None], hatch: Callable[[str], None]
    ) -> None:
        """`say` is given a line for the bubble, and `hatch` the colour of a dragon."""
        self._ui, self._dragons, self._say, self._hatch = ui, dragons, say, hatch
        self.dancing = ""  # the key of its button

    def reset(self) -> None:
        self.dancing = ""

    def tap_egg(self, colour: str, key: str) -> None:
        """One that is ready hatches. Any other rocks, and the bubble says what it needs."""
        own = self._dragons[colour]
        if own.eggs:
            self._hatch(colour)
        elif own.egg:
            self._ui.animator.motion.react(f"{key}-figure", _ROCK, 700)
            self._ui.animator.sounds.play(sounds.RATTLE)
            self._say(egg_words(own.egg, self._ui.texts))

    def tap_baby(self, key: str, number: int) -> None:
        from game.present.figures.babies import BABIES

        self._dance(key, BABIES[number].call)

    def tap_buddy(self, key: str, rank: int) -> None:
        self._dance(key, sounds.HINT)
        self._say(self._ui.texts("buddy.rank", count=rank))

    def tap_volcano(self, key: str) -> None:
        self._ui.animator.motion.react(f"{key}-figure", _JIGGLE, 600)
        self._dance(key, None if self._ui.narrator.speaking else sounds.GIGGLE)  # the line matters more

    def _dance(self, key: str, sound: sounds.Sound | None) -> None:
        self.dancing = key
        self._ui.page.invalidate()
        if sound:
            self._ui.animator.sounds.play(sound)
        self._ui.animator.later("dance", DANCE, self._end_dance)

    def _end_dance(self) -> None:
        self.reset()
        self._ui.page.invalidate()
