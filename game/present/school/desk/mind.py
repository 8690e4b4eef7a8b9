"""Beside the board: one decision of the learner's dragon, with the view that it had and what it printed."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial

from game.core import Chip, Disc, TrackPlan, View
from game.present.school.bout import Bout
from game.present.school.completions import FIELDS, MAIN_FIELDS
from game.present.school.desk.alert import cut_note
from game.present.school.desk.parts import button, code, icon, prose
from game.present.school.journal import Note
from game.present.school.messages import PRINTED, as_code
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts

LAST_EVENTS = 3


def mind(
    texts: Texts, bout: Bout, first_printed: str, close: Callable[[], object] | None
) -> list[Node | None]:
    """`first_printed` is what the code printed while it was loaded."""
    journal = bout.journal
    index, count = journal.shown, len(journal.notes)
    note = journal.notes[index] if count else None

    def control(action: str, picture: str, on_tap: Callable[[], object], label: str, **more: bool) -> Node:
        return button(action, "round", on_tap, icon(picture), aria_label=label, title=label, **more)

    paused = "play" if bout.is_paused else "pause"
    transport = (
        control("pause", paused, bout.toggle_pause, texts(f"replay.{paused}")),
        control("step", "step", bout.step, texts("replay.step")),
        control("fast", "fast", bout.toggle_fast, texts("school.fast"), aria_pressed=bout.is_fast),
    )
    pager = Node(
        "pager",
        control("earlier", "left", partial(bout.leaf, -1), texts("school.previous"), aria_disabled=index < 1),
        code(as_code(note.move) if note and note.move else "?" if note else "…", "move"),
        control(
            "later", "right", partial(bout.leaf, 1), texts("school.next"), aria_disabled=index == count - 1
        ),
    )
    bar = Node(
        "bar",
        Node("transport", *transport) if bout.can_pause else None,
        pager,
        control("result", "trophy", close, texts("school.result")) if close else None,
        tag="div",
    )
    if not note:
        return [bar, prose(texts("school.no_move_yet"), "quiet")]
    printed = first_printed + note.printed if index == 0 else note.printed
    return [bar, Node("mind", _view(texts, note), _printed(texts, printed), tag="div", tabindex=0)]


def _printed(texts: Texts, printed: str) -> Node:
    text = (
        Node("printed", tag="pre", text=printed[:PRINTED])
        if printed
        else prose(texts("school.silent"), "quiet")
    )
    return Node(
        "output", Node("", tag="h2", text=texts("school.printed")), cut_note(texts, printed), text, tag="div"
    )


def _view(texts: Texts, note: Note) -> Node:
    def rows(names: Iterable[str]) -> Node:
        cells = (cell for name in names for cell in _row(texts, note.view, name))
        return Node("fields", *cells, tag="dl")

    more = Node("", tag="summary", text=texts("school.more"))
    return Node(
        "seen",
        Node("", tag="h2", text=texts("school.view")),
        rows(MAIN_FIELDS),
        Node("", more, rows(FIELDS[len(MAIN_FIELDS) :]), tag="details"),
        tag="div",
    )


def _row(texts: Texts, view: View, name: str) -> tuple[Node, Node]:
    tip = texts(f"school.view.{name}") if name in MAIN_FIELDS else None
    inside: list[Node]
    match name:
        case "windows":
            inside = [
                Node("window", code(str(channel)), _chips(texts, (disc.chip for disc in window)))
                for channel, window in enumerate(view.windows)
            ]
        case "hand" if view.hand:
            inside = [_chips(texts, view.hand)]
        case "legal_moves":
            inside = [code(", ".join(map(as_code, view.legal_moves())))]
        case "history":
            inside = [code(", ".join(["…", *map(repr, view.history[-LAST_EVENTS:])]))]
        case _:
            inside = [code(_literal(getattr(view, name)))]
    return Node("", tag="dt", text=name, title=tip, data_field=name), Node(
        "", *inside, tag="dd", data_field=name
    )


def _chips(texts: Texts, chips: Iterable[Chip]) -> Node:
    listed = list(chips)
    pictures = (Node(f"pip chip-{chip}") for chip in listed)
    return Node("pips", *pictures, role="img", aria_label=texts.chips(listed))


def _literal(value: object) -> str:
    """Much as the learner would type it."""
    match value:
        case Enum():
            return f"{type(value).__name__}.{value.name}"
        case Disc(chip, x, y):
            return f"Disc({_literal(chip)}, {x:.1f}, {y:.1f})"
        case tuple():
            return f"({', '.join(map(_literal, value))}{',' if len(value) == 1 else ''})"
        case TrackPlan():
            return f"TrackPlan(across={value.across}, …)"
    return repr(value)
