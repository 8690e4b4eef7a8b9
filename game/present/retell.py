"""Events as animation and sound. The game has already changed: any of this can be cut short."""

from collections.abc import Callable, Sequence

from game.core import (
    Chip,
    Cleared,
    Disc,
    Drew,
    Dropped,
    Ended,
    Event,
    Placed,
    Pushed,
    Rolled,
    Shoved,
    Stuck,
)
from game.core.solver import START
from game.core.tracks import along
from game.present.board import table_chips
from game.present.device import Keyframes
from game.present.director import Script
from game.present.geometry import hop
from game.present.narration import bite_caption
from game.present.picture import Picture, chain_of, disc_key
from game.present.pieces import Caption

HOPEFUL = 0.35  # a dragon opens wide for a chip that comes this near to the rim
_REACTIONS = {Chip.YELLOW: "beam", Chip.GREY: "shudder"}
_TUMBLE: Keyframes = [
    {"transform": f"translate({x}%,{y}%) rotate({turn}deg) scale({size})"}
    for x, y, turn, size in (
        (0, 0, 0, 1),
        (-22, -30, 200, 1.55),
        (20, 10, 430, 1.05),
        (-8, -10, 620, 1.25),
        (3, 3, 735, 1),
        (0, 0, 720, 1),
    )
]
_SQUEEZE: Keyframes = [{"scale": size} for size in ("1", "1.12 0.88", "0.94 1.08", "1")]
_RUMBLE: Keyframes = [
    {"translate": f"{x}px {y}px"}
    for x, y in ((0, 0), (-5, 3), (6, -2), (-4, -4), (5, 4), (-3, 1), (2, -2), (0, 0))
]


class Retelling:
    def __init__(self, picture: Picture) -> None:
        self.picture, self.stage = picture, picture.stage
        self._falling: list[Disc] = []

    def script(self, events: Sequence[Event], then: Callable[[Event], Script]) -> Script:
        """Retell each event, and `then` whatever the caller has to add to it."""
        self.picture.chain.clear()
        self.picture.pointer, self.picture.lit = "", None
        for event in events:
            yield from self._tell(event)
            yield from then(event)

    def walk(self, seat: int, channel: int | None) -> Script:
        """A dragon flies to a channel, or home."""
        yield self._send({seat: channel})
        self.picture.moods.clear()

    def _tell(self, event: Event) -> Script:
        match event:
            case Rolled():
                return self._roll(event)
            case Drew():
                return self._draw(event)
            case Placed():
                self.stage.sound("place")
                return self.walk(event.seat, event.channel)
            case Pushed():
                return self._offer(event.chip, event.channel)
            case Shoved():
                return self._shove(event)
            case Dropped():
                return self._drop(event)
            case Stuck():
                return self._jam(event)
            case Cleared():
                return self._clear(event)
            case Ended():
                return self._end()

    def _roll(self, event: Rolled) -> Script:
        picture, stage = self.picture, self.stage
        picture.tumbling = True
        picture.gaze = dict.fromkeys(range(len(picture.seats)), picture.layout.die)
        stage.draw()
        stage.animate("die", _TUMBLE, 800, easing="ease-out")
        stage.sound("roll")
        yield 600
        picture.tumbling, picture.die = False, event.die
        stage.draw()
        yield 400

    def _draw(self, event: Drew) -> Script:
        picture, stage, layout = self.picture, self.stage, self.picture.layout
        picture.hand, picture.selected = list(event.chips), 0
        picture.bag_count -= len(event.chips)
        picture.gaze = dict.fromkeys(picture.gaze, layout.tray)
        stage.draw()
        stage.animate("bag", _SQUEEZE, 400)
        for slot in range(len(event.chips)):
            way = hop(layout.bag.sized(layout.unit / 4), picture.slot(slot), layout.target, 1.3)
            stage.fly(f"chip{slot}", way, 450, delay=slot * 130, opacity=[0, *[1] * 8])
            stage.sound("draw", pitch=1 + slot / 8, delay=slot * 130)
        yield 350 + 130 * len(event.chips)

    def _send(self, goals: dict[int, int | None]) -> float:
        """Start the dragons of these seats flying. Returns how long it takes."""
        picture, layout = self.picture, self.picture.layout
        ways = {}
        for seat, channel in goals.items():
            start, picture.let_go = picture.let_go or layout.dragon(seat, picture.places[seat]), None
            ways[seat] = hop(start, layout.dragon(seat, channel), layout.unit, 1.25)
            picture.places[seat], picture.moods[seat] = channel, "fly"
        self.stage.draw()
        for seat, way in ways.items():
            self.stage.fly(f"dragon{seat}", way, 480)
        return 480

    def _offer(self, chip: Chip, channel: int) -> Script:
        """The chip leaves the hand for the channel's mouth."""
        picture, layout = self.picture, self.picture.layout
        picture.select(chip)
        start, picture.let_go = picture.let_go or picture.slot(picture.selected), None
        way = hop(
            start.sized(min(start.width, layout.target)), layout.at(*along(channel, START)), layout.unit
        )
        picture.hand[picture.selected] = None
        picture.keep_selection()
        picture.loose["offered"] = chip, way[-1]
        picture.gaze = dict.fromkeys(range(len(picture.seats)), way[-1])
        self.stage.draw()
        self.stage.fly("offered", way, 320)
        self.stage.sound("tap")
        yield 320
        picture.loose.clear()

    def _shove(self, event: Shoved) -> Script:
        picture, layout = self.picture, self.picture.layout
        first, last = event.frames[0], event.frames[-1]
        discs = [Disc(chip, *point) for chip, point in zip(event.chips, last, strict=True)]
        self._falling = [discs[i] for i in event.dropped]
        seen = [i for i in range(len(discs)) if picture.shows(*first[i]) or picture.shows(*last[i])]
        moved = [i for i in seen if first[i] != last[i]]
        picture.discs = [discs[i] for i in seen if picture.shows(*last[i])]
        picture.vanishing = [discs[i] for i in seen if not picture.shows(*last[i])]
        picture.chain = chain_of(event)
        for disc in (discs[i] for i in moved):
            if disc.depth < HOPEFUL and disc.channel in picture.places:
                seat = picture.places.index(disc.channel)
                picture.moods[seat], picture.gaze[seat] = "open", layout.at(disc.x, disc.y)
        self.stage.draw()
        steps = len(event.frames) - 1
        for i in moved:
            way = [layout.at(*frame[i]) for frame in event.frames]
            before, after = picture.shows(*first[i]), picture.shows(*last[i])
            fade = [before + (after - before) * step / steps for step in range(steps + 1)]
            self.stage.fly(disc_key(*last[i]), way, 560, opacity=fade if before != after else ())
        self.stage.animate("die", _RUMBLE, 560)
        self.stage.sound("push")
        yield 560 + (300 if self._falling or picture.moods else 0)  # a chip on the edge teeters
        picture.vanishing = []

    def _drop(self, event: Dropped) -> Script:
        picture, stage, layout = self.picture, self.stage, self.picture.layout
        disc = self._falling.pop(0)
        picture.discs.remove(disc)
        edge = layout.at(disc.x, disc.y)
        if event.seat is None:
            picture.table.append(event)
            *_, (_, heap) = table_chips(picture)
            stage.draw()
            stage.fly(f"table{len(picture.table) - 1}", hop(edge, heap, layout.unit / 2, 1.4), 320)
            stage.sound("table", delay=280)
            yield 380
            return
        seat = event.seat
        mouth = layout.stand(event.channel).sized(layout.unit / 2)
        picture.loose["bite"], picture.moods[seat] = (event.chip, mouth), "open"
        stage.draw()
        stage.fly("bite", hop(edge, mouth, layout.unit, 2.2), 480)
        yield 480
        picture.loose.clear()
        picture.bellies[seat].append(event.chip)
        picture.moods[seat] = "gulp"
        picture.caption = bite_caption(picture, event.chip, seat)
        stage.draw()
        stage.animate(f"eaten{seat}", [{"scale": size} for size in (1, 1.7, 1)], 450)
        stage.sound(event.chip)
        yield 500
        picture.moods[seat] = _REACTIONS.get(event.chip, "idle")
        stage.draw()
        yield 850 if event.chip in _REACTIONS else 250

    def _jam(self, event: Stuck) -> Script:
        picture, stage, layout = self.picture, self.stage, self.picture.layout
        picture.select(event.chip)
        slot = picture.slot(picture.selected)
        there = hop(slot, layout.at(*along(event.channel, START / 2)), layout.unit)
        picture.caption = Caption(stage.texts("event.stuck"), event.seat)
        stage.draw()
        stage.fly(f"chip{picture.selected}", [*there, *[there[-1]] * 12, *there[::-1]], 1400)
        for key in ("volcano", "die", *(disc_key(disc.x, disc.y) for disc in picture.discs)):
            stage.animate(key, _RUMBLE, 700, delay=400)
        stage.sound("stuck", delay=350)
        yield 1400

    def _clear(self, event: Cleared) -> Script:
        picture, stage, layout = self.picture, self.stage, self.picture.layout
        bag = layout.bag.sized(layout.unit / 4)
        ways = {}
        for index, (chip, box) in enumerate(table_chips(picture)):
            # Chips that leave the game go up in smoke.
            goal = box.shifted(0, -2 * layout.unit).sized(1) if event.removed else bag
            picture.loose[f"swept{index}"] = chip, goal
            ways[f"swept{index}"] = hop(box, goal, layout.unit, 1.3)
        picture.table, picture.gaze = [], {}
        wait = self._send(dict.fromkeys(range(len(picture.seats))))
        for key, way in ways.items():
            stage.fly(key, way, wait)
        stage.sound("clear")
        yield wait
        picture.moods.clear()
        picture.loose.clear()
        if ways and not event.removed:
            picture.bag_count += len(event.chips)
            stage.animate("bag", _SQUEEZE, 400)

    def _end(self) -> Script:
        picture, stage = self.picture, self.stage
        shown = (f"die-{picture.die}", "icon-no", "bag")
        picture.caption = Caption(stage.texts("event.ended"), None, shown)
        stage.draw()
        stage.animate("bag", _SQUEEZE, 600)
        stage.sound("end")
        stage.speak(picture.caption.text)
        yield 3000
