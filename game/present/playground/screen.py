"""The playground as a screen: a board with a free volcano, with things to poke."""

from collections.abc import Sequence
from functools import lru_cache, partial

from game.core import Chip, Dropped, Event, Place, Placed, Push
from game.present.board.animation import slot_key
from game.present.board.board import Arrangement, Board, BoardState, Callbacks, Mark
from game.present.board.controls import channel_key
from game.present.board.dragons import CATCH, FLIGHT, dragon_key
from game.present.board.drags import Carry
from game.present.board.face import Expression, face_box
from game.present.board.labels import channel_labels, describe
from game.present.board.strays import missed_key
from game.present.family.dragons import Dragons
from game.present.figures.babies import BABIES, Pose, charms
from game.present.navigator import Screen, Ui, home_button, settings_button
from game.present.playground.feeding import DRAGON, LAWN, Feeding
from game.present.playground.layout import PlaygroundLayout
from game.present.playground.naps import Naps
from game.present.playground.nursery import Nursery, baby_key
from game.present.ui import sounds, toys
from game.present.ui.animator import SQUEEZE
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Button, Drag, Node, group
from game.present.ui.page import Part
from game.present.ui.timeline import Script

MOST_MISSED = 4  # chips on the grass
ROUNDEST = 25  # chips in the belly of a dragon that is a ball
_TOYS = (toys.FROG, toys.SNAIL, toys.FLOWER, toys.MUSHROOM, toys.CLOUD)

_layout = lru_cache(maxsize=1)(PlaygroundLayout)


class Playground(Screen):
    keeps_awake = True
    phase = "playground"
    backdrop = "meadow"

    def __init__(self, ui: Ui, dragons: Dragons) -> None:
        super().__init__(ui)
        self._dragons, self.whose = dragons, dragons.current
        babies = dragons[self.whose].babies
        self._feeding = Feeding(len(babies))
        self._eaters, self._things = Part(ui.page, self._eater_nodes), Part(ui.page, self._thing_nodes)
        newest_first = dict(enumerate(reversed(babies), start=1))
        self._nursery = Nursery(newest_first, ui.animator, self._eaters.invalidate)
        self._toys = toys.Toys(ui.animator, ui.narrator, ui.texts, self._things.invalidate)
        self._welcomed = False
        self.board, self._naps = self._new_board()

    def _new_board(self) -> tuple[Board, Naps]:
        """A board has one plan, so a switch needs a new one."""
        callbacks = Callbacks(
            self._move,
            self._show,
            self.carry_on,
            on_choose=self._choose,
            on_drops=self._after_drops,
            foresee=self._feeding.foresee,
            describe=self._describe,
            shows_own_drop=self._feeds_baby,
        )
        plan, looks = self._feeding.volcano.plan, [self._dragons.look(self.whose)]
        board = Board(self.ui, plan, looks, lambda: Arrangement(self._at, self._at.slots), callbacks)
        return board, Naps(self._feeding, self._nursery, board, self.ui.animator, self._tell)

    @property
    def moves(self) -> int:
        return self._feeding.moves

    @property
    def names(self) -> list[str]:
        own = self._dragons.called(self.whose, self.ui.texts)
        return [own, *(BABIES[number].name for number in self._nursery.numbers.values())]

    @property
    def _at(self) -> PlaygroundLayout:
        return _layout(self.ui.page.size, self._feeding.volcano.plan, self._nursery.places)

    def nodes(self) -> list[Node | None]:
        return [*self.board.nodes(), *self.board.controls.nodes(), self._eaters.node(), self._things.node()]

    def reset(self) -> None:
        self._naps.reset()
        self._nursery.calm()
        self._toys.reset()
        self.board.calm()
        self._show()

    def _show(self) -> None:
        feeding, board = self._feeding, self.board
        belly = round(feeding.fullness(DRAGON) * ROUNDEST)
        places = (feeding.places[DRAGON],)
        volcano, names = feeding.volcano, self.names
        mark = Mark.PUSH if feeding.picked is None else Mark.PLACE
        state = BoardState(
            volcano.discs,
            places,
            feeding.tray,
            [belly],
            board.strays.missed,
            marks=[None if channel in feeding.places else mark for channel in range(LAWN)],
            colour=self.whose,
            labels=channel_labels(self.ui.texts, volcano.plan, volcano.windows, tuple(feeding.places), names),
        )
        board.show(state)
        self.ui.page.invalidate()
        self._nursery.show(feeding.places, feeding.eaten)

    def carry_on(self) -> None:
        self.board.prepare_pushes()
        if not self._welcomed:
            self._welcomed = True
            self.ui.narrator.announce(self.ui.texts("playground.welcome"))
        opposite = self._feeding.volcano.plan.across[self._feeding.places[DRAGON]]
        self.ui.page.focus(channel_key(opposite), only_if_lost=True)

    def _choose(self, slot: int) -> None:
        self._feeding.choose(slot)
        self._show()  # whoever was picked up has been put down

    def _move(self, move: Place | Push) -> None:
        feeding = self._feeding
        if isinstance(move, Push):
            feeding.choose(self.board.tray.chosen)
        if not feeding.why_not(move):
            events = feeding.play(move)
            self.board.play(events, self._animate(events))
            return
        feeding.picked = None
        self._show()
        if (seat := feeding.seat_at(move.channel)) is not None:
            self._tickle(seat)

    def _after_drops(self, drops: Sequence[Dropped]) -> None:
        for drop in drops:
            if drop.seat is not None:
                self._naps.after_bite(drop.seat)

    def _feeds_baby(self, drop: Dropped, edge: Box) -> bool:
        if drop.seat:
            self._nursery.bite(self._at, drop.seat, drop.chip, edge)
        return bool(drop.seat)

    def _describe(self, events: Sequence[Event]) -> str:
        at_volcano = [e for e in events if not (isinstance(e, Placed) and e.channel >= LAWN)]
        lines = describe(self.ui.texts, at_volcano, self.names)
        for event in events:
            if isinstance(event, Dropped) and event.seat:
                name, favourite, _ = BABIES[self._nursery.numbers[event.seat]]
                lines += [self.ui.texts("playground.loves", name=name)] * (event.chip is favourite)
        return " ".join(lines)

    def _animate(self, events: Sequence[Event]) -> Script:
        board, at, slot = self.board, self._at, self._feeding.tray.chosen
        let_go_at = board.let_go_at
        match events[0]:
            case Placed():
                yield from self._change_places([e for e in events if isinstance(e, Placed)], let_go_at)
            case Dropped(chip) as drop:  # fed by hand
                start = let_go_at or at.slots[slot].sized(at.unit)
                if not self._feeds_baby(drop, start):
                    board.dragons.bite(at, DRAGON, chip, start)
                self._after_drops([drop])
                yield CATCH
            case _:
                yield from board.animation(events)
                board.show_hand(self._feeding.tray)
                way = hop(at.bag.sized(at.unit / 2), at.slots[slot], at.target / 2)
                self.ui.animator.fly(slot_key(slot), way, 260)
                if len(board.strays.missed) > MOST_MISSED:
                    yield from self._sweep()

    def _change_places(self, moves: Sequence[Placed], start: Box | None) -> Script:
        at, dragon = self._at, {}
        self.ui.animator.sound(sounds.PLACE)
        for move in moves:
            if move.seat == DRAGON:
                dragon[DRAGON] = move.channel
            else:
                self._nursery.send(at, move.seat, move.channel, start if move is moves[0] else None)
        if dragon:
            yield from self.board.dragons.fly(at, dragon, start if moves[0].seat == DRAGON else None)
        else:
            yield FLIGHT
        self.ui.animator.land()
        self._tickle(moves[0].seat)
        if dragon and self._feeding.is_full(DRAGON):  # the flight has ended its nap
            self._naps.wake(DRAGON)

    def _sweep(self) -> Script:
        at, strays = self._at, self.board.strays
        yield 500
        for index, box in enumerate(strays.boxes(at)):
            self.ui.animator.send(missed_key(index), box, hop(box, at.bag.sized(1), 2 * at.unit), FLIGHT)
        self.ui.animator.sound(sounds.CLEAR)
        yield FLIGHT
        strays.show(())
        self.ui.animator.land()
        self.ui.animator.animate("bag", SQUEEZE, 400)

    def _tell(self, key: str, seat: int) -> None:
        self.ui.narrator.announce(self.ui.texts(key, name=self.names[seat]))
        self._eaters.invalidate()

    # Touches

    def _tap(self, seat: int) -> None:
        """Pick it up, or put it down again, or let the one that is picked up take its place."""
        feeding = self._feeding
        if feeding.picked not in (None, seat) and feeding.places[seat] < LAWN:
            self.board.move_at(feeding.places[seat])
            return
        feeding.picked = None if feeding.picked == seat or feeding.is_full(seat) else seat
        self._show()
        self._tickle(seat)

    def _tickle(self, seat: int) -> None:
        if self._feeding.is_full(seat):
            self._naps.wake(seat)
        elif seat == DRAGON:
            self.board.dragons.rattle(DRAGON)
        else:
            self._nursery.greet(seat)

    def _carry(self, seat: int, x: float, y: float) -> Drag:
        def drop(place: int | None, at: Box) -> None:
            if place is not None:
                self._feeding.picked = seat
                self._show()
                self.board.move_at(place, None, at.sized(self._at.seat_box(place).width))

        return Carry(self.ui.page, self._at, baby_key(seat) if seat else dragon_key(DRAGON), (x, y), drop)

    def _pour(self, chip: Chip | None, source: Box) -> None:
        """New chips rain into the tracks."""

        def rain() -> Script:
            self._show()
            self.board.face.flash(Expression.PUFF if chip else Expression.GIGGLE)
            discs = self.board.discs
            for index, disc in enumerate(discs.shown):
                way = hop(source.sized(1), at.at(disc.x, disc.y), 2.5 * at.unit, 2.2)
                self.ui.animator.fly(discs.key(disc), way, 520, index * 9, "linear")
            yield 900

        at = self._at
        self._feeding.paint(chip)
        self.ui.animator.sound(sounds.LID if chip else sounds.JINGLE)
        self.ui.animator.sound(sounds.RAIN, delay=400)
        self.ui.animator.play(rain(), self.board.settle)

    def _tickle_volcano(self) -> None:
        self.board.face.flash(Expression.GIGGLE)
        self.ui.page.request_draw()
        self._toys.sound(sounds.GIGGLE)

    def _switch(self, plan: str) -> None:
        self._feeding.build(plan)
        self.board, self._naps = self._new_board()
        self.ui.navigator.refresh()
        self.ui.animator.sound(sounds.LID, pitch=0.75 if plan == "classic" else 1.5)
        self.ui.animator.react("volcano", SQUEEZE)

    # Nodes

    def _eater_nodes(self) -> Node:
        at, nursery = self._at, self._nursery

        def button(seat: int, classes: str, box: Box, label: str, *inside: Node | None) -> Button:
            return Button(
                classes,
                *inside,
                key=baby_key(seat) if seat else "pick-dragon",
                on_tap=partial(self._tap, seat),
                on_drag=partial(self._carry, seat),
                at=box,
                data_baby=nursery.numbers.get(seat),
                data_action="pick",
                aria_pressed=seat == self._feeding.picked,
                aria_label=label,
            )

        burp = Node("baby", *charms(0, Pose.BURP), data_pose="burp") if self._naps.dragon_burps else None
        box = at.on_screen(self.board.dragons.box(at, DRAGON))
        buttons = [button(DRAGON, "eater" + " performs" * bool(burp), box, self.names[DRAGON], burp)]
        for seat, number in nursery.numbers.items():
            name, favourite, _ = BABIES[number]
            label = self.ui.texts("playground.baby", name=name, lava=self.ui.texts(f"lava.{favourite}"))
            box = nursery.box(at, seat)
            classes = "eater" + " on-lawn" * (nursery.places[seat] >= LAWN)
            classes += " on-the-left" * (box.middle[0] < at.rim.middle[0])
            classes += " performs" * nursery.performs(seat)
            buttons.append(button(seat, classes, box, label, *nursery.figure(seat)))
        return group("eaters", *buttons, *nursery.snacks(at))

    def _thing_nodes(self) -> Node:
        at, texts, feeding = self._at, self.ui.texts, self._feeding
        other = "classic" if feeding.plan == "little" else "little"
        mouth, bag, chip = face_box(at), Node("bag endless", key="bag"), Node(f"chip-{feeding.tray.chip}")
        mouth = mouth.sized(max(at.target, mouth.width * 0.7))
        mix, fill = partial(self._pour, None, at.bag), partial(self._pour, feeding.tray.chip, at.crater)
        switch, tickle = partial(self._switch, other), self._tickle_volcano
        return group(
            "things",
            *(Node("cushion", at=box) for box in at.cushions),
            picture_button("mix", "toy", texts("playground.mix"), mix, bag, at=at.bag),
            picture_button("fill", "toy spout", texts("playground.fill"), fill, chip, at=at.crater),
            picture_button("poke-volcano", "toy", texts("toy.volcano"), tickle, at=mouth, data_action="poke"),
            *map(self._toys.button, _TOYS, at.toys),
            round_button(
                "switch", "two-volcanoes", texts(f"playground.switch.{other}"), switch, at=at.switch
            ),
            home_button(self.ui, at.home, any_time=True),
            settings_button(self.ui, at.settings),
        )
