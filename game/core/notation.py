"""Chips as letters and events as short lists, as a save holds them."""

from typing import Any

from game.core.checks import listed, typed, whole
from game.core.chips import Chip, Chips
from game.core.errors import BadSave
from game.core.events import (
    Cleared,
    Drew,
    Dropped,
    Ended,
    Placed,
    PublicEvent,
    Pushed,
    Rolled,
    Stuck,
)
from game.core.moves import DIE_FACES
from game.core.tracks import CHANNELS

_LETTERS = {chip: chip[0] for chip in Chip}
_CHIPS = {letter: chip for chip, letter in _LETTERS.items()}


def write_chips(chips: Chips) -> str:
    return "".join([_LETTERS[chip] for chip in chips])


def read_chips(letters: object, name: str) -> Chips:
    try:
        return tuple([_CHIPS[letter] for letter in typed(letters, str, name)])
    except KeyError:
        raise BadSave(f"{name} may hold only the letters r, o, y and g") from None


def read_chip(letter: object, name: str) -> Chip:
    if len(chips := read_chips(letter, name)) != 1:
        raise BadSave(f"{name} must be one chip")
    return chips[0]


def read_channel(value: object) -> int:
    return whole(value, "a channel", 0, CHANNELS[-1])


def read_die(value: object) -> int:
    return whole(value, "the die", min(DIE_FACES), max(DIE_FACES))


def write_event(event: PublicEvent) -> list[Any]:
    match event:
        case Pushed():
            windows = [write_chips(window) for window in event.windows]
            return ["pushed", event.seat, _LETTERS[event.chip], event.channel, windows]
        case Dropped():
            return ["dropped", _LETTERS[event.chip], event.channel, event.seat]
        case Placed():
            return ["placed", event.seat, event.channel]
        case Rolled():
            return ["rolled", event.seat, event.die]
        case Drew():
            return ["drew", event.seat, write_chips(event.chips)]
        case Cleared():
            return ["cleared", write_chips(event.chips), event.removed]
        case Stuck():
            return ["stuck", event.seat, _LETTERS[event.chip], event.channel]
        case Ended():
            return ["ended"]


def read_event(entry: object, players: int) -> PublicEvent:
    def seat(value: object) -> int:
        return whole(value, "a seat", 0, players - 1)

    name = "the history"
    match entry:
        case ["pushed", by, chip, channel, windows]:
            shown = tuple(read_chips(w, name) for w in listed(windows, "windows", len(CHANNELS)))
            return Pushed(seat(by), read_chip(chip, name), read_channel(channel), shown)
        case ["dropped", chip, channel, eater]:
            eaten_by = None if eater is None else seat(eater)
            return Dropped(read_chip(chip, name), read_channel(channel), eaten_by)
        case ["placed", by, channel]:
            return Placed(seat(by), read_channel(channel))
        case ["rolled", by, die]:
            return Rolled(seat(by), read_die(die))
        case ["drew", by, chips]:
            return Drew(seat(by), read_chips(chips, name))
        case ["cleared", chips, bool(removed)]:
            return Cleared(read_chips(chips, name), removed)
        case ["stuck", by, chip, channel]:
            return Stuck(seat(by), read_chip(chip, name), read_channel(channel))
        case ["ended"]:
            return Ended()
    raise BadSave("the history holds something that is not an event")
