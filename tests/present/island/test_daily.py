"""The daily puzzle belongs to its date."""

from datetime import date, datetime, timedelta
from types import SimpleNamespace

import pytest

from game.present.island import days
from game.present.ui.texts import LANGUAGES
from game.puzzles import daily
from tests.present.island.playing import arrived, moves_of, play, stars_in, visit

DAY = date(2027, 3, 1)
MINUTE = 60_000


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    calendar = SimpleNamespace(now=datetime(2027, 3, 1, 23, 59))
    monkeypatch.setattr(days, "now", lambda: calendar.now)
    return calendar


def title(tablet):
    return next(node.text for node in tablet.root.walk() if node.tag == "h1")


def pass_midnight(tablet, calendar):
    calendar.now += timedelta(minutes=2)
    return tablet.let_pass(2 * MINUTE)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_result_gives_nothing_away_and_links_to_its_day(lang):
    tablet = play(visit("daily", more=f"&lang={lang}"), *daily(DAY).solution).tap("share")
    heading, result, link = tablet.clipboard.split("\n")
    assert (heading[-10:], result.count("⭐")) == ("2027-03-01", 3)
    assert link == "https://lava.test/?puzzle=2027-03-01"
    assert [c for c in result if c.isdigit()] == [str(daily(DAY).par)] * 2
    assert (tablet.told[-1][1]["puzzle"], stars_in(tablet.storage)) == ("daily", {"green": {"2027-03-01": 7}})
    text, tablet.may_copy = tablet.clipboard, False
    assert tablet.tap("share").text_of("to-copy") == text


def test_a_solved_result_can_be_copied_again():
    tablet = play(visit("daily").tap("hint"), *daily(DAY).solution).tap("share")
    again = visit(storage=tablet.storage).tap("puzzle-daily", "share")
    assert (again.phase, again.clipboard) == ("solved", tablet.clipboard)


def test_the_map_follows_the_calendar(calendar):
    tablet = visit()
    assert tablet.text_of("leaf") == "1"
    assert pass_midnight(tablet, calendar).text_of("leaf") == "2"


def test_a_puzzle_begun_yesterday_says_so_and_can_be_finished(calendar):
    first, *rest = daily(DAY).solution
    tablet = play(visit("daily"), first)
    assert title(tablet) == "Today’s puzzle"
    assert title(pass_midnight(tablet, calendar)) == "Yesterday’s puzzle"
    again = arrived(tablet.reloaded())
    assert (title(again), moves_of(again)) == ("Yesterday’s puzzle", 1)
    assert again.tap("island").text_of("leaf") == "2 1"
    play(again.tap("puzzle-2027-03-01"), *rest)
    assert stars_in(again.storage) == {"green": {"2027-03-01": 7}}
    assert again.tap("island").text_of("leaf") == "2"


@pytest.mark.parametrize("day", [date(2026, 12, 24), date(2031, 1, 1), date.min, date.max])
def test_a_date_opens_that_days_puzzle(day):
    tablet = visit(day.isoformat())
    assert day.isoformat() in title(tablet)
    assert play(tablet, *daily(day).solution).phase == "solved"
