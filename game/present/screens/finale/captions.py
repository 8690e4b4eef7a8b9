"""The finale's lines, and the pictures that go with them."""

from collections.abc import Sequence

from game.core import Chip
from game.present.board.card import Caption
from game.present.board.pictures import Figure, Mood
from game.present.screens.finale.count import Act, Beat, Lane
from game.present.session.wardrobe import Look
from game.present.ui.texts import Texts


def caption_of(texts: Texts, beats: Sequence[Beat], at: int, name: str, colour: str) -> Caption:
    """A dragon is called with the line for what it does first."""
    beat = beats[at + (beats[at].act is Act.CALL)]
    match beat.act:
        case Act.OPEN:
            return Caption(texts("finale.begin"), ("icon-ladder", "crown"))
        case Act.SPIT:
            lost = [f"lost chip-{chip}" for chip in beat.lane.spat[-1:] if chip]
            return Caption(texts("finale.spit", name=name), ("chip-grey", *lost), colour)
        case Act.CLIMB:
            shown = f"chip-{beat.lane.counted[-1]}", "icon-arrow", "icon-ladder"
            return Caption(texts("finale.climb", name=name), shown, colour)
    return Caption(texts("finale.points", name=name, count=beat.lane.points), ("icon-ladder",), colour)


def cheer(texts: Texts, names: Sequence[str], looks: Sequence[Look]) -> Caption:
    """For the winners."""
    text = texts("finale.wins", names=texts.listed(names), count=len(names))
    figures = (Figure(look, Mood.BEAM) for look in looks)
    return Caption(text, (*figures, "crown"), looks[0].colour if len(looks) == 1 else "")


def explanation(texts: Texts, name: str, lane: Lane) -> str:
    """A score and its reasons, for a screen reader."""
    lost = [chip for taken in lane.spat for chip in (Chip.GREY, taken) if chip]
    points = texts("finale.points", name=name, count=lane.points)
    return f"{points} {texts('finale.why', kept=texts.tally(lane.counted), lost=texts.tally(lost))}"
