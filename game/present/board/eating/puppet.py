"""A dragon or a baby that eats, as a few layers. They are drawn once, and bite.css plays the bite."""

from functools import lru_cache
from typing import NamedTuple

from game.core import Chip
from game.core.chips import Chips
from game.present.board.spot import Spot
from game.present.board.standing import Who, posed, turned
from game.present.family.dragons import Look
from game.present.figures import rig
from game.present.figures.babies import BABIES, Pose, baby
from game.present.figures.pictures import Mood
from game.present.ui.nodes import Node

# In ms, as in bite.css.
CHEW = 480
GOBBLE = 120  # in place of chewing, in a hurry or when one bite follows another at once
GULP = 320
REACT = 1600

# How far a reaction reaches beyond an eater, as shares of its width.
AHEAD = 0.68  # a tongue, smoke or fire
BEHIND = 0.24  # a spread wing

MOST_POWER = 3
_ICE = ("#bfeaff", "#8fd0f2", "#e9faff", "#8fd0f2", "#ffffff", "#bfeaff")


class Reaction(NamedTuple):
    """Its parts, by name. Each word of `held`, `behind` and `loose` is a layer that moves by itself."""

    name: str
    eyes: str
    mouth: str
    turned: bool = False  # to one side
    held: str = ""  # moves with the head
    behind: str = ""  # moves with the body
    worn: str = ""  # likewise, in front of it
    loose: str = ""


REACTIONS = {
    Chip.RED: (
        Reaction("curl", "happy", "maw", turned=True, held="lasso", loose="drips"),
        Reaction("wipe", "happy", "slurp", held="wiper", loose="drips"),
        Reaction("pant", "eyes", "maw", turned=True, held="flap", loose="drips"),
    ),
    Chip.ORANGE: (
        Reaction("row", "shut", "pucker", turned=True, loose="ring-1 ring-2 ring-3"),
        Reaction("kettle", "eyes", "cheeks lips", loose="ear-rings ear-rings-2"),
        Reaction("trick", "happy", "pucker", turned=True, loose="hoop smoke-heart"),
    ),
    Chip.YELLOW: (
        Reaction("jet", "squeeze", "maw", turned=True, held="flame"),
        Reaction(
            "volley", "eyes", "maw", turned=True, held="spark", loose="fireball-1 fireball-2 fireball-3"
        ),
        Reaction("loop", "happy", "maw", turned=True, held="torch"),
    ),
    Chip.GREY: (
        Reaction("block", "eyes brows", "chatter", behind="cube-back", loose="cube flakes shards"),
        Reaction("spikes", "squeeze", "yuck", behind="crystals", worn="ice-feet", loose="flakes shards"),
        Reaction("snow", "eyes", "oh", held="carrot", worn="snowman", loose="flakes shards"),
    ),
}
_BABY_REACTIONS = {
    Chip.RED: Pose.LICK,
    Chip.ORANGE: Pose.PUFF,
    Chip.YELLOW: Pose.FIRE,
    Chip.GREY: Pose.SHIVER,
}


class Eater(NamedTuple):
    who: Who
    eaten: int  # before this chip
    belly: Chips | None = None  # only if it is open


class Bite(NamedTuple):
    chip: Chip
    reaction: Reaction
    power: int  # good bites in a row, up to MOST_POWER
    chew: float  # ms
    catch: float  # real ms until the chip is in the mouth
    tempo: float  # how many times longer than usual the rest takes

    @property
    def reacts_at(self) -> float:
        return self.catch + (self.chew + GULP) * self.tempo

    @property
    def ends_at(self) -> float:
        return self.reacts_at + REACT * self.tempo


def puppet(key: str, eater: Eater, bite: Bite, spot: Spot) -> Node:
    """It fills `spot.eater`, and plays from the moment that a node with this `key` is drawn.

    Until the catch it shows the figure at its spout, with open jaws. Then the eater grows out of that figure.
    """
    (who, eaten, belly), small, large = eater, spot.box, spot.eater
    grown = (
        _dragon(who, eaten + 1, belly, bite, spot) if isinstance(who, Look) else _baby(who, eaten + 1, bite)
    )
    catcher = turned(posed(who, Mood.OPEN, eaten, "", spot.turn, belly), spot.facing, spot.mirrored)
    dx, dy = small.middle[0] - large.middle[0], small.middle[1] - large.middle[1]
    return Node(
        "meal",
        Node("catcher", catcher, at=small.shifted(-large.left, -large.top)),
        Node("grown", turned(grown, spot.facing)),
        key=key,
        style=(
            f"--catch:{bite.catch:.0f}ms;--chew:{bite.chew};--ms:{bite.tempo:.2f}ms;"
            f"--small:translate({dx:.0f}px,{dy:.0f}px) scale({small.width / large.width:.2f})"
        ),
    )


def _baby(number: int, eaten: int, bite: Bite) -> Node:
    pose = Pose.LOVE if bite.chip is BABIES[number].favourite else _BABY_REACTIONS[bite.chip]
    full = rig.fatness(eaten)
    chewing, reacting = (
        Node("chewing", baby(number, Pose.CHEW, full)),
        Node("reacting", baby(number, pose, full)),
    )
    return Node("baby-bite", chewing, reacting)


def _dragon(look: Look, eaten: int, belly: Chips | None, bite: Bite, spot: Spot) -> Node:
    """Its fire goes away from the middle of the screen, or else to the side with more room."""
    box = spot.eater
    seen = spot.screen.turned(-spot.facing, *box.middle)  # by its player
    left, right = (box.left - seen.left) / box.width, (seen.right - box.right) / box.width
    leftward = left < right if min(left, right) >= AHEAD else left > right
    lacking = min(BEHIND, max(0, BEHIND - (right if leftward else left)))
    return Node(
        f"dragon bite b-{bite.chip} b-{bite.reaction.name}" + (" b-leftward" if leftward else ""),
        svg=_layers(look, eaten, belly, bite.chip, bite.reaction, bite.power),
        style=(
            f"--fat:{rig.fatness(eaten):.2f};--power:{bite.power};--lacking:{lacking:.0%};"
            f"color:{rig.CHIP_COLOURS[bite.chip]}"
        ),
        data_colour=look.colour,
        data_mood="eat",
        aria_hidden=True,
    )


def _layer(name: str, *inside: str) -> str:
    return f'<i class="b-{name}">{"".join(inside)}</i>'


@lru_cache(maxsize=4)
def _layers(look: Look, eaten: int, belly: Chips | None, chip: Chip, reaction: Reaction, power: int) -> str:
    colour = look.colour

    def drawn(name: str, markup: str) -> str:
        return _layer(name, rig.svg(markup))

    def props(names: str) -> str:
        return "".join(drawn(name, rig.part(colour, name)) for name in names.split())

    # Wings and tail are part of the body, unless this reaction moves them.
    tail, limbs = rig.joint("d-tail", rig.part(colour, "tail")), ""
    wings = rig.limbs(colour, "wing", right=not reaction.turned)
    if chip is Chip.YELLOW:
        wing = drawn("wing", rig.joint("b-span", rig.part(colour, "wing")))
        wings, limbs = "", _layer("wings", _layer("far", wing), wing)
    elif chip is Chip.RED:
        tail, limbs = "", drawn("tail", tail)
    if reaction.turned:
        limbs = drawn("tucked", rig.limbs(colour, "wing", left=False)) + limbs
    trunk = rig.part(colour, "neck") + rig.body(colour, eaten, belly)
    body = tail + wings + trunk + rig.limbs(colour, "foot") + rig.limbs(colour, "arm")

    cold = chip is Chip.GREY
    reacting = rig.head(look, reaction.eyes, reaction.mouth, reaction.turned)
    if cold:
        reacting = rig.recoloured(reacting, rig.PALETTES[colour], _ICE)
    heads = (  # one shows at a time
        drawn("munch", rig.head(look, "squeeze" if cold else "happy", "cheeks munch")),
        drawn("gulp", rig.head(look, "eyes", "smile") if cold else rig.head(look, "happy", "calm")),
        drawn("reacting d-turned" if reaction.turned else "reacting", reacting),
    )
    figure = _layer(
        "figure",
        props(reaction.behind) + limbs + drawn("body", body),
        _layer("lump", f'<b class="chip-{chip}"></b>') + props(reaction.worn),
        _layer("chewing", _layer("head", *heads, props(reaction.held))),
    )
    glory = "rays stars" if power >= MOST_POWER else "stars" if power > 1 else ""
    return props(glory) + _layer("catching", figure) + props(f"crumbs {reaction.loose}")
