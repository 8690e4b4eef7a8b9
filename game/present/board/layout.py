"""Where the parts of a board lie on the screen, for any track plan."""

from collections.abc import Sequence
from math import dist, inf, sqrt

from game.core import TrackPlan
from game.core.plan import OUTWARD, distance
from game.core.walls import Point
from game.present.board.drawing.shape import foot, is_large
from game.present.board.spot import Spot
from game.present.ui.geometry import Box

# A figure fills a circle in its box. These are radii, as shares of the box's width.
WAITING, EATING = 0.4, 0.46

TABLET = 9.6  # buttons' widths of the short side, from where a screen is no phone

# On the board game's volcanoes. The sizes of figures are shares of the volcano's width.
TABLET_VOLCANO = 0.625  # of the screen's short side
DRAGON = 0.3
EATER = 0.38
LEAST_ROOM = 0.335  # beyond the rim, on the two sides where dragons stand in front of their spouts
LARGEST_EATER = 2.85  # buttons' widths

# In a puzzle's crater, in chips.
CRATER_MARGIN = 1.9
CRATER_DRAGON = 2.9

# Missed chips, in chips from the middle of their heap: outward, and aside.
_HEAP = ((0, 0), (0.62, 0.3), (-0.05, 0.68), (0.3, 0.3), (0.6, 0.95), (0.3, 0.7))


def eater_size(volcano: float, target: float) -> float:
    """The room that an eater wants beside a game's volcano of this width."""
    return min(EATER * volcano, LARGEST_EATER * target)


def volcano_width(area: Box, target: float) -> float:
    """Of a game's volcano. It leaves room for a finger on all sides, and for a dragon on two at least."""
    short, long = sorted(area[2:])
    across = (
        TABLET_VOLCANO * short if short >= TABLET * target else short - 2 * max(0.91 * target, 0.113 * short)
    )
    return min(across, long / (1 + 2 * LEAST_ROOM))


class BoardLayout:
    """The volcano in the middle of `area`, with all that belongs to its channels. It never changes.

    A `unit` is a chip's diameter in pixels, and `target` a button's. Everything lies inside `area`, and no
    eater grows over a box of `keep_clear`. Only fire, smoke and sand reach beyond, on the `screen`.
    """

    def __init__(
        self,
        plan: TrackPlan,
        area: Box,
        target: float,
        least_unit: float = 0,
        *,
        most_unit: float = inf,
        screen: Box | None = None,
        keep_clear: Sequence[Box] = (),
    ) -> None:
        self.plan, self.target, self.screen, self._area = plan, target, screen or area, area
        self._is_game = is_large(plan)
        if self._is_game:
            unit = volcano_width(area, target) / (2 * plan.rim[0])
        else:
            unit = min(_crater_unit(size, rim, target) for size, rim in zip(area[2:], plan.rim, strict=True))
        self.unit = unit = max(least_unit, min(1.5 * target, most_unit, unit))
        self._x, self._y = area.middle
        self.rim = rim = Box.around(*area.middle, 2 * plan.rim[0] * unit, 2 * plan.rim[1] * unit)
        self._dragon = (
            min(DRAGON * rim.width, 2.5 * target)
            if self._is_game
            else min(CRATER_DRAGON * unit, 2.3 * target)
        )
        self._rooms = (area.height - rim.height) / 2, (area.width - rim.width) / 2  # by side: top, right
        down, across = self._margins = [min(room, max(self._dragon, target)) for room in self._rooms]
        self.box = Box.around(*area.middle, rim.width + 2 * across, rim.height + 2 * down)

        channels = plan.channels
        self.windows = tuple(map(self._window, channels))
        self._buttons = tuple(map(self._button, channels))
        self._marks = tuple(map(self._mark, channels))
        self._uses_corners = any(map(self._sits_beside, channels))
        self.island = self._island()
        self.things = tuple(self._thing(channel, keep_clear) for channel in channels if self._is_game)
        self._stands = tuple(map(self._stand, channels))
        self._eaters = list(self._stands)
        for channel in sorted(channels, key=self._room):  # those with the least room grow first
            self._eaters[channel] = self._grown(channel, keep_clear)

    # Points of the plan

    def at(self, x: float, y: float, size: float = 1) -> Box:
        """The box around a point of the plan."""
        size *= self.unit
        return Box(self._x + x * self.unit - size / 2, self._y + y * self.unit - size / 2, size, size)

    def outside(self, channel: int, outside: float, aside: float = 0, size: float = 1) -> Box:
        """The box around a point that lies so many chips outside a mouth."""
        return self.at(*self.plan.along(channel, outside, aside), size)

    def from_mouth(self, channel: int, x: float, y: float) -> Point:
        """How far a point of the screen lies outside a mouth and aside from it, in chips."""
        mouth_x, mouth_y = self.outside(channel, 0).middle
        dx, dy = (x - mouth_x) / self.unit, (y - mouth_y) / self.unit
        out_x, out_y = OUTWARD[self.plan.sides[channel]]
        return dx * out_x + dy * out_y, dy * out_x - dx * out_y

    def margin(self, channel: int) -> float:
        """The room outside a mouth, in chips."""
        return self._margins[self.plan.sides[channel] % 2] / self.unit

    def inward_aside(self, channel: int) -> int:
        """Which way the middle of a channel's side lies: 1 or -1."""
        return 1 if self.from_mouth(channel, self._x, self._y)[1] >= 0 else -1

    # What belongs to a channel

    def button(self, channel: int) -> Box:
        """What a finger aims at: from the mouth outward, and not the window."""
        return self._buttons[channel]

    def channel_at(self, x: float, y: float) -> int | None:
        return next((channel for channel in self.plan.channels if self.button(channel).holds(x, y)), None)

    def mark(self, channel: int) -> Box:
        """The arrow or footprint."""
        return self._marks[channel]

    def stand(self, channel: int) -> Box:
        """A dragon that waits at a channel."""
        return self._stands[channel]

    def eater(self, channel: int) -> Box:
        """The same dragon, once it has caught a chip and has grown."""
        return self._eaters[channel]

    def spot(self, channel: int, facing: int = 0) -> Spot:
        """How a dragon waits and eats at a channel, if it is turned to its player by `facing` degrees."""
        outward = complex(*OUTWARD[self.plan.sides[channel]])
        if self._sits_beside(channel):
            to_spout, to_tail = outward * 1j * self.inward_aside(channel), -outward
        else:
            to_spout, to_tail = -outward, outward * 1j * self._free_side(channel)
        return Spot.at_spout(
            self._stands[channel], self._eaters[channel], to_spout, to_tail, facing, self.screen
        )

    def turn(self, channel: int) -> str | None:
        return self.spot(channel).turn

    def is_cramped(self, channel: int) -> bool:
        """Whether a dragon at this channel reaches so far over the rim that a chip there hides its face."""
        return not self._is_game and self.stand(channel).width > 1.25 * self.margin(channel) * self.unit

    def heap(self, channel: int, index: int) -> Box:
        """Where a chip that nobody caught comes to lie: beside the arrow, across from the beach thing."""
        outside, aside = _HEAP[index % len(_HEAP)]
        aside += self._marks[channel].width / self.unit / 2 + 0.6
        outside += min(1.2, self.margin(channel) - 1.1)
        return self.outside(channel, outside, aside * self._free_side(channel), size=0.86)

    # Working it out

    def _room(self, channel: int) -> float:
        """In pixels, from a mouth to the edge of the area."""
        return self._rooms[self.plan.sides[channel] % 2]

    def _spacing(self, channel: int) -> float:
        """In chips, to the next mouth on the same side."""
        plan = self.plan
        others = (c for c in plan.channels if c != channel and plan.sides[c] == plan.sides[channel])
        return min(
            (distance(plan.mouths[channel], plan.mouths[c]) for c in others), default=CRATER_DRAGON + 1
        )

    def _along(self, channel: int, outside: float, length: float, width: float) -> Box:
        x, y = self.outside(channel, outside).middle
        lies = self.plan.sides[channel] % 2
        return Box.around(x, y, length, width) if lies else Box.around(x, y, width, length)

    def _window(self, channel: int) -> Box:
        """With room for a chip that hangs over the rim, and for one that is half under the lid."""
        depth = self.plan.window_depth
        return self._along(channel, 0.1 - depth / 2, (depth + 0.8) * self.unit, 1.1 * self.unit)

    def _button(self, channel: int) -> Box:
        axis, reach = self.plan.sides[channel] % 2, self.margin(channel) * self.unit
        to_corner = (self.plan.rim[axis] - abs(self.plan.mouths[channel][axis])) * self.unit
        to_corner -= max(0, self.target - self._margins[1 - axis])  # the next side's buttons reach in so far
        width = min(self._dragon, self._spacing(channel) * self.unit - 2, 2 * to_corner)
        if self._is_game:
            width, reach = min(width, 1.6 * self.target), min(reach, max(1.65 * self.target, 2.1 * self.unit))
        length = max(reach, self.target)
        return self._along(channel, (reach - length / 2) / self.unit, length, max(width, self.target))

    def _mark(self, channel: int) -> Box:
        """It keeps clear of a chip that hangs over the rim, if it can."""
        margin = self.margin(channel)
        size = min(max(margin - 0.62, 34 / self.unit), 1.1 * self.target / self.unit)
        return self.outside(channel, min(margin - 0.08 - size / 2, 0.6 + size / 2), size=size)

    def _island(self) -> Box:
        """The sand. On a phone it is longer than wide, so that the dragons at its ends stand on it."""
        rock, beach = foot(self.plan), (0.8 if self._is_game else 0.9) * self._dragon
        down, across = (
            1.15 * self._dragon if self._uses_corners and room > beach else beach for room in self._rooms
        )
        return Box.around(
            self._x, self._y, 2 * (rock.across * self.unit + across), 2 * (rock.down * self.unit + down)
        )

    def _thing(self, channel: int, keep_clear: Sequence[Box]) -> Box:
        """Towards the corner, unless a dragon or a button is there: then by the arrow's other side."""
        size, inward = max(30, 0.122 * self.rim.width) / self.unit, self.inward_aside(channel)
        dragon = self._dragon / self.unit
        outside = (
            0.56 * dragon if self._uses_corners else max(0.85, 0.55 * size)
        )  # beyond a dragon in the corner
        box = self.outside(channel, outside, -inward * (0.44 * dragon + size / 2), size)
        if not self._sits_beside(channel) and not any(map(box.inset(0.1 * box.width).overlaps, keep_clear)):
            return box
        arrow = self._marks[channel].width / self.unit
        size = max(
            26 / self.unit, min(size, (self._spacing(channel) - arrow) / 3, self.margin(channel) - 0.5)
        )
        outside = min(1.1, self.margin(channel) - size / 2 - 0.17)
        return self.outside(channel, outside, inward * (arrow + size) / 2, size)

    def _free_side(self, channel: int) -> int:
        """Which way aside, 1 or -1, there is room for a tail and for missed chips."""
        if self.things:
            return -1 if self.from_mouth(channel, *self.things[channel].middle)[1] > 0 else 1
        return self.inward_aside(channel) * (-1 if self._spacing(channel) < 5 else 1)

    def _sits_beside(self, channel: int) -> bool:
        """In a narrow margin, a game's dragon sits beside its spout, towards the corner."""
        return self._is_game and self._room(channel) < 0.85 * self._dragon

    def _stand(self, channel: int) -> Box:
        room, size = self._room(channel) / self.unit, self._dragon / self.unit
        if self._sits_beside(channel):
            aside = -self.inward_aside(channel) * (0.4 + 0.44 * size)
            return self.outside(channel, min(room - 0.5 * size, 0.4), aside, size)
        size = min(size, 1.4 * room)
        return self.outside(channel, min(room - 0.47 * size, 0.42 * size + 0.3), size=size)

    def _grown(self, channel: int, keep_clear: Sequence[Box]) -> Box:
        """The largest eater that fits at a channel."""
        stand, others = self._stands[channel], [c for c in self.plan.channels if c != channel]
        boxes = [*keep_clear, *(self.windows[c] for c in others)]
        circles = [(self._marks[c].middle, self._marks[c].width / 2) for c in others]
        if self._is_game:  # a puzzle's mouths are too close together to keep room for a dragon at each
            circles += [(self._eaters[c].middle, WAITING * self._eaters[c].width) for c in others]
        spouts = [self.outside(c, 0).middle for c in others]
        own_spout = self.outside(channel, 0).middle
        size = min(1.3 * max(self._dragon, 2 * self.target), LARGEST_EATER * self.target)
        while size > stand.width:
            box = self._eater(channel, size / self.unit).kept_in(self._area.inset(-0.02 * size))
            middle, radius = box.middle, EATING * size
            if (
                all(other.distance_to(*middle) >= radius for other in boxes)
                and all(dist(middle, centre) >= radius + reach for centre, reach in circles)
                and all(dist(middle, own_spout) < 0.94 * dist(middle, spout) for spout in spouts)
            ):
                return box
            size *= 0.975
        return stand

    def _eater(self, channel: int, size: float) -> Box:
        """In front of the spout. What the margin lacks, it makes up by moving round towards the corner."""
        radius = EATING * size
        outside = min(self._room(channel) / self.unit - 0.48 * size, radius + 0.5)
        beyond = max(0, outside - 0.4)  # the chip that hangs over the rim
        aside = 0 if beyond >= 0.88 * radius else sqrt(radius**2 - beyond**2) + 0.5 * (1 - beyond / radius)
        return self.outside(channel, outside, -aside * self.inward_aside(channel), size)


def _crater_unit(size: float, rim: float, target: float) -> float:
    # A phone leaves just room for a finger. A tablet has room for a whole dragon.
    margin = max(0.91 * target, min(40 + (size - 400) * 0.195, size * 0.15))
    return min((size - 2 * margin) / (2 * rim), size / (2 * rim + 2 * CRATER_MARGIN))
