"""What the dragon says of a draft, in pictures and words."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts
from game.puzzles import Flaw, Puzzle
from game.puzzles.attempt import CHIPS
from game.puzzles.search import Maze
from game.puzzles.state import MOST_IN_HAND


class Verdict(NamedTuple):
    kind: str  # for `data-verdict`
    mood: Mood
    text: str
    pictures: tuple[str, ...]
    moves: int = 0


def verdict_on(draft: Puzzle, found: Puzzle | Flaw | None, texts: Texts) -> Verdict:
    if found is None:
        return Verdict("thinking", Mood.THINK, texts("verdict.thinking"), ("icon-look",))
    if isinstance(found, Puzzle):
        text = texts("verdict.solvable", count=found.par)
        return Verdict("solvable", Mood.BEAM, text, ("icon-yes",), found.par)
    if found is Flaw.TOO_DEEP:
        return Verdict("too-big", Mood.SLEEP, texts("verdict.too_big"), ("icon-maybe",))
    state = draft.opening
    wished = "".join(state.wishes)
    for letter in wished:
        if (state.chips + state.hand).count(letter) < wished.count(letter):
            text = texts("verdict.missing", chip=texts(f"chip.{CHIPS[letter]}"))
            return Verdict("impossible", Mood.MISS, text, ("icon-no", f"needed chip-{CHIPS[letter]}"))
    if len(state.hand) < Maze(draft).fewest_pushes(state) <= MOST_IN_HAND:
        return Verdict(
            "impossible", Mood.MISS, texts("verdict.short"), ("icon-no", "needed in-hand chip-red")
        )
    return Verdict("impossible", Mood.MISS, texts("verdict.impossible"), ("icon-no",))


def speaker(verdict: Verdict, look: Look, at: Box, page: Page, on_tap: Callable[[], None]) -> Node:
    """The dragon and its bubble, within `at`. Words that don't fit are left to the pictures."""
    place, at = at, at._replace(left=0, top=0)
    is_tall = at.height > 0.75 * at.width
    if is_tall:
        figure, bubble = at.cut_bottom(min(at.width * 0.9, at.height * 0.5), 6)
        figure, bubble = figure.sized(figure.height), bubble.cut_bottom(min(bubble.height, at.width * 0.7))[0]
    else:
        figure, bubble = at.cut_left(min(at.height * 1.1, at.width * 0.36), 4)
        figure, bubble = figure.sized(figure.width * 1.1), bubble.inset(2)
    room = bubble.inset(7)
    letters = max(page.least_font, 13, min(22, room.width / 10, room.height / 3.4))
    size = min(46, room.height * 0.5)
    lines = ceil(page.measure(verdict.text) * letters * 1.2 / room.width)
    has_words = lines * letters * 1.15 <= room.height - size
    size = size if has_words else min(46, room.height)
    signs = [Node(f"sign {picture}") for picture in verdict.pictures]
    if verdict.moves:
        signs.append(Node("count", data_count=verdict.moves))
        if room.width > size * (2 + 0.3 * verdict.moves):
            signs.append(Node("beads", *(Node("bead used") for _ in range(verdict.moves))))
    return Button(
        "verdict",
        Node("judge", dragon(look, verdict.mood), key="judge", at=figure),
        Node(
            "saying" + " above" * is_tall,
            Node("signs", *signs),
            Node("line", text=verdict.text, hidden=None if has_words else ""),
            key="saying",
            at=bubble,
            style=f"--sign:{size:.0f}px;font-size:{letters:.1f}px",
        ),
        key="verdict",
        on_tap=on_tap,
        at=place,
        data_verdict=verdict.kind,
        aria_label=verdict.text,
    )
