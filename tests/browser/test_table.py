"""What only a browser shows of the table: what lies on top, and what a finger hits."""

import io
from math import dist

from PIL import Image
from playwright.sync_api import expect

from game.core import CLASSIC
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.ui.geometry import Box
from tools import driver

GAME = "?players=human,human&seed=7&speed=instant"
RING = (0x12, 0x46, 0xC8)  # as in buttons.css


def ring_in_sight(page):
    """How much of a ring around the focused button can be seen, in pixels for each pixel of its width."""
    box = page.locator(":focus").bounding_box()
    clip = {"x": box["x"] - 40, "y": box["y"] - 40, "width": box["width"] + 80, "height": box["height"] + 80}
    picture = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")
    return sum(count for count, colour in picture.getcolors(1 << 20) if colour == RING) / box["width"]


def test_no_focus_ring_is_hidden_and_a_finger_finds_a_dragon_at_its_channel(visit):
    page = visit(GAME, viewport={"width": 390, "height": 844})
    driver.idle(page)
    page.keyboard.press("Tab")
    page.focus(driver.action("roll"))
    rings = {"the die that is due": ring_in_sight(page)}
    for selector in (driver.action("roll"), '[data-channel="7"]', '[data-channel="4"]', '[data-channel="1"]'):
        driver.tap(page, selector)
    driver.idle(page)
    page.keyboard.press("Tab")
    for key in ("roll", "channel4", "channel7", "channel2", "poke-bag", "poke-volcano", "chip1"):
        page.focus(f'[data-key="{key}"]')
        rings[key] = ring_in_sight(page)
    assert {key: seen for key, seen in rings.items() if seen < 3} == {}

    under = "([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.key"
    hits = [page.evaluate(under, driver.middle(dragon)) for dragon in page.locator("[data-seat]").all()]
    assert hits == ["channel7", "channel4"]


SIZES = [(1024, 768), (768, 1024), (390, 844), (844, 390), (320, 568)]
MIDDLES = """selector => [...document.querySelectorAll(selector)].map(it => {
  const box = it.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
})"""
WORDS_FIT = """() => {
  const room = document.querySelector("[data-bubble]").getBoundingClientRect();
  return [...document.querySelectorAll("[data-bubble] .said > *")].every(part => {
    const box = part.getBoundingClientRect();
    return box.left >= room.left && box.right <= room.right
      && box.top >= room.top && box.bottom <= room.bottom;
  });
}"""


def resize(page, width, height):
    """Wait until the board is laid out anew: its pause button is then at another place."""
    before = page.locator(driver.action("settings")).get_attribute("style")
    page.set_viewport_size({"width": width, "height": height})
    expect(page.locator(driver.action("settings"))).not_to_have_attribute("style", before)


def test_the_drawn_jaws_are_at_the_spout_and_the_real_font_fits_the_bubble(visit):
    query = "?players=human,human,human,human&seed=7&speed=instant&mode=table&lang=de&lessons=off"
    page = visit(query, viewport={"width": 900, "height": 700}, reduced_motion="reduce")
    channels = (1, 3, 4, 7)
    for selector in (driver.action("roll"), *(f'[data-channel="{channel}"]' for channel in channels)):
        driver.idle(page)
        driver.tap(page, selector)
    driver.idle(page)
    driver.tap(page, driver.action("hint"))
    driver.idle(page)
    for size in SIZES:
        resize(page, *size)
        layout = ShoreLayout(Box(0, 0, *size), CLASSIC, 4, lying_flat=True)
        # The second path of a chin is the inside of the mouth.
        drawn = page.evaluate(MIDDLES, "[data-seat] .d-chin > :nth-child(2)")
        for seat, (channel, middle) in enumerate(zip(channels, drawn, strict=True)):
            spot = layout.board.spot(channel, layout.facing(seat))
            assert dist(middle, spot.jaws.middle) < 0.13 * spot.box.width, (size, channel)
        assert page.evaluate(WORDS_FIT), size
