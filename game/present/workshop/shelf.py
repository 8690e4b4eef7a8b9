"""The kept puzzles as pictures. Nothing leaves the shelf without a question."""

from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.dragons import Dragons
from game.present.navigator import To, Ui
from game.present.ui import sounds
from game.present.ui.buttons import button_row, round_button, wide_button
from game.present.ui.nodes import Button, Node
from game.present.workshop.miniature import puzzle_picture
from game.present.workshop.workbench import Workbench
from game.puzzles import Puzzle
from game.puzzles.code import read_code


class Shelf(Dialog):
    name = "shelf"

    def __init__(self, ui: Ui, workbench: Workbench, dragons: Dragons, waiting: str) -> None:
        """`waiting` is the code of a puzzle for which there is no room."""
        super().__init__(ui)
        self._workbench, self._waiting = workbench, waiting
        self._colours = [look.colour for look in dragons.cast()]
        self._is_clearing = bool(waiting)  # a tap on a puzzle asks whether it may go
        self._asked: Puzzle | None = None

    def body(self) -> list[Node | None]:
        texts, shelf = self.ui.texts, self._workbench.shelf
        if self._asked:
            return self._question(self._asked)
        if not shelf:
            return [self._sentence("shelf.empty", *map(Node, ("icon-keep", "icon-arrow", "icon-shelf")))]
        tiles = Node("gallery boards", *map(self._tile, shelf, range(len(shelf))), tag="div")
        if self._waiting:
            newcomer = self._picture(read_code(self._waiting))
            full = self._sentence("shelf.full", newcomer, Node("icon-arrow"), Node("lost icon-shelf"))
            return [full, tiles]
        clear = round_button("clear", "bin", texts("shelf.clear"), self._toggle_clearing, toggles=True)
        clear.attributes["aria_pressed"] = self._is_clearing
        return [tiles, button_row(clear)]

    def _tile(self, puzzle: Puzzle, index: int) -> Node:
        wishes = self.ui.texts.chips(chip for wishes in puzzle.start().wishes for chip in wishes)
        return Button(
            "tile",
            self._picture(puzzle),
            Node("badge icon-bin") if self._is_clearing else None,
            key=f"kept{index}",
            on_tap=partial(self._ask if self._is_clearing else self._take_down, puzzle),
            data_code=puzzle.name,
            aria_label=self.ui.texts("shelf.puzzle", number=index + 1, chips=wishes),
        )

    def _question(self, puzzle: Puzzle) -> list[Node | None]:
        yes = wide_button("remove", "bin", self.ui.texts("shelf.remove"), partial(self._remove, puzzle))
        no = wide_button("spare", "kept", self.ui.texts("shelf.spare"), partial(self._ask, None))
        return [
            self._sentence("shelf.ask", self._picture(puzzle), Node("icon-arrow"), Node("icon-bin")),
            button_row(no, yes),
        ]

    def _sentence(self, key: str, *pictures: Node) -> Node:
        words = Node("advice", tag="p", text=self.ui.texts(key), role="alert")
        return Node("sentence", Node("rebus", *pictures), words, tag="div")

    def _picture(self, puzzle: Puzzle) -> Node:
        return puzzle_picture(puzzle, self._colours)

    def _take_down(self, puzzle: Puzzle) -> None:
        self._workbench.edit(puzzle)
        self.ui.animator.sounds.play(sounds.WAKE)
        self.ui.navigator.go(To.WORKSHOP)

    def _toggle_clearing(self) -> None:
        self._is_clearing = not self._is_clearing
        self.ui.animator.sounds.play(sounds.TAP)
        self.ui.page.invalidate()

    def _ask(self, puzzle: Puzzle | None) -> None:
        self._asked, self.first = puzzle, "spare" if puzzle else "close"
        self.ui.animator.sounds.play(sounds.TAP)
        self.ui.navigator.refresh()  # its pause keeps a double tap from answering the question

    def _remove(self, puzzle: Puzzle) -> None:
        if not self._waiting:
            self._workbench.remove(puzzle.name)
        elif self._workbench.keep(self._waiting, instead_of=puzzle.name):
            self._waiting = ""
        self._is_clearing = bool(self._waiting)
        self.ui.animator.sounds.play(sounds.PUFF)
        self._ask(None)
