"""The draft as things to touch: the volcano, and two benches for the chosen dragon's wishes and the hand."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from game.core import Chip
from game.present.board.controls import channel_key
from game.present.board.dragons import dragon_key
from game.present.board.face import Face
from game.present.board.picture import volcano
from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.island.layout import paw_box, scenery
from game.present.island.thoughts import thought, thought_boxes
from game.present.island.words import wish_labels
from game.present.navigator import Ui
from game.present.ui.buttons import round_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Drag, Node, group
from game.present.workshop import edits
from game.present.workshop.layout import WorkshopLayout, around
from game.puzzles import Puzzle

Edit = Callable[[Puzzle], Puzzle | None]


class Editor(Protocol):
    draft: Puzzle
    chosen: int  # the dragon whose wishes are on the bench
    looks: Sequence[Look]

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def layout(self) -> WorkshopLayout: ...

    def edit(self, key: str, change: Edit) -> None:
        """The button with that key was tapped."""

    def choose(self, seat: int) -> None: ...

    def move(self, channel: int) -> None: ...

    def carry(self, seat: int, x: float, y: float) -> Drag: ...


class Drawing:
    def __init__(self, ui: Ui, editor: Editor) -> None:
        self.ui, self._editor, self._face = ui, editor, Face(ui.animator, ui.page.invalidate)

    def nodes(self) -> Iterator[Node | None]:
        editor = self._editor
        yield from self._board()
        yield group("chips", *self._spots())
        yield group("channels", *map(self._channel, editor.draft.crater.plan.channels))
        yield group("dragon-bench", *self._dragon_bench(editor.layout.dragon_cells))
        yield group("hand-bench", *self._hand_bench(editor.layout.hand_cells))

    def _board(self) -> Iterator[Node | None]:
        editor = self._editor
        layout, draft = editor.layout, editor.draft
        board, start = layout.board, draft.start()
        counts = tuple(map(len, start.wishes))
        boxes = thought_boxes(board, layout.area, draft.crater, start.places, counts, draft.walker)
        labels = wish_labels(self.ui.texts, start, editor.names)
        yield group("scenery", *scenery(board, layout.area, layout.target, boxes))
        yield volcano(board, lid=False)
        yield self._face.node(board)
        for seat, (place, wishes) in enumerate(zip(start.places, start.wishes, strict=True)):
            look, at = editor.looks[seat], board.stand(place)
            yield Node(
                f"standing of-{look.colour}" + " acting" * (seat == editor.chosen),
                Node("facing", dragon(look, Mood.WAIT, turn=board.turn(place))),
                key=dragon_key(seat),
                at=at,
                data_seat=seat,
            )
            yield thought(seat, boxes[seat], at, wishes, wishes, labels[seat])

    def _spots(self) -> Iterator[Node]:
        editor, texts, board = self._editor, self.ui.texts, self._editor.layout.board
        for spot, disc in enumerate(editor.draft.start().volcano.discs):
            yield Button(
                "paint",
                Node(f"chip-{disc.chip}"),
                key=f"spot{spot}",
                on_tap=partial(editor.edit, f"spot{spot}", partial(edits.recolour_chip, spot=spot)),
                at=board.at(disc.x, disc.y),
                data_spot=spot,
                aria_label=texts("workshop.spot", number=spot + 1, chip=texts(f"chip.{disc.chip}")),
            )

    def _channel(self, channel: int) -> Node:
        """A footprint calls the chosen dragon. A dragon can be chosen, or carried."""
        editor = self._editor
        board, places = editor.layout.board, editor.draft.opening.places
        at, key = board.button(channel), channel_key(channel)
        if channel not in places:
            return Button(
                f"channel to-place next of-{editor.looks[editor.chosen].colour}",
                Node("mark", at=board.mark(channel).shifted(-at.left, -at.top)),
                key=key,
                on_tap=partial(editor.move, channel),
                at=at,
                data_channel=channel,
                aria_label=self.ui.texts(
                    "workshop.call", name=editor.names[editor.chosen], channel=channel + 1
                ),
            )
        seat = places.index(channel)
        paw = Node("paw icon-footprint", at=paw_box(board, channel).shifted(-at.left, -at.top))
        return Button(
            f"walker of-{editor.looks[seat].colour}",
            paw if seat == editor.draft.walker else None,
            key=key,
            on_tap=partial(editor.choose, seat),
            on_drag=partial(editor.carry, seat),
            at=at,
            data_channel=channel,
            aria_current=seat == editor.chosen,
            aria_label=wish_labels(self.ui.texts, editor.draft.start(), editor.names)[seat],
        )

    def _dragon_bench(self, cells: list[Box]) -> Iterator[Node]:
        editor, texts = self._editor, self.ui.texts
        draft, chosen = editor.draft, editor.chosen
        look, name, count = editor.looks[chosen], editor.names[chosen], len(draft.opening.places)
        portrait, *slots, less, paw, newcomer = cells
        wishes = draft.start().wishes[chosen]
        yield Node(f"bench of-{look.colour}", at=around(cells[:-1]).inset(-1))
        yield Button(
            "sitter",
            dragon(look, Mood.READY),
            key="next-dragon",
            on_tap=partial(editor.choose, (chosen + 1) % count),
            at=portrait,
            aria_label=texts("workshop.chosen", name=name),
        )
        yield Node("wishing", at=around(slots).inset(portrait.width * 0.05))
        yield from self._chips("wish", wishes, slots, partial(edits.tap_wish, dragon=chosen))
        shorten = partial(edits.shorten_wishes, dragon=chosen)
        if len(wishes) == 1 and count > 1:
            yield self._tool("less-wish", "bin", texts("workshop.leave", name=name), less, shorten)
        else:
            yield self._tool("less-wish", "less", texts("workshop.less_wish"), less, shorten)
        label, toggle = texts("workshop.walker", name=name), partial(edits.toggle_walker, dragon=chosen)
        walker = self._tool("walker", "footprint", label, paw, toggle)
        walker.attributes["aria_pressed"] = draft.walker == chosen
        yield walker
        if edits.has_room_for_dragon(draft):
            yield Button(
                "sitter newcomer",
                dragon(editor.looks[count], Mood.SLEEP),
                Node("badge icon-more"),
                key="more-dragons",
                on_tap=partial(editor.edit, "more-dragons", edits.add_dragon),
                at=newcomer,
                aria_label=texts("workshop.more_dragons"),
            )

    def _hand_bench(self, cells: list[Box]) -> Iterator[Node]:
        *slots, less = cells
        yield Node("tray", at=around(cells).inset(-1))
        yield from self._chips("hand", self._editor.draft.start().hand, slots, edits.tap_hand)
        yield self._tool("less-hand", "less", self.ui.texts("workshop.less_hand"), less, edits.shorten_hand)

    def _chips(
        self, kind: str, chips: Sequence[Chip], slots: Sequence[Box], tap: Callable[..., Puzzle]
    ) -> Iterator[Node]:
        """The chips, a plus in the first empty slot, and the other empty slots."""
        texts = self.ui.texts
        for slot, at in enumerate(slots):
            key = f"{kind}{slot}"
            on_tap = partial(self._editor.edit, key, partial(tap, slot=slot))
            if slot < len(chips):
                picture = f"chip-{chips[slot]}"
                label = texts(f"workshop.{kind}", number=slot + 1, chip=texts(f"chip.{chips[slot]}"))
            elif slot == len(chips):
                picture, label = "vacant icon-more", texts(f"workshop.add.{kind}")
            else:
                yield Node("socket", at=at)
                continue
            yield Button("paint in-slot", Node(picture), key=key, on_tap=on_tap, at=at, aria_label=label)

    def _tool(self, action: str, icon: str, label: str, at: Box, change: Edit) -> Button:
        on_tap, is_idle = partial(self._editor.edit, action, change), change(self._editor.draft) is None
        return round_button(action, icon, label, on_tap, at=at, classes="on-bench", disabled=is_idle)
