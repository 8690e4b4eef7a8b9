"""All that can be pressed in a puzzle, and the sign that counts its moves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from game.core import Disc
from game.present.board.layout import BoardLayout
from game.present.dialogs import sending
from game.present.island.calendar import day_titles
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.puzzle.solving import Solving
from game.present.island.stars import Star
from game.present.navigator import Ui, map_button, pause_button
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node, group
from game.puzzles import Puzzle


class Sharing(Protocol):
    """The buttons that the workshop adds to one of its puzzles."""

    def keep_button(self, code: str, at: Box) -> Node: ...

    def change_button(self, puzzle: Puzzle, at: Box) -> Node: ...

    def send_button(self, on_tap: Callable[[], None]) -> Node: ...

    def send(self, code: str) -> None: ...


class Actions(NamedTuple):
    """What the buttons do."""

    undo: Callable[[], None]
    restart: Callable[[], None]
    hint: Callable[[], None]
    watch: Callable[[], None]
    go_on: Callable[[], None]
    touch_chip: Callable[[Disc], None]


class Buttons:
    def __init__(self, ui: Ui, solving: Solving, actions: Actions, sharing: Sharing | None) -> None:
        self.ui, self._solving, self._actions, self._sharing = ui, solving, actions, sharing

    def ways_on(self) -> list[Node]:
        """The buttons under the stars of a solved puzzle."""
        texts, again = self.ui.texts, self._restart_button(None)
        onward = wide_button("next", "play", texts("puzzle.next"), self._actions.go_on, "main next")
        if self._sharing:
            send = partial(self._sharing.send, self._solving.puzzle.name)
            return [again, self._sharing.send_button(send), onward]
        share = round_button("share", "copy", texts("daily.copy"), self._share)
        return [again, share, onward] if self._solving.day else [again, onward]

    def chips(self, board: BoardLayout, discs: Sequence[Disc]) -> Node:
        """They make no move, so the keyboard and screen readers skip them."""
        buttons = (
            Button(
                "crater-chip",
                key=f"spot{spot}",
                on_tap=partial(self._actions.touch_chip, disc),
                at=board.at(disc.x, disc.y),
                tabindex=-1,
                aria_hidden=True,
            )
            for spot, disc in enumerate(discs)
        )
        return group("crater-chips", *buttons)

    def tools(self, layout: PuzzleLayout, offers_undo: bool) -> Iterator[Node]:
        """Restart and the eye appear only when they have something to do."""
        texts, actions, solving, sharing = self.ui.texts, self._actions, self._solving, self._sharing
        if not solving.reward:
            yield round_button(
                "undo",
                "undo",
                texts("puzzle.undo"),
                actions.undo,
                at=layout.undo,
                classes="offered next" if offers_undo else "",
                disabled=not solving.can_undo,
            )
            if solving.attempt.moves:
                yield self._restart_button(layout.restart)
            if solving.before_push:
                yield round_button("watch", "watch", texts("watch"), actions.watch, at=layout.watch)
            yield round_button("hint", "hint", texts("hint"), actions.hint, at=layout.hint)
        if sharing:
            yield sharing.change_button(solving.puzzle, layout.island)
            yield sharing.keep_button(solving.puzzle.name, layout.keep)
        else:
            yield map_button(self.ui, layout.island)
        yield pause_button(self.ui, layout.pause)

    def _restart_button(self, at: Box | None) -> Node:
        return round_button("restart", "again", self.ui.texts("puzzle.restart"), self._actions.restart, at=at)

    def _share(self) -> None:
        """The daily result, for a friend. It names no move, chip or channel, and no day but this one."""
        texts, solving = self.ui.texts, self._solving
        assert solving.day and solving.reward
        day, stars = solving.day.isoformat(), "⭐" * len(solving.reward)
        lines = (
            f"Lecker Lava 🌋 {texts('daily.of', date=day)}",
            f"{stars} {texts('puzzle.moves', moves=solving.attempt.moves, par=solving.puzzle.par)}",
            f"{self.ui.host.home}?puzzle={day}",
        )
        sending.copy(self.ui, "\n".join(lines), "notice.result_copied")

    def _titles(self) -> tuple[str, str]:
        """The puzzle's title: in full, and short."""
        texts, day, name = self.ui.texts, self._solving.day, self._solving.puzzle.name
        if self._sharing:
            return texts("workshop.made"), texts("workshop.short")
        return day_titles(day, texts) if day else (texts("island.puzzle", name=name), name)

    def sign(self, layout: PuzzleLayout) -> Node:
        """A bead for each move of par, and a star that pales after one more, unless it was won before."""
        solving, texts = self._solving, self.ui.texts
        moves, par, (title, short) = solving.attempt.moves, solving.puzzle.par, self._titles()
        letters = max(self.ui.page.least_font, 13.3, layout.target * 0.32)
        fits = self.ui.page.measure(title) * letters <= layout.sign.width - layout.target / 4
        beads = (Node("bead used" if index < moves else "bead") for index in range(par))
        is_passed = moves > par and Star.IN_PAR not in solving.stars
        goal = Node("goal icon-star passed" if is_passed else "goal icon-star", key="goal")
        return Node(
            "puzzle-sign",
            Node("", tag="h1", text=title if fits else short, aria_label=None if fits else title),
            Node("beads", *beads, goal, role="img", aria_label=texts("puzzle.moves", moves=moves, par=par)),
            tag="div",
            key="sign",
            at=layout.sign,
            style=f"font-size:{letters:.1f}px",
        )
