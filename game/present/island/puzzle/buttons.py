"""All that can be pressed in a puzzle, and the sign that counts its moves."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.core import Disc
from game.present.board.controls import Controls
from game.present.dialogs import sending
from game.present.island.calendar import day_titles
from game.present.island.layout import paw_box
from game.present.island.puzzle.board import PuzzleBoard
from game.present.island.puzzle.solving import Solving
from game.present.island.stars import Star
from game.present.navigator import Ui, map_button, settings_button
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Drag, Node, group
from game.present.ui.page import Part
from game.puzzles import Puzzle


class Sharing(Protocol):
    """The buttons that the workshop adds to one of its puzzles."""

    def keep_button(self, code: str, at: Box) -> Node: ...

    def change_button(self, puzzle: Puzzle, at: Box) -> Node: ...

    def send_button(self, on_tap: Callable[[], None]) -> Node: ...

    def send(self, code: str) -> None: ...


class Solver(Protocol):
    walking: bool  # the next tap on a channel moves the dragon

    @property
    def colour(self) -> str: ...

    @property
    def offers_undo(self) -> bool: ...

    def set_walking(self, walking: bool) -> None: ...

    def undo(self) -> None: ...

    def restart(self) -> None: ...

    def hint(self) -> None: ...

    def go_on(self) -> None: ...

    def touch_chip(self, disc: Disc) -> None: ...


class Buttons:
    def __init__(
        self,
        ui: Ui,
        solver: Solver,
        solving: Solving,
        puzzle_board: PuzzleBoard,
        controls: Controls,
        sharing: Sharing | None,
    ) -> None:
        self.ui = ui
        self._solver, self._solving, self._puzzle_board = solver, solving, puzzle_board
        self._controls, self._sharing = controls, sharing
        self.tools, self.sign = Part(ui.page, self._draw_tools), Part(ui.page, self._draw_sign)
        self.chips = Part(ui.page, self._draw_chips)

    def ways_on(self) -> list[Node]:
        texts, solver = self.ui.texts, self._solver
        onward = wide_button("next", "play", texts("puzzle.next"), solver.go_on, "main next")
        if self._sharing:
            return [self._sharing.send_button(partial(self._sharing.send, self._solving.puzzle.name)), onward]
        share = round_button("share", "copy", texts("daily.copy"), self._share)
        return [share, onward] if self._solving.day else [onward]

    def walker(self, seat: int, place: int, label: str) -> Node:
        solver, layout = self._solver, self._puzzle_board.layout.board

        def carry(x: float, y: float) -> Drag:
            solver.set_walking(True)
            return self._controls.carry_dragon(seat, x, y)

        at = layout.button(place)
        return Button(
            f"walker of-{self._solver.colour}",
            Node("paw icon-footprint", at=paw_box(layout, place).shifted(-at.left, -at.top)),
            key=f"walk{place}",
            on_tap=lambda: solver.set_walking(not solver.walking),
            on_drag=carry,
            at=at,
            toggles=True,
            data_action="walk",
            aria_pressed=solver.walking,
            aria_label=f"{self.ui.texts('puzzle.walk', name=self._puzzle_board.names[seat])}. {label}",
        )

    def _share(self) -> None:
        """The daily result, for a friend. It names no move, chip or channel, and no day but this one."""
        texts, solving = self.ui.texts, self._solving
        assert solving.day and solving.reward
        day, stars = solving.day.isoformat(), "⭐" * len(solving.reward.stars)
        lines = (
            f"Lecker Lava 🌋 {texts('daily.of', date=day)}",
            f"{stars} {texts('puzzle.moves', moves=solving.attempt.moves, par=solving.puzzle.par)}",
            f"{self.ui.host.home}?puzzle={day}",
        )
        sending.copy(self.ui, "\n".join(lines), "notice.result_copied")

    def _draw_chips(self) -> Node:
        """They make no move, so the keyboard and screen readers pass them by."""
        board, discs = self._puzzle_board.layout.board, self._puzzle_board.shown.volcano.discs
        buttons = (
            Button(
                "crater-chip",
                key=f"spot{spot}",
                on_tap=partial(self._solver.touch_chip, disc),
                at=board.at(disc.x, disc.y),
                tabindex=-1,
                aria_hidden=True,
            )
            for spot, disc in enumerate(discs)
        )
        return group("crater-chips", *buttons)

    def _draw_tools(self) -> Node:
        layout, texts, solver, solving = self._puzzle_board.layout, self.ui.texts, self._solver, self._solving
        offered, is_idle = "offered next" * solver.offers_undo, not solving.can_undo
        return group(
            "tools",
            round_button(
                "undo",
                "undo",
                texts("puzzle.undo"),
                solver.undo,
                at=layout.undo,
                classes=offered,
                disabled=is_idle,
            ),
            round_button(
                "hint", "hint", texts("hint"), solver.hint, at=layout.hint, disabled=bool(solving.reward)
            ),
            round_button("restart", "again", texts("puzzle.restart"), solver.restart, at=layout.restart),
            *self._ways_out(),
            settings_button(self.ui, layout.settings),
        )

    def _ways_out(self) -> list[Node]:
        layout, puzzle, sharing = self._puzzle_board.layout, self._solving.puzzle, self._sharing
        if not sharing:
            return [map_button(self.ui, layout.island)]
        return [sharing.change_button(puzzle, layout.island), sharing.keep_button(puzzle.name, layout.keep)]

    def _titles(self) -> tuple[str, str]:
        """In full, and for a narrow sign."""
        texts, day, name = self.ui.texts, self._solving.day, self._solving.puzzle.name
        if self._sharing:
            return texts("workshop.made"), texts("workshop.short")
        return day_titles(day, texts) if day else (texts("island.puzzle", name=name), name)

    def _draw_sign(self) -> Node:
        """A bead for each move of par, and a star that pales after one more, unless it was won before."""
        solving, texts, layout = self._solving, self.ui.texts, self._puzzle_board.layout
        moves, par, (title, short) = solving.attempt.moves, solving.puzzle.par, self._titles()
        letters = max(self.ui.page.least_font, 13.3, layout.target * 0.32)
        fits = self.ui.page.measure(title) * letters <= layout.sign.width - layout.target / 4
        beads = (Node("bead" + " used" * (index < moves)) for index in range(par))
        goal = Node(
            "goal icon-star" + " passed" * (moves > par and Star.IN_PAR not in solving.stars), key="goal"
        )
        return Node(
            "puzzle-sign",
            Node("", tag="h1", text=title if fits else short, aria_label=None if fits else title),
            Node("beads", *beads, goal, role="img", aria_label=texts("puzzle.moves", moves=moves, par=par)),
            tag="div",
            key="sign",
            at=layout.sign,
            style=f"font-size:{letters:.1f}px",
        )
