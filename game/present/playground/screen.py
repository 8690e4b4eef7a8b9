"""The playground: a glass volcano, an endless bag, and the dragon with its babies."""

from collections.abc import Sequence
from functools import lru_cache, partial

from game.core import Chip, Dropped, Event, Place, Placed, Push
from game.present.board.animation import slot_key
from game.present.board.arrangement import Home
from game.present.board.board import Arrangement, Board, BoardState, Callbacks, Mark
from game.present.board.controls import channel_key
from game.present.board.drags import Carry
from game.present.board.eating.meals import CATCH, WHOLE_BITE
from game.present.board.labels import channel_labels, describe
from game.present.board.raft import raft_node
from game.present.board.standing import Who, dragon_key
from game.present.family.dragons import Dragons
from game.present.figures.babies import BABIES
from game.present.figures.ground import islet
from game.present.figures.pictures import Mood
from game.present.navigator import Screen, Ui, home_button, pause_button
from game.present.playground.beach import Beach
from game.present.playground.feeding import BEACH, COLOURS, DRAGON, Feeding
from game.present.playground.layout import THING, PlaygroundLayout
from game.present.playground.naps import Naps
from game.present.playground.paths import round_the_volcano
from game.present.playground.volcano import VolcanoToy
from game.present.ui import sounds
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.geometry import Box, hop
from game.present.ui.motions import SQUEEZE
from game.present.ui.nodes import Button, Drag, Node, group
from game.present.ui.page import Part
from game.present.ui.timeline import Script

ROUNDEST = 25  # chips in the belly of a dragon that is a ball
RUN_THERE, RUN_HOME = 560, 900  # ms. The first is less than a push takes

_layout = lru_cache(maxsize=1)(PlaygroundLayout)


class Playground(Screen):
    keeps_awake = True
    phase = "playground"

    def __init__(self, ui: Ui, dragons: Dragons) -> None:
        super().__init__(ui)
        self._dragons, self.whose = dragons, dragons.current
        self._babies = dict(enumerate(reversed(dragons[self.whose].babies), 1))  # by seat, the newest first
        self._feeding = Feeding([BABIES[number].favourite for number in self._babies.values()])
        self._buttons = Part(ui.page, self._draw_buttons)
        self._welcomed = False
        self._set_up_board()

    def _set_up_board(self) -> None:
        """A board has one plan, so the other volcano needs a new one."""
        ui, feeding = self.ui, self._feeding
        callbacks = Callbacks(
            self._move,
            self._show,
            self.carry_on,
            on_choose=self._choose,
            on_drops=self._after_drops,
            foresee=feeding.foresee,
            describe=self._describe,
        )
        cast: list[Who] = [self._dragons.look(self.whose), *self._babies.values()]
        self.board = board = Board(ui, feeding.volcano.plan, cast, lambda: _arrange(self._at()), callbacks)
        self._naps = Naps(feeding, board.dragons, ui.animator, self._tell)
        self._beach = Beach(ui, self._at, board.strays, self._in_hand)
        self._volcano = VolcanoToy(ui, feeding, board, self._show)

    @property
    def moves(self) -> int:
        return self._feeding.moves

    def nodes(self) -> list[Node | None]:
        at = self._at()
        return [
            islet(at.sandbank, shape=3, square=0.2, key="sandbank") if at.sandbank else None,
            raft_node(at.raft, at.target, self.whose),
            *self.board.nodes(),
            *self.board.controls.nodes(),
            self._buttons.node(),
            self._beach.node(),
        ]

    def reset(self) -> None:
        for seat in list(self._feeding.runners):
            self._feeding.send_home(seat)
        self._naps.reset()
        self._beach.reset()
        self.board.calm()
        self._show()

    def carry_on(self) -> None:
        self.board.prepare_pushes()
        if not self._welcomed:
            self._welcomed = True
            self.ui.narrator.announce(self.ui.texts("playground.welcome"))
        opposite = self._feeding.volcano.plan.across[self._feeding.places[DRAGON]]
        self.ui.page.focus(channel_key(opposite), only_if_lost=True)

    def _at(self) -> PlaygroundLayout:
        return _layout(self.ui.page.size, self._feeding.volcano.plan, len(self._babies))

    def _names(self) -> list[str]:
        own = self._dragons.seat(self.whose).called(self.ui.texts)
        return [own, *(BABIES[number].name for number in self._babies.values())]

    def _in_hand(self) -> tuple[Chip, Box]:
        slot, at = self.board.tray.chosen, self._at()
        return COLOURS[slot], at.slots[slot].sized(at.unit)

    def _show(self) -> None:
        feeding, volcano = self._feeding, self._feeding.volcano
        places = tuple(map(_channel, feeding.places))
        mark = Mark.PUSH if feeding.picked is None else Mark.PLACE
        state = BoardState(
            volcano.discs,
            places,
            feeding.tray,
            [round(feeding.fullness(seat) * ROUNDEST) for seat in range(len(places))],
            self.board.strays.missed,
            acting=feeding.picked,
            marks=[None if channel in places else mark for channel in range(BEACH)],
            colour=self.whose,
            labels=channel_labels(self.ui.texts, volcano.plan, volcano.windows, places, self._names()),
        )
        self.board.show(state)
        self.ui.page.invalidate()

    # Moves

    def _choose(self, slot: int) -> None:
        self._feeding.choose(slot)
        self._show()  # whoever was picked up has been put down

    def _move(self, move: Place | Push) -> None:
        feeding = self._feeding
        if isinstance(move, Push):
            feeding.choose(self.board.tray.chosen)
        if move.channel < THING and feeding.allows(move):
            events = feeding.play(move)
            self.board.play(events, self._animate(move, events))
            return
        feeding.picked = None
        self._show()
        if move.channel >= THING and isinstance(move, Push):
            self._beach.touch(move.channel - THING, self.board.let_go_at)
        elif (seat := feeding.seat_at(move.channel)) is not None:
            self._tickle(seat)

    def _animate(self, move: Place | Push, events: Sequence[Event]) -> Script:
        board, at, (chip, in_hand) = self.board, self._at(), self._in_hand()
        placed = {event.seat: _channel(event.channel) for event in events if isinstance(event, Placed)}
        if isinstance(move, Place):
            yield from self._change_places(placed)
        elif isinstance(drop := events[0], Dropped):  # fed by hand
            board.dragons.bite(drop.seat or DRAGON, chip, board.let_go_at or in_hand)
            self._after_drops([drop])
            yield CATCH
        else:
            slot = board.tray.chosen
            for seat, channel in placed.items():
                self._run(seat, channel, RUN_THERE)
            yield from board.animation(events[len(placed) :])
            board.show_hand(self._feeding.tray)
            self.ui.animator.motion.fly(
                slot_key(slot), hop(at.bag.sized(at.unit / 2), at.slots[slot], at.target / 2), 260
            )

    def _change_places(self, goals: dict[int, int | None]) -> Script:
        """`goals` are channels by seat, None for home. The first seat is the one that the child moved."""
        dragons, at, (seat, *others) = self.board.dragons, self._at(), goals
        self.ui.animator.sounds.play(sounds.PLACE)
        for other in others:
            self._run(other, goals[other], RUN_THERE)
        yield from dragons.fly(at, {seat: goals[seat]}, self.board.let_go_at)
        for mover in goals:
            if mover == seat or self._feeding.is_full(mover):
                self._tickle(mover)

    def _run(self, seat: int, channel: int | None, ms: float) -> None:
        dragons, at = self.board.dragons, self._at()
        start = dragons.drawn(seat)
        dragons.put(seat, channel)
        dragons.feel(seat, (Mood.CHEER, ms))
        self.ui.animator.motion.fly(
            dragon_key(seat), round_the_volcano(at, start, dragons.box(seat)), ms, easing="ease-out"
        )

    def _after_drops(self, drops: Sequence[Dropped]) -> None:
        for seat in (drop.seat for drop in drops):
            if seat is None:
                self._beach.notice_drop()
                continue
            self._naps.after_bite(seat)
            if seat in self._feeding.runners:
                self._go_home_after(seat, (WHOLE_BITE + 400) * max(1, self.ui.animator.pace))

    def _go_home_after(self, seat: int, ms: float) -> None:
        """A baby that has run to a chip goes back, and frees the arrow. It waits while a move is shown."""

        def go() -> None:
            feeding = self._feeding
            if seat not in feeding.runners:
                return
            if self.ui.animator.busy:
                self._go_home_after(seat, 150)
                return
            feeding.send_home(seat)
            self._run(seat, None, RUN_HOME)
            self._show()
            self._naps.after_bite(seat)

        self.ui.animator.later(f"home{seat}", ms, go)

    def _describe(self, events: Sequence[Event]) -> str:
        at_volcano = [e for e in events if not (isinstance(e, Placed) and e.channel >= BEACH)]
        lines = describe(self.ui.texts, at_volcano, self._names(), self._feeding.volcano.plan)
        for event in events:
            if isinstance(event, Dropped) and event.seat:
                name, favourite, _ = BABIES[self._babies[event.seat]]
                if event.chip is favourite:
                    lines.append(self.ui.texts("playground.loves", name=name))
        return " ".join(lines)

    def _tell(self, key: str, seat: int) -> None:
        self.ui.narrator.announce(self.ui.texts(key, name=self._names()[seat]))
        self._buttons.invalidate()

    # Touches

    def _tap(self, seat: int) -> None:
        """Pick it up, or put it down again, or let the one that is picked up take its place."""
        feeding = self._feeding
        if feeding.picked is not None and feeding.allows(Place(feeding.places[seat])):
            self.board.move_at(feeding.places[seat])
            return
        feeding.picked = None if feeding.picked == seat or feeding.is_full(seat) else seat
        if feeding.picked == seat:
            feeding.runners.discard(seat)  # it stays until the child has put it somewhere
        self._show()
        self._tickle(seat)

    def _tickle(self, seat: int) -> None:
        if self._feeding.is_full(seat):
            self._naps.wake(seat)
        else:
            self.board.dragons.rattle(seat)

    def _carry(self, seat: int, x: float, y: float) -> Drag:
        def drop(place: int | None, at: Box) -> None:
            if place is not None:
                self._feeding.picked = seat
                self._show()
                self.board.move_at(place, None, at.sized(self.board.dragons.box(seat).width))

        self._feeding.runners.discard(seat)
        return Carry(self.ui.page, self._at(), dragon_key(seat), (x, y), drop)

    def _switch(self, plan: str) -> None:
        self._feeding.build(plan)
        self._set_up_board()
        self.ui.navigator.refresh()
        self.ui.animator.sounds.play(sounds.LID, pitch=0.75 if plan == "classic" else 1.5)
        self.ui.animator.motion.react("discs", SQUEEZE)

    # Nodes

    def _draw_buttons(self) -> Node:
        ui, at, texts = self.ui, self._at(), self.ui.texts
        other = "classic" if self._feeding.plan == "little" else "little"
        mix, switch = partial(self._volcano.mix, at.bag), partial(self._switch, other)
        return group(
            "buttons",
            *map(self._eater_button, range(len(self._feeding.places))),
            self._volcano.node(),
            picture_button(
                "mix", "toy", texts("playground.mix"), mix, Node("bag endless", key="bag"), at=at.bag
            ),
            round_button(
                "switch", "two-volcanoes", texts(f"playground.switch.{other}"), switch, at=at.switch
            ),
            home_button(ui, at.home, any_time=True),
            pause_button(ui, at.pause),
        )

    def _eater_button(self, seat: int) -> Node:
        """A baby shows its favourite lava while it is picked up, or waits where the child has put it."""
        feeding, at, number = self._feeding, self._at(), self._babies.get(seat)
        box, label, dream = at.seat_box(feeding.places[seat]), self._names()[seat], None
        if number is not None:
            favourite = BABIES[number].favourite
            label = self.ui.texts("playground.baby", name=label, lava=self.ui.texts(f"lava.{favourite}"))
            waits = feeding.places[seat] < BEACH and seat not in feeding.runners and not feeding.is_full(seat)
            if waits or seat == feeding.picked:
                dream = Node("dream", Node(f"chip-{favourite}"))
        return Button(
            "eater on-the-right" if box.middle[0] > at.rim.middle[0] else "eater",
            dream,
            key=f"pick{seat}",
            on_tap=partial(self._tap, seat),
            on_drag=partial(self._carry, seat),
            at=box,
            data_baby=number,
            data_action="pick",
            aria_pressed=seat == feeding.picked,
            aria_label=label,
        )


def _channel(place: int) -> int | None:
    return place if place < BEACH else None


@lru_cache(maxsize=1)
def _arrange(at: PlaygroundLayout) -> Arrangement:
    """The dragon never goes home, but every seat has one."""
    return Arrangement(at, at.slots, [Home(box) for box in (at.rim, *at.homes)], draws_things=False)
