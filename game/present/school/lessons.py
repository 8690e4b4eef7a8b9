"""The five lessons. Each is a bot that runs, with one line to change, and builds on the one before."""

from typing import NamedTuple

from game.present.school.notebook import OWN
from game.present.ui.texts import Texts

# A blank in a comment is filled with the text school.code.NAME.
_COMMENTS = ("luck", "taste", "dodge", "gain")

_FIRST = """\
from game.bots import Bot
from game.core import Phase, Push


class MyDragon(Bot):
    def choose(self, view):
        moves = view.legal_moves()
        if view.phase is Phase.PUSH:
            here = view.places[view.to_move]
            steps = 0
            channel = (here + steps) % 8
            print("here:", here, "push:", channel)
            wish = Push(view.hand[0], channel)
            if wish in moves:
                return wish
        # {luck}
        return self.chance(view).pick(moves)
"""

_LATER = """\
{imports}

class MyDragon(Bot):
    def choose(self, view):
        moves = view.legal_moves()
        if view.phase is Phase.PLACE:
            return Place(stand(view))
        if view.phase is Phase.PUSH:
            wish = Push(view.hand[0], aim(view))
            if wish in moves:
                return wish
        # {{luck}}
        return self.chance(view).pick(moves)


def stand(view):
    # {{taste}}
    tastes = {{{{}}}}
    for channel in view.free_channels:
        tastes[channel] = taste(view.windows[channel])
    print(tastes)
    return {pick}(tastes, key=tastes.get)


{taste}

def aim(view):
    here = view.places[view.to_move]
    print("here:", here)
{aim}"""

_IMPORTS = "from game.bots import Bot\nfrom game.core import Phase, Place, Push\n"
_IMPORTS_GREY = _IMPORTS.replace("Phase", "Chip, Phase")
_IMPORTS_ODDS = _IMPORTS_GREY.replace("Bot\n", "Bot\nfrom game.bots.odds import exit_odds\n")

_TASTE = """\
def taste(discs):
    return sum(disc.chip.worth for disc in discs)
"""
_TASTE_GREY = """\
def taste(discs):
    total = 0
    for disc in discs:
        if disc.chip is Chip.GREY:
            total -= {cost}
        else:
            total += disc.chip.worth
    return total
"""

_COUNT = "    return (here + 5) % 8\n"
_ACROSS = "    return view.plan.across[here]\n"
_DODGE = """\
    across = view.plan.across[here]
    if taste(view.windows[here][:1]) < 0:
        # {dodge}
        return min(set(view.free_channels) - {{across}})
    return across
"""
_WEIGH = """\
    across = view.plan.across[here]
    is_tasty = taste(view.windows[here][:1]) > 0
    if is_tasty and across in view.free_channels:
        return across
    gains = {{}}
    for channel in view.free_channels:
        gains[channel] = gain(view, channel)
    print(gains)
    return max(gains, key=gains.get)


def gain(view, channel):
    # {gain}
    plan = view.options.plan
    total = 0
    for seat, place in enumerate(view.places):
        odds = 0
        points = odds * taste(view.windows[place][:1])
        if seat == view.to_move:
            total += points
        else:
            total -= points
    return round(total, 2)
"""


class Lesson(NamedTuple):
    template: str
    before: str  # the line to change, without its indent
    after: str
    plan: str  # the volcano and the rival that show the change best
    rival: str

    def code(self, texts: Texts) -> str:
        return self.template.format_map({name: texts(f"school.code.{name}") for name in _COMMENTS})

    def solution(self, texts: Texts) -> str:
        return self.code(texts).replace(f" {self.before}\n", f" {self.after}\n")

    def is_solved(self, code: str) -> bool:
        return self.after.replace(" ", "") in code.replace(" ", "").split("\n")

    def line_to_change(self, code: str) -> int:
        """Its number in the learner's code, or 0 once it is changed."""
        lines = [line.strip() for line in code.split("\n")]
        return lines.index(self.before) + 1 if self.before in lines else 0


def _later(imports: str = _IMPORTS, pick: str = "max", taste: str = _TASTE, aim: str = _COUNT) -> str:
    return _LATER.format(imports=imports, pick=pick, taste=taste, aim=aim)


LESSONS = {
    "1": Lesson(_FIRST, "steps = 0", "steps = 5", "little", "random"),
    "2": Lesson(
        _later(pick="min"),
        "return min(tastes, key=tastes.get)",
        "return max(tastes, key=tastes.get)",
        "little",
        "easy",
    ),
    "3": Lesson(_later(), _COUNT.strip(), _ACROSS.strip(), "little", "easy"),
    "4": Lesson(
        _later(_IMPORTS_GREY, taste=_TASTE_GREY.format(cost=0), aim=_DODGE),
        "total -= 0",
        "total -= 3",
        "little",
        "medium",
    ),
    "5": Lesson(
        _later(_IMPORTS_ODDS, taste=_TASTE_GREY.format(cost=3), aim=_WEIGH),
        "odds = 0",
        "odds = exit_odds(channel, place, plan)",
        "classic",
        "medium",
    ),
}


def first_code(page: str, texts: Texts) -> str:
    """What a page of the notebook holds before it is changed."""
    return LESSONS["5"].solution(texts) if page == OWN else LESSONS[page].code(texts)
