"""The stars of a solved puzzle, and the egg that hatches at the end of a chapter."""

from collections.abc import Callable, Iterator, Sequence

from game.present.board.island.egg import CRACKS, egg, half_egg
from game.present.board.pictures import Mood, dragon, drawing
from game.present.session.island.stars import Star
from game.present.session.wardrobe import Look
from game.present.ui import sounds
from game.present.ui.animator import SQUEEZE, Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts
from game.present.ui.timeline import Script

WIDTH, HEIGHT = 100, 106  # of the panel, in the units that its parts are laid out in
_REASONS = {
    Star.SOLVED: ("icon-yes", "star.solved"),
    Star.UNAIDED: ("lost icon-hint", "star.unaided"),
    Star.IN_PAR: ("icon-par", "star.in_par"),
}
_POP: Keyframes = [
    {"scale": 0, "rotate": "-90deg"},
    {"scale": 1.35, "rotate": "8deg"},
    {"scale": 1, "rotate": "0deg"},
]
_RISE: Keyframes = [{"scale": 0.6, "opacity": 0}, {"scale": 1.04, "opacity": 1}, {"scale": 1, "opacity": 1}]
_ROCK: Keyframes = [{"rotate": f"{turn}deg"} for turn in (0, -15, 13, -8, 0)]
_BURST: Keyframes = [
    {"translate": "-66% -29%", "rotate": "0deg", "scale": 1.42},
    {"translate": "-25% -110%"},
    {},
]
STAR_STEP = 300  # ms


class Party:
    """At rest it shows how things have ended up. `play` shows how they came about."""

    def __init__(self, animator: Animator, texts: Texts, draw: Callable[[], None]) -> None:
        self._animator, self._texts, self._draw = animator, texts, draw
        self._panel = Box(0, 0, WIDTH, HEIGHT)
        self.reset()

    def reset(self) -> None:
        self._cracks: int | None = None  # while the egg is whole
        self._is_dressed = True

    def node(
        self, area: Box, target: float, look: Look, stars: Star, hatches: bool, buttons: Sequence[Node]
    ) -> Node:
        width = min(area.width * 0.92, area.height * 0.94 * WIDTH / HEIGHT, 7.6 * target)
        self._panel = Box.around(*area.middle, width, width * HEIGHT / WIDTH)
        figure = dragon(
            look if self._is_dressed else Look(look.colour), Mood.CHEER if self._is_dressed else Mood.IDLE
        )
        return Node(
            f"party of-{look.colour}",
            Node("glory"),
            *self._stars(stars),
            *(self._egg() if hatches else ()),
            Node("guest", figure, key="guest", at=self._guest(hatches)),
            self._prize(look) if self._cracks is None and not self._is_dressed else None,
            Node("actions", *buttons, tag="div", at=self._at(0, 81, 100, 22)),
            tag="div",
            key="party",
            at=self._panel,
            style=f"--unit:{width / WIDTH:.2f}px",
        )

    def play(self, stars: Star, outfit: str) -> Script:
        animator = self._animator
        if outfit:
            self._cracks, self._is_dressed = 0, False
        self._draw()
        animator.animate("party", _RISE, 280, easing="ease-out")
        for index, star in enumerate(stars):
            delay = 250 + index * STAR_STEP
            animator.animate(f"star{star}", _POP, 380, delay, "ease-out")
            animator.sound(sounds.BLOOM, 0.8 + index * 0.2, delay)
        yield 450 + len(stars) * STAR_STEP
        if outfit:
            yield from self._hatch()
        if outfit or len(stars) == len(Star):
            animator.sound(sounds.WIN)

    def _hatch(self) -> Script:
        animator = self._animator
        for self._cracks in range(1, CRACKS + 1):
            self._draw()
            animator.animate("egg", _ROCK, 420)
            animator.sound(sounds.JINGLE, 0.8 + self._cracks / 6)
            yield 540
        self._cracks = None
        self._draw()
        animator.sound(sounds.LID)
        animator.animate("lid", _BURST, 500, easing="ease-out")
        inside, head = self._at(67, 62, 4, 4), self._guest(True)
        above = self._at(40, 32, 58, 58)
        way = [inside, above, above, above, above, above, *hop(above, head, head.height / 5)[2::2]]
        animator.fly("prize", way, 1500, easing="linear")
        yield 1500
        self._is_dressed = True
        self._draw()
        animator.animate("guest", SQUEEZE, 400)

    def _stars(self, stars: Star) -> Iterator[Node]:
        for index, (star, (picture, text)) in enumerate(_REASONS.items()):
            is_won = star in stars
            yield Node(
                "award",
                Node("star-socket"),
                Node("star-won icon-star", key=f"star{star}") if is_won else None,
                Node(f"reason {picture}"),
                at=self._at(9 + index * 28, 7 - 4 * (index == 1), 26, 26),
                role="img",
                aria_label=self._texts("star.won" if is_won else "star.open", star=self._texts(text)),
                title=self._texts(text),
            )

    def _egg(self) -> list[Node]:
        at = self._at(52, 45, 34, 34)
        if self._cracks is not None:
            return [egg(self._cracks, "egg", at)]
        return [half_egg(False, "cup", at), half_egg(True, "lid", self._at(73, 57, 24, 24))]

    def _prize(self, look: Look) -> Node:
        return Node("prize", svg=drawing(f"outfits/{look.outfit}"), key="prize", at=self._guest(True))

    def _guest(self, hatches: bool) -> Box:
        return self._at(11 if hatches else 30, 39, 40, 40)

    def _at(self, *sides: float) -> Box:
        return Box(*(side * self._panel.width / WIDTH for side in sides))
