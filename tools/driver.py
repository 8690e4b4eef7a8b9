"""Plays the game in a Playwright page or frame, by touch and through the page's public names alone."""

from contextlib import AbstractContextManager, suppress

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Frame, Locator, Page

from game.core import Move, Push, Roll

Screen = Page | Frame

IDLE = '#game:not([aria-busy="true"])'
LOADED = '#game:not([data-phase="loading"])'  # or failed
FREE_CHANNEL = 'button[data-channel]:not([aria-disabled="true"])'
PLAYING = ("roll", "place", "push")
MOST_MOVES = 1000  # far more than any game has


def action(name: str) -> str:
    return f'button[data-action="{name}"]'


def wait_for(screen: Screen, selector: str, timeout: float | None = None) -> None:
    """Looks on every frame. Playwright's own wait for a selector soon slows to twice a second."""
    screen.wait_for_function("css => !!document.querySelector(css)", arg=selector, timeout=timeout)


def phase(screen: Screen) -> str:
    return screen.get_attribute("#game", "data-phase") or ""


def moves(screen: Screen) -> int:
    return int(screen.get_attribute("#game", "data-moves") or 0)


def scores(screen: Screen) -> list[int]:
    return [int(seat.get_attribute("data-score") or "") for seat in screen.locator("[data-score]").all()]


def idle(screen: Screen) -> str:
    """Wait until a tap would count, and return the phase."""
    # In one look: the page may be another by the time of a second.
    found = screen.wait_for_function("css => document.querySelector(css)?.dataset.phase", arg=IDLE)
    return str(found.json_value())


def reloading(page: Page) -> AbstractContextManager[object]:
    """Ends when a new document is there. `expect_navigation` also ends at a mere `replaceState`."""
    return page.expect_event("domcontentloaded")


def middle(element: Locator) -> tuple[float, float]:
    box = element.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(screen: Screen, selector: str, index: int = 0) -> None:
    """Wait until a tap would count, then tap. Buttons that wiggle or are aria-disabled get tapped too."""
    wait_for(screen, IDLE)
    screen.locator(selector).nth(index).tap(force=True)


def due_button(screen: Screen, choice: int) -> Locator:
    """Wait until a tap would count, and return the die, or the free channel that `choice` picks."""
    buttons = screen.locator(action("roll") if idle(screen) == "roll" else FREE_CHANNEL)
    return buttons.nth(choice % buttons.count())


def play_move(screen: Screen, choice: int = 0) -> None:
    """Make one move, and wait until it is counted."""
    button, before = due_button(screen, choice), moves(screen)
    button.tap(force=True)
    wait_for(screen, f'#game:not([data-moves="{before}"])')


def make_move(screen: Screen, move: Move) -> None:
    """Make this very move, in a game or a puzzle, and wait until it is counted."""
    idle(screen)
    before = moves(screen)
    if isinstance(move, Push):
        tap(screen, f'button[data-chip="{move.chip}"]')
    elif (walker := screen.locator(f'{action("walk")}[aria-pressed="false"]')).count():
        walker.tap(force=True)
    tap(screen, action("roll") if isinstance(move, Roll) else f'button[data-channel="{move.channel}"]')
    wait_for(screen, f'#game:not([data-moves="{before}"])')


def play_to_end(screen: Screen) -> list[int]:
    """Play every human move, skip the finale, and return the scores."""
    for turn in range(MOST_MOVES):
        wait_for(screen, f'{IDLE}, #game[data-phase="scoring"]')
        if phase(screen) not in PLAYING:
            break
        play_move(screen, choice=turn)
    skip = screen.locator(action("skip"))
    if phase(screen) == "scoring" and skip.is_visible():
        with suppress(PlaywrightError):  # the finale may end by itself first
            skip.tap(force=True, timeout=1000)
    wait_for(screen, f'{IDLE}[data-phase="over"]')
    return scores(screen)
