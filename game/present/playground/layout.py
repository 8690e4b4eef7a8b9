"""Where everything lies in the playground, for any screen."""

from math import ceil

from game.core import TrackPlan
from game.present.board.layout import BoardLayout
from game.present.playground.feeding import BEACH
from game.present.ui.geometry import Box, target_size

THING = 100  # the place of the beach thing at a channel is this plus the channel
_HAND = 6  # the bag, four chips, and the switch


class PlaygroundLayout(BoardLayout):
    """The board, with the babies' beach on one side and the raft on another."""

    def __init__(self, screen: Box, plan: TrackPlan, babies: int) -> None:
        target, upright = target_size(screen), screen.height >= screen.width
        gap, (short, long) = target / 8, sorted(screen[2:])
        length = short - 2 * gap - (0 if upright else target + gap)  # of the raft and of the beach
        strip = min(1.3 * target, length / _HAND) if length >= _HAND * target else short / _HAND
        # The babies get the room that the volcano can spare, and at least a button's each.
        spare = long - strip - 3 * gap - (1.15 * short + target if upright else 0.98 * short)
        sizes = [share * target for share in (1.7, 1.4, 1.2, 1)]
        depths = {size: ceil(babies / (length // size)) * size for size in sizes}
        size = next((size for size in sizes if depths[size] <= spare), target)
        if upright:
            hand, rest = screen.cut_bottom(strip + 2 * gap)
            beach, area = rest.cut_bottom(
                depths[size] + max(0, min(spare - depths[size], size)) * bool(babies)
            )
            area = area.cut_top(target + gap)[1]
        else:
            hand, rest = screen.cut_right(strip + 2 * gap)
            beach, area = rest.cut_left(depths[size] + 2 * gap if babies else target + 2 * gap)
            beach = beach.cut_top(target + 2 * gap)[1]
        self.home = Box(gap, gap, target, target)
        self.pause = self.home._replace(left=screen.right - target - gap)
        if not upright and length >= _HAND * target:
            hand = hand.cut_top(target + 2 * gap)[1]
        elif not upright:
            self.pause = self.pause.shifted(-hand.width, 0)
        super().__init__(plan, area, target, screen=screen, keep_clear=(self.home, self.pause))
        self.bag, *self.slots, switch = hand.grid(_HAND, strip)
        self.raft = Box.hull([self.bag, *self.slots]).inset(-2)
        self.switch = switch.sized(max(target, strip * 0.82))
        self.homes = beach.grid(babies, size)

    @property
    def sandbank(self) -> Box | None:
        """Under the babies. It reaches to the island."""
        if not self.homes:
            return None
        homes = Box.hull(self.homes)
        towards = complex(*homes.middle) - complex(*self.rim.middle)
        shore = complex(*self.island.middle) + towards / abs(towards) * 0.45 * self.island.width
        return Box.hull([homes.inset(-0.3 * self.homes[0].width), Box.around(shore.real, shore.imag, 1)])

    def seat_box(self, place: int) -> Box:
        return self.stand(place).kept_in(self.screen) if place < BEACH else self.homes[place - BEACH - 1]

    def thing_button(self, channel: int) -> Box:
        thing = self.things[channel]
        return thing.sized(max(thing.width, self.target)).kept_in(self.screen)

    def channel_at(self, x: float, y: float) -> int | None:
        """Any place: a chip may also be let go over a baby on the beach, or over a beach thing."""
        things = (THING + channel for channel, thing in enumerate(self.things) if thing.inset(-4).holds(x, y))
        homes = (BEACH + seat for seat, home in enumerate(self.homes, 1) if home.holds(x, y))
        place = next(things, None) or next(homes, None)
        return super().channel_at(x, y) if place is None else place
