"""Plays the game in a Playwright page or frame, by touch and through the page's public names alone."""

from contextlib import AbstractContextManager, suppress
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Frame, Locator, Page

from game.core import Move, Push, Roll

Screen = Page | Frame

IDLE = '#game:not([aria-busy="true"])'
LOADED = '#game:not([data-phase="loading"])'  # or failed
FREE_CHANNEL = 'button[data-channel]:not([aria-disabled="true"])'
PLAYING = ("roll", "place", "push")
MOST_MOVES = 1000  # far more than any game has

_SOON = """async (values) => {
    const look = %s, patience = new Promise((done) => setTimeout(done, 1000, "over"));
    let found;
    while (!(found = look(values)))
        if ((await Promise.race([new Promise(requestAnimationFrame), patience])) === "over") break;
    return found;
}"""
_STATE = """([css, channel]) => {
    const game = document.querySelector(css)?.dataset;
    return game && [game.phase, Number(game.moves), document.querySelectorAll(channel).length];
}"""
_AIM = """([idle, css, index]) => {
    const target = document.querySelector(idle) && document.querySelectorAll(css)[index];
    if (!target?.checkVisibility()) return;
    target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def action(name: str) -> str:
    return f'button[data-action="{name}"]'


def wait_for(screen: Screen, selector: str) -> None:
    """Looks on every frame. Playwright's own wait for a selector soon slows to twice a second."""
    _until(screen, "css => !!document.querySelector(css)", selector)


def _until(screen: Screen, look: str, values: object) -> Any:
    """The first true result of a JavaScript function.

    Most waits are short, and end in one call. `wait_for_function` costs several, but outlasts a navigation.
    """
    with suppress(PlaywrightError):
        if found := screen.evaluate(_SOON % look, values):
            return found
    return screen.wait_for_function(look, arg=values).json_value()


def phase(screen: Screen) -> str:
    return screen.get_attribute("#game", "data-phase") or ""


def moves(screen: Screen) -> int:
    return int(screen.get_attribute("#game", "data-moves") or 0)


def scores(screen: Screen) -> list[int]:
    return [int(seat.get_attribute("data-score") or "") for seat in screen.locator("[data-score]").all()]


def idle(screen: Screen) -> str:
    """Wait until a tap would count, and return the phase."""
    return _state(screen, IDLE)[0]


def _state(screen: Screen, selector: str) -> tuple[str, int, int]:
    """The phase, the moves made and the number of free channels, once the game matches `selector`."""
    now, made, free = _until(screen, _STATE, [selector, FREE_CHANNEL])
    return now, made, free


def reloading(page: Page) -> AbstractContextManager[object]:
    """Ends when a new document is there. `expect_navigation` also ends at a mere `replaceState`."""
    return page.expect_event("domcontentloaded")


def middle(element: Locator) -> tuple[float, float]:
    box = element.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(screen: Screen, selector: str, index: int = 0) -> None:
    """Wait until a tap would count, then tap. Buttons that wiggle or are aria-disabled get tapped too."""
    point = _until(screen, _AIM, [IDLE, selector, index])
    if isinstance(screen, Page):
        screen.touchscreen.tap(*point)
    else:  # the point is in the frame's own coordinates
        screen.locator(selector).nth(index).tap(force=True)


def due_button(screen: Screen, choice: int) -> Locator:
    """Wait until a tap would count, and return the die, or the free channel that `choice` picks."""
    buttons = screen.locator(action("roll") if idle(screen) == "roll" else FREE_CHANNEL)
    return buttons.nth(choice % buttons.count())


def play_move(screen: Screen, choice: int = 0) -> None:
    """Make one move, and wait until it is counted."""
    _play(screen, choice, *_state(screen, IDLE))


def _play(screen: Screen, choice: int, now: str, made: int, free: int) -> None:
    if now == "roll":
        tap(screen, action("roll"))
    else:
        tap(screen, FREE_CHANNEL, choice % free)
    wait_for(screen, f'#game:not([data-moves="{made}"])')


def make_move(screen: Screen, move: Move) -> None:
    """Make this very move, in a game or a puzzle, and wait until it is counted."""
    _, before, _ = _state(screen, IDLE)
    if isinstance(move, Push):
        tap(screen, f'button[data-chip="{move.chip}"]')
    elif (walker := screen.locator(f'{action("walk")}[aria-pressed="false"]')).count():
        walker.tap(force=True)
    tap(screen, action("roll") if isinstance(move, Roll) else f'button[data-channel="{move.channel}"]')
    wait_for(screen, f'#game:not([data-moves="{before}"])')


def play_to_end(screen: Screen) -> list[int]:
    """Play every human move, skip the flight, and return the scores."""
    for turn in range(MOST_MOVES):
        now, made, free = _state(screen, f'{IDLE}, #game[data-phase="scoring"]')
        if now not in PLAYING:
            break
        _play(screen, turn, now, made, free)
    skip = screen.locator(action("skip"))
    if phase(screen) == "scoring" and skip.is_visible():
        with suppress(PlaywrightError):  # the flight may end by itself first
            skip.tap(force=True, timeout=1000)
    wait_for(screen, f'{IDLE}[data-phase="over"]')
    return scores(screen)
