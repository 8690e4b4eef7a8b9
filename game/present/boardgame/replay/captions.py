"""Each scene in a line and in pictures. They show just the chips and dragons that the line names."""

from collections.abc import Sequence

from game.core import Chip, Dropped, Ended, Placed, Pushed, Rolled, Stuck
from game.present.board.card import Caption
from game.present.boardgame.replay.story import Scene
from game.present.family.dragons import Look
from game.present.figures.pictures import Figure, Mood, Picture
from game.present.ui.texts import Texts


def aftertaste(chip: Chip) -> Mood:
    return Mood.SHUDDER if chip is Chip.GREY else Mood.BEAM


def caption_of(texts: Texts, scene: Scene, names: Sequence[str], looks: Sequence[Look]) -> Caption:
    """What came of a push matters more than the push."""
    if scene.bites:
        return _bites(texts, scene.bites, names, looks)
    if missed := [event.chip for event in scene.events if isinstance(event, Dropped)]:
        shown = ("icon-volcano", "icon-arrow", *(f"chip-{chip}" for chip in missed))
        return Caption(texts("replay.missed", chip=texts.tally(missed)), shown)

    def of(seat: int, key: str, *shown: Picture, chip: Chip | None = None) -> Caption:
        text = texts(key, name=names[seat], chip=texts.chips([chip] if chip else []))
        return Caption(text, (Figure(looks[seat]), *shown), looks[seat].colour)

    for event in scene.events:
        match event:
            case Rolled(_, die) if isinstance(scene.events[-1], Ended):
                return Caption(texts("replay.ended"), (f"die-{die}", "icon-no", "bag"))
            case Rolled(seat, die):
                return of(seat, "replay.rolled", f"die-{die}")
            case Placed(seat, _):
                return of(seat, "replay.placed", "spot icon-footprint")
            case Pushed(seat, chip):
                return of(seat, "replay.pushed", f"chip-{chip}", "icon-volcano", chip=chip)
            case Stuck(seat, chip):
                return of(seat, "replay.stuck", f"chip-{chip}", "icon-oops", chip=chip)
    return Caption(texts("replay.start"), ("icon-volcano", "icon-play"))


def _bites(
    texts: Texts, bites: Sequence[tuple[int, Chip]], names: Sequence[str], looks: Sequence[Look]
) -> Caption:
    lines: list[str] = []
    shown: list[Picture] = []
    for seat, chip in bites:
        lines.append(
            texts("bite.grey" if chip is Chip.GREY else "bite", name=names[seat], chip=texts.chips([chip]))
        )
        shown += f"chip-{chip}", Figure(looks[seat], aftertaste(chip))
    if len(bites) > 1:
        return Caption(" ".join(lines), tuple(shown))
    return Caption(lines[0], (shown[0], "icon-arrow", shown[1]), looks[bites[0][0]].colour)
