"""The lessons of the first game. Each shows when it first matters, while the game waits for a person."""

from collections.abc import Iterator

from game.core import Chip, Disc, Dropped, Phase, View
from game.core.tracks import ACROSS
from game.present.board.card import Caption
from game.present.board.discs import AT_THE_EDGE
from game.present.board.meadow.guide import (
    Guide,
    Spot,
    the_bag,
    the_die,
    the_disc,
    the_mark,
    the_slot,
    the_stand,
)
from game.present.board.pictures import GREY_COSTS, PIPS, Picture
from game.present.session.lessons import Lesson
from game.present.session.tray import Tray
from game.present.ui.texts import Texts

STEPS = (Lesson.ROLL, Lesson.PLACE, Lesson.PUSH)  # these say what to do, and so stay until it is done


def lessons_for(
    texts: Texts, view: View, tray: Tray, prompt: Caption, name: str
) -> Iterator[tuple[Lesson, Guide]]:
    """Those that fit this moment, the most pressing first."""

    def about(lesson: Lesson, shown: tuple[Picture, ...], *look: Spot) -> tuple[Lesson, Guide]:
        return lesson, Guide(Caption(texts(f"lesson.{lesson}", name=name), shown, prompt.colour), look=look)

    def step(lesson: Lesson, tap: Spot | None = None, slide: int | None = None) -> tuple[Lesson, Guide]:
        return lesson, about(lesson, prompt.pictures)[1]._replace(tap=tap, slide=slide)

    last = view.history[-1] if view.history else None
    if isinstance(last, Dropped):
        chip, channel = f"chip-{last.chip}", last.channel
        if last.seat is None:
            yield about(Lesson.MISS, ("icon-no", chip), lambda layout: layout.board.heap(channel, 0))
        elif last.chip is Chip.GREY:
            yield about(Lesson.GREY, GREY_COSTS, the_stand(channel))
        else:
            yield about(Lesson.CATCH, (chip, "icon-yes"), the_stand(channel))
    if view.removed:
        yield about(Lesson.REMOVED, ("icon-two-players", "icon-gone"))
    if view.phase is Phase.ROLL:
        if view.moves:
            yield about(Lesson.BAG, ("bag", "icon-arrow", "icon-ladder"), the_bag)
        yield step(Lesson.ROLL, tap=the_die)
    elif view.phase is Phase.PLACE:
        edge = _outermost(view)
        best = max(
            edge, key=lambda disc: (disc.chip is not Chip.GREY, disc.depth < AT_THE_EDGE, disc.chip.worth)
        )
        if best.depth < AT_THE_EDGE:
            yield about(Lesson.WOBBLE, ("icon-wobble",), the_disc(best))
        if greys := [disc for disc in edge if disc.chip is Chip.GREY]:
            yield about(Lesson.GREY, GREY_COSTS, *map(the_disc, greys))
        yield step(Lesson.PLACE, tap=the_mark(best.channel))
    else:
        across = ACROSS[view.places[view.to_move] or 0]
        yield step(Lesson.PUSH, slide=across if across in view.free_channels else view.free_channels[0])
        if others := [slot for slot, chip in enumerate(tray.slots) if chip not in (None, tray.chip)]:
            lesson, guide = about(Lesson.CHOOSE, ("icon-pointer", f"chip-{tray.slots[others[0]]}"))
            yield lesson, guide._replace(tap=the_slot(others[0]))
        if Chip.GREY in tray.slots:
            yield about(Lesson.GREY, GREY_COSTS, the_slot(tray.slots.index(Chip.GREY)))
        if hot := [slot for slot, chip in enumerate(tray.slots) if chip and chip.worth]:
            yield about(Lesson.PIPS, PIPS, the_slot(hot[0]))


def _outermost(view: View) -> list[Disc]:
    return [view.windows[channel][0] for channel in view.free_channels if view.windows[channel]]
