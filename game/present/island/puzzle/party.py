"""The stars of a solved puzzle, and the egg at the end of a chapter."""

from collections.abc import Callable, Sequence

from game.present.family.dragons import Look
from game.present.figures.egg import READY, egg
from game.present.figures.pictures import Mood, dragon
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.puzzle.solving import Solving
from game.present.island.stars import Star
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.buttons import button_row, picture_button
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

WIDTH, HEIGHT = 100, 106  # of the panel, in the units that its parts are laid out in
_REASONS = {
    Star.SOLVED: ("icon-yes", "star.solved"),
    Star.UNAIDED: ("icon-unaided", "star.unaided"),
    Star.IN_PAR: ("icon-par", "star.in_par"),
}
_POP: Keyframes = [
    {"scale": 0, "rotate": "-90deg"},
    {"scale": 1.35, "rotate": "8deg"},
    {"scale": 1, "rotate": "0deg"},
]
_RISE: Keyframes = [{"scale": 0.6, "opacity": 0}, {"scale": 1.04, "opacity": 1}, {"scale": 1, "opacity": 1}]
_ROCK: Keyframes = [{"rotate": f"{turn}deg"} for turn in (0, -15, 13, -8, 0, 0, -15, 13, -8, 0)]
STAR_STEP = 300  # ms


class Party:
    def __init__(self, ui: Ui, solving: Solving, look: Look, open_egg: Callable[[], None]) -> None:
        self.ui, self._solving, self._look, self._open_egg = ui, solving, look, open_egg

    def node(self, layout: PuzzleLayout, buttons: Sequence[Node]) -> Node:
        area, target, look, has_egg = layout.area, layout.target, self._look, self._solving.has_egg
        width = min(area.width * 0.92, area.height * 0.94 * WIDTH / HEIGHT, 7.6 * target)

        def at(*sides: float) -> Box:
            return Box(*(side * width / WIDTH for side in sides))

        label = self.ui.texts("egg.ready")
        ripe = picture_button(
            "egg", "ripe", label, self._open_egg, egg(look.colour, READY), at=at(52, 43, 36, 36)
        )
        figure = dragon(Look(look.colour) if has_egg else look, Mood.CHEER)  # its new outfit is in the egg
        return Node(
            f"party of-{look.colour}",
            Node("glory"),
            *(self._star(star, at(9 + i * 28, 7 - 4 * (i == 1), 26, 26)) for i, star in enumerate(Star)),
            Node("guest", figure, key="guest", at=at(11 if has_egg else 30, 39, 40, 40)),
            ripe if has_egg else None,
            button_row(*buttons, at=at(0, 81, 100, 22)),
            tag="div",
            key="party",
            at=Box.around(*area.middle, width, width * HEIGHT / WIDTH),
            style=f"--unit:{width / WIDTH:.2f}px",
        )

    def play(self) -> None:
        animator, stars, has_egg = self.ui.animator, self._solving.stars, self._solving.has_egg
        animator.motion.animate("party", _RISE, 280, easing="ease-out")
        for index, star in enumerate(stars):
            delay = 250 + index * STAR_STEP
            animator.motion.animate(f"star{star}", _POP, 380, delay, "ease-out")
            animator.sounds.play(sounds.BLOOM, 0.8 + index * 0.2, delay)
        end = 450 + len(stars) * STAR_STEP
        if has_egg:
            animator.motion.animate("egg", _ROCK, 1200, end)
        if has_egg or len(stars) == len(Star):
            animator.sounds.play(sounds.WIN, delay=end)
        self.ui.narrator.announce(self.ui.texts("island.stars", count=len(stars)))
        if has_egg:
            self.ui.narrator.announce(self.ui.texts("egg.ready"))

    def _star(self, star: Star, at: Box) -> Node:
        texts, (picture, text), is_won = self.ui.texts, _REASONS[star], star in self._solving.stars
        return Node(
            "award",
            Node("star-socket"),
            Node("star-won icon-star", key=f"star{star}") if is_won else None,
            Node(f"reason {picture}"),
            at=at,
            role="img",
            aria_label=texts("star.won" if is_won else "star.open", star=texts(text)),
            title=texts(text),
        )
