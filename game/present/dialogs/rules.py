"""The rules in pictures. A tap reads one out."""

from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.dragons import Look
from game.present.figures.pictures import GREY_COSTS, PIPS, Figure, Mood, Picture, pictures
from game.present.ui.nodes import Button, Node

RULES: dict[str, tuple[Picture, ...]] = {
    "roll": ("die-4", "icon-arrow", "chip-red", "chip-yellow", "chip-red", "chip-grey"),
    "place": (Figure(Look("green"), Mood.FLY), "icon-arrow", "icon-volcano"),
    "push": ("chip-red", "icon-arrow", "icon-volcano", "chip-yellow", Figure(Look("blue"), Mood.OPEN)),
    "wobble": ("icon-wobble", Figure(Look("pink"), Mood.LEAN)),
    "missed": (Figure(Look("purple"), Mood.MISS), "chip-orange", "icon-arrow", "bag"),
    "short": (Figure(Look("green")), Figure(Look("blue")), "chip-orange", "icon-arrow", "icon-gone"),
    "end": ("die-5", "bag of-three", "icon-arrow", "icon-flight"),
    "grey": (Figure(Look("purple"), Mood.SPIT), *GREY_COSTS),
    "pips": (*PIPS, Figure(Look("green"), Mood.BEAM), "crown"),
}


class Rules(Dialog):
    name = "rules"

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        steps = (
            Button(
                "rule",
                Node("number", text=str(number), aria_hidden=True),
                pictures(shown),
                Node("label", text=texts(f"rules.{step}")),
                key=f"rule-{step}",
                on_tap=partial(self.ui.narrator.speak, texts(f"rules.{step}")),
            )
            for number, (step, shown) in enumerate(RULES.items(), 1)
        )
        return [*steps, Node("credit", tag="p", text=texts("rules.credit"))]
