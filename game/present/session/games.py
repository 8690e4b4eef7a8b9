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

_OF_THE_GAME = ("glass", "two_player_rule", "bellies")  # besides the volcano and the team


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
        asked = tuple((name, self._settings[name]) for name in _OF_THE_GAME if name in self._address.settings)
        return self._open(Match(game, seats, asked=asked), self._saves.link_for_new_game)

    def again(self) -> bool:
        """The same kind of game with the same players, and the next one starts."""
        match = self._saves.current
        last = match.game
        seed = None if self._address.seed is None else (abs(last.seed) + 1) % 2**63
        options: dict[str, Any] = self._next_options | {"starter": (last.options.starter + 1) % last.players}
        game = (
            Game.new(last.players, seed, **options) if self.will_refill else last.next_game(seed, **options)
        )
        return self._open(Match(game, match.seats, asked=match.asked), self._saves.link)

    def restore_link_settings(self) -> None:
        """A game that was begun by a link keeps that link's settings at any other address."""
        asked = self._saves.match.asked if self._saves.match else ()
        self._settings.override({name: value for name, value in asked if name not in self._address.settings})

    def forget_link_setting(self, name: str) -> None:
        """The player has chosen it anew."""
        match = self._saves.match
        if match and name in dict(match.asked):
            self._saves.store(match._replace(asked=tuple(pair for pair in match.asked if pair[0] != name)))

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

    def _open(self, match: Match, link: str) -> bool:
        self._dragons.catch_up()
        strength, last = (
            buddy_strength(match.seats, self._dragons),
            result_of(self._saves.match, self._dragons),
        )
        return self._saves.store(match._replace(strength=strength, last=last, id=os.urandom(6).hex()), link)
