"""The volcano, the dragons and their wishes, in a landscape. It trails the puzzle while a move is shown."""

from collections.abc import Sequence
from functools import lru_cache

from game.core import Dropped, Event, Placed, Shoved
from game.present.board.board import Arrangement, Board, BoardState, Callbacks, Mark
from game.present.family.dragons import Dragons, Look
from game.present.figures.pictures import Mood
from game.present.island.layout import scenery
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.puzzle.solving import Step
from game.present.island.thoughts import thought, thought_boxes, thought_key
from game.present.island.words import track_labels, wish_labels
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
    def __init__(
        self, ui: Ui, puzzle: Puzzle, looks: Sequence[Look], dragons: Dragons, callbacks: Callbacks
    ) -> None:
        self.ui = ui
        self._puzzle, self._looks, self._dragons = puzzle, looks, dragons
        self.board = Board(ui, puzzle.crater.plan, looks, self._arrangement, callbacks, wobbles=False)
        self._opening = self.shown = puzzle.start()
        self._layout_for = lru_cache(maxsize=1)(self._lay_out)
        self._scenery, self._thoughts = Part(ui.page, self._draw_scenery), Part(ui.page, self._draw_thoughts)
        self._flying: int | None = None  # a dragon, whose bubble waits until it has landed

    @property
    def layout(self) -> PuzzleLayout:
        return self._layout_for(self.ui.page.size)

    def _lay_out(self, size: Box) -> PuzzleLayout:
        puzzle, chips = self._puzzle, len(self._opening.hand)
        layout = PuzzleLayout(size, puzzle.crater.plan, chips, not puzzle.chapter, self.ui.page.least_font)
        layout.board.tools += tuple(self._thought_boxes(layout, self._opening.places))
        return layout

    def _arrangement(self) -> Arrangement:
        return Arrangement(self.layout.board, self.layout.slots)

    @property
    def names(self) -> list[str]:
        return [self._dragons.called(look.colour, self.ui.texts) for look in self._looks]

    def nodes(self) -> list[Node | None]:
        return [self._scenery.node(), *self.board.nodes(), self._thoughts.node()]

    def show(self, step: Step, keeps_strays: bool = False, walking: bool = False) -> None:
        """A chip that nobody caught fades away, or it would lie on the arrows of a small volcano."""
        attempt = self.shown = step.attempt
        self._flying = None
        granted = [
            len(all_) - len(left) for all_, left in zip(self._opening.wishes, attempt.wishes, strict=True)
        ]
        missed = self.board.strays.missed if keeps_strays else ()
        mark = None if attempt.is_over else Mark.PLACE if walking else Mark.PUSH
        state = BoardState(
            attempt.volcano.discs,
            attempt.places,
            step.tray,
            eaten=[3 * count for count in granted],
            missed=missed,
            acting=self._puzzle.walker if walking else None,
            marks=[mark if c in attempt.free_channels else None for c in self._puzzle.crater.plan.channels],
            colour=self._looks[self._puzzle.walker or 0].colour,
            labels=track_labels(self.ui.texts, attempt, self.names),
        )
        self.board.show(state)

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

    def _thought_boxes(self, layout: PuzzleLayout, places: tuple[int, ...]) -> list[Box]:
        puzzle, counts = self._puzzle, tuple(map(len, self._opening.wishes))
        return thought_boxes(layout.board, layout.area, puzzle.crater, places, counts, puzzle.walker)

    def _draw_scenery(self) -> Node:
        layout = self.layout
        thoughts = self._thought_boxes(layout, self._opening.places)
        return group(
            "scenery",
            *scenery(layout.board, layout.area, layout.target, thoughts),
            Node("tray", at=layout.tray),
            *(Node("socket", at=slot) for slot in layout.slots),
        )

    def _draw_thoughts(self) -> Node:
        board, shown, wished = self.layout.board, self.shown, self._opening.wishes
        boxes = self._thought_boxes(self.layout, shown.places)
        labels = wish_labels(self.ui.texts, shown, self.names)
        thoughts = (
            thought(seat, boxes[seat], board.stand(place), wished[seat], shown.wishes[seat], labels[seat])
            for seat, place in enumerate(shown.places)
            if seat != self._flying
        )
        return group("thoughts", *thoughts)
