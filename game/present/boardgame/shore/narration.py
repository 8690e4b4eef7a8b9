"""A move of the board game in words, for a screen reader."""

from collections.abc import Sequence

from game.core import CLASSIC, Cleared, Drew, Ended, Event, Rolled
from game.present.board.labels import describe
from game.present.ui.texts import Texts


def describe_move(texts: Texts, events: Sequence[Event], names: Sequence[str]) -> str:
    lines = describe(texts, events, names, CLASSIC)  # both volcanoes have the same beach things
    for event in events:
        match event:
            case Rolled(seat, die):
                lines.append(texts("event.rolled", name=names[seat], die=die))
            case Drew(_, chips):
                lines.append(texts("event.drew", chips=texts.tally(chips)))
            case Cleared(chips, removed) if chips:
                lines.append(texts("event.removed" if removed else "event.bagged", count=len(chips)))
            case Ended():
                lines.append(texts("event.ended"))
    return " ".join(lines)
