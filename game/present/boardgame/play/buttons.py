"""The die, the dragons and the tools of a running game, as buttons."""

from functools import partial
from typing import Protocol

from game.core import Phase, Pushed
from game.present.board.controls import channel_key
from game.present.boardgame.controllers import Controllers
from game.present.boardgame.shore.shore import Shore
from game.present.navigator import Ui, pause_button
from game.present.session.session import Session
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.nodes import Button, Node, group
from game.present.ui.page import Part


class Actions(Protocol):
    def roll(self) -> None: ...

    def poke(self, seat: int) -> None: ...

    def take_back(self) -> None: ...

    def hint(self) -> None: ...

    def watch(self) -> None: ...


class Buttons:
    """They follow the game and not the picture, so they stay as they are while a move is animated."""

    def __init__(
        self, ui: Ui, actions: Actions, session: Session, controllers: Controllers, shore: Shore
    ) -> None:
        self.ui = ui
        self._actions, self._session, self._shore, self._controllers = actions, session, shore, controllers
        self._roll, self._others = Part(ui.page, self._die), Part(ui.page, self._build_others)

    def nodes(self) -> list[Node | None]:
        """In the order in which a keyboard reaches them."""
        return [self._roll.node(), *self._shore.board.controls.nodes(), self._others.node()]

    def _build_others(self) -> Node:
        dragons = (
            self._at_home(seat) for seat, place in enumerate(self._session.view.places) if place is None
        )
        return group("buttons", *dragons, *self._tools())

    def _die(self) -> Node:
        view, texts, shore = self._session.view, self.ui.texts, self._shore
        due = self._controllers.await_touch(view) and view.phase is Phase.ROLL
        label = texts("die.shows", die=view.die) if view.die else texts("die.roll")
        classes = f"crater next of-{self._session.seats[view.to_move].dragon}" if due else "crater"
        roll, at = self._actions.roll, shore.layout.die
        return picture_button("roll", classes, label, roll, shore.die_face(), at=at, aria_disabled=not due)

    def at_channel(self, channel: int, label: str) -> Node | None:
        """A dragon that stands at a channel is that channel's button."""
        places = self._session.view.places
        if channel not in places:
            return None
        seat = places.index(channel)
        return Button(
            "on-dragon",
            key=channel_key(channel),
            on_tap=partial(self._actions.poke, seat),
            at=self._shore.layout.dragon_button(seat, channel),
            any_time=True,
            data_channel=channel,
            aria_disabled=True,
            aria_label=f"{label} {self._belly_label(seat)}",
        )

    def _at_home(self, seat: int) -> Node:
        view = self._session.view
        may_go = view.phase is Phase.PLACE and seat == view.to_move and self._controllers.await_touch(view)
        return Button(
            "on-dragon",
            key=f"stroke{seat}",
            on_tap=partial(self._actions.poke, seat),
            on_drag=partial(self._shore.board.controls.carry_dragon, seat) if may_go else None,
            at=self._shore.layout.nests[seat],
            any_time=True,
            strokes=True,
            data_action="stroke",
            aria_label=self._belly_label(seat),
        )

    def _belly_label(self, seat: int) -> str:
        view, texts, shore = self._session.view, self.ui.texts, self._shore
        label = texts("nest", name=shore.names[seat], count=view.belly_counts[seat])
        if (bellies := shore.open_bellies(view)) and bellies[seat]:
            label += " " + texts("nest.belly", chips=texts.tally(bellies[seat]))
        return label

    def _tools(self) -> list[Node | None]:
        """Hint and pause are always there. The eye and the take-back are there only when they can act."""
        actions, texts, layout, view = self._actions, self.ui.texts, self._shore.layout, self._session.view
        has_placing = self._controllers.last_placing(view) is not None
        has_push = any(type(event) is Pushed for event in view.history)  # it stops at the first
        waits = not self._controllers.await_touch(view)
        return [
            round_button(
                "undo", "take-back", texts("undo"), actions.take_back, at=layout.take_back, any_time=True
            )
            if has_placing
            else None,
            round_button("hint", "hint", texts("hint"), actions.hint, at=layout.hint, disabled=waits),
            round_button("watch", "watch", texts("watch"), actions.watch, at=layout.watch, any_time=True)
            if has_push
            else None,
            pause_button(self.ui, layout.pause),
        ]
