"""Where everything of the board game lies, for any screen."""

from functools import lru_cache

from game.core import TrackPlan
from game.present.board.raft import raft_in
from game.present.boardgame.shore import table_mode
from game.present.boardgame.shore.areas import Areas, Frame, upright
from game.present.boardgame.shore.table_mode import SIDES
from game.present.ui.geometry import Box, target_size

NEAR_SIDE = 2
NARROWEST_BUBBLE = 100  # px


def facing_of(players: int, seat: int) -> int:
    """The degrees by which something is turned to a player at a flat tablet."""
    return (SIDES[players][seat] - NEAR_SIDE) % 4 * 90


@lru_cache(maxsize=1)
def _share_out(frame: Frame, lying_flat: bool) -> Areas:
    return (table_mode.lying_flat(frame) if lying_flat else None) or upright(frame)


class ShoreLayout:
    """It never changes. In table mode the raft lies before the `pusher`."""

    def __init__(
        self,
        screen: Box,
        plan: TrackPlan,
        players: int,
        lying_flat: bool,
        least_font: float = 0,
        target: float = 0,
        pusher: int = 0,
    ) -> None:
        self.screen, self.players, self.lying_flat = screen, players, lying_flat
        self.target = target = target or target_size(screen)
        areas = _share_out(Frame(screen, plan, players, target, least_font), lying_flat)
        self.board, buttons, self.nests, rafts, self._bubbles = areas
        self.hint, self.pause, self.watch, self.take_back = buttons
        self.raft, self.bag, self.slots = raft_in(rafts[pusher], target, self.facing(pusher))
        self.die = self.board.rim.sized(max(0.175 * self.board.rim.width, target))
        self.name_size = max(least_font, 13, self.nests[0].width / 8)

    def side(self, seat: int | None) -> int:
        """Of the volcano, where a player sits."""
        return SIDES[self.players][seat] if self.lying_flat and seat is not None else NEAR_SIDE

    def facing(self, seat: int | None) -> int:
        """The degrees by which something is turned to a player."""
        return facing_of(self.players, seat) if self.lying_flat and seat is not None else 0

    def bubble(self, seat: int) -> tuple[Box, int]:
        """The room for a player's bubble, and its facing. A tiny screen has no room to turn it sideways."""
        room, facing = self._bubbles[seat], self.facing(seat)
        return room, 0 if facing % 180 and room.height < NARROWEST_BUBBLE else facing

    def home(self, seat: int, shared: bool = True) -> Box:
        """A dragon in its nest, above its name. It leaves room on its right if the nest is `shared`."""
        nest = self.nests[seat]
        size = min(0.84 * nest.width, nest.height - 1.2 * self.name_size)
        aside = -0.13 * nest.width if shared else 0
        upright = Box(nest.middle[0] - size / 2 + aside, nest.top - 0.03 * nest.height, size, size)
        return upright.turned(self.facing(seat), *nest.middle).kept_in(self.screen)

    def dragon_button(self, seat: int, place: int | None) -> Box:
        if place is None:
            return self.nests[seat]
        stand = self.board.stand(place)
        return stand.sized(max(self.target, 0.84 * stand.width)).kept_in(self.screen)
