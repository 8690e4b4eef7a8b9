"""A puzzle on the board, with the dragons' wishes and the landscape. The workshop shows it too."""

from collections.abc import Callable, Sequence

from game.core import Event, Placed, Shoved
from game.present.board.board import Arrangement, Board, BoardState, Callbacks, Mark
from game.present.family.dragons import Look
from game.present.island.layout import CraterLayout, paw_box, scenery
from game.present.island.thoughts import thought, thought_boxes, thought_key
from game.present.island.words import track_labels, wish_labels
from game.present.navigator import Ui
from game.present.session.tray import Tray
from game.present.ui import sounds
from game.present.ui.geometry import Box
from game.present.ui.motions import SQUEEZE
from game.present.ui.nodes import Button, Drag, Node, Value, group
from game.present.ui.page import Part
from game.present.ui.timeline import Script
from game.puzzles import Attempt, Puzzle

REWIND = 240  # ms


class CraterBoard:
    """While a move is animated, `shown` is still the attempt before it."""

    def __init__(
        self,
        ui: Ui,
        puzzle: Puzzle,
        looks: Sequence[Look],
        names: Callable[[], Sequence[str]],
        layout: Callable[[], CraterLayout],
        callbacks: Callbacks,
    ) -> None:
        self._ui, self._puzzle, self._looks, self._names, self._layout = ui, puzzle, looks, names, layout
        self.board = Board(ui, puzzle.crater.plan, looks, self._arrangement, callbacks, wobbles=False)
        self._opening = self.shown = puzzle.start()
        self._scenery, self._thoughts = Part(ui.page, self._draw_scenery), Part(ui.page, self._draw_thoughts)
        self._flying: int | None = None  # a dragon, whose wishes are hidden until it has landed

    def nodes(self) -> list[Node | None]:
        return [*self.board.nodes(), self._scenery.node(), self._thoughts.node()]

    def show(self, attempt: Attempt, tray: Tray, eaten: Sequence[int], moving: int | None = None) -> None:
        """The free channels offer a push, or else a place to the dragon that is `moving`."""
        self.shown, self._flying, names = attempt, None, self._names()
        mark = Mark.PLACE if moving is not None else None if attempt.is_over else Mark.PUSH
        state = BoardState(
            attempt.volcano.discs,
            attempt.places,
            tray,
            eaten,
            self.board.strays.missed,
            acting=moving if len(attempt.places) > 1 else None,
            marks=[mark if c in attempt.free_channels else None for c in self._puzzle.crater.plan.channels],
            colour=self._looks[(attempt.walker or 0) if moving is None else moving].colour,
            labels=track_labels(self._ui.texts, attempt, names),
            names=names,
        )
        self.board.show(state)
        self._ui.page.invalidate()

    def thought_boxes(self, places: tuple[int, ...]) -> list[Box]:
        layout, puzzle, counts = self._layout(), self._puzzle, tuple(map(len, self._opening.wishes))
        return thought_boxes(layout.board, layout.area, puzzle.crater, places, counts, puzzle.walker)

    def dragon_button(
        self,
        seat: int,
        key: str,
        on_tap: Callable[[], None],
        on_drag: Callable[[float, float], Drag],
        **more: Value,
    ) -> Node:
        """For a dragon that can be moved. The puzzle's walker has a paw on it."""
        layout, place = self.board.layout, self.shown.places[seat]
        at = layout.button(place)
        paw = Node("paw icon-footprint", at=paw_box(layout, place).shifted(-at.left, -at.top))
        classes, inside = (
            f"walker of-{self._looks[seat].colour}",
            paw if seat == self._puzzle.walker else None,
        )
        button = Button(classes, inside, key=key, on_tap=on_tap, on_drag=on_drag, at=at, toggles=True)
        button.attributes |= more
        return button

    def hide_wishes(self, seat: int) -> None:
        """Hide a flying dragon's wishes, until the next `show`."""
        self._flying = seat
        self._thoughts.invalidate()

    def grant(self, attempt: Attempt, seat: int) -> None:
        """A dragon has caught a chip, which may be one that it wished for."""
        if attempt.wishes != self.shown.wishes:
            self.shown = attempt
            self._thoughts.invalidate()
            self._ui.animator.motion.animate(thought_key(seat), SQUEEZE, 450)
            self._ui.animator.sounds.play(sounds.HINT, delay=300)

    def rewind(self, events: Sequence[Event], to: Attempt, show: Callable[[], None]) -> Script:
        """Play a move backwards. `show` shows the attempt before it."""
        board = self.board
        for event in events:
            if isinstance(event, Placed):
                self.hide_wishes(event.seat)
                yield from board.dragons.fly(board.layout, {event.seat: to.places[event.seat]})
            elif isinstance(event, Shoved):
                show()
                for index, disc in enumerate(to.volcano.discs):
                    if event.frames[0][index] != event.frames[-1][index]:
                        way = [board.layout.at(*frame[index]) for frame in reversed(event.frames)]
                        self._ui.animator.motion.fly(board.discs.key(disc), way, REWIND, easing="linear")
                yield REWIND

    def _arrangement(self) -> Arrangement:
        return Arrangement(self._layout().board, self._layout().slots)

    def _draw_scenery(self) -> Node:
        return group("scenery", *scenery(self._layout(), self.thought_boxes(self._opening.places)))

    def _draw_thoughts(self) -> Node:
        board, shown, wished = self.board.layout, self.shown, self._opening.wishes
        boxes, labels = self.thought_boxes(shown.places), wish_labels(self._ui.texts, shown, self._names())
        thoughts = (
            thought(seat, boxes[seat], board.stand(place), wished[seat], shown.wishes[seat], labels[seat])
            for seat, place in enumerate(shown.places)
            if seat != self._flying
        )
        return group("thoughts", *thoughts)
