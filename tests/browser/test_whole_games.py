"""Whole games on the built site, checked against the core on CPython."""

import pytest

from game.bots import make_bot
from game.core import Game
from tests.browser.seeing import SILENT, UNPAINTED, as_cpython_plays_it, hatch, saved, tab_to_and_press
from tools import driver

PAGE_OPTIONS = SILENT | UNPAINTED


def check_against_core(page, scores, start):
    game = as_cpython_plays_it(saved(page), start)
    assert scores == list(game.scores())
    assert page.locator(".flyer .crown").count() == len(game.winners())
    return game


@pytest.mark.parametrize(("players", "size"), [(2, (768, 1024)), (4, (360, 640))])
def test_from_set_up_to_the_winner_and_again_by_touch(visit, players, size):
    page = visit("?seed=5&speed=instant&volcano=classic", viewport={"width": size[0], "height": size[1]})
    for dragon in range(players):
        driver.tap(page, "button[data-dragon]", dragon)
    driver.tap(page, driver.action("start"))
    driver.tap(page, "button[data-dragon]", 1)
    driver.wait_for(page, '#game[data-phase="roll"]')
    last = check_against_core(page, driver.play_to_end(page), Game.new(players, 5, starter=1))
    driver.tap(page, driver.action("again"))
    hatch(page, until='#game[data-phase="roll"]')
    driver.wait_for(page, '#game[data-phase="roll"][data-moves="0"]')
    assert (saved(page).players, saved(page).volcano) == (players, last.volcano)


def test_by_keyboard_alone(visit):
    page = visit("?seed=5&speed=instant&volcano=classic", has_touch=False, audio=True)
    for selector in ('[data-dragon="green"]', '[data-dragon="pink"]', driver.action("start")):
        tab_to_and_press(page, selector)
    tab_to_and_press(page, '[data-dragon="green"]')
    driver.wait_for(page, '#game[data-phase="roll"]')
    tab_to_and_press(page, driver.action("settings"))
    driver.idle(page)
    page.keyboard.press("Escape")
    driver.idle(page)
    assert page.evaluate("document.activeElement.dataset.action") == "settings"
    tab_to_and_press(page, driver.action("roll"))
    while driver.idle(page) != "over":  # the focus goes to the next move by itself
        before = driver.moves(page)
        page.keyboard.press("Space")
        assert driver.moves(page) == before + 1
    check_against_core(page, driver.scores(page), Game.new(2, 5))


def test_every_kind_of_bot_plays_as_it_does_on_cpython(visit):
    levels = ["hard", "medium", "easy", "random"]
    page = visit(f"?players={','.join(levels)}&seed=2&speed=instant")
    game = Game.new(4, 2)
    while not game.is_over:
        game, _ = game.play(make_bot(levels[game.to_move], seed=game.to_move).choose(game.view()))
    assert driver.play_to_end(page) == list(game.scores())
    assert saved(page) == game
