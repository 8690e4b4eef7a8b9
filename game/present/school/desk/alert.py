"""What went wrong, in the learner's language and in Python's own words."""

from game.present.school.desk.parts import prose, region
from game.present.school.messages import DEPTH, MEGABYTES, PRINTED, SECONDS, Mistake
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts

_LIMITS = {"seconds": SECONDS, "megabytes": MEGABYTES, "depth": DEPTH}


def alert(texts: Texts, mistake: Mistake | None, shows_printed: bool) -> Node:
    if not mistake:
        return region("alert")
    sentence = texts(f"school.mistake.{mistake.kind}", **_LIMITS, **mistake.blanks)
    lists_moves = "move" in mistake.blanks
    told = prose(f"{sentence} {texts('school.legal')}" if lists_moves else sentence)
    if mistake.line:
        told.children.insert(0, Node("", tag="strong", text=texts("school.line", line=mistake.line)))
    return region(
        "alert",
        told,
        _block(mistake.details, "moves" if lists_moves else "") if mistake.details else None,
        cut_note(texts, mistake.printed),
        _block(mistake.printed[:PRINTED], "printed") if shows_printed and mistake.printed else None,
    )


def cut_note(texts: Texts, printed: str) -> Node | None:
    return prose(texts("school.cut", characters=PRINTED), "cut") if len(printed) > PRINTED else None


def _block(text: str, classes: str) -> Node:
    return Node(classes, tag="pre", text=text, tabindex=0)
