"""The game: a move goes in, and a new game and its events come out."""

import os
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from game.core import save
from game.core.bag import packed_bag
from game.core.chance import SEED_LIMIT, SET_UP, Chance
from game.core.chips import ALL_CHIPS, Chip, without
from game.core.errors import BadOption, IllegalMove, Reason
from game.core.events import (
    Cleared,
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
from game.core.moves import DIE_FACES, Move, Phase, Place, Push, Roll, free_places
from game.core.options import Options
from game.core.pushing import push_events
from game.core.state import State
from game.core.tracks import CHANNELS
from game.core.volcano import Volcano

Played = tuple["Game", tuple[Event, ...]]

_DUE = {
    Phase.ROLL: (Roll, Reason.MUST_ROLL),
    Phase.PLACE: (Place, Reason.MUST_PLACE),
    Phase.PUSH: (Push, Reason.MUST_PUSH),
}


class Game(State):
    """An immutable game of Lecker Lava.

    >>> game, _ = Game.new(players=2, seed=7).play(Roll())
    >>> game.play(Place(3))[1]
    (Placed(seat=0, channel=3),)
    """

    @classmethod
    def new(
        cls,
        players: int = 2,
        seed: int | None = None,
        *,
        volcano: Volcano | None = None,
        **options: Any,
    ) -> "Game":
        """Set up a game. Further keywords are those of `Options`; a `volcano` is kept as it is."""
        if unknown := options.keys() - {field.name for field in fields(Options)}:
            raise BadOption(f"there is no option {min(unknown)!r}")
        agreed = Options(players, **options)
        if seed is None:
            seed = int.from_bytes(os.urandom(6))
        if type(seed) is not int or abs(seed) >= SEED_LIMIT:
            raise BadOption(f"seed must be a whole number of at most 64 bits, not {seed!r}")
        if volcano is None:
            volcano = Volcano.filled(Chance(seed, SET_UP), agreed.track_plan)
        try:
            bag = without(ALL_CHIPS, volcano.chips)
        except (AttributeError, ValueError):
            raise BadOption("volcano must be the volcano of an earlier game") from None
        if volcano.plan != agreed.track_plan:
            raise BadOption(f"volcano must have the {agreed.plan} track plan")
        bag, spare = packed_bag(bag, agreed, seed)
        bellies, places = ((),) * players, (None,) * players
        return cls(agreed, seed, volcano, volcano, bag, bellies, places, agreed.starter, removed=spare)

    def next_game(self, seed: int | None = None, **options: Any) -> "Game":
        """A following game on the volcano as this one left it. Keywords change the options.

        Another `plan` is another volcano, and is filled anew.
        """
        kept = dict(vars(self.options))
        if self.options.house_rules.glass:
            del kept["glass"]  # nobody chose it
        volcano = self.volcano if options.get("plan", kept["plan"]) == kept["plan"] else None
        return self.new(seed=seed, volcano=volcano, **{**kept, **options})

    def why_not(self, move: object) -> Reason | None:
        """Why a move is illegal, or None if it is legal."""
        if not isinstance(move, Move):
            return Reason.NOT_A_MOVE
        if self.is_over:
            return Reason.GAME_OVER
        due, otherwise = _DUE[self.phase]
        if not isinstance(move, due):
            return otherwise
        if isinstance(move, Place | Push):
            if type(move.channel) is not int or move.channel not in CHANNELS:
                return Reason.NO_SUCH_CHANNEL
            if move.channel in self.places:
                return Reason.CHANNEL_TAKEN
        if isinstance(move, Place) and move.channel not in free_places(self.places, self.options):
            return Reason.STREAM_TAKEN
        if isinstance(move, Push) and move.chip not in self.hand:
            return Reason.NOT_IN_HAND
        return None

    def play(self, move: Move) -> Played:
        """Make a move, or raise `IllegalMove`."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        match move:
            case Roll():
                game, events = self._roll()
            case Place(channel):
                game, events = self._stand(self.to_move, channel), (Placed(self.to_move, channel),)
            case Push(chip, channel):
                game, events = self._push(Chip(chip), channel)
        public = tuple(event for event in events if not isinstance(event, Shoved))
        return replace(game, moves=self.moves + 1, history=self.history + public), events

    def foresee(self, channel: int, chip: Chip = Chip.RED) -> Shoved | None:
        """How the discs will move if the next push goes into `channel`. None means that it will jam.

        It can be asked before the dragons stand, and even before the roll. The chip's colour changes nothing
        but the last of `chips`. The volcano keeps the answer, so `play` then has nothing to solve.
        """
        outcome = self.volcano.foresee(chip, channel, self._chance_of_next_push(channel))
        return outcome.shoved if outcome else None

    def work_ahead(self, channel: int) -> Iterator[None]:
        """Do the solving for `foresee` in slices, so that a page stays responsive."""
        return self.volcano.work_ahead(channel, self._chance_of_next_push(channel))

    def _chance_of_next_push(self, channel: int) -> Chance:
        if self.is_over:
            raise IllegalMove(Reason.GAME_OVER)
        if type(channel) is not int or channel not in CHANNELS:
            raise IllegalMove(Reason.NO_SUCH_CHANNEL)
        return Chance(self.seed, self.moves + (self.phase is Phase.ROLL) + self.places.count(None))

    def take_back(self) -> "Game":
        """Lift the dragon that was just placed. Placing uses no luck, so this reveals nothing."""
        last = self.history[-1] if self.history else None
        if not isinstance(last, Placed):
            raise IllegalMove(Reason.NOTHING_TO_TAKE_BACK)
        lifted = self._stand(last.seat, None)
        return replace(lifted, moves=self.moves - 1, history=self.history[:-1])

    def restarted(self) -> "Game":
        """This game as it was before its first move."""
        return self.new(seed=self.seed, volcano=self.opening, **vars(self.options))

    def moves_played(self) -> Iterator[Move]:
        """The moves that lead from `restarted()` to here."""
        for event in self.history:
            match event:
                case Rolled():
                    yield Roll()
                case Placed(channel=channel):
                    yield Place(channel)
                case Pushed(chip=chip, channel=channel) | Stuck(chip=chip, channel=channel):
                    yield Push(chip, channel)

    def to_json(self) -> str:
        return save.write(self)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Open a saved game, or raise `BadSave`."""
        return cls(**vars(save.read(text)))

    def _roll(self) -> Played:
        chance = Chance(self.seed, self.moves)
        die = chance.pick(DIE_FACES)
        rolled = Rolled(self.active, die)
        if len(self.bag) < die:
            return replace(self, die=die), (rolled, Ended())
        hand, bag = chance.draw(self.bag, die)
        return replace(self, die=die, hand=hand, bag=bag), (rolled, Drew(self.active, hand))

    def _stand(self, seat: int, channel: int | None) -> "Game":
        return replace(self, places=(*self.places[:seat], channel, *self.places[seat + 1 :]))

    def _push(self, chip: Chip, channel: int) -> Played:
        chance = Chance(self.seed, self.moves)
        outcome = self.volcano.push(chip, channel, chance)
        if outcome is None:
            shaken = self.volcano.shaken(chance, self.jams)
            stuck = Stuck(self.active, chip, channel)
            return replace(self, volcano=shaken, jams=self.jams + 1), (stuck,)

        seats = {place: seat for seat, place in enumerate(self.places)}
        events = push_events(self.active, channel, outcome.shoved, outcome.volcano, seats.get)
        drops = [event for event in events if isinstance(event, Dropped)]
        game = replace(
            self,
            volcano=outcome.volcano,
            jams=0,
            hand=without(self.hand, [chip]),
            table=self.table + tuple(drop.chip for drop in drops if drop.seat is None),
            bellies=tuple(
                (*belly, *(drop.chip for drop in drops if drop.seat == seat))
                for seat, belly in enumerate(self.bellies)
            ),
        )
        if game.hand:
            return game, events
        return game._clear(), (*events, Cleared(game.table, self.options.removes_table_chips))

    def _clear(self) -> "Game":
        gone = self.options.removes_table_chips
        return replace(
            self,
            bag=self.bag if gone else self.bag + self.table,
            removed=self.removed + self.table if gone else self.removed,
            table=(),
            die=None,
            places=(None,) * self.players,
            active=(self.active + 1) % self.players,
        )
