"""The two dragons that a small child can beat."""

from game.bots.bot import Bot, choices
from game.core import Move, Place, View

ATTENTIVE = 3  # turns out of ten


class Random(Bot):
    """Plays any legal move. It is the yardstick for the others."""

    def choose(self, view: View) -> Move:
        return self.chance(view).pick(choices(view))


class Easy(Bot):
    """Runs to the shiniest chip, wherever it lies in the window, and overlooks the grey ones."""

    def choose(self, view: View) -> Move:
        chance = self.chance(view)
        moves = choices(view)
        if isinstance(moves[0], Place) and chance.below(10) < ATTENTIVE:
            shine = {
                c: max((d.chip.worth for d in view.windows[c]), default=0)
                for c in view.free_channels
            }
            return Place(chance.pick([c for c in shine if shine[c] == max(shine.values())]))
        return chance.pick(moves)
