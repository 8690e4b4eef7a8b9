"""The one owner of the match. A screen gets a view from it, and sends it moves."""

import os
from collections.abc import Callable, Generator, Iterator
from typing import Any

from game.core import Event, Game, Move, Place, Placed, Pushed, Reason, Shoved, View
from game.core.options import Options
from game.present.family import buddy
from game.present.family.dragons import Dragons
from game.present.family.result import Result
from game.present.family.seats import BUDDY, DRAGONS, Seats, read_lineup, write_seats
from game.present.session.address import Address
from game.present.session.link_games import link_of, named_settings
from game.present.session.match import Match, is_in_play, match_format
from game.present.session.recording import Moment, RecordedMove, last_push, moment_of, record, snapshot
from game.present.session.tray import Tray
from game.present.storage.documents import Documents
from game.present.storage.links import Links
from game.present.storage.settings import Settings


class Session:
    """Every change is saved before it is returned.

    If another tab has played on meanwhile, the change is dropped: the session takes over the newer match,
    calls `on_overtaken`, and the method returns something false.
    """

    def __init__(
        self, documents: Documents, slot: str, address: Address, settings: Settings, dragons: Dragons
    ) -> None:
        self._address, self._settings, self._dragons = address, settings, dragons
        self._names = {colour: dragons[colour].name for colour in DRAGONS}  # as this tab last knew them
        self._format = match_format()
        self._links = Links(documents, slot, self._format, is_in_play)
        settings.override(named_settings(address))
        self._link = self._own_link = link_of(address, self._saved_seats)  # whose save holds the match
        self._match = self._links.save(self._link).value
        self._known = {self._link: self._match}  # by link, the match that was last taken from its save
        self._count_if_over()
        if not self.is_running and not address.link:
            self._offer_latest_link()
        self.on_overtaken: Callable[[], None] = lambda: None
        self._view: tuple[Game, View] | None = None

    # What a screen may know

    @property
    def has_match(self) -> bool:
        return self._match is not None

    @property
    def is_running(self) -> bool:
        """There is a match, and its finale has not been shown."""
        return self._match is not None and not self._match.counted

    @property
    def is_from_another_link(self) -> bool:
        """The match has a save of its own, so a new game here leaves it alone."""
        return self._link != self._own_link

    @property
    def view(self) -> View:
        game = self._current.game
        if self._view is None or self._view[0] is not game:
            self._view = game, game.view()
        return self._view[1]

    @property
    def moves(self) -> int:
        return self._match.game.moves if self._match else 0

    @property
    def seats(self) -> Seats:
        return self._current.seats

    @property
    def tray(self) -> Tray:
        return self._current.tray

    @property
    def persons_move(self) -> bool:
        match = self._current
        return not (match.game.is_over or match.seats[match.game.to_move].is_bot)

    @property
    def just_placed(self) -> Placed | None:
        """The placing that can be taken back."""
        last = self._current.game.history[-1] if self._current.can_take_back else None
        return last if isinstance(last, Placed) else None

    @property
    def result(self) -> Result | None:
        """Of this game once it is over, and of the game before until then."""
        match = self._match
        if match and match.game.is_over:
            game, cracks = match.game, self._dragons.cracks_after(_id_of(match), match.seats)
            return Result(match.seats, game.bellies, game.options.plan, game.goals, cracks)
        return match.last if match else None

    @property
    def will_refill(self) -> bool:
        """The next game gets a new filling: the players have seen this one, or chose another volcano."""
        match = self._current
        now, wanted = match.game.options, self._wanted_options()
        return match.looked or now.plan != wanted.plan or (now.glass and not wanted.glass)

    @property
    def waiting_options(self) -> list[str]:
        """The settings that differ from this game's, and so wait for the next one."""
        if not self.is_running:
            return []
        now = self._current.game.options
        wanted = self._wanted_options(plan=now.plan)
        differs = {
            "glass": now.glass != wanted.glass,
            "two_player_rule": now.removes_table_chips != wanted.removes_table_chips,
        }
        return [name for name in differs if differs[name]]

    @property
    def lineup(self) -> Seats:
        """Who played last."""
        seats = read_lineup(self._settings.get("lineup"))
        return tuple(s if s.is_bot else s._replace(name=self._dragons[s.dragon].name) for s in seats)

    def remember_lineup(self, seats: Seats) -> None:
        """Each person's dragon keeps their name, and one of them is the dragon who played last."""
        self._settings.update("lineup", lambda _: write_seats(seats))
        people = {seat.dragon: seat.name for seat in seats if not seat.is_bot}
        for colour, name in people.items():
            self._dragons.change(colour, lambda dragon: dragon._replace(claimed=True))
            if name != self._names[colour]:  # or an older tab would undo a newer one's renaming
                self._rename(colour, name)
        if people and self._dragons.current not in people:
            self._dragons.choose(next(iter(people)))

    def why_not(self, move: Move) -> Reason | None:
        return self._current.game.why_not(move)

    # Games

    def begin(self, seats: Seats, starter: int) -> bool:
        game = Game.new(len(seats), self._address.seed, starter=starter, **self._settings.game_options)
        return self._open(game, seats)

    def again(self) -> bool:
        """The same players once more, and the next one starts."""
        last = self._current.game
        seed = None if self._address.seed is None else (abs(last.seed) + 1) % 2**63
        options = self._settings.game_options
        options["starter"] = (last.options.starter + 1) % last.players
        if self.will_refill:
            return self._open(Game.new(last.players, seed, **options), self.seats)
        return self._open(last.next_game(seed, **options), self.seats)

    def reseat(self, seats: Seats) -> bool:
        """The same dragons, under other names or with other players."""
        match = self._current
        if seats == match.seats:
            return True
        changed = match._replace(seats=seats)
        players = tuple(seat.player for seat in match.seats)
        if players != tuple(seat.player for seat in seats):
            began = (match.began or players) if match.game.moves else ()
            changed = changed._replace(began=began, strength=self._strength_for(seats))
        if not self._store(changed):
            return False
        for old, new in zip(match.seats, seats, strict=True):
            if new.name != old.name and not new.is_bot:
                self._rename(new.dragon, new.name)
        return True

    def catch_up(self) -> bool:
        """Take over what another tab has saved. True if there was something."""
        for link in (self._link, self._own_link):
            if (stored := self._links.save(link).refresh()) and stored is not self._known[link]:
                self._take(link, stored)
                return True
        return False

    # Moves

    def foresee(self, channel: int) -> Shoved | None:
        """How the discs will move at the next push into a channel, or None for a jam. It is secret.

        It can be asked from the start of a turn. The push then has nothing to solve, whatever its colour.
        """
        return self._current.game.foresee(channel)

    def work_ahead(self, channel: int) -> Iterator[None]:
        return self._current.game.work_ahead(channel)

    def play(self, move: Move) -> tuple[Event, ...]:
        match = self._current
        game, events = match.game.play(move)
        after = match._replace(
            game=game,
            can_take_back=isinstance(move, Place) and self.persons_move,
            tray=match.tray.after(events),
            id=_id_of(match) if game.is_over else match.id,
            last=None if game.is_over else match.last,
            before_push=snapshot(match.game) if isinstance(events[0], Pushed) else match.before_push,
        )
        return events if self._store(after) else ()

    def choose(self, slot: int) -> bool:
        """Pick the chip of the hand that goes in next."""
        match = self._current
        return slot == match.tray.chosen or self._store(match._replace(tray=Tray(match.tray.slots, slot)))

    def take_back(self) -> bool:
        match = self._current
        return self._store(match._replace(game=match.game.take_back(), can_take_back=False))

    def think(self) -> Generator[None, None, Move]:
        """The move of the bot whose turn it is, in slices."""
        from game.bots import make_bot  # not needed for the start

        seat = self.view.to_move
        level = self.seats[seat].player
        # The bot's seed is its seat: it must learn nothing of the game's.
        return (yield from make_bot(level, seat, self.strength if level == BUDDY else None).think(self.view))

    @property
    def strength(self) -> float:
        """The buddy's, in this game."""
        strength = self._current.strength
        return buddy.newcomers_strength() if strength is None else strength

    # Looking back

    def mark_finale_shown(self) -> bool:
        return self._store(self._current._replace(counted=True))

    def lift_lid(self) -> bool:
        """Once a game is over, its inside may be seen. The next one then gets a new filling."""
        return self._current.game.is_over and self._store(self._current._replace(looked=True))

    def inside(self) -> Moment:
        """With every disc, if the lid has been lifted."""
        return moment_of(self._current.game) if self._current.looked else Moment(self.view, ())

    def recording(self) -> Generator[None, None, list[RecordedMove]]:
        """Every move of a game whose lid has been lifted."""
        return (yield from record(self._current.game)) if self._current.looked else []

    def last_push(self) -> Generator[None, None, RecordedMove | None]:
        return last_push(self._current.game, self._current.before_push)

    @property
    def _current(self) -> Match:
        if self._match is None:
            raise LookupError("no game has begun")
        return self._match

    def _rename(self, colour: str, name: str) -> None:
        self._names[colour] = name
        self._dragons.rename(colour, name)

    def _wanted_options(self, **changes: str) -> Options:
        options: dict[str, Any] = self._settings.game_options | changes
        return Options(self._current.game.players, **options)

    def _strength_for(self, seats: Seats) -> float | None:
        if all(seat.player != BUDDY for seat in seats):
            return None
        return buddy.strength_for([self._dragons[seat.dragon].rating for seat in seats if not seat.is_bot])

    def _open(self, game: Game, seats: Seats) -> bool:
        self._dragons.catch_up()
        strength, self._link = self._strength_for(seats), self._own_link
        return self._store(Match(game, seats, strength=strength, last=self.result, id=os.urandom(6).hex()))

    def _store(self, match: Match) -> bool:
        save = self._links.save(self._link)
        # If the game made room for other links meanwhile, it comes back.
        if not save.swap(self._known[self._link] if save.value else None, match) and save.value:
            self._take(self._link, save.value)
            self.on_overtaken()
            return False
        self._links.note(self._link)
        self._take(self._link, match)
        return True

    def _take(self, link: str, match: Match) -> None:
        self._link = link
        self._match = self._known[link] = match
        self._count_if_over()

    def _count_if_over(self) -> None:
        """Asked until the finale has been shown, since an outage may have let only the match be saved."""
        match, result = self._match, self.result
        if match and result and match.game.is_over and not match.counted:
            is_rated = bool(match.id) and not match.began  # without an id, an earlier release has rated it
            self._dragons.finish_game(_id_of(match), result, match.people, is_rated)

    def _saved_seats(self, link: str) -> Seats:
        match = self._links.save(link).value
        return match.seats if match else ()

    def _offer_latest_link(self) -> None:
        """The plain address, which an installed app opens, also offers a game begun by a link."""
        link = self._links.latest()
        if (linked := self._links.save(link).value) and not linked.counted:
            self._take(link, linked)


def _id_of(match: Match) -> str:
    """A match of an earlier release has none until it ends in this one."""
    return match.id or f"seed {match.game.seed}"
