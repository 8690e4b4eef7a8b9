"""What can be pressed during the flight and in its last picture."""

from collections.abc import Callable, Sequence
from functools import partial

from game.present.boardgame.flight.flyers import Flyer
from game.present.boardgame.flight.layout import Frame
from game.present.boardgame.home.offer import BigOffer
from game.present.figures.egg import READY, egg
from game.present.navigator import To, ToHatching, Ui, home_button, pause_button, settings_button
from game.present.ui.buttons import Tap, picture_button, round_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group
from game.present.visit import Visit

_AROUND_LABEL = 1.4  # em of padding and gap in the main button
_LEAST_LETTERS = 12  # px


def in_flight(ui: Ui, frame: Frame, on_skip: Callable[[], None]) -> Node:
    return group(
        "buttons",
        round_button(
            "hurry", "fast", ui.texts("flight.hurry"), ui.animator.hurry, at=frame.hurry, any_time=True
        ),
        round_button("skip", "skip", ui.texts("skip"), on_skip, at=frame.skip, any_time=True),
        pause_button(ui, frame.pause),
    )


class WaysOn:
    """The buttons of the last picture. The main one opens an egg that is ready, or else leads to a game."""

    def __init__(self, visit: Visit) -> None:
        self.ui, self._visit = visit.ui, visit
        self._is_past = not visit.session.view.is_over  # the next game has been dealt
        self._to_game = "resume" if self._is_past else "again"

    @property
    def will_refill(self) -> bool:
        return not self._is_past and self._visit.games.will_refill

    def main_key(self, flyers: Sequence[Flyer]) -> str:
        return "hatch" if any(who.can_hatch for who in flyers) else self._to_game

    def node(self, frame: Frame, flyers: Sequence[Flyer]) -> Node:
        ui, label = self.ui, self.ui.texts(self._to_game)
        icon, play = ("play", ui.navigator.go_to_match) if self._is_past else ("again", self._again)
        owner = next((who for who in flyers if who.can_hatch), None)
        main, *small = frame.buttons(3 if owner else 2)
        if owner:
            hatch = partial(ui.navigator.go, ToHatching(owner.look.colour))
            picture = Node("icon ready-egg", egg(owner.look.colour, READY), Node("glove"))
            first = [
                self._main(frame, main, "hatch", picture, ui.texts("flight.hatch"), hatch),
                round_button(self._to_game, icon, label, play, at=small.pop(0)),
            ]
        else:
            first = [self._main(frame, main, self._to_game, Node(f"icon icon-{icon}"), label, play)]
        look = round_button("look", "look", ui.texts("look"), self._look, at=small[1])
        rest = home_button(ui, small[0]), None if self._is_past else look, settings_button(ui, frame.pause)
        return group("buttons", *first, *rest)

    def _main(self, frame: Frame, at: Box, action: str, picture: Node, label: str, on_tap: Tap) -> Node:
        """It shows its label if that fits."""
        page = self.ui.page
        letters = min((at.width - frame.target) / (page.measure(label) + _AROUND_LABEL), frame.target * 0.46)
        has_words = letters >= max(_LEAST_LETTERS, page.least_font)
        words = Node("label", text=label, style=f"font-size:{letters:.1f}px") if has_words else None
        return picture_button(action, "wide main next way-on", label, on_tap, picture, words, at=at)

    def _look(self) -> None:
        if self._visit.looking_back.lift_lid():
            self.ui.navigator.go(To.REPLAY)

    def _again(self) -> None:
        """Children who always play again never see the title, so the big volcano is offered here too."""
        visit = self._visit
        if visit.dragons.offers_big_volcano and not visit.address.seats:
            self.ui.navigator.open(BigOffer(self.ui, visit.dragons, visit.settings, self._as_chosen), "again")
        else:
            self._go_to_game(visit.games.again())

    def _as_chosen(self) -> None:
        games, session = self._visit.games, self._visit.session
        last = session.view.options
        if self._visit.settings["volcano"] == last.plan:
            self._go_to_game(games.again())
        else:
            self._go_to_game(games.begin(session.seats, (last.starter + 1) % last.players))

    def _go_to_game(self, has_begun: bool) -> None:
        if has_begun:
            self._visit.updates.between_games()
            self.ui.navigator.go_to_match()
