"""What can be pressed in the finale."""

from collections.abc import Callable
from functools import partial

from game.present.boardgame.flight.layout import Frame
from game.present.navigator import To, ToHatching, Ui, common_buttons, home_button
from game.present.session.games import Games
from game.present.session.looking_back import LookingBack
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.geometry import LEAST_TARGET, Box
from game.present.ui.nodes import Button, Node, group

_AROUND_LABEL = 1.4  # em of padding and gap in the main button


class Buttons:
    def __init__(
        self,
        ui: Ui,
        session: Session,
        games: Games,
        looking_back: LookingBack,
        updates: Updates,
        on_skip: Callable[[], None],
    ) -> None:
        self.ui = ui
        self._games, self._looking_back, self._updates = games, looking_back, updates
        self._on_skip = on_skip
        self._is_past = not session.view.is_over  # the next game has been dealt

    @property
    def way_on(self) -> str:
        """The key of the main button."""
        return "resume" if self._is_past else "again"

    @property
    def has_note(self) -> bool:
        return not self._is_past and self._games.will_refill

    def in_flight(self, frame: Frame) -> Node:
        skip = round_button(
            "skip", "skip", self.ui.texts("skip"), self._on_skip, at=frame.skip, any_time=True
        )
        return group("buttons", skip, *common_buttons(self.ui, *frame.tools))

    def with_result(self, frame: Frame) -> Node:
        ui = self.ui
        look = (
            None
            if self._is_past
            else round_button("look", "look", ui.texts("look"), self._look, at=frame.look)
        )
        return group(
            "buttons", self._main(frame), look, home_button(ui, frame.home), *common_buttons(ui, *frame.tools)
        )

    def egg(self, colour: str, name: str, box: Box) -> Node:
        """Over one that is ready to hatch."""
        return Button(
            "ready-egg",
            key=f"hatch-{colour}",
            on_tap=partial(self.ui.navigator.go, ToHatching(colour)),
            at=box.sized(max(box.width, LEAST_TARGET)),
            aria_label=self.ui.texts("finale.hatch", name=name),
        )

    def _main(self, frame: Frame) -> Node:
        icon, on_tap = ("play", self.ui.navigator.go_to_match) if self._is_past else ("again", self._again)
        label = self.ui.texts(self.way_on)
        if frame.is_low or self.ui.page.least_font > (letters := self._letters(frame, label)):
            return round_button(self.way_on, icon, label, on_tap, at=frame.again, classes="way-on next")
        return Node(
            "way-on",
            wide_button(self.way_on, icon, label, on_tap, "main next"),
            key="way-on",
            at=frame.again,
            style=f"font-size:{letters:.1f}px",
        )

    def _letters(self, frame: Frame, label: str) -> float:
        fitting = (frame.again.width - frame.target) / (self.ui.page.measure(label) + _AROUND_LABEL)
        return min(fitting, frame.target * 0.46)

    def _look(self) -> None:
        if self._looking_back.lift_lid():
            self.ui.navigator.go(To.REPLAY)

    def _again(self) -> None:
        if self._games.again():
            self._updates.between_games()
            self.ui.navigator.go_to_match()
