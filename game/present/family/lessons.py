"""Which lessons of the first game are still to be learned."""

from collections.abc import Callable
from enum import StrEnum

from game.present.storage.settings import Settings

KEY = "learned"


class Lesson(StrEnum):
    PRACTICE = "practice"
    ROLL = "roll"
    PLACE = "place"
    PUSH = "push"
    CATCH = "catch"
    MISS = "table"
    REMOVED = "removed"
    WOBBLE = "wobble"
    GREY = "grey"
    PIPS = "pips"
    CHOOSE = "choose"
    BAG = "bag"
    TURN = "turn"  # lava can turn at a crossing


# Stored among the lessons.
_FINISHED = "all"  # also the lessons that are added later
_OPEN = "more"  # the list is not one of the releases below
# The lessons of the first two releases. Who learned all of theirs has finished.
_FIRST_SET = {"roll", "pips", "grey", "place", "push", "catch", "table", "bag"}
_SECOND_SET = {*_FIRST_SET, "practice", "removed", "wobble", "choose"}


class Lessons:
    def __init__(self, settings: Settings, wanted: bool) -> None:
        self._settings, self._wanted = settings, wanted

    @property
    def teaching(self) -> bool:
        return any(map(self.is_due, Lesson))

    def is_due(self, lesson: Lesson) -> bool:
        return self._wanted and {lesson, _FINISHED}.isdisjoint(_learned(self._settings.get(KEY)))

    def learn(self, lesson: Lesson) -> None:
        if self.is_due(lesson):
            self._keep(lambda learned: {*learned, lesson})

    def restart(self) -> None:
        self._wanted = True
        self._keep(lambda _: set())

    def finish(self) -> None:
        if self.teaching:
            self._keep(lambda _: set(Lesson))

    def _keep(self, change: Callable[[set[str]], set[str]]) -> None:
        def changed(stored: list[str] | None) -> list[str]:
            learned = change(_learned(stored))
            return sorted({*learned, _FINISHED if learned >= set(Lesson) else _OPEN})

        self._settings.update(KEY, changed)


def _learned(stored: list[str] | None) -> set[str]:
    learned = set(stored or ())
    has_finished = learned >= (_SECOND_SET if Lesson.PRACTICE in learned else _FIRST_SET)
    return {*learned, _FINISHED} if has_finished and _OPEN not in learned else learned
