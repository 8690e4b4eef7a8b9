"""The way of someone who runs over the sand."""

from cmath import phase, rect
from math import pi, sin, tau

from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box

_STEPS = 18
_HOPS = 4.5


def round_the_volcano(layout: BoardLayout, start: Box, end: Box) -> list[Box]:
    """The shorter way round, in small hops."""
    middle = complex(*layout.rim.middle)
    first, last = complex(*start.middle) - middle, complex(*end.middle) - middle
    turn = (phase(last) - phase(first) + pi) % tau - pi
    way = []
    for step in range(_STEPS):
        t = step / _STEPS
        size = start.width + (end.width - start.width) * t
        at = middle + rect(abs(first) + (abs(last) - abs(first)) * t, phase(first) + turn * t)
        hop = 0.16 * size * abs(sin(pi * _HOPS * t))
        way.append(Box.around(at.real, at.imag - hop, size).kept_in(layout.screen))
    return [start, *way[1:], end]
