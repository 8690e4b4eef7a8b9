"""The trail with its dragons, as it stands at the start of a beat, or in the `whole` last picture."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees, dist

from game.present.boardgame.flight.beats import Act, Beat
from game.present.boardgame.flight.figures import buddy_figure, flag, spat_pair
from game.present.boardgame.flight.flyers import Buddy, Flyer
from game.present.boardgame.flight.scenery import fields, islets
from game.present.boardgame.flight.trail import DRAGON, Trail, View
from game.present.family.document import Egg
from game.present.figures.babies import Pose, baby
from game.present.figures.egg import egg
from game.present.figures.pictures import Mood, dragon
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group

WORLD, COUNT = "flight-world", "flight-count"
_BABY_POSES = {Mood.READY: Pose.IDLE, Mood.SPIT: Pose.SHIVER}


def pose(trail: Trail, box: Box, heading: int = 1, turn: float = 0) -> str:
    """A dragon is placed by a transform alone, so that one long animation can outlast many draws."""
    (x, y), scale = box.middle, box.width / (DRAGON * trail.step)
    return f"translate({x:.1f}px,{y:.1f}px) rotate({turn:.0f}deg) scale({heading * scale:.2f},{scale:.2f})"


def pose_at(trail: Trail, who: Flyer, field: float) -> str:
    return pose(trail, trail.dragon(who.seat, field), trail.heading(min(field, who.trip.end)))


def last_pose(trail: Trail, who: Flyer) -> str:
    """At a flat tablet, it is turned to its owner."""
    turn = (trail.frame.facings[who.seat] + 90) % 360 - 90
    return pose(trail, trail.last_stands[who.seat], trail.heading(who.trip.end), turn)


def view_at(trail: Trail, beat: Beat) -> View:
    return trail.opening if beat.is_at_volcano else trail.following(beat.field)


def mood_of(who: Flyer, beat: Beat, whole: bool) -> Mood:
    if beat.act in (Act.OPEN, Act.SPIT):
        return Mood.SPIT if beat.act is Act.SPIT and len(who.trip.spat) >= beat.pairs else Mood.READY
    if not beat.has_landed(who.trip):
        return Mood.FLY
    if whole and who.has_won:
        return Mood.CHEER
    if not who.trip.end:
        return Mood.STROKED
    return Mood.CLAP if whole else Mood.BEAM


def world(trail: Trail, flyers: tuple[Flyer, ...], beat: Beat, whole: bool) -> Node:
    """The view is its transform. The score cards say to a screen reader what it shows."""
    landed = tuple(who for who in flyers if who.trip.end and beat.has_landed(who.trip))
    waiting = tuple(who for who in flyers if who.flag and not who.holds_flag(beat))
    count = Node("flight-field count", key=COUNT, at=trail.field(beat.field, 1.1), text=str(beat.field))
    crowned = (trail.last_stands[who.seat] for who in flyers if whole and who.is_crowned)
    rays = (
        Node("rays", at=stand.sized(1.55 * stand.width).shifted(0, -0.08 * stand.height)) for stand in crowned
    )
    view = trail.whole if whole else view_at(trail, beat)
    return Node(
        "flight-world whole" if whole else "flight-world",
        islets(trail, whole),
        group("rays", *rays),
        fields(trail, beat.field),
        None if whole else _spat(trail, flyers, beat.pairs),
        _landings(trail, landed, whole),
        _flags(trail, waiting, whole),
        count if beat.act is Act.FLY and beat.field else None,
        *(_flyer(trail, who, beat, whole) for who in flyers),
        key=WORLD,
        style=f"transform:{view.transform};--still:{trail.still.transform};--step:{trail.step:.1f}px",
        aria_hidden=True,
    )


@lru_cache(maxsize=1)
def _spat(trail: Trail, flyers: tuple[Flyer, ...], pairs: int) -> Node:
    nodes = (
        spat_pair(lost, trail.spat(who.seat, len(who.trip.spat))[index], who.key("spat", index))
        for who in flyers
        for index, lost in enumerate(who.trip.spat[:pairs])
    )
    return group("spat", *nodes)


@lru_cache(maxsize=1)
def _landings(trail: Trail, landed: tuple[Flyer, ...], whole: bool) -> Node:
    """A field takes the colours of those who land on it, and a band leads from it to each of them."""
    nodes = []
    for who in landed:
        stand = trail.last_stands[who.seat] if whole else trail.dragon(who.seat, who.trip.end)
        (x, y), (to_x, to_y) = trail.points[who.trip.end], stand.shifted(0, stand.height * 0.3).middle
        band = Box.around((x + to_x) / 2, (y + to_y) / 2, dist((x, y), (to_x, to_y)), stand.width / 7)
        turn = f"rotate:{degrees(atan2(to_y - y, to_x - x)):.0f}deg"
        nodes.append(Node(f"landing-band of-{who.look.colour}", key=who.key("band"), at=band, style=turn))
    size = max(1.1, 24 / (trail.whole.scale * trail.step)) if whole else 1.1
    for end in sorted({who.trip.end for who in landed}):
        there = [who for who in landed if who.trip.end == end]
        colour = f"of-{there[0].look.colour}" if len(there) == 1 else "shared"
        style = f"--step:{size * trail.step / 1.1:.1f}px"
        box = trail.field(end, size)
        nodes.append(
            Node(f"flight-field landing {colour}", key=f"landing{end}", at=box, style=style, text=str(end))
        )
    return group("landings", *nodes)


@lru_cache(maxsize=1)
def _flags(trail: Trail, waiting: tuple[Flyer, ...], whole: bool) -> Node:
    """Those on one field stand in a row."""
    size = 0.68 * (trail.last_stands[0].width if whole else DRAGON * trail.step)
    nodes = []
    for index, who in enumerate(waiting):
        x, y = trail.points[who.flag or 0]
        x += size * (0.1 - 0.3 * sum(other.flag == who.flag for other in waiting[:index]))
        box = Box(x, y - 0.28 * trail.step - size, size, size)
        if whole and any(stand.holds(*box.middle) for stand in trail.last_stands):
            box = box.shifted(0, 0.7 * size)  # off that dragon's face
        nodes.append(
            flag(who.look.colour, who.flag, who.key("flag"), box, mirrored=box.right > trail.bounds.right)
        )
    return group("flags", *nodes)


def _flyer(trail: Trail, who: Flyer, beat: Beat, whole: bool) -> Node:
    mood = mood_of(who, beat, whole)
    if whole:
        place = last_pose(trail, who)
    else:
        place = pose(trail, trail.perch(who.seat)) if beat.is_at_volcano else pose_at(trail, who, beat.field)
    return Node(
        f"flyer of-{who.look.colour}" + (" flying" if mood is Mood.FLY else ""),
        Node("flyer-shadow") if mood is Mood.FLY else None,
        Node("lift", *_load(who, beat, mood, whole), key=who.key("lift")),
        key=who.key("flyer"),
        style=f"transform:{place};--front:{who.seat}",
    )


def _load(who: Flyer, beat: Beat, mood: Mood, whole: bool) -> Iterator[Node]:
    """The dragon and all that it carries, from back to front."""
    trip = who.trip
    if mood is Mood.FLY:
        hop = trip.hop_from(beat.field) if beat.act is Act.FLY else None
        fire = (Node(f"fire fire-{hop.chip}"), Node(f"chip chip-{hop.chip}")) if hop else ()
        yield Node("puff-of-fire", *fire, key=who.key("puff"))
    if who.holds_flag(beat):
        yield flag(who.look.colour, min(beat.field, trip.end), who.key("held-flag"))
        yield Node("rays burst", key=who.key("burst"))
    inside = trip.inside(beat.pairs, beat.field) // 3 * 3  # each size of belly is a new drawing
    yield Node(
        "flyer-figure",
        dragon(who.look, mood, inside, turn="right" if mood is Mood.FLY else None),
        Node("crown", key=who.key("crown")) if whole and who.is_crowned else None,
        key=who.key("figure"),
    )
    if not trip.end and beat.has_landed(trip):
        yield Node("bath", key=who.key("bath"))
    key = who.key("companion")
    match who.companion:
        case Buddy() as ranks:
            yield Node("rider", buddy_figure(ranks, mood, whole), key=key)
        case Egg(cracks=cracks):
            yield Node("rider small", egg(who.look.colour, cracks), key=key)
        case int(number):
            yield Node("rider", baby(number, _BABY_POSES.get(mood, Pose.HAPPY)), key=key, data_baby=number)
