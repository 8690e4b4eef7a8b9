"""Screens to try layouts on."""

from game.present.ui.geometry import Box

MAIN_SIZES = [(1024, 768), (768, 1024), (390, 844), (844, 390), (320, 568)]
SIZES = [
    (320, 568),
    (360, 640),
    (390, 664),
    (375, 667),
    (390, 844),
    (600, 960),
    (768, 1024),
    (820, 1180),
    (700, 700),
    (1440, 2560),
]
SCREENS = [Box(0, 0, *size) for sides in SIZES for size in {sides, sides[::-1]}]


def inside(box, screen):
    return min(box) >= -0.5 and box.right <= screen.right + 0.5 and box.bottom <= screen.bottom + 0.5


def overlap(a, b):
    return min(min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top))
