"""A hint, put in a child's words and pictures."""

from game.bots.hints import hint
from game.core import Game, Push, Roll
from game.present.director import Script, in_slices
from game.present.picture import Picture
from game.present.pieces import Caption


def advise(picture: Picture, game: Game) -> Script:
    stage, seat = picture.stage, game.to_move
    picture.moods[seat] = "think"
    stage.draw()
    stage.sound("hint")
    yield 30  # let the dragon be seen thinking first
    advice = yield from in_slices(hint(game.view()))
    picture.moods.clear()

    move = advice.move
    if isinstance(move, Push):
        picture.select(move.chip)
    picture.pointer = "roll" if isinstance(move, Roll) else f"channel{move.channel}"
    picture.lit = advice.channel

    other = seat if advice.seat is None else advice.seat
    mine, theirs = (f"dragon-{picture.seats[s].dragon}" for s in (seat, other))
    coming = (f"chip-{advice.chip}", "icon-arrow", f"{mine}-open")
    no_grey = ("lost chip-grey", f"{mine}-beam")
    shown = {
        "coming": coming,
        "feeds": coming,
        "safe": no_grey,
        "keeps": no_grey,
        "grey_away": ("chip-grey", "icon-arrow", f"{theirs}-shudder"),
    }.get(advice.why, ("icon-hint", "icon-pointer"))
    chip = stage.texts.chips([advice.chip] if advice.chip else [])
    text = stage.texts(f"hint.{advice.why}", chip=chip, name=picture.name(other))
    picture.caption = Caption(text, seat, shown)
    stage.draw()
    stage.say(text)
    if not isinstance(move, Roll):
        stage.device.screen.announce(stage.texts("hint.channel", channel=move.channel + 1))
    stage.device.screen.focus(picture.pointer)
