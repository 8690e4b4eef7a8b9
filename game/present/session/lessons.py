"""Which lessons of the first game are still to be learned."""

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


# Who has learned these, and never had the practice, finished the lessons when there were no others.
_FIRST_SET = ("roll", "pips", "grey", "place", "push", "catch", "table", "bag")


class Lessons:
    def __init__(self, settings: Settings, wanted: bool) -> None:
        self._settings, self._wanted = settings, wanted
        stored = settings.recall(KEY)
        self._learned = [name for name in stored if isinstance(name, str)] if isinstance(stored, list) else []
        if Lesson.PRACTICE not in self._learned and set(_FIRST_SET) <= set(self._learned):
            self._learned = list(Lesson)

    @property
    def teaching(self) -> bool:
        return self._wanted and any(map(self.is_due, Lesson))

    def is_due(self, lesson: Lesson) -> bool:
        return self._wanted and lesson not in self._learned

    def learn(self, lesson: Lesson) -> None:
        if self.is_due(lesson):
            self._keep([*self._learned, lesson])

    def restart(self) -> None:
        self._wanted = True
        self._keep([])

    def finish(self) -> None:
        if self.teaching:
            self._keep(list(Lesson))

    def _keep(self, learned: list[str]) -> None:
        self._learned = learned
        self._settings.remember(KEY, learned)
