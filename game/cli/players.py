"""A player of a simulation, by name: `hard` or another level, `buddy:0.3`, or one's own `module:Class`."""

import sys
import traceback
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from game.bots import LEVELS, Bot, make_bot
from game.bots.arena.match import Player
from game.bots.arena.own import hatch, read_source
from game.cli.errors import CommandError
from game.core import Game, Move


def checked_player(name: str, seed: int, game_number: int) -> Player:
    """An exception or an illegal move of this player becomes a `CommandError`."""
    bot, who = make_player(name, seed), f"{name}, in game {game_number + 1},"

    def choose(game: Game) -> Move:
        try:
            move = bot.choose(game.view())
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise CommandError(f"{who} failed at {where}: {_in_one_line(error)}") from None
        if reason := game.why_not(move):
            raise CommandError(f"{who} chose {move!r}, but {reason}.")
        return move

    return choose


def make_player(name: str, seed: int) -> Bot:
    if name.lower() in LEVELS:
        return make_bot(name.lower(), seed)
    module, _, attribute = name.partition(":")
    # No class has a name like a number, so a module of one's own may still be called buddy.
    if module.lower() in LEVELS and not attribute.isidentifier():
        return _with_strength(module.lower(), seed, attribute)
    if not module or not attribute:
        raise CommandError(f"There is no player {name!r}. Use {', '.join(LEVELS)}, or module:Class.")
    # An installed command doesn't look in the current folder by itself.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        own = getattr(_load(module), attribute)
        if isinstance(own, type) and issubclass(own, Bot):
            return hatch(own, seed)
    except (Exception, SystemExit) as error:
        raise CommandError(f"Can't load {name}: {_in_one_line(error)}") from None
    raise CommandError(f"{name} must be a subclass of game.bots.Bot.")


def _load(name: str) -> ModuleType:
    """Import a module. A .py file is decoded as Dragon School decodes it."""
    spec = None if name in sys.modules else find_spec(name)
    if not (spec and spec.origin and spec.origin.endswith(".py")):
        return import_module(name)
    code = compile(read_source(Path(spec.origin).read_bytes()), spec.origin, "exec")
    module = sys.modules[name] = module_from_spec(spec)
    exec(code, vars(module))
    return module


def _with_strength(level: str, seed: int, strength: str) -> Bot:
    try:
        return make_bot(level, seed, float(strength))
    except ValueError:
        raise CommandError(
            f"There is no player '{level}:{strength}'. Only buddy has a strength: buddy:0 to buddy:1."
        ) from None


def _in_one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
