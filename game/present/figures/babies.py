"""The twelve babies: 0 to 5 hatch from board games, and 6 to 11 from the island's chapters."""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from game.core import Chip
from game.present.figures.parts import drawing, parts_of
from game.present.ui.nodes import Node
from game.present.ui.sounds import Sound, Tone

CHARMS = 5  # small things that fly from a baby who reacts


class Baby(NamedTuple):
    name: str  # the same in every language. In lower case, it names the drawing and the dance
    favourite: Chip
    call: Sound


def _call(wave: str, step: float, *glides: tuple[float, float]) -> Sound:
    volume = 0.3 if wave in ("sine", "triangle") else 0.22
    return [Tone(wave, start, end, n * step, step * 0.9, volume) for n, (start, end) in enumerate(glides)]


BABIES = (
    Baby("Pip", Chip.YELLOW, _call("sine", 0.11, (1320, 1760), (1320, 1760), (1570, 2090))),
    Baby("Lulu", Chip.RED, _call("sine", 0.2, (520, 880), (660, 1050))),
    Baby("Bo", Chip.ORANGE, _call("square", 0.2, (165, 196), (196, 131))),
    Baby("Zuzu", Chip.YELLOW, _call("sawtooth", 0.13, (220, 262), (262, 220), (220, 330), (330, 262))),
    Baby(
        "Momo", Chip.GREY, _call("triangle", 0.07, *((hz, hz * 1.1) for hz in (1320, 1050, 1180, 880, 780)))
    ),
    Baby("Rubi", Chip.RED, _call("sawtooth", 0.22, (260, 590), (590, 200))),
    Baby("Flora", Chip.YELLOW, _call("triangle", 0.14, (660, 660), (780, 780), (1050, 1050))),
    Baby("Koko", Chip.GREY, _call("sine", 0.08, (260, 780), (330, 1050), (220, 660), (390, 1320))),
    Baby("Yuki", Chip.GREY, _call("sine", 0.16, (2090, 2090), (1570, 1570), (1760, 1760))),
    Baby("Paco", Chip.ORANGE, _call("square", 0.1, (390, 390), (390, 390), (520, 520), (660, 780))),
    Baby("Luna", Chip.RED, _call("sine", 0.3, (590, 520), (440, 390))),
    Baby("Fumo", Chip.ORANGE, _call("triangle", 0.15, (196, 110), (220, 110), (131, 390))),
)


class Pose(Enum):
    """Eyes, mouth, paws, and what flies from it. babies.css has the motion."""

    IDLE = "open", "smile", "down", ""
    HAPPY = "happy", "grin", "up", ""
    OPEN = "open", "wide", "up", ""
    CHEW = "happy", "full", "down", ""
    LICK = "happy", "lick", "down", "drop"
    PUFF = "shut", "round", "down", "ring"
    FIRE = "squeeze", "wide", "up", "flame"
    SHIVER = "squeeze", "chatter", "down", "frost"
    LOVE = "hearts", "grin", "up", "charm"
    COMFORT = "shut", "smile", "up", "heart"
    BURP = "open", "round", "up", "cloud"
    SLEEP = "shut", "round", "down", ""


@lru_cache(maxsize=32)
def baby(number: int, pose: Pose = Pose.IDLE, fullness: float = 0) -> Node:
    """It fills its box."""
    name = BABIES[number].name.lower()
    return Node(
        f"baby baby-{name}",
        Node("baby-figure", svg=_figure(name, pose)),
        *charms(number, pose),
        style=f"--full:{fullness:.2f}",
        data_pose=pose.name.lower(),
        aria_hidden=True,
    )


def charms(number: int, pose: Pose) -> list[Node]:
    parts = _parts(BABIES[number].name.lower())
    charm = parts.get(pose.value[3])
    svg = f"{parts['svg']}{charm}</svg>"
    return [Node("charm", svg=svg, style=f"--n:{n}") for n in range(CHARMS if charm else 0)]


def _figure(name: str, pose: Pose) -> str:
    parts, (eyes, mouth, paws, _) = _parts(name), pose.value
    upper = ["behind", "head", "front", f"eyes-{eyes}", f"mouth-{mouth}", "zs" if pose is Pose.SLEEP else ""]
    return (
        f'{parts["svg"]}<g class="b-back">{parts["back"]}</g>'
        f'<g class="b-body">{parts["body"]}{parts[f"paws-{paws}"]}</g>'
        f'{parts["feet"]}<g class="b-head">{"".join(parts.get(part, "") for part in upper)}</g></svg>'
    )


@cache
def _parts(name: str) -> dict[str, str]:
    """The parts that all babies share, this one's own, and its opening tag, which has its colours."""
    own = f"babies/{name}"
    return {"svg": drawing(own).partition("\n")[0], **parts_of("babies/shared"), **parts_of(own)}
