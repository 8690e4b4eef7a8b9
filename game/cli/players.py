"""A player of a simulation, by name: `hard` or another level, `buddy:0.3`, or one's own `module:Class`."""

import importlib
import sys
from pathlib import Path

from game.bots import LEVELS, Bot, make_bot
from game.cli.errors import CommandError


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
        own = getattr(importlib.import_module(module), attribute)
        if isinstance(own, type) and issubclass(own, Bot):
            return own(seed)
    except (Exception, SystemExit) as error:
        raise CommandError(f"Can't load {name}: {in_one_line(error)}") from None
    raise CommandError(f"{name} must be a subclass of game.bots.Bot.")


def _with_strength(level: str, seed: int, strength: str) -> Bot:
    try:
        return make_bot(level, seed, float(strength))
    except ValueError:
        raise CommandError(
            f"There is no player '{level}:{strength}'. Only buddy has a strength: buddy:0 to buddy:1."
        ) from None


def in_one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
