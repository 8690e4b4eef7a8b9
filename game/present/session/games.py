"""Begins a match, begins the next one, and changes who plays."""

import os
from typing import Any

from game.core import Game
from game.core.options import Options
from game.present.family.dragons import Dragons
from game.present.family.lineup import Lineup
from game.present.family.seats import Seats
from game.present.session.address import Address
from game.present.session.match import Match
from game.present.session.rewards import buddy_strength, result_of
from game.present.session.saves import Saves
from game.present.storage.settings import Settings


class Games:
    """A false result means that another tab has played on."""

    def __init__(
        self, saves: Saves, address: Address, settings: Settings, dragons: Dragons, lineup: Lineup
    ) -> None:
        self._saves, self._address, self._settings = saves, address, settings
        self._dragons, self._lineup = dragons, lineup

    @property
    def will_refill(self) -> bool:
        """The next game gets a new filling, because the players have seen this one."""
        match = self._saves.current
        return match.looked or (match.game.options.glass and not self._wanted.glass)

    @property
    def waiting_options(self) -> list[str]:
        """The settings that differ from this game's, and so wait for the next one."""
        match = self._saves.match
        if match is None or match.flight_shown:
            return []
        now, wanted = match.game.options, self._wanted
        differs = {
            "glass": now.glass != wanted.glass,
            "two_player_rule": now.removes_table_chips != wanted.removes_table_chips,
        }
        return [name for name in differs if differs[name]]

    def begin(self, seats: Seats, starter: int) -> bool:
        game = Game.new(len(seats), self._address.seed, starter=starter, **self._settings.game_options)
        return self._open(game, seats, self._saves.own_link)

    def again(self) -> bool:
        """The same kind of game with the same players, and the next one starts."""
        last, seats, link = self._saves.current.game, self._saves.current.seats, self._saves.link
        seed = None if self._address.seed is None else (abs(last.seed) + 1) % 2**63
        options: dict[str, Any] = self._next_options | {"starter": (last.options.starter + 1) % last.players}
        if self.will_refill:
            return self._open(Game.new(last.players, seed, **options), seats, link)
        return self._open(last.next_game(seed, **options), seats, link)

    def reseat(self, seats: Seats) -> bool:
        """The same dragons, under other names or with other players."""
        match = self._saves.current
        if seats == match.seats:
            return True
        changed = match._replace(seats=seats)
        players = tuple(seat.player for seat in match.seats)
        if players != tuple(seat.player for seat in seats):
            began = (match.began or players) if match.game.moves else ()
            changed = changed._replace(began=began, strength=buddy_strength(seats, self._dragons))
        if not self._saves.store(changed):
            return False
        for old, new in zip(match.seats, seats, strict=True):
            if new.name != old.name and not new.is_bot:
                self._lineup.rename(new.dragon, new.name)
        return True

    @property
    def _wanted(self) -> Options:
        return Options(self._saves.current.game.players, **self._next_options)

    @property
    def _next_options(self) -> dict[str, Any]:
        last = self._saves.current.game.options
        return self._settings.game_options | {"plan": last.plan, "team": last.team}

    def _open(self, game: Game, seats: Seats, link: str) -> bool:
        self._dragons.catch_up()
        strength, last = buddy_strength(seats, self._dragons), result_of(self._saves.match, self._dragons)
        return self._saves.store(
            Match(game, seats, strength=strength, last=last, id=os.urandom(6).hex()), link
        )
