"""A hint in a child's words and pictures. It states a fact, or sounds like the hope that it is."""

from collections.abc import Sequence
from functools import partial

from game.bots.advice import drop_odds
from game.bots.hints import Hint, Why
from game.core import Place, Push, View
from game.present.board.card import Caption
from game.present.board.discs import AT_THE_EDGE
from game.present.board.route import Route, route_between
from game.present.board.things import thing_words
from game.present.boardgame.shore.guide import Guide, the_die, the_disc, the_mark, the_slot
from game.present.family.dragons import Look
from game.present.figures.pictures import Figure, Mood, Picture
from game.present.ui.texts import Texts

PROBABLY = 0.75  # the chance from which a hint says so


def wording(hint: Hint, view: View) -> str:
    """The key of its text."""
    if hint.why in (Why.ROLL, Why.BEST, Why.HARMLESS):
        return f"hint.{hint.why}"
    if hint.why is Why.SAFE:
        return "hint.safe.fact"
    why = "later" if hint.why is Why.COMING and hint.index else hint.why  # other chips must drop first
    if view.to_move == view.active:  # or else another player does the pushing, and may do anything
        if hint.chance >= PROBABLY:
            return f"hint.{why}.probably"
        if why is Why.COMING and view.windows[hint.channel or 0][0].depth < AT_THE_EDGE:
            return "hint.coming.fact"
    return f"hint.{why}.maybe"


def guide_to(
    texts: Texts, hint: Hint, view: View, slot: int, looks: Sequence[Look], names: Sequence[str]
) -> Guide:
    """`slot` is that of the chosen chip, which is ringed if the hint is about no other."""
    seat = view.to_move
    other = seat if hint.seat is None else hint.seat
    key = wording(hint, view)
    at = thing_words(texts, hint.move.channel) if isinstance(hint.move, Place | Push) else ""
    text = texts(key, chip=texts.chips([hint.chip] if hint.chip else []), name=names[other], at=at)
    shown: tuple[Picture, ...] = ("icon-hint", "icon-pointer")
    if hint.why is Why.SAFE and hint.channel is not None:
        shown = (
            *(f"chip-{disc.chip}" for disc in view.windows[hint.channel]),
            Figure(looks[seat], Mood.BEAM),
        )
    elif hint.why is Why.SOON:
        shown = (f"chip-{hint.chip}", "icon-later", Figure(looks[other], Mood.OPEN))
    elif hint.why in (Why.COMING, Why.FEEDS, Why.SHARES, Why.GREY_AWAY):
        mood = Mood.SHUDDER if hint.why is Why.GREY_AWAY else Mood.OPEN
        shown = (f"chip-{hint.chip}", "icon-arrow", Figure(looks[other], mood))
    elif hint.why is Why.AFTER_GREY:
        shown = ("chip-grey", f"chip-{hint.chip}", "icon-arrow", Figure(looks[other], Mood.OPEN))
    elif hint.why in (Why.KEEPS, Why.DENIES):
        shown = (
            f"lost chip-{hint.chip}",
            Figure(looks[other], Mood.BEAM if hint.why is Why.KEEPS else Mood.OPEN),
        )
    if key.endswith(".maybe"):
        shown = ("icon-maybe", *shown)

    guide = Guide(Caption(text, shown, looks[seat].colour), tap=the_die)
    if hint.channel is not None and hint.index is not None:
        guide = guide._replace(look=(the_disc(view.windows[hint.channel][hint.index]),))
    match hint.move:
        case Place(channel):
            return guide._replace(tap=the_mark(channel), ghost=(looks[seat], channel))
        case Push(_, channel):
            return guide._replace(slide=channel, look=guide.look or (the_slot(slot),))
    return guide


def likely_route(hint: Hint, view: View) -> Route:
    """The way that brings the hint's chip, or else the likeliest way of the push that it suggests."""
    if hint.source is not None and hint.channel is not None:
        return route_between(view.plan, hint.source, hint.channel)
    match hint.move:
        case Push(_, entry):
            exits = (channel for channel in view.plan.channels if channel != entry)
            return route_between(view.plan, entry, max(exits, key=partial(drop_odds, view, entry)))
        case Place(place) if view.to_move == view.active:  # another player may push anywhere
            entries = (channel for channel in view.push_channels if channel != place)
            return route_between(view.plan, max(entries, key=lambda c: drop_odds(view, c, place)), place)
    return ()
