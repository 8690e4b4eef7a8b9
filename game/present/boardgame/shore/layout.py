"""Where everything lies around the volcano, for any screen."""

from functools import cached_property

from game.core import TrackPlan
from game.present.board.rooms import free_rooms, nearest_in
from game.present.boardgame.shore.areas import HAND, SIDES, TOOLS, share_out
from game.present.ui.geometry import Box, target_size

RESTING = 0.8  # the size of a dragon in its nest, beside that of the one who must act


def facing_of(players: int, seat: int) -> int:
    """The degrees by which something is turned to a player at a flat tablet."""
    return (SIDES[players][seat] - 2) % 4 * 90


class ShoreLayout:
    def __init__(
        self,
        screen: Box,
        plan: TrackPlan,
        players: int,
        lying_flat: bool,
        least_font: float = 0,
        target: float = 0,
    ) -> None:
        self.screen, self.players, self.lying_flat, self.least_font = screen, players, lying_flat, least_font
        self.target = target = target or target_size(screen)
        self.board, tools, self.bag, self.trays, self.nests = share_out(
            screen, target, plan, players, lying_flat
        )
        self.die = self.board.rim.sized(max(0.175 * min(self.board.rim[2:]), target))
        self.tools = [cell.sized(target) for cell in tools.inset(-target / 20).grid(TOOLS, 1.1 * target)]
        self.name_size = max(least_font, 13, min(nest.width for nest in self.nests) / 9)
        self.board.screen = screen
        self.board.tools = tools, self.bag
        self.give_hand_to(0)

    def give_hand_to(self, seat: int) -> None:
        """On a flat tablet, the hand lies before the player who pushes."""
        if self.board.taken and self.tray == self.trays[seat]:
            return
        self.tray: Box = self.trays[seat]
        self.slots = self.tray.inset(self.target / 20).grid(HAND, 1.2 * self.target)
        if min(self.slots[0][2:]) < self.target:
            self.slots = self.tray.grid(HAND, self.target)
        if self.facing(seat) in (180, 270):
            self.slots.reverse()
        self.board.taken = (self.tray,)

    def facing(self, seat: int | None) -> int:
        """The degrees by which something is turned to a player."""
        return facing_of(self.players, seat) if self.lying_flat and seat is not None else 0

    def home(self, seat: int, acting: bool) -> Box:
        """A dragon in its nest, above its name."""
        nest = self.nests[seat]
        floor = nest.height / 2 - self.name_size * 1.15 - nest.width * 0.08  # below the nest's middle
        size = min(1.4 * nest.width, floor + nest.height * 0.5)
        size = (
            size
            if acting
            else min(max(RESTING * size, min(0.9 * size, 1.5 * self.target)), 0.96 * nest.width)
        )
        return nearest_in(self.screen, self._in_nest(seat, floor - size / 2, size, size).middle, size, size)

    def dragon_button(self, seat: int, place: int | None) -> Box:
        if place is None:
            return self.nests[seat]
        stand = self.board.stand(place)
        return nearest_in(self.screen, stand.middle, *[max(self.target, 0.84 * stand.width)] * 2)

    def take_back(self, seat: int) -> Box:
        """The button in an empty nest that calls its dragon back."""
        nest = self.nests[seat]
        down = nest.height / 2 - self.name_size * 1.15 - max(0.3 * nest.width, self.target / 2)
        return self._in_nest(seat, max(down, (self.target - nest.height) / 2), self.target, self.target)

    def straw_and_name(self, seat: int) -> Box:
        """What is left to see of a nest while its dragon is away."""
        nest = self.nests[seat]
        height = 0.36 * nest.width + self.name_size * 1.15
        return self._in_nest(seat, (nest.height - height) / 2, 0.9 * nest.width, height)

    @cached_property
    def horizon(self) -> float:
        """How far down the sky reaches: behind the volcano's top, and above every nest's straw."""
        straws = (nest.top + 0.42 * nest.height for nest in self.nests)
        return min(self.board.rim.top - 0.6 * self.board.unit, self.tray.top + self.target, *straws)

    @cached_property
    def rooms(self) -> list[Box]:
        """Where a bubble may be in any phase of the game."""
        taken = (*self.board.windows, self.die, self.board.tools[0])
        return free_rooms([self.screen.inset(self.target / 9)], taken, self.target)

    def _in_nest(self, seat: int, down: float, width: float, height: float) -> Box:
        """A box that lies so far below the nest's middle, as its player sees it."""
        quarters = self.facing(seat) // 90
        middle = complex(*self.nests[seat].middle) + 1j * down * 1j**quarters
        return Box.around(middle.real, middle.imag, *((height, width) if quarters % 2 else (width, height)))
