"""The board in words, for a screen reader."""

from collections.abc import Sequence
from functools import partial

from game.core import Dropped, Event, Placed, Pushed, Stuck, TrackPlan
from game.core.moves import Places
from game.core.volcano import Windows
from game.present.board.things import has_things, thing_words
from game.present.ui.texts import Texts


def channel_name(texts: Texts, plan: TrackPlan | None, channel: int) -> str:
    """What follows the word "channel": its number, and on the board game its beach thing."""
    return (
        f"{channel + 1} ({thing_words(texts, channel, 'name')})"
        if plan and has_things(plan)
        else f"{channel + 1}"
    )


def channel_labels(
    texts: Texts, plan: TrackPlan, windows: Windows, places: Places, names: Sequence[str]
) -> tuple[str, ...]:
    """For each channel: where it is, what its window shows, and who stands there."""

    def label(channel: int) -> str:
        name, side = channel_name(texts, plan, channel), texts(f"side.{plan.sides[channel]}")
        chips = texts.chips(disc.chip for disc in windows[channel])
        who = (
            texts("channel.taken", name=names[places.index(channel)])
            if channel in places
            else texts("channel.free")
        )
        return f"{texts('channel', channel=name, side=side, chips=chips)} {who}"

    return tuple(map(label, plan.channels))


def describe(
    texts: Texts, events: Sequence[Event], names: Sequence[str], plan: TrackPlan | None = None
) -> list[str]:
    """What happened on the board in one move."""
    lines, called = [], partial(channel_name, texts, plan)
    for event in events:
        match event:
            case Placed(seat, channel):
                lines.append(texts("event.placed", name=names[seat], channel=called(channel)))
            case Pushed(seat, chip, channel):
                lines.append(
                    texts("event.pushed", name=names[seat], chip=texts.chips([chip]), channel=called(channel))
                )
                if not any(isinstance(other, Dropped) for other in events):
                    lines.append(texts("event.no_drop"))
            case Dropped(chip, channel, None):
                lines.append(texts("event.table", chip=texts.chips([chip]), channel=called(channel)))
            case Dropped(chip, _, int(seat)):
                lines.append(texts("event.eaten", name=names[seat], chip=texts.chips([chip])))
            case Stuck():
                lines.append(texts("event.stuck"))
    return lines
