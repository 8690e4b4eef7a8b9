"""What the school adds to the game's board: the channels' numbers as code has them, and who has won."""

from collections.abc import Sequence
from functools import lru_cache

from game.core import Game
from game.present.board.layout import BoardLayout
from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.ui.nodes import Node, group
from game.present.ui.surface import Surface
from game.present.ui.texts import Texts

SMALLEST, LARGEST = 17, 25  # px across, of a number


class CountingFromZero:
    """A surface whose texts tell a screen reader of channels 0 to 7, as in code. The game says 1 to 8."""

    def __init__(self, ui: Surface) -> None:
        self.page, self.animator, self.narrator = ui.page, ui.animator, ui.narrator
        self.texts: Texts = _Renumbered(ui.texts)


class _Renumbered(Texts):
    def __init__(self, texts: Texts) -> None:
        self.lang, self.catalogue = texts.lang, texts.catalogue

    def __call__(self, key: str, **values: object) -> str:
        if "channel" in values:  # such as "5 (the shell)"
            number, _, thing = str(values["channel"]).partition(" ")
            values["channel"] = f"{int(number) - 1} {thing}".strip()
        return super().__call__(key, **values)


@lru_cache(maxsize=1)
def channel_numbers(layout: BoardLayout) -> Node:
    """Each lies on the rock beside its chute, on the side of the corner, away from the face."""

    size = min(max(SMALLEST, 0.85 * layout.unit), LARGEST)

    def number(channel: int) -> Node:
        beside = (layout.outside(channel, -0.35, aside).sized(size) for aside in (-1.15, 1.15))
        x, y = layout.rim.middle
        at = max(beside, key=lambda box: (box.middle[0] - x) ** 2 + (box.middle[1] - y) ** 2)
        return Node(
            "channel-number",
            text=str(channel),
            at=at,
            style=f"font-size:{0.72 * size:.0f}px",
            aria_hidden=True,
        )

    return group("numbers", *map(number, layout.plan.channels))


def outcome_words(texts: Texts, game: Game, names: Sequence[str]) -> str:
    winners, (theirs, own) = game.winners(), sorted(game.scores())
    key = "school.over" if len(winners) == 1 else "school.over.tie"
    return texts(key, name=names[winners[0]], own=own, theirs=theirs)


def outcome(texts: Texts, game: Game, names: Sequence[str], looks: Sequence[Look]) -> Node:
    winners = (Node("", dragon(looks[seat], Mood.CHEER)) for seat in game.winners())
    words = Node("", tag="p", text=outcome_words(texts, game, names))
    return Node("outcome", Node("winners", *winners), words, tag="div", key="outcome")
