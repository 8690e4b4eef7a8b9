"""Where everything lies in the playground, for any screen."""

from math import ceil

from game.core import TrackPlan
from game.present.board.drawing.spots import summit
from game.present.board.layout import BoardLayout
from game.present.board.rooms import nearest_in
from game.present.playground.feeding import LAWN
from game.present.ui.geometry import Box, target_size

TOYS = 5
_HAND = 6  # the bag, four chips, and the switch


class PlaygroundLayout(BoardLayout):
    """The board, with a strip of lawn on one side and the hand on another."""

    def __init__(self, screen: Box, plan: TrackPlan, places: tuple[int, ...]) -> None:
        waiting = sum(place >= LAWN for place in places)
        target, upright = target_size(screen), screen.height >= screen.width
        gap, (short, long) = target / 8, sorted(screen[2:])
        strip = min(1.45 * target, (short - gap) / _HAND)
        # The lawn gets what the board can spare, and at least room for those who wait.
        lawn_length = short if upright else short - target - 2 * gap
        least = max(1 if upright else 2.3, ceil(waiting / (lawn_length // target))) * target
        spare = long - strip - (1.32 * short + target if upright else 0.98 * short)
        depth = max(least, min(spare, (4.6 if upright else 3.2) * target))
        if upright:
            hand, rest = screen.cut_bottom(strip + gap)
            lawn, area = rest.cut_bottom(depth)
            area = area.cut_top(target + gap)[1]
        else:
            hand, rest = screen.cut_right(strip + gap)
            lawn, area = rest.cut_left(depth)
            lawn = lawn.cut_top(target + 2 * gap)[1]
        super().__init__(plan, area, target, large_dragons=True)
        self.screen = screen
        self.home = Box(gap, gap, target, target)
        self.settings = self.home._replace(left=screen.right - target - gap if upright else target + 2 * gap)
        self.bag, *self.slots, switch = hand.grid(_HAND, strip)
        self.switch = switch.sized(max(target, strip * 0.82))
        toys = max(count for count in range(TOYS + 1) if not count or _fit(lawn, waiting + count, target))
        cells = lawn.grid(waiting + toys, 1.9 * target)
        self.cushions = cells[:waiting]
        self.toys = [cell.sized(min(cell.width, 1.4 * target)) for cell in cells[waiting:]]
        x, y, radius = summit(plan)
        self.crater = self.at(x, y + 0.3, max(1.6 * radius, target / self.unit))
        babies = (self.seat_box(place).inset(target / 4) for place in places[1:])
        self.taken = (self.home, self.settings, self.bag, self.switch, *self.slots, *babies)

    def seat_box(self, place: int) -> Box:
        return self.on_screen(self.stand(place) if place < LAWN else self.cushions[place - LAWN])

    def on_screen(self, box: Box) -> Box:
        return nearest_in(self.screen, box.middle, box.width, box.height)

    def channel_at(self, x: float, y: float) -> int | None:
        """Any place: a chip or a baby may also be let go over someone who waits."""
        places = range(LAWN + len(self.cushions))
        channel = super().channel_at(x, y)
        return next((p for p in places if self.seat_box(p).holds(x, y)), None) if channel is None else channel


def _fit(lawn: Box, count: int, size: float) -> bool:
    return (lawn.width // size) * (lawn.height // size) >= count
