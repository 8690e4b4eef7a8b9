"""The two benches beside the volcano: one for the chosen dragon and its wishes, and one for the hand."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core import Chip
from game.present.board.raft import raft_node
from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import Texts
from game.present.workshop import edits
from game.puzzles import Puzzle

Edit = Callable[[Puzzle], Puzzle | None]


class Benches:
    """`edit` gets the key of the button that was tapped, and what it does to the draft."""

    def __init__(
        self,
        texts: Texts,
        looks: Sequence[Look],
        edit: Callable[[str, Edit], None],
        choose: Callable[[int], None],
    ) -> None:
        self._texts, self._looks, self._edit, self._choose = texts, looks, edit, choose

    def of_dragon(self, draft: Puzzle, chosen: int, name: str, cells: list[Box]) -> Iterator[Node]:
        texts, look, count = self._texts, self._looks[chosen], len(draft.opening.places)
        portrait, *slots, less, paw, newcomer = cells
        wishes = draft.start().wishes[chosen]
        yield Node(f"bench of-{look.colour}", at=Box.hull(cells[:-1]).inset(-1))
        label, choose_next = texts("workshop.chosen", name=name), partial(self._choose, (chosen + 1) % count)
        yield picture_button(
            "next-dragon", "sitter", label, choose_next, dragon(look, Mood.READY), at=portrait
        )
        yield Node("wishing", at=Box.hull(slots).inset(portrait.width * 0.05))
        yield from self._chips("wish", wishes, slots, partial(edits.tap_wish, dragon=chosen))
        leaves = len(wishes) == 1 and count > 1
        icon, label = (
            ("bin", texts("workshop.leave", name=name)) if leaves else ("less", texts("workshop.less_wish"))
        )
        yield self._tool(draft, "less-wish", icon, label, less, partial(edits.shorten_wishes, dragon=chosen))
        label, toggle = texts("workshop.walker", name=name), partial(edits.toggle_walker, dragon=chosen)
        walker = self._tool(draft, "walker", "footprint", label, paw, toggle)
        walker.attributes["aria_pressed"] = draft.walker == chosen
        yield walker
        if edits.has_room_for_dragon(draft):
            label, add = texts("workshop.more_dragons"), partial(self._edit, "more-dragons", edits.add_dragon)
            inside = dragon(self._looks[count], Mood.SLEEP), Node("badge icon-more")
            yield picture_button("more-dragons", "sitter newcomer", label, add, *inside, at=newcomer)

    def of_hand(self, draft: Puzzle, cells: list[Box]) -> Iterator[Node]:
        *slots, less = cells
        yield raft_node(Box.hull(cells).inset(-1), less.width, self._looks[0].colour)
        yield from self._chips("hand", draft.start().hand, slots, edits.tap_hand)
        yield self._tool(
            draft, "less-hand", "less", self._texts("workshop.less_hand"), less, edits.shorten_hand
        )

    def _chips(
        self, kind: str, chips: Sequence[Chip], slots: Sequence[Box], tap: Callable[..., Puzzle]
    ) -> Iterator[Node]:
        """The chips, a plus in the first empty slot, and the other empty slots."""
        texts = self._texts
        for slot, at in enumerate(slots):
            key = f"{kind}{slot}"
            on_tap = partial(self._edit, key, partial(tap, slot=slot))
            if slot < len(chips):
                picture = f"chip-{chips[slot]}"
                label = texts(f"workshop.{kind}", number=slot + 1, chip=texts(f"chip.{chips[slot]}"))
            elif slot == len(chips):
                picture, label = "vacant icon-more", texts(f"workshop.add.{kind}")
            else:
                yield Node("socket", at=at)
                continue
            yield Button("paint", Node(picture), key=key, on_tap=on_tap, at=at, aria_label=label)

    def _tool(self, draft: Puzzle, action: str, icon: str, label: str, at: Box, change: Edit) -> Button:
        on_tap, is_idle = partial(self._edit, action, change), change(draft) is None
        return round_button(action, icon, label, on_tap, at=at, classes="on-bench", disabled=is_idle)
