"""What the dragon says of a draft, in pictures and words."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from game.present.family.dragons import Look
from game.present.figures.ground import islet
from game.present.figures.pictures import Figure, Mood, Picture, dragon, picture
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts
from game.present.workshop.blame import change_between, chip_picture
from game.present.workshop.causes import Cause, Finding
from game.puzzles import Flaw, Puzzle
from game.puzzles.attempt import CHIPS


class Verdict(NamedTuple):
    kind: str  # for `data-verdict`
    mood: Mood
    text: str
    pictures: tuple[Picture, ...]
    moves: int = 0
    cause: str | None = None  # for `data-cause`


def verdict_on(
    draft: Puzzle, found: Puzzle | Finding | Flaw | None, looks: Sequence[Look], texts: Texts
) -> Verdict:
    if isinstance(found, Puzzle):
        text = texts("verdict.solvable", count=found.par)
        return Verdict("solvable", Mood.BEAM, text, ("icon-yes",), found.par)
    if isinstance(found, Finding):
        text, pictures = _explain(draft, found, looks, texts)
        mood = Mood.SHUDDER if found.cause is Cause.GREY else Mood.MISS
        return Verdict("impossible", mood, text, pictures, cause=found.cause.value)
    if found is Flaw.UNSOLVABLE:  # the search for the cause is still running
        return Verdict("impossible", Mood.THINK, texts("verdict.impossible"), ("icon-no", "icon-look"))
    if found is Flaw.TOO_DEEP:
        return Verdict("too-big", Mood.SLEEP, texts("verdict.too_big"), ("icon-maybe",))
    return Verdict("thinking", Mood.THINK, texts("verdict.thinking"), ("icon-look",))


def _explain(
    draft: Puzzle, finding: Finding, looks: Sequence[Look], texts: Texts
) -> tuple[str, tuple[Picture, ...]]:
    wished = [draft.opening.wishes[seat][index] for seat, index in finding.wishes]
    chip = texts(f"chip.{CHIPS[wished[0]]}") if wished else ""
    match finding.cause:
        case Cause.MISSING:
            return texts("verdict.missing", chip=chip), (f"absent {chip_picture(wished[0])}", "icon-maybe")
        case Cause.SHORT:
            return texts("verdict.short"), ("icon-more", *["in-hand chip-red"] * min(2, finding.lacking))
        case Cause.GREY:
            return texts("verdict.grey"), ("chip-grey", "icon-stop")
        case Cause.UNREACHABLE:
            eater = Figure(looks[finding.wishes[0][0]], Mood.OPEN)
            return texts("verdict.unreachable", chip=chip), (chip_picture(wished[0]), "cut icon-arrow", eater)
        case Cause.TOO_MANY:
            return texts("verdict.too_many"), ("icon-wish", "icon-less")
    if not finding.mended:
        return texts("verdict.impossible"), ("icon-no",)
    change = change_between(draft, finding.mended)
    before = Figure(looks[change.dragon]) if change.kind in ("place", "walker") else change.before
    return texts("verdict.change"), (before, "icon-wand", change.after)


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
    largest = min(52, room.width / 1.15 / (len(verdict.pictures) + bool(verdict.moves)))
    is_row = room.width > 3.2 * room.height  # the words stand beside the pictures, and not under them
    size = min(largest, room.height * (0.8 if is_row else 0.5), room.width / 7 if is_row else largest)
    signs_width = 1.15 * size * len(verdict.pictures) + (
        size * (1 + 0.46 * verdict.moves) if verdict.moves else 0
    )
    across, down = (room.width - signs_width - 6, room.height) if is_row else (room.width, room.height - size)
    has_words = ceil(page.measure(verdict.text) * letters * 1.25 / max(1, across)) * letters * 1.15 <= down
    size = size if has_words else min(largest, room.height)
    signs = list(map(picture, verdict.pictures))
    if verdict.moves:
        signs.append(Node("count", data_count=verdict.moves))
        if room.width > size * (2 + 0.3 * verdict.moves):
            signs.append(Node("beads", *(Node("bead used") for _ in range(verdict.moves))))
    return Button(
        "verdict",
        islet(
            Box.around(
                figure.middle[0],
                figure.bottom - 0.12 * figure.height,
                0.8 * figure.width,
                0.3 * figure.height,
            )
        ),
        Node("judge", dragon(look, verdict.mood), key="judge", at=figure),
        Node(
            "saying above" if is_tall else "saying row" if is_row else "saying",
            Node("signs", *signs),
            Node("line", text=verdict.text, hidden=None if has_words else ""),
            key="saying",
            data_bubble="",
            at=bubble,
            style=f"--sign:{size:.0f}px;font-size:{letters:.1f}px",
        ),
        key="verdict",
        on_tap=on_tap,
        at=place,
        data_verdict=verdict.kind,
        data_cause=verdict.cause,
        aria_label=verdict.text,
    )
