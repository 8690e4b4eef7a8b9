"""The rules of the game at hand, in pictures. A tap reads a card out."""

from functools import partial

from game.core.options import Options
from game.present.dialogs.diagram import Piece, diagram
from game.present.dialogs.dialog import Dialog
from game.present.family.dragons import Look
from game.present.figures.pictures import GREY_COSTS, PIPS, Figure, Mood, Picture, pictures
from game.present.navigator import Ui
from game.present.ui.nodes import Button, Node

_GREEN, _BLUE, _PURPLE, _PINK = map(Look, ("green", "blue", "purple", "pink"))
_MISSED = (Figure(_PURPLE, Mood.MISS), "chip-orange", "icon-arrow")

# The cards with a row of pictures, and those with the volcano. Channels 2 and 7 are its upper right and left.
_ROWS: dict[str, tuple[Picture, ...]] = {
    "roll": ("die-4", "icon-arrow", "chip-red", "chip-yellow", "chip-red", "chip-grey"),
    "missed": (*_MISSED, "bag"),
    "missed_leave": (*_MISSED, "icon-gone"),
    "missed_either": (*_MISSED, "bag"),
    "grey": (Figure(_PINK, Mood.SPIT), *GREY_COSTS),
    "contest": (*PIPS, Figure(_GREEN, Mood.BEAM), "crown"),
    "team": (*PIPS, Figure(_GREEN, Mood.BEAM), Figure(_BLUE, Mood.BEAM)),
}
_PLACED: tuple[Piece, ...] = ((Figure(_BLUE, Mood.WAIT), 2, 0.2), (Figure(_GREEN, Mood.WAIT), 6, 0.2))
_PUSHED: tuple[Piece, ...] = (
    ("chip-red", 7, 0.3),
    ("icon-arrow", 7, 0.12),
    (Figure(_BLUE, Mood.OPEN), 2, 0.31),
    ("chip-yellow", 2, 0.07),
)
_DIAGRAMS = {"place": _PLACED, "place_apart": _PLACED, "push": _PUSHED, "push_glass": _PUSHED}
RULES = (*_ROWS, *_DIAGRAMS)


def cards(options: Options, knows_players: bool) -> list[str]:
    """At set-up the number of players is still open, so a card names the rule for two."""
    missed = "missed_leave" if options.removes_table_chips else "missed"
    if not (knows_players or options.house_rules.missed_chips_leave):
        missed = "missed_either" if options.two_player_rule else "missed"
    return [
        "roll",
        "place_apart" if options.house_rules.one_dragon_per_stream else "place",
        "push_glass" if options.glass else "push",
        missed,
        "grey",
        "team" if options.team else "contest",
    ]


class Rules(Dialog):
    name = "rules"

    def __init__(self, ui: Ui, options: Options, knows_players: bool) -> None:
        super().__init__(ui)
        self._options, self._cards = options, cards(options, knows_players)

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        steps = (
            Button(
                "rule",
                Node("number", text=str(number), aria_hidden=True),
                self._picture(card),
                Node("label", text=texts(f"rules.{card}")),
                key=f"rule-{card}",
                on_tap=partial(self.ui.narrator.speak, texts(f"rules.{card}")),
            )
            for number, card in enumerate(self._cards, 1)
        )
        return [*steps, Node("credit", tag="p", text=texts("rules.credit"))]

    def _picture(self, card: str) -> Node:
        if card in _ROWS:
            return pictures(_ROWS[card])
        return diagram(self._options.track_plan, not self._options.glass, *_DIAGRAMS[card])
