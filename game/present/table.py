"""A running game: taps become moves, which are saved and then retold."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core import Chip, Event, Game, Move, Phase, Place, Placed, Push, Reason, Roll
from game.core.moves import free_channels
from game.present import controls
from game.present.board import board
from game.present.director import Script, in_slices
from game.present.match import Match
from game.present.narration import describe_move, prompt
from game.present.nodes import Node
from game.present.picture import Picture
from game.present.pieces import Caption
from game.present.retell import Retelling
from game.present.scene import Scene
from game.present.stage import ASIDE, SHORT_GUARD

if TYPE_CHECKING:
    from game.present.app import App

THINKING = {Phase.ROLL: 600, Phase.PLACE: 900, Phase.PUSH: 450}  # ms that a bot seems to need
SECOND_THOUGHTS = 1300  # and how much longer, while a person may take a dragon back


class Table(Scene):
    backdrop = "meadow"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.picture = Picture(self.stage, match.seats, match.game, match.game.options.glass)
        self.pondering = False  # a bot has not moved yet
        self._retelling = Retelling(self.picture)
        self._told_turn = -1
        self._channels: tuple[object, list[Node]] = None, []
        self.rest()

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def phase(self) -> str:
        return "scoring" if self.game.is_over else self.game.phase.value

    @property
    def persons_move(self) -> bool:
        return not (self.game.is_over or self.match.seats[self.game.to_move].is_bot)

    def nodes(self) -> list[Node | None]:
        made_from = self.game.moves, self.picture.layout, self.stage.texts
        if self._channels[0] != made_from:
            self._channels = made_from, controls.channel_buttons(self)
        return [
            *board(self.picture, card_has_button=self.app.tutor.teaching),
            controls.die_button(self),
            *controls.hand_buttons(self),
            *self._channels[1],
            *controls.nest_buttons(self),
            *controls.tool_buttons(self),
            controls.pointer(self.picture),
        ]

    def rest(self) -> None:
        self.pondering = False
        self.picture.settle(self.game)
        if not self.game.is_over:
            self.picture.caption = prompt(self.picture, self.game)
        if self.persons_move:
            self.app.tutor.explain(self.picture, self.game)

    def carry_on(self) -> Script:
        while not self.game.is_over:
            self._announce_turn()
            if self.persons_move:
                self._ask()
                return
            yield from self._play_bot()
        self.app.count(self.match)

    def tap_die(self) -> None:
        self._try(Roll(), "roll")

    def tap_channel(self, channel: int) -> None:
        pushing = self.game.phase is Phase.PUSH
        self._try(Push(self._selected(), channel) if pushing else Place(channel), f"channel{channel}")

    def tap_chip(self, slot: int) -> None:
        self.picture.selected = slot
        self.stage.sound("tap", pitch=1 + self._selected().worth / 4)
        self.rest()
        self.stage.draw()

    def drop_chip(self, slot: int, channel: int) -> None:
        self.picture.selected, self.picture.let_go = slot, self.picture.layout.stand(channel)
        self._try(Push(self._selected(), channel), f"channel{channel}")

    def drop_dragon(self, seat: int, channel: int) -> None:
        if seat == self.game.to_move:
            self.picture.let_go = self.picture.layout.stand(channel)
            self._try(Place(channel), f"channel{channel}")
        else:
            self._refuse("refuse.turn", f"dragon{seat}")

    def stroke(self, seat: int) -> None:
        self.stage.director.play(self._purr(seat), f"stroke{seat}")

    def take_back(self) -> None:
        placed = self.game.history[-1]
        if self.match.can_take_back and isinstance(placed, Placed):
            self._record(Match(self.game.take_back(), self.match.seats))
            self.pondering = False
            self.stage.sound("back")
            self.stage.director.play(self._then_on(self._retelling.walk(placed.seat, None)))

    def hint(self) -> None:
        from game.present.advice import advise  # the bots are loaded only when needed

        self.stage.director.stop(ASIDE)
        self.rest()
        self.stage.director.play(advise(self.picture, self.game))

    def skip_lessons(self) -> None:
        self.app.tutor.finish()
        self.app.restart_scene()

    def _selected(self) -> Chip:
        return self.picture.hand[self.picture.selected] or self.game.hand[0]

    def _try(self, move: Move, key: str) -> None:
        reason = self.game.why_not(move)
        if reason is None:
            phase = self.game.phase
            events = self._play(move)
            self.app.tutor.learn(phase)
            self.stage.director.play(self._then_on(self._retell(events)))
        elif reason is Reason.CHANNEL_TAKEN:
            self._refuse("refuse.taken", key)
        else:
            self._refuse(f"refuse.{self.game.phase}", key)

    def _play(self, move: Move) -> Sequence[Event]:
        can_take_back = isinstance(move, Place) and self.persons_move
        game, events = self.game.play(move)
        self._record(Match(game, self.match.seats, can_take_back))
        self.stage.device.screen.announce(describe_move(self.picture, events))
        return events

    def _record(self, match: Match) -> None:
        self.app.record(match)
        self.match = match
        self.stage.director.stop(ASIDE)

    def _retell(self, events: Sequence[Event]) -> Script:
        return self._retelling.script(events, lambda e: self.app.tutor.remark(self.picture, e))

    def _then_on(self, animation: Script) -> Script:
        yield from self.stage.paced(animation)
        self.rest()
        self.stage.draw()
        yield SHORT_GUARD
        yield from self.carry_on()

    def _play_bot(self) -> Script:
        from game.bots import make_bot

        game, seat = self.game, self.game.to_move
        self.pondering = True
        self.picture.moods[seat] = "think"
        self.stage.draw()
        yield (THINKING[game.phase] + SECOND_THOUGHTS * self.match.can_take_back) * self.stage.pace
        # The bot's seed is its seat: it must learn nothing of the game's.
        move = yield from in_slices(make_bot(self.match.seats[seat].player, seed=seat).think(game.view()))
        self.pondering = False
        self.picture.moods.clear()
        yield from self.stage.paced(self._retell(self._play(move)))
        self.rest()
        self.stage.draw()

    def _announce_turn(self) -> None:
        game = self.game
        if game.phase is Phase.ROLL and self._told_turn != game.moves:
            self._told_turn = game.moves
            self.stage.sound("turn")
            seat = game.active
            who = {"dragon": self.match.seats[seat].dragon, "name": self.picture.name(seat)}
            self.stage.device.host.tell("turn", {"seat": seat, **who, "moves": game.moves})

    def _ask(self) -> None:
        game = self.game
        asked_already = game.phase is Phase.PUSH and len(game.hand) < (game.die or 0)
        if not asked_already:
            self.stage.say(self.picture.caption.text)
        key = "roll" if game.phase is Phase.ROLL else f"channel{free_channels(game.places)[0]}"
        self.stage.device.screen.focus(key, only_if_lost=asked_already)

    def _refuse(self, why: str, key: str) -> None:
        def script() -> Script:
            picture, game = self.picture, self.game
            self.rest()
            text = self.stage.texts(why, name=picture.name(game.to_move))
            picture.caption = Caption(text, game.to_move, picture.caption.pictures)
            if game.phase is Phase.ROLL:
                picture.pointer = "roll"
            self.stage.draw()
            self.stage.shake(key)
            self.stage.shake("words")
            self.stage.sound("no")
            self.stage.say(text)
            yield 3000
            self.rest()
            self.stage.draw()

        self.stage.director.play(script(), ASIDE)

    def _purr(self, seat: int) -> Script:
        self.picture.moods[seat] = "stroked"
        self.stage.draw()
        self.stage.sound("purr", pitch=1 + seat / 6)
        yield 1200
        if self.picture.moods.get(seat) == "stroked":
            del self.picture.moods[seat]
            self.stage.draw()
