"""The running puzzle: its moves, undo, hints and reward. Each change is saved before it is shown."""

from collections.abc import Callable, Generator
from contextlib import suppress
from typing import NamedTuple

from game.core import Dropped, Event, IllegalMove, Push, Shoved
from game.present.family.document import CHAPTER_BABIES, OUTFITS, Unfinished
from game.present.island.days import today
from game.present.island.progress import Progress, day_of
from game.present.island.puzzle.saving import SavedPuzzle
from game.present.island.stars import NO_STARS, Star, chapter_of, is_finished, outfit_of
from game.present.session.tray import Tray
from game.present.ui.device import Host
from game.puzzles import (
    PUZZLES,
    Attempt,
    BadPuzzle,
    Puzzle,
    PuzzleMove,
    daily,
    find_solution,
    read_moves,
    write_moves,
)
from game.puzzles.search import BUDGET

HINT_BUDGET = 3 * BUDGET  # a wrong move can lengthen the way
DAILY = "daily"

Way = tuple[PuzzleMove, ...]


class Step(NamedTuple):
    attempt: Attempt
    tray: Tray
    eaten: tuple[int, ...]  # by dragon, how many chips
    moves: Way = ()  # all that led here
    events: tuple[Event, ...] = ()  # of the last of them
    warns: bool = False  # a dead end is told here without being asked for


def is_puzzle(name: str) -> bool:
    return name == DAILY or name in PUZZLES or day_of(name) is not None


class Solving:
    """An island's puzzle by its name, a daily one by `DAILY` or its date, or a made `Puzzle`.

    If another tab has played on meanwhile, a change is dropped: this takes over the newer moves, calls
    `on_overtaken`, and the method returns something false.
    """

    def __init__(
        self, which: str | Puzzle, progress: Progress, host: Host, on_overtaken: Callable[[], None]
    ) -> None:
        self._progress, self._on_overtaken = progress, on_overtaken
        if isinstance(which, str):
            self.day = today() if which == DAILY else day_of(which)
            self.puzzle = daily(self.day) if self.day else PUZZLES[which]
            self._key = self.day.isoformat() if self.day else which
        else:
            self.day, self.puzzle, self._key = None, which, which.name
        self._kept = SavedPuzzle(progress, self._key, host)
        start = self.puzzle.start()
        self._steps = [Step(start, Tray(start.hand), (0,) * len(start.places))]
        self._before_restart: list[Step] = []
        self._ways: dict[object, Way | None] = {start.position: self.puzzle.solution}  # by position
        self._too_deep: set[object] = set()
        self._saved, self._hinted = Unfinished(), False
        self.reward = NO_STARS  # the stars of this solution
        if self._key in PUZZLES:
            progress.visit(self._key)
        if not self.catch_up() and (solution := self._kept.solution):
            self._show_solved(solution)

    @property
    def step(self) -> Step:
        return self._steps[-1]

    @property
    def before_push(self) -> Step | None:
        """The step before this one, if a push led here."""
        moves = self.step.moves
        return self._steps[-2] if moves and isinstance(moves[-1], Push) else None

    @property
    def attempt(self) -> Attempt:
        return self.step.attempt

    @property
    def stars(self) -> Star:
        """All that the dragon has won here. Of a made puzzle, only those of this solution are known."""
        return self._kept.stars | self.reward

    @property
    def has_egg(self) -> bool:
        """Whether the egg of this puzzle's chapter waits to be opened."""
        babies = dict(enumerate(CHAPTER_BABIES, 1))
        return self._key in PUZZLES and babies.get(self.puzzle.chapter) in self._progress.own.eggs

    @property
    def can_undo(self) -> bool:
        return not self.reward and bool(self.step.moves or self._before_restart)

    @property
    def is_searched(self) -> bool:
        return self.attempt.position in self._ways

    @property
    def way(self) -> Way | None:
        """A shortest solution from here, once it `is_searched`."""
        return self._ways.get(self.attempt.position)

    @property
    def is_stuck(self) -> bool:
        return self.attempt.spoilt is not None or (self.is_searched and self.way is None)

    @property
    def is_too_deep(self) -> bool:
        """`is_stuck` is true only because the search gave up. That can happen in a made puzzle."""
        return self.attempt.position in self._too_deep

    def search(self) -> Generator[None, None, None]:
        attempt = self.attempt
        if not self.is_searched:
            try:
                self._ways[attempt.position] = yield from find_solution(attempt, HINT_BUDGET)
            except BadPuzzle:
                self._ways[attempt.position] = None
                self._too_deep.add(attempt.position)

    def catch_up(self) -> bool:
        """Take over the moves that another tab has saved. True if there were any."""
        stored = self._kept.read()
        self._hinted |= stored.hinted
        if stored.moves in ("", self._saved.moves):
            return False
        self._saved, self._hinted, self.reward = stored, stored.hinted, NO_STARS
        self._replay(stored.moves)
        if self.attempt.is_solved:
            self._steps.pop()
        self.warn()  # the warning may have been showing before a reload
        return True

    def warn(self) -> None:
        """Warn if no solution is left here, and again after each undo until there is one."""
        self._steps[-1] = self.step._replace(warns=True)

    def take_hint(self) -> None:
        self._hinted = True
        self._save()

    def choose(self, slot: int) -> None:
        self._steps[-1] = self.step._replace(tray=self.step.tray._replace(chosen=slot))

    def foresee(self, channel: int) -> Shoved:
        shove = self.puzzle.crater.shove(channel)
        return Shoved((), shove.frames, (shove.dropped,))

    def play(self, move: PuzzleMove) -> tuple[Event, ...]:
        if self._is_overtaken():
            return ()
        self._advance(move)
        self._before_restart = []
        if self.attempt.is_solved:
            self._win()
        else:
            self._save()
        return self.step.events

    def undo(self) -> bool:
        """A restart can be undone too, so a stray tap on it costs nothing."""
        if self._is_overtaken():
            return False
        was_warned = self.attempt.spoilt or (self.step.warns and self.is_stuck)
        self._steps, self._before_restart = self._before_restart or self._steps[:-1], []
        if was_warned:
            self.warn()
        self._save()
        return True

    def restart(self) -> bool:
        """A hint that was taken still costs its star after a restart."""
        if self._is_overtaken():
            return False
        if self.reward:
            self.reward, self._hinted = NO_STARS, False
            self._kept.reopen()
        elif self.step.moves:
            self._before_restart = self._steps
        self._steps = self._steps[:1]
        self._save()
        return True

    def _is_overtaken(self) -> bool:
        if is_overtaken := self.catch_up():
            self._on_overtaken()
        return is_overtaken

    def _advance(self, move: PuzzleMove) -> None:
        before, tray, eaten, moves, _, warns = self.step
        attempt, events = before.play(move)
        if (way := self.way) and way[0] == move:
            self._ways[attempt.position] = way[1:]
        if is_dead_end := self.is_stuck and not self.is_too_deep:
            self._ways[attempt.position] = None
        tray = tray.without(move.chip) if isinstance(move, Push) else tray
        eater = events[-1].seat if isinstance(events[-1], Dropped) else None
        eaten = tuple(count + (seat == eater) for seat, count in enumerate(eaten))
        self._steps.append(Step(attempt, tray, eaten, (*moves, move), events, warns and is_dead_end))

    def _replay(self, moves: str) -> None:
        """Play stored moves, up to the first illegal one: a later release may have changed the puzzle."""
        self._steps, self._before_restart = self._steps[:1], []
        with suppress(ValueError, IllegalMove):
            for move in read_moves(moves):
                self._advance(move)

    def _show_solved(self, solution: Unfinished) -> None:
        self._replay(solution.moves)
        if self.attempt.is_solved:
            self.reward = self._stars_won(solution.hinted)

    def _save(self) -> None:
        left = Unfinished(write_moves(self.step.moves), self._hinted)
        self._kept.leave(self._saved, left)
        self._saved = left

    def _stars_won(self, hinted: bool) -> Star:
        in_par = self.attempt.moves <= self.puzzle.par
        return Star.SOLVED | (NO_STARS if hinted else Star.UNAIDED) | (Star.IN_PAR if in_par else NO_STARS)

    def _win(self) -> None:
        name, outfit = self._key, ""
        self.reward, self._saved = self._stars_won(self._hinted), Unfinished()
        if name in PUZZLES and not self._kept.stars:
            chapter = chapter_of(name)
            if chapter.number <= len(OUTFITS) and is_finished(
                chapter, {**self._progress.stars, name: self.reward}
            ):
                outfit = outfit_of(chapter)
        self._kept.win(self.reward, Unfinished(write_moves(self.step.moves), self._hinted), outfit)
