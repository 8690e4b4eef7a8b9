"""What a game of ten times the usual length costs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page

from game.core import Dropped, Game, Phase
from game.present.family.seats import DRAGONS, Seat
from game.present.session.match import Match, match_format
from tools import driver
from tools.bench.lab import PROBES, Lab, Row, slow_down

LINK = "?players=human,human,human&seed=7"
KEY = "lecker-lava:game::human,human,human@7"
SHORT, LONG = 100, 1000  # moves
TIMED_MOVES = 18
MOST_GROWTH = 2
EYE_LIMIT = 300  # ms
EYES_CAPTION = f".icon-watch:not({driver.action('watch')} *)"


def costs(lab: Lab) -> Iterator[Row]:
    """A move's cost is all the time in Python and other script from one move to the next, at instant pace."""
    short_game, long_game = _hungry_games()
    with _opened(lab, short_game) as page:
        short = _cost_of_a_move(page)
    with _opened(lab, long_game) as page:
        long = _cost_of_a_move(page)
        eye = median(_time_eye(lab, page) for _ in range(lab.runs))
        slow_down(page)
        slowed_eye = median(_time_eye(lab, page) for _ in range(lab.runs))
    measured = f"{long:.0f} ms, {short:.0f} ms at {SHORT} moves: {long / short:.2f}"
    yield Row(f"a move at {LONG} moves", measured, f"at most {MOST_GROWTH}", long <= MOST_GROWTH * short)
    what = f"the eye after a reload at {LONG} moves"
    yield Row(what, f"{eye:.0f} ms", f"within {EYE_LIMIT} ms", eye <= EYE_LIMIT)
    yield Row(f"{what}, slowed", f"{slowed_eye:.0f} ms")


def _hungry_games() -> Iterator[Game]:
    """Three players who avoid feeding a dragon, so that the bag stays full."""
    game = Game.new(3, 7)
    for moves in SHORT, LONG:
        while game.moves < moves or game.phase is not Phase.ROLL:
            for after, events in map(game.play, game.legal_moves()):  # noqa: B007
                if not any(isinstance(event, Dropped) and event.seat is not None for event in events):
                    break
            game = after
        yield game


@contextmanager
def _opened(lab: Lab, game: Game) -> Iterator[Page]:
    save = match_format().write(Match(game, tuple(map(Seat, DRAGONS[: game.players]))))
    with lab.page(pixel_ratio=2) as page:
        page.add_init_script(f"localStorage[{json.dumps(KEY)}] ??= {json.dumps(save)}")
        lab.open_game(page, f"{LINK}&speed=instant")
        assert driver.moves(page) == game.moves
        yield page


def _cost_of_a_move(page: Page) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    for turn in range(TIMED_MOVES):
        driver.play_move(page, turn)
    driver.idle(page)
    metrics = {
        metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]
    }
    return 1000 * float(metrics["ScriptDuration"]) / TIMED_MOVES


def _time_eye(lab: Lab, page: Page) -> float:
    """From the finger's lift until its caption is painted."""
    lab.open_game(page, LINK)
    page.evaluate(PROBES)
    page.evaluate("css => probes.timeUntilShown(css)", EYES_CAPTION)
    driver.tap(page, driver.action("watch"))
    return float(page.wait_for_function("() => probes.took", polling=100).json_value())
