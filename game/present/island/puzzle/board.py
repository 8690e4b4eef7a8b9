"""The volcano, the dragons and their wishes, in a landscape. It trails the puzzle while a move is shown."""

from collections.abc import Sequence

from game.core import Dropped, Event, Placed, Shoved
from game.present.board.board import Board, BoardState
from game.present.family.dragons import Dragons, Look
from game.present.figures.pictures import Mood
from game.present.island.layout import scenery
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.puzzle.solving import Step
from game.present.island.thoughts import thought, thought_boxes, thought_key
from game.present.island.words import wish_labels
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.animator import SQUEEZE
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group
from game.present.ui.page import Part
from game.present.ui.timeline import Script
from game.puzzles import Puzzle

REWIND = 240  # ms


class PuzzleBoard:
    def __init__(self, ui: Ui, puzzle: Puzzle, looks: Sequence[Look], dragons: Dragons) -> None:
        self.ui = ui
        self._puzzle, self._looks, self._dragons = puzzle, looks, dragons
        self.board = Board(puzzle.crater.plan, looks, ui.animator, ui.page, lid=False, wobbles=False)
        self._opening = self.shown = puzzle.start()
        self._layout: PuzzleLayout | None = None
        self._scenery, self._thoughts = Part(ui.page, self._draw_scenery), Part(ui.page, self._draw_thoughts)
        self._flying: int | None = None  # a dragon, whose bubble waits until it has landed

    @property
    def layout(self) -> PuzzleLayout:
        layout, page = self._layout, self.ui.page
        if layout is None or layout.screen != page.size:
            plan, chips, can_keep = (
                self._puzzle.crater.plan,
                len(self._opening.hand),
                not self._puzzle.chapter,
            )
            layout = self._layout = PuzzleLayout(page.size, plan, chips, can_keep, page.least_font)
            layout.board.tools += tuple(self._thought_boxes(self._opening.places))
            self.board.arrange(layout.board, layout.slots)
        return layout

    @property
    def names(self) -> list[str]:
        return [self._dragons.called(look.colour, self.ui.texts) for look in self._looks]

    def nodes(self) -> list[Node | None]:
        return [self._scenery.node(), *self.board.nodes(), self._thoughts.node()]

    def show(self, step: Step, keeps_strays: bool = False) -> None:
        """A chip that nobody caught fades away, or it would lie on the arrows of a small volcano."""
        attempt = self.shown = step.attempt
        self._flying = None
        granted = [
            len(all_) - len(left) for all_, left in zip(self._opening.wishes, attempt.wishes, strict=True)
        ]
        missed = self.board.strays.missed if keeps_strays else ()
        self.board.show(
            BoardState(attempt.volcano.discs, attempt.places, step.tray, [3 * n for n in granted], missed)
        )

    def feel(self, mood: Mood | None) -> None:
        for seat in range(len(self._looks)):
            self.board.dragons.hold(seat, mood)

    def shiver(self, events: Sequence[Event]) -> None:
        """Whoever has just eaten."""
        for event in events:
            if isinstance(event, Dropped) and event.seat is not None:
                self.board.dragons.hold(event.seat, Mood.SHUDDER)

    def stroke(self, seat: int) -> None:
        """A dragon that is tapped enjoys it, and shows its wish."""
        self.board.dragons.feel(seat, (Mood.STROKED, 900))
        self.ui.page.invalidate()
        self.ui.animator.react(thought_key(seat), SQUEEZE)
        self.ui.animator.sound(sounds.PURR)

    def fly(self, seat: int) -> None:
        self._flying = seat
        self._thoughts.invalidate()

    def grant(self, step: Step, seat: int) -> None:
        """A dragon has caught a chip, which may be one that it wished for."""
        if step.attempt.wishes != self.shown.wishes:
            self.shown = step.attempt
            self._thoughts.invalidate()
            self.ui.animator.animate(thought_key(seat), SQUEEZE, 450)
            self.ui.animator.sound(sounds.HINT, delay=300)

    def rewind(self, events: Sequence[Event], to: Step) -> Script:
        """Play a move backwards."""
        layout = self.layout.board
        for event in events:
            if isinstance(event, Placed):
                self.fly(event.seat)
                yield from self.board.dragons.fly(layout, {event.seat: to.attempt.places[event.seat]})
            elif isinstance(event, Shoved):
                self.show(to)
                self.ui.page.invalidate()
                for index, disc in enumerate(to.attempt.volcano.discs):
                    if event.frames[0][index] != event.frames[-1][index]:
                        way = [layout.at(*frame[index]) for frame in reversed(event.frames)]
                        self.ui.animator.fly(self.board.discs.key(disc), way, REWIND, easing="linear")
                yield REWIND

    def _thought_boxes(self, places: tuple[int, ...]) -> list[Box]:
        layout, puzzle, counts = self.layout, self._puzzle, tuple(map(len, self._opening.wishes))
        return thought_boxes(layout.board, layout.area, puzzle.crater, places, counts, puzzle.walker)

    def _draw_scenery(self) -> Node:
        layout = self.layout
        thoughts = self._thought_boxes(self._opening.places)
        return group(
            "scenery",
            *scenery(layout.board, layout.area, layout.target, thoughts),
            Node("tray", at=layout.tray),
            *(Node("socket", at=slot) for slot in layout.slots),
        )

    def _draw_thoughts(self) -> Node:
        board, shown, wished = self.layout.board, self.shown, self._opening.wishes
        boxes = self._thought_boxes(shown.places)
        labels = wish_labels(self.ui.texts, shown, self.names)
        thoughts = (
            thought(seat, boxes[seat], board.stand(place), wished[seat], shown.wishes[seat], labels[seat])
            for seat, place in enumerate(shown.places)
            if seat != self._flying
        )
        return group("thoughts", *thoughts)
