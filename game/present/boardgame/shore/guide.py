"""What the game tells a player right now: a caption, and what it points at."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core import Disc
from game.present.board.card import Caption
from game.present.board.pointers import pointer, ring, sliding_pointer
from game.present.board.standing import turned
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

Spot = Callable[[ShoreLayout], Box]  # a place on the shore, whatever the screen's size


def the_die(layout: ShoreLayout) -> Box:
    return layout.die


def the_bag(layout: ShoreLayout) -> Box:
    return layout.bag


def the_mark(channel: int) -> Spot:
    return lambda layout: layout.board.mark(channel)


def the_stand(channel: int) -> Spot:
    return lambda layout: layout.board.stand(channel).inset(7)


def the_disc(disc: Disc) -> Spot:
    return lambda layout: layout.board.at(disc.x, disc.y)


def the_slot(slot: int) -> Spot:
    return lambda layout: layout.slots[slot].inset(7)


class Guide(NamedTuple):
    caption: Caption = Caption()
    tap: Spot | None = None
    slide: int | None = None  # the channel to push a chip into
    look: tuple[Spot, ...] = ()
    ghost: tuple[Look, int] | None = None  # a dragon, and the channel where it might stand

    def nodes(self, layout: ShoreLayout, facing: int) -> Iterator[Node]:
        for index, spot in enumerate(self.look):
            yield ring(spot(layout), f"ring{index}")
        if self.ghost:
            look, channel = self.ghost
            place = layout.board.spot(channel, facing)
            figure = turned(dragon(look, Mood.WAIT, turn=place.turn), facing, place.mirrored)
            yield Node("standing ghost", figure, key="ghost", at=place.box)
        if self.slide is not None:
            yield sliding_pointer(layout.board, self.slide, layout.screen)
        elif self.tap:
            yield pointer(
                self.tap(layout), layout.screen, layout.target, [*layout.board.things, *layout.board.windows]
            )
