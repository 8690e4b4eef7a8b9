"""Keeping a made puzzle and sending it, from the workshop and from the puzzle itself."""

from collections.abc import Callable
from functools import partial

from game.present.dialogs import sending
from game.present.navigator import To, ToShelf, Ui
from game.present.session.address import PUZZLE_LINK
from game.present.ui import sounds
from game.present.ui.buttons import round_button
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.workshop.workbench import Workbench
from game.puzzles import Puzzle

_BEAT: Keyframes = [{"scale": size} for size in (1, 1.4, 1, 1.25, 1)]


class Sharing:
    def __init__(self, ui: Ui, workbench: Workbench) -> None:
        self.ui, self._workbench = ui, workbench

    def keep_button(self, code: str, at: Box | None) -> Node:
        """A heart. Once it is filled, it opens the shelf."""
        if self._workbench.is_kept(code):
            show = partial(self.ui.navigator.open, ToShelf(), "shelve")
            return round_button("shelve", "kept", self.ui.texts("shelf.kept"), show, at=at, toggles=True)
        keep = partial(self._keep, code)
        return round_button("shelve", "keep", self.ui.texts("shelf.keep"), keep, at=at, toggles=True)

    def send_button(self, on_tap: Callable[[], None], at: Box | None = None, is_idle: bool = False) -> Node:
        return round_button(
            "share", "share", self.ui.texts("workshop.share"), on_tap, at=at, disabled=is_idle
        )

    def change_button(self, puzzle: Puzzle, at: Box) -> Node:
        """The puzzle becomes the draft. Undo brings the one before it back."""

        def change() -> None:
            self._workbench.edit(puzzle)
            self.ui.navigator.go(To.WORKSHOP)

        return round_button("change", "hammer", self.ui.texts("workshop.change"), change, at=at)

    def send(self, code: str) -> None:
        sending.share(self.ui, f"{self.ui.host.home}#{PUZZLE_LINK}{code}", "notice.link_copied")

    def _keep(self, code: str) -> None:
        if not self._workbench.keep(code):
            self.ui.navigator.open(ToShelf(code), "shelve")
            return
        self.ui.page.invalidate()
        self.ui.animator.sounds.play(sounds.BLOOM)
        self.ui.animator.motion.react("shelve", _BEAT, 600)
        if self.ui.page.root.find("shelf"):
            self.ui.animator.motion.react("shelf", _BEAT, 600)
        self.ui.narrator.announce(self.ui.texts("shelf.kept"))
