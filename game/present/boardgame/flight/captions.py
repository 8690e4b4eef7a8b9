"""The words on the screen: one line, and in the last picture small notes below it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.present.boardgame.buddy import Face, buddy
from game.present.boardgame.flight.figures import flag
from game.present.boardgame.flight.flyers import Buddy, Flyer
from game.present.boardgame.flight.layout import Frame
from game.present.boardgame.flight.words import best_line
from game.present.figures.egg import READY, egg
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class Note(NamedTuple):
    picture: Node | None
    text: str
    is_spoken: bool = True


def notes_of(texts: Texts, flyers: Sequence[Flyer], is_team: bool, will_refill: bool) -> list[Note]:
    notes = []
    if is_team:
        points = [who.trip.points for who in flyers]
        notes.append(Note(None, f"{' + '.join(map(str, points))} = {sum(points)}", is_spoken=False))
    if best := [who for who in flyers if who.beats_best]:
        notes.append(Note(flag(best[0].look.colour), best_line(texts, best)))
    ranks = next((who.companion for who in flyers if isinstance(who.companion, Buddy)), None)
    if ranks and ranks.has_risen:
        notes.append(Note(buddy(ranks.next_rank, Face.PROUD), texts("buddy.risen")))
    if owner := next((who for who in flyers if who.can_hatch), None):
        notes.append(Note(egg(owner.look.colour, READY), texts("flight.egg.ready")))
    if will_refill:
        notes.append(Note(Node("icon-refill"), texts("flight.refill"), is_spoken=False))
    return notes


def captions(page: Page, frame: Frame, room: Box, line: str, notes: Sequence[Note] = ()) -> Node:
    rest, top = room.cut_bottom(len(notes) * frame.note_height)
    one_row = top.width / (page.measure(line) + 2)
    letters = min(frame.target * 0.55, max(one_row, min(one_row * 1.7, top.height / 2.9)))
    nodes = [_strip("flight-words", Node("caption", text=line), top, letters)] if line else []
    for index, note in enumerate(notes):
        row = rest.cut_top(frame.note_height)[0].shifted(0, index * frame.note_height)
        letters = min(row.height * 0.62, row.width / (page.measure(note.text) + 3))
        words = Node(
            "flight-note",
            note.picture and Node("note-picture", note.picture, aria_hidden=True),
            Node("", text=note.text),
        )
        nodes.append(_strip(f"note{index}", words, row, letters))
    return group("captions", *nodes)


def _strip(key: str, words: Node, at: Box, letters: float) -> Node:
    return Node("flight-words", words, key=key, at=at, style=f"font-size:{letters:.1f}px")
