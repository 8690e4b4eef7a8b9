"""What the players agree on before a game."""

from dataclasses import dataclass

from game.core.errors import BadOption


@dataclass(frozen=True)
class Options:
    players: int = 2
    starter: int = 0
    two_player_rule: bool = True  # with two players, table chips leave the game
    open_bellies: bool = False
    glass: bool = False  # the lid is see-through

    def __post_init__(self) -> None:
        if type(self.players) is not int or not 2 <= self.players <= 4:
            raise BadOption(f"players must be 2, 3 or 4, not {self.players!r}")
        if type(self.starter) is not int or not 0 <= self.starter < self.players:
            last = self.players - 1
            raise BadOption(f"starter must be a seat from 0 to {last}, not {self.starter!r}")
        for name in ("two_player_rule", "open_bellies", "glass"):
            if type(value := getattr(self, name)) is not bool:
                raise BadOption(f"{name} must be True or False, not {value!r}")

    @property
    def removes_table_chips(self) -> bool:
        return self.players == 2 and self.two_player_rule
