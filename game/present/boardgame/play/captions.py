"""The dragons' lines during a game, and the pictures that go with them."""

from collections import Counter
from collections.abc import Sequence

from game.core import Chip, Dropped, Event, Phase, View
from game.present.board.card import Caption
from game.present.boardgame.shore.guide import Guide, the_mark
from game.present.family.dragons import Look
from game.present.family.seats import Seats
from game.present.figures.pictures import Figure, Mood, Picture
from game.present.ui.texts import Texts

RUT = 14  # chips in a row that nobody caught


def prompt(texts: Texts, view: View, seats: Seats, chip: Chip | None) -> Guide:
    """What the seat to move must do."""
    who = seats[view.to_move]
    name = who.called(texts)
    if who.is_bot:
        return Guide(Caption(texts("prompt.bot", name=name), ("icon-robot",), who.dragon))
    if view.phase is Phase.PLACE and (exit := rut_exit(view)) is not None:
        shown = ("icon-pointer", "spot icon-footprint")
        return Guide(Caption(texts("prompt.rut", name=name), shown, who.dragon), tap=the_mark(exit))
    what = {
        Phase.ROLL: ("icon-pointer", "die-5"),
        Phase.PLACE: ("icon-pointer", "spot icon-footprint"),
        Phase.PUSH: (f"chip-{chip}", "spot icon-arrow"),
    }[view.phase]
    return Guide(Caption(texts(f"prompt.{view.phase}", name=name), what, who.dragon))


def rut_exit(view: View) -> int | None:
    """The free channel where most chips came out, if nobody has eaten for so long that the game won't end."""
    if view.options.removes_table_chips:
        return None
    exits: list[int] = []
    for event in reversed(view.history):
        if isinstance(event, Dropped):
            if event.seat is not None or len(exits) == RUT:
                break
            exits.append(event.channel)
    likeliest = (channel for channel, times in Counter(exits).most_common() if times > 1)
    return next((c for c in likeliest if c in view.free_channels), None) if len(exits) == RUT else None


def last_words(texts: Texts, die: int) -> Caption:
    return Caption(texts("event.ended"), (f"die-{die}", "icon-no", "bag"))


def tell_drops(texts: Texts, events: Sequence[Event], seats: Seats, looks: Sequence[Look]) -> Caption | None:
    """One drop explains itself. The eye can't follow two, so the first eater tells of each."""
    drops = [event for event in events if isinstance(event, Dropped)]
    if len(drops) < 2:
        return None
    lines: list[str] = []
    shown: list[Picture] = []
    for drop in drops:
        chip, grey = texts.chips([drop.chip]), drop.chip is Chip.GREY
        if drop.seat is None:
            lines.append(texts("miss", chip=chip))
            shown.append(f"lost chip-{drop.chip}")
        else:
            lines.append(
                texts("bite.grey" if grey else "bite", name=seats[drop.seat].called(texts), chip=chip)
            )
            shown += f"chip-{drop.chip}", Figure(looks[drop.seat], Mood.SHUDDER if grey else Mood.BEAM)
    eater = next((seats[drop.seat].dragon for drop in drops if drop.seat is not None), "")
    return Caption(" ".join(lines), tuple(shown), eater)
