"""Drives Dragon School as a learner does, for the tests, the benchmark and the README's picture."""

from playwright.sync_api import Page

PAGE = "school.html"
CODE = "#editor .cm-content"
YELLOW_LINE = "#editor .to-change"
RESULT = "[data-wins][data-games]"


def state(name: str) -> str:
    return f"#school[data-state={name}]"


def press(page: Page, action: str, value: str = "") -> None:
    page.click(f"#school button[data-action={action}]" + (f"[data-value='{value}']" if value else ""))


def open_school(page: Page, url: str, query: str = "") -> None:
    page.goto(url + PAGE + query, wait_until="commit")
    page.wait_for_selector(state("idle"))


def solve_first_lesson(page: Page) -> None:
    page.click(YELLOW_LINE)
    for key in "End", "Backspace", "5":
        page.keyboard.press(key)


def paste(page: Page, code: str) -> None:
    """In place of all that the editor holds."""
    page.click(CODE)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def pose(page: Page, url: str) -> None:
    """For a picture: the first lesson's dragon has won a rung, and is paused after a push."""
    open_school(page, url, "?sound=off")
    solve_first_lesson(page)
    press(page, "test")
    page.wait_for_selector(RESULT, timeout=120_000)
    press(page, "lesson", "3")
    press(page, "watch")
    page.wait_for_selector("#game[data-moves='4']")
    press(page, "pause")
    page.wait_for_selector("#game[aria-busy=false]")
