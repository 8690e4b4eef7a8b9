"""Where everything lies in the playground, for any screen."""

from math import ceil

from game.core import TrackPlan
from game.present.board.layout import BoardLayout
from game.present.playground.feeding import BEACH
from game.present.ui.geometry import Box, target_size

THING = 100  # the place of the beach thing at a channel is this plus the channel
_HAND = 6  # the bag, four chips, and the switch
_BABY = (1.7, 1.45, 1.2, 1)  # the sizes of a baby on the beach, in buttons


class PlaygroundLayout(BoardLayout):
    """The board, with the babies' beach on one side and the raft on another."""

    def __init__(self, screen: Box, plan: TrackPlan, babies: int) -> None:
        target, upright = target_size(screen), screen.height >= screen.width
        gap, short = target / 8, min(screen[2:])
        length = short - 2 * gap - (0 if upright else target + gap)  # of the raft and of the beach
        strip = min(1.3 * target, length / _HAND) if length >= _HAND * target else short / _HAND
        if upright:
            hand, rest = screen.cut_bottom(strip + 2 * gap)
            rest = rest.cut_top(target + gap if short < 9.6 * target else 0)[1]
        else:
            hand, rest = screen.cut_right(strip + 2 * gap)
            rest = rest.cut_left(gap)[1]
        # The babies get the room that the volcano can spare, and at least a button's each.
        room = rest.height if upright else rest.width
        wanted = short * (1.22 if short < 9.6 * target else 0.98)  # a phone's dragons need two sides
        depths = {
            size: ceil(babies / (length // size)) * size for size in (share * target for share in _BABY)
        }
        size = next((size for size in depths if depths[size] <= room - wanted - 3 * gap), target)
        spare = max(0, room - wanted - depths[size]) / 2
        if upright:
            beach, area = Box.around(*rest.middle, rest.width, room - 2 * spare).cut_bottom(depths[size])
        else:
            beach, area = Box.around(*rest.middle, room - 2 * spare, rest.height).cut_left(depths[size])
            beach = beach.cut_top(target + 2 * gap if beach.left < target + gap else 0)[1]
        self.home = Box(gap, gap, target, target)
        self.pause = self.home._replace(left=screen.right - target - gap)
        if not upright and length >= _HAND * target:
            hand = hand.cut_top(target + 2 * gap)[1]
        elif not upright:
            self.pause = self.pause.shifted(-hand.width, 0)
        super().__init__(plan, area, target, screen=screen, keep_clear=(self.home, self.pause))
        self.bag, *self.slots, switch = hand.grid(_HAND, strip)
        self.raft = Box.hull([self.bag, *self.slots]).inset(-3)
        self.switch = switch.sized(max(target, strip * 0.82))
        self.homes = beach.grid(babies, size)

    @property
    def sandbank(self) -> Box | None:
        """The sand under the babies. It reaches to the island."""
        if not self.homes:
            return None
        homes, size = Box.hull(self.homes), self.homes[0].width
        towards = complex(*self.rim.middle) - complex(*homes.middle)
        inland = towards / abs(towards) * 1.1 * size
        width, height = (side * 1.14 + 0.6 * size for side in homes[2:])
        if abs(towards.real) > abs(towards.imag):
            height = max(height, 3.6 * size)
        else:
            width = max(width, 3.6 * size)
        sand = Box.around(*homes.middle, width, height)
        return Box.hull([sand, sand.shifted(inland.real, inland.imag)])

    def seat_box(self, place: int) -> Box:
        return self.stand(place).kept_in(self.screen) if place < BEACH else self.homes[place - BEACH - 1]

    def thing_button(self, channel: int) -> Box:
        thing = self.things[channel]
        return thing.sized(max(thing.width, self.target)).kept_in(self.screen)

    def channel_at(self, x: float, y: float) -> int | None:
        """Any place: a chip may also be let go over a baby on the beach, or over a beach thing."""
        things = (THING + channel for channel, thing in enumerate(self.things) if thing.holds(x, y))
        homes = (BEACH + seat for seat, home in enumerate(self.homes, 1) if home.holds(x, y))
        place = next(things, None) or next(homes, None)
        return super().channel_at(x, y) if place is None else place
