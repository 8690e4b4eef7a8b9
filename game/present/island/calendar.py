"""A daily puzzle's title, which follows the calendar while the page is open."""

from collections.abc import Callable
from datetime import date

from game.present.island.days import today, until_tomorrow
from game.present.ui.animator import Animator
from game.present.ui.texts import Texts


def day_titles(day: date, texts: Texts) -> tuple[str, str]:
    """A daily puzzle's title: in full, and short."""
    match (today() - day).days:
        case 0:
            return texts("daily.title"), texts("daily.today")
        case 1:
            return texts("daily.of_yesterday"), texts("daily.yesterday")
        case _:
            return texts("daily.of", date=day.isoformat()), day.isoformat()


def at_midnight(animator: Animator, then: Callable[[], None]) -> None:
    animator.later("midnight", until_tomorrow(), then)
