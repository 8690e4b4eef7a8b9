"""What can be pressed on the table."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.core import CHANNELS, Phase, Placed
from game.present.board import die_face, table_chips
from game.present.geometry import Box
from game.present.narration import channel_names, nest_name
from game.present.nodes import Button, Node
from game.present.picture import Picture
from game.present.pieces import round_button

if TYPE_CHECKING:
    from game.present.table import Table


def channel_buttons(table: "Table") -> list[Node]:
    """They follow the game and not the picture, so they stay as they are during a move."""
    picture, game = table.picture, table.game
    layout = picture.layout
    due = game.phase if table.persons_move else None
    colour = picture.seats[game.to_move].dragon
    names = channel_names(picture, game)
    buttons: list[Node] = []
    for channel in CHANNELS:
        free = due in (Phase.PLACE, Phase.PUSH) and channel not in game.places
        buttons.append(
            Button(
                f"channel side-{channel // 2} of-{colour}" + (f" to-{due} next" if free else ""),
                Node("mark"),
                key=f"channel{channel}",
                on_tap=partial(table.tap_channel, channel),
                at=layout.channel(channel),
                data_channel=channel,
                aria_disabled=not free,
                aria_label=names[channel],
            )
        )
    return buttons


def die_button(table: "Table") -> Node:
    picture, game = table.picture, table.game
    due = table.persons_move and game.phase is Phase.ROLL
    texts = picture.stage.texts
    return Button(
        "crater" + " next" * due + " small" * picture.glass,
        die_face(picture),
        key="roll",
        on_tap=table.tap_die,
        at=picture.layout.die,
        data_action="roll",
        aria_disabled=not due,
        aria_label=texts("die.shows", die=game.die) if game.die else texts("die.roll"),
    )


def hand_buttons(table: "Table") -> Iterator[Node]:
    picture = table.picture
    texts = picture.stage.texts
    for slot, chip in enumerate(picture.hand):
        if chip:
            yield Button(
                "held",
                Node(f"chip chip-{chip}"),
                key=f"chip{slot}",
                on_tap=partial(table.tap_chip, slot),
                at=picture.slot(slot),
                data_chip=chip.value,
                aria_pressed=slot == picture.selected,
                aria_label=texts("held", chip=texts(f"chip.{chip}"), count=chip.worth),
            ).draggable(f"chip{slot}", partial(table.drop_chip, slot))


def nest_buttons(table: "Table") -> Iterator[Node]:
    picture = table.picture
    for seat in range(len(picture.seats)):
        button = Button(
            "home",
            key=f"stroke{seat}",
            on_tap=partial(table.stroke, seat),
            at=picture.layout.nest(seat),
            any_time=True,
            data_action="stroke",
            aria_label=nest_name(picture, seat),
        )
        if picture.places[seat] is None:
            button.draggable(f"dragon{seat}", partial(table.drop_dragon, seat))
        yield button


def tool_buttons(table: "Table") -> Iterator[Node]:
    app, layout, texts = table.app, table.picture.layout, table.stage.texts
    if table.match.can_take_back and isinstance(placed := table.game.history[-1], Placed):
        at = layout.take_back(placed.channel)
        yield round_button("undo", "undo", texts("undo"), table.take_back, at=at, any_time=table.pondering)
    hint, rules, settings = layout.tools
    yield round_button("hint", "hint", texts("hint"), table.hint, at=hint, disabled=not table.persons_move)
    yield from app.tools(rules, settings)
    if app.tutor.teaching:
        at, label = layout.card_corner, texts("skip_lessons")
        yield round_button(
            "skip-lessons", "skip", label, table.skip_lessons, at=at, classes="quiet", any_time=True
        )


def pointer(picture: Picture) -> Node | None:
    """A ring round what is explained, or the hand at what to tap, from the side where there is room."""
    if not (picture.ringed or picture.pointer):
        return None
    layout = picture.layout
    targets = {
        "roll": layout.die,
        "bag": layout.bag,
        "chip0": layout.hand[0],
        **{f"channel{channel}": layout.stand(channel) for channel in CHANNELS},
        **{f"table{index}": box for index, (_, box) in enumerate(table_chips(picture))},
    }
    if box := targets.get(picture.ringed):
        return Node("lit", key="ringed", at=box.sized(box.width + layout.unit / 2))
    x, y = targets[picture.pointer].middle
    size = 1.5 * layout.target
    lean = 75 if y + 1.2 * size > layout.screen.bottom else 25
    turn = lean if x + 1.2 * size > layout.screen.right else -lean
    return Node("pointer", Node("glove"), key="pointer", at=Box.around(x, y, size), style=f"rotate:{turn}deg")
