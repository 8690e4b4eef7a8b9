"""What can be pressed in the finale."""

from collections.abc import Callable
from functools import partial

from game.present.navigator import Navigator, To, common_buttons
from game.present.screens.finale.ladders import Ladders
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.nodes import Memo, Node, group
from game.present.ui.page import Page
from game.present.ui.texts import Texts

_AROUND_LABEL = 1.4  # em of padding and gap in the main button


class Buttons:
    def __init__(
        self,
        session: Session,
        updates: Updates,
        navigator: Navigator,
        page: Page,
        texts: Texts,
        on_skip: Callable[[], None],
    ) -> None:
        self._session, self._updates, self._navigator = session, updates, navigator
        self._page, self._texts, self._on_skip = page, texts, on_skip
        self._counting = Memo[Node]()
        self._is_past = not session.view.is_over  # the next game has been dealt

    @property
    def way_on(self) -> str:
        """The key of the main button."""
        return "resume" if self._is_past else "again"

    @property
    def has_note(self) -> bool:
        return not self._is_past and self._session.will_refill

    def while_counting(self, layout: Ladders) -> Node:
        def build() -> Node:
            label = self._texts("skip")
            skip = round_button("skip", "skip", label, self._on_skip, at=layout.skip, any_time=True)
            return group("buttons", skip, *common_buttons(self._navigator, self._texts, *layout.tools))

        return self._counting((layout, self._texts.lang), build)

    def with_result(self, layout: Ladders) -> Node:
        texts, navigator = self._texts, self._navigator
        look = round_button("look", "look", texts("look"), self._look, at=layout.look)
        return group(
            "buttons",
            self._note(layout) if self.has_note else None,
            self._main(layout),
            None if self._is_past else look,
            round_button("home", "home", texts("home"), partial(navigator.go, To.SETUP), at=layout.home),
            *common_buttons(navigator, texts, *layout.tools),
        )

    def _main(self, layout: Ladders) -> Node:
        icon, on_tap = ("play", self._navigator.go_to_match) if self._is_past else ("again", self._again)
        label = self._texts(self.way_on)
        letters = (layout.again.width - layout.target) / (self._page.measure(label) + _AROUND_LABEL)
        return Node(
            "way-on",
            wide_button(self.way_on, icon, label, on_tap, "main next"),
            key="way-on",
            at=layout.again,
            style=f"font-size:{min(letters, layout.target * 0.46):.1f}px",
        )

    def _note(self, layout: Ladders) -> Node:
        label = Node("label", text=self._texts("finale.refill"))
        return Node("refill-note", Node("icon icon-refill"), label, key="refill", at=layout.note)

    def _look(self) -> None:
        if self._session.lift_lid():
            self._navigator.go(To.REPLAY)

    def _again(self) -> None:
        if self._session.again():
            self._updates.between_games()
            self._navigator.go_to_match()
