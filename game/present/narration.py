"""The game in words: captions for everyone, and descriptions for a screen reader."""

from collections.abc import Sequence

from game.core import (
    Chip,
    Cleared,
    Drew,
    Dropped,
    Ended,
    Event,
    Game,
    Phase,
    Placed,
    Pushed,
    Rolled,
    Stuck,
)
from game.present.picture import Picture
from game.present.pieces import Caption

PIPS = ("chip-red", "chip-orange", "chip-yellow")
GREY_COSTS = ("chip-grey", "icon-arrow", "lost chip-yellow")


def prompt(picture: Picture, game: Game) -> Caption:
    """What the seat to move must do."""
    seat, texts = game.to_move, picture.stage.texts
    who, name = picture.seats[seat], picture.name(seat)
    if who.is_bot:
        return Caption(texts("prompt.bot", name=name), seat, (f"player-{who.player}",))
    shown = {
        Phase.ROLL: ("icon-pointer", "die-5"),
        Phase.PLACE: (f"dragon-{who.dragon}", "icon-pointer", "spot icon-footprint"),
        Phase.PUSH: (
            f"chip-{picture.hand[picture.selected]}" if game.hand else "",
            "icon-pointer",
            "spot icon-arrow",
        ),
    }
    return Caption(texts(f"prompt.{game.phase}", name=name), seat, shown[game.phase])


def bite_caption(picture: Picture, chip: Chip, seat: int) -> Caption:
    texts, name = picture.stage.texts, picture.name(seat)
    if chip is Chip.GREY:
        return Caption(texts("bite.grey", name=name), seat, ("chip-grey",), "shudder")
    return Caption(texts("bite", name=name, count=chip.worth), seat, (f"chip-{chip}",), "beam")


def describe(picture: Picture, event: Event) -> str:
    texts, name = picture.stage.texts, picture.name
    match event:
        case Rolled(seat, die):
            return texts("event.rolled", name=name(seat), die=die)
        case Drew(_, chips):
            return texts("event.drew", chips=texts.chips(chips))
        case Placed(seat, channel):
            return texts("event.placed", name=name(seat), channel=channel + 1)
        case Pushed(seat, chip, channel):
            return texts("event.pushed", name=name(seat), chip=texts.chips([chip]), channel=channel + 1)
        case Dropped(chip, channel, None):
            return texts("event.table", chip=texts.chips([chip]), channel=channel + 1)
        case Dropped(chip, _, int(seat)):
            return texts("event.eaten", name=name(seat), chip=texts.chips([chip]))
        case Stuck():
            return texts("event.stuck")
        case Cleared(chips, removed) if chips:
            return texts("event.removed" if removed else "event.bagged", count=len(chips))
        case Ended():
            return texts("event.ended")
    return ""


def describe_move(picture: Picture, events: Sequence[Event]) -> str:
    lines = [describe(picture, event) for event in events]
    if isinstance(events[0], Pushed) and not any(isinstance(e, Dropped) for e in events):
        lines.insert(1, picture.stage.texts("event.no_drop"))
    return " ".join(filter(None, lines))


def channel_names(picture: Picture, game: Game) -> list[str]:
    """For each channel: where it is, what its window shows, and who stands there."""
    texts = picture.stage.texts
    names = []
    for channel, window in enumerate(game.volcano.windows):
        parts = [
            texts(
                "channel",
                channel=channel + 1,
                side=texts(f"side.{channel // 2}"),
                chips=texts.chips(disc.chip for disc in window),
            )
        ]
        if channel in game.places:
            parts.append(texts("channel.taken", name=picture.name(game.places.index(channel))))
        else:
            parts.append(texts("channel.free"))
        names.append(" ".join(parts))
    return names


def nest_name(picture: Picture, seat: int) -> str:
    texts, belly = picture.stage.texts, picture.bellies[seat]
    name = texts("nest", name=picture.name(seat), count=len(belly))
    is_open = picture.stage.settings["bellies"] == "open"
    return f"{name} {texts.chips(belly)}" if is_open and belly else name
