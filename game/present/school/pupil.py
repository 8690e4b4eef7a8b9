"""Runs the learner's code, in the worker. Whatever it does wrong comes back as a `Mistake`."""

import io
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from inspect import isabstract
from types import ModuleType

from game.bots import LEVELS, Bot
from game.bots.arena.match import Player, computer
from game.bots.arena.own import hatch
from game.core import Game, Move
from game.present.school import messages, mistakes
from game.present.school.messages import FILE, MODULE, PRINTED, SECONDS, Mistake, Reply, Written


class _Failed(Exception):
    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake


class _Output(io.StringIO):
    """Keeps one character more than is shown, by which the page knows that it was cut."""

    def write(self, text: str) -> int:
        super().write(text[: PRINTED + 1 - self.tell()])
        return len(text)


class Pupil:
    """`alarm(seconds)` must raise KeyboardInterrupt after that time, and `alarm(0)` call that off."""

    def __init__(self, send: Callable[[str], object], alarm: Callable[[float], object]) -> None:
        self._send, self._alarm = send, alarm
        self._kind: type[Bot] | None = None
        self._bot: tuple[int, Bot] | None = None  # with its seed
        self._output = _Output()
        self._spare = bytearray(2**21)  # memory in which a MemoryError can still be reported

    def answer(self, text: str) -> None:
        reply: Reply
        try:
            match messages.read(text):
                case messages.Load(source):
                    reply = self._load(source)
                case messages.Choose(game, seed):
                    move = self._choose(Game.from_json(game), seed)
                    reply = messages.Chosen(messages.write_move(move), self._output.getvalue())
                case messages.Play(rival, plan, number):
                    reply = self._play(rival, plan, number)
        except _Failed as failed:
            reply = failed.mistake._replace(printed=self._output.getvalue())
        self._send(messages.write(reply))

    def _load(self, source: str) -> messages.Loaded:
        self._kind = self._bot = None
        module = sys.modules[MODULE] = ModuleType(MODULE)
        # A traceback finds its source lines here.
        linecache.cache[FILE] = len(source), None, io.StringIO(source).readlines(), FILE
        with self._supervised():
            exec(compile(source, FILE, "exec", dont_inherit=True), vars(module))
        name, self._kind = _only_bot(module)
        return messages.Loaded(name, self._output.getvalue())

    def _choose(self, game: Game, seed: int) -> Move:
        assert self._kind, "the page loads the code first"
        with self._supervised():
            if not self._bot or self._bot[0] != seed:
                self._bot = seed, hatch(self._kind, seed)
            move = self._bot[1].choose(game.view())
            mistake = mistakes.of_move(game, move)  # may call their __repr__
        if mistake:
            raise _Failed(mistake)
        return move

    def _play(self, rival: str, plan: str, number: int) -> messages.Played:
        moves: list[tuple[Written, str]] = []

        def make(name: str, seed: int) -> Player:
            other = computer(name, seed) if name in LEVELS else None

            def choose(game: Game) -> Move:
                self._send(messages.write(messages.Alive()))
                move = other(game) if other else self._choose(game, seed)
                moves.append((messages.write_move(move), "" if other else self._output.getvalue()))
                return move

            return choose

        result = messages.match_against(rival, plan).play(number, make)
        return messages.Played([list(part) if isinstance(part, tuple) else part for part in result], moves)

    @contextmanager
    def _supervised(self) -> Iterator[None]:
        """Within this, the time runs, what is printed is kept, and `input()` finds nothing to read."""
        self._output, stdin, sys.stdin = _Output(), sys.stdin, io.StringIO()
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                self._alarm(SECONDS)
                try:
                    yield
                finally:
                    self._alarm(0)
        except BaseException as error:  # sys.exit() too
            if isinstance(error, MemoryError):
                del self._spare  # the page replaces this worker
            raise _Failed(mistakes.of_error(error)) from None
        finally:
            sys.stdin = stdin


def _only_bot(module: ModuleType) -> tuple[str, type[Bot]]:
    """The bot that the code defines, with its name. A class that another one extends doesn't count."""
    names = {
        value: name
        for name, value in reversed(vars(module).items())
        if isinstance(value, type) and issubclass(value, Bot) and value.__module__ == MODULE
    }
    bots = [kind for kind in reversed(names) if not any(kind in other.__mro__[1:] for other in names)]
    if not bots:
        raise _Failed(Mistake("no_bot", {}))
    if len(bots) > 1:
        raise _Failed(Mistake("several_bots", {"names": ", ".join(names[kind] for kind in bots)}))
    if isabstract(bots[0]):
        raise _Failed(Mistake("no_choose", {"name": names[bots[0]]}))
    return names[bots[0]], bots[0]
