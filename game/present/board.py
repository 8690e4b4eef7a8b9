"""The picture as nodes: the volcano, its chips, the dragons, the bag and the card."""

from collections.abc import Iterator
from functools import lru_cache
from math import hypot

from game.core import Chip, Disc
from game.core.tracks import along
from game.present.card import card
from game.present.geometry import Box
from game.present.layout import Layout
from game.present.nodes import Node
from game.present.picture import Picture, disc_key
from game.present.pieces import dragon, fatness

TEETERS = 0.22  # a disc this near to the rim is about to drop


def board(picture: Picture, card_has_button: bool) -> Iterator[Node]:
    layout = picture.layout
    yield from _scenery(layout, picture.glass)
    for disc in picture.discs:
        yield _disc(layout, disc, picture.glass and disc_key(disc.x, disc.y) in picture.chain)
    for chip, x, y in picture.vanishing:
        yield Node(f"disc hidden chip-{chip}", key=disc_key(x, y), at=layout.at(x, y))
    for index, (chip, box) in enumerate(table_chips(picture)):
        yield Node(f"disc lying chip-{chip}", key=f"table{index}", at=box)
    for seat in range(len(picture.seats)):
        yield from _seat(picture, seat)
    for key, (chip, box) in picture.loose.items():
        yield Node(f"disc loose chip-{chip}", key=key, at=box)
    if picture.lit is not None:
        yield Node("lit", key="lit", at=layout.at(*along(picture.lit, -1.3), 3.2))
    yield Node(
        "bag",
        Node("count", text=str(picture.bag_count)),
        key="bag",
        at=layout.bag,
        style=f"font-size:{layout.bag.width * 0.29:.0f}px",
        role="img",
        aria_label=picture.stage.texts("bag", count=picture.bag_count),
    )
    seat_spoken_to = picture.caption.seat
    colour = None if seat_spoken_to is None else picture.seats[seat_spoken_to].dragon
    yield card(
        picture.caption, colour, layout.card, layout.facing(picture.acting), layout.target * card_has_button
    )


def table_chips(picture: Picture) -> Iterator[tuple[Chip, Box]]:
    channels: list[int] = []
    for drop in picture.table:
        yield drop.chip, picture.layout.heap(drop.channel, channels.count(drop.channel))
        channels.append(drop.channel)


def die_face(picture: Picture) -> Node:
    return Node(f"die die-{picture.die} {'tumbling' if picture.tumbling else ''}", key="die")


@lru_cache(maxsize=1)
def _scenery(layout: Layout, glass: bool) -> list[Node]:
    return [
        Node(f"volcano {'glass' if glass else ''}", key="volcano", at=layout.volcano),
        Node("smoke", key="smoke", at=layout.at(1.1, -1.5, 1.9)),
        Node("smoke late", key="more-smoke", at=layout.at(-1.2, -1.3, 1.5)),
        Node("tray", key="tray", at=layout.tray),
        *(Node("socket", key=f"socket{slot}", at=box) for slot, box in enumerate(layout.hand)),
    ]


@lru_cache(maxsize=64)  # most discs lie still, and an unchanged node costs nothing to draw
def _disc(layout: Layout, disc: Disc, in_chain: bool) -> Node:
    chip, x, y = disc
    classes = f"disc chip-{chip}{' teeters' * (disc.depth < TEETERS)}{' chain' * in_chain}"
    return Node(classes, key=disc_key(x, y), at=layout.at(x, y))


def _seat(picture: Picture, seat: int) -> Iterator[Node]:
    layout, who, belly = picture.layout, picture.seats[seat], picture.bellies[seat]
    acting = seat == picture.acting
    turned = f"rotate:{layout.facing(seat)}deg"
    nest = layout.nest(seat)
    if layout.lying_flat:
        yield Node(f"blanket of-{who.dragon}", key=f"blanket{seat}", at=layout.blanket(seat))
    yield Node(f"nest of-{who.dragon}{' acting' * acting}", key=f"nest{seat}", at=nest, style=turned)

    box = layout.dragon(seat, picture.places[seat])
    mood = picture.moods.get(seat) or ("ready" if acting else "idle")
    looks = f"{fatness(len(belly))};{_gaze(box, picture.gaze.get(seat), layout.facing(seat))}"
    yield Node("standing", dragon(who.dragon, mood, looks), key=f"dragon{seat}", at=box, style=turned)

    is_open = picture.stage.settings["bellies"] == "open"
    at_right = not layout.lying_flat and nest.left > layout.board.middle[0]
    yield Node(
        f"tags of-{who.dragon}{' at-right' * at_right}",
        Node(
            "tag",
            Node("name", text=picture.name(seat), dir="auto"),
            Node("eaten", key=f"eaten{seat}", text=str(len(belly))),
        ),
        Node(f"robot player-{who.player}", key=f"robot{seat}") if who.is_bot else None,
        _open_belly(belly) if is_open and belly else None,
        key=f"tags{seat}",
        at=nest,
        style=f"{turned};font-size:{max(12, nest.width * 0.14):.0f}px;--room:{layout.name_room(seat):.0f}px",
        aria_hidden=True,
    )


def _open_belly(belly: list[Chip]) -> Node:
    kinds = (
        Node("kind", Node(f"chip chip-{chip}"), Node("many", text=str(belly.count(chip))))
        for chip in Chip
        if chip in belly
    )
    return Node("belly", *kinds)


def _gaze(head: Box, target: Box | None, facing: int) -> str:
    if target is None:
        return ""
    dx, dy = target.middle[0] - head.middle[0], target.middle[1] - head.middle[1]
    for _ in range(facing // 90):
        dx, dy = dy, -dx
    far = hypot(dx, dy) or 1
    return f"--look-x:{dx / far:.1f};--look-y:{dy / far:.1f}"
