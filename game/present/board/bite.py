"""A dragon that eats, as a puppet of a few layers. It is drawn once, and bite.css plays the bite."""

from functools import lru_cache
from typing import NamedTuple

from game.core import Chip
from game.core.chips import Chips
from game.present.board.stage import Stage
from game.present.family.dragons import Look
from game.present.figures import rig
from game.present.ui.nodes import Node

# In ms, as in bite.css.
CHEW = 480
GOBBLE = 120  # in place of chewing, in a hurry or when one bite follows another at once
GULP = 320
REACT = 1600

MOST_POWER = 3
_ICE = ("#bfeaff", "#8fd0f2", "#e9faff", "#8fd0f2", "#ffffff", "#bfeaff")


class Reaction(NamedTuple):
    """Its parts, by name. Each word of `held`, `behind` and `loose` is a layer that moves by itself."""

    name: str
    eyes: str
    mouth: str
    turned: bool = False  # to the side with the most room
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


def puppet(key: str, look: Look, eaten: int, belly: Chips | None, bite: Bite, stage: Stage) -> Node:
    """It plays from the moment that a node with this `key` is drawn."""
    return Node(
        f"dragon bite b-{bite.chip} b-{bite.reaction.name}" + " b-leftward" * stage.leftward,
        key=key,
        svg=_layers(look, eaten, belly, bite.chip, bite.reaction, bite.power),
        style=(
            f"--fat:{rig.fatness(eaten):.2f};--power:{bite.power};--ms:{bite.tempo:.2f}ms;"
            f"--lacking:{stage.lacking:.0%};--catch:{bite.catch:.0f}ms;--chew:{bite.chew};color:{rig.CHIP_COLOURS[bite.chip]}"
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
        drawn("gape", rig.head(look, "eyes", "gape")),
        drawn("munch", rig.head(look, "squeeze" if cold else "happy", "cheeks munch")),
        drawn("gulp", rig.head(look, "eyes", "smile") if cold else rig.head(look, "happy", "calm")),
        drawn("reacting" + " d-turned" * reaction.turned, reacting),
    )
    figure = _layer(
        "figure",
        props(reaction.behind) + limbs + drawn("body", body),
        _layer("lump", f'<b class="chip-{chip}"></b>') + props(reaction.worn),
        _layer("chewing", _layer("head", *heads, props(reaction.held))),
    )
    glory = "rays" * (power >= MOST_POWER) + " stars" * (power > 1)
    return props(glory) + _layer("catching", figure) + props(f"crumbs {reaction.loose}")
