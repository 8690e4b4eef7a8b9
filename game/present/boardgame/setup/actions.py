"""What the title's buttons do."""

from collections.abc import Callable
from typing import NamedTuple

from game.present.boardgame.setup.choices import Question
from game.present.navigator import To


def _nothing(*_: object) -> None:
    pass


class Actions(NamedTuple):
    """By default each does nothing, which is enough for the title that the build draws."""

    toggle: Callable[[str, str], None] = _nothing  # a dragon, and who plays it if it wakes
    rename: Callable[[str, str], None] = _nothing
    choose_option: Callable[[str, str], None] = _nothing  # its group and its name
    ask: Callable[[Question | None, list[str]], None] = _nothing
    answer: Callable[[str], None] = _nothing
    choose_level: Callable[[str], None] = _nothing
    set_out: Callable[[Question], None] = _nothing
    start: Callable[[], None] = _nothing
    resume: Callable[[], None] = _nothing
    show_result: Callable[[], None] = _nothing
    open_dialog: Callable[[To, str], None] = _nothing  # with the key of its button
    come_close: Callable[[str, str], None] = _nothing  # to a dragon's nest, with the key of the button
    tap_egg: Callable[[str, str], None] = _nothing
    tap_baby: Callable[[str, int], None] = _nothing
    tap_buddy: Callable[[str, int], None] = _nothing
    tap_volcano: Callable[[str], None] = _nothing
