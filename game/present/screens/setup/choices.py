"""Who plays, as chosen so far."""

from collections.abc import Callable, MutableMapping, Sequence
from itertools import pairwise

from game.present.session.seats import BUDDY, DRAGONS, HUMAN, OFFERED_PLAYERS, Seat, Seats, clean_name


class Choices:
    """Each change is reported, with the dragon's colour, to one of the three `on_` callbacks."""

    def __init__(self, seats: Seats = (), names: Sequence[str] = ()) -> None:
        """The dragons of `seats` are awake, and so is one dragon for each of `names`."""
        self.awake: MutableMapping[str, bool] = dict.fromkeys(DRAGONS, False)
        self.players: MutableMapping[str, str] = dict.fromkeys(DRAGONS, HUMAN)
        self.names: MutableMapping[str, str] = dict.fromkeys(DRAGONS, "")
        for colour, player, name in seats:
            self.awake[colour], self.players[colour], self.names[colour] = True, player, name
        for colour, name in zip(DRAGONS, names, strict=False):
            self.awake[colour], self.names[colour] = True, name
        self.switched = ""  # the dragon whose player has just been changed
        self.untouched = True
        self.on_toggle: Callable[[str], None] = lambda colour: None
        self.on_switch: Callable[[str], None] = lambda colour: None
        self.on_rename: Callable[[str], None] = lambda colour: None

    @property
    def playing(self) -> list[str]:
        return [colour for colour in DRAGONS if self.awake[colour]]

    @property
    def sleeping(self) -> list[str]:
        return [colour for colour in DRAGONS if not self.awake[colour]]

    @property
    def are_enough(self) -> bool:
        return len(self.playing) >= 2

    @property
    def lineup(self) -> Seats:
        return tuple(map(self.seat, self.playing))

    def seat(self, colour: str) -> Seat:
        return Seat(colour, self.players[colour], self.names[colour])

    def toggle(self, colour: str) -> None:
        self.awake[colour] = not self.awake[colour]
        self.untouched, self.switched = False, ""
        self.on_toggle(colour)

    def add_computer(self) -> None:
        for colour in self.sleeping[:1]:
            self.players[colour] = BUDDY
            self.toggle(colour)

    def switch_player(self, colour: str) -> None:
        following = dict(pairwise(OFFERED_PLAYERS))
        self.players[colour] = following.get(self.players[colour], OFFERED_PLAYERS[0])
        self.untouched, self.switched = False, colour
        self.on_switch(colour)

    def rename(self, colour: str, name: str) -> None:
        self.names[colour] = clean_name(name)
        self.untouched = False
        self.on_rename(colour)
