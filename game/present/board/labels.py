"""The board in words, for a screen reader."""

from collections.abc import Sequence

from game.core import Dropped, Event, Placed, Pushed, Stuck, TrackPlan
from game.core.moves import Places
from game.core.volcano import Windows
from game.present.ui.texts import Texts


def channel_labels(
    texts: Texts, plan: TrackPlan, windows: Windows, places: Places, names: Sequence[str]
) -> tuple[str, ...]:
    """For each channel: where it is, what its window shows, and who stands there."""

    def label(channel: int) -> str:
        side, chips = (
            texts(f"side.{plan.sides[channel]}"),
            texts.chips(disc.chip for disc in windows[channel]),
        )
        who = (
            texts("channel.taken", name=names[places.index(channel)])
            if channel in places
            else texts("channel.free")
        )
        return f"{texts('channel', channel=channel + 1, side=side, chips=chips)} {who}"

    return tuple(map(label, plan.channels))


def describe(texts: Texts, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """What happened on the board in one move."""
    lines = []
    for event in events:
        match event:
            case Placed(seat, channel):
                lines.append(texts("event.placed", name=names[seat], channel=channel + 1))
            case Pushed(seat, chip, channel):
                lines.append(
                    texts("event.pushed", name=names[seat], chip=texts.chips([chip]), channel=channel + 1)
                )
                if not any(isinstance(other, Dropped) for other in events):
                    lines.append(texts("event.no_drop"))
            case Dropped(chip, channel, None):
                lines.append(texts("event.table", chip=texts.chips([chip]), channel=channel + 1))
            case Dropped(chip, _, int(seat)):
                lines.append(texts("event.eaten", name=names[seat], chip=texts.chips([chip])))
            case Stuck():
                lines.append(texts("event.stuck"))
    return lines
