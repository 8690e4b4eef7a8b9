"""What the puzzle tells a player: its goal, a chapter's idea, a hint, or that it is time to go back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core import Place, Push
from game.present.board.card import Caption
from game.present.board.pointers import pointer, ring, sliding_pointer
from game.present.family.dragons import Look
from game.present.figures.pictures import Figure, Mood, Picture, dragon
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.puzzle.solving import Solving
from game.present.island.puzzle.trails import Trail, grey_trail, trail_node, wished_trail
from game.present.island.stars import chapter_of
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts
from game.puzzles import PUZZLES, Idea, PuzzleMove, Spoilt

LAST_CHAPTER_WITH_WARNINGS = 2

_SPOILT = {Spoilt.ATE_GREY: "stuck.grey", Spoilt.LOST_WISH: "stuck.lost", Spoilt.EMPTY_HAND: "stuck.empty"}
_IDEAS: dict[Idea, tuple[Picture, ...]] = {
    Idea.PUSH: ("icon-pointer", "spot icon-arrow"),
    Idea.CROSSING: ("icon-crossing",),
    Idea.GREY: ("lost chip-grey",),
    Idea.HAND: ("icon-pointer", "chip-yellow"),
    Idea.WALK: ("icon-pointer", "spot icon-footprint"),
    Idea.CURVE: ("icon-curve",),
}
_OPENINGS = (Idea.GREY, Idea.HAND, Idea.WALK)  # their lines speak of the first move


class Advice(NamedTuple):
    caption: Caption
    move: PuzzleMove | None = None  # to point at
    trail: Trail = ()
    offers_undo: bool = False


class PuzzleAdvisor:
    """Its advice follows from where the puzzle stands, so nothing is left over after an undo."""

    def __init__(self, solving: Solving, looks: Sequence[Look], own: int, texts: Texts) -> None:
        self._solving, self._looks, self._look, self._texts = solving, looks, looks[own], texts
        name = solving.puzzle.name
        opens_chapter = name in PUZZLES and chapter_of(name).names[0] == name
        self._idea = chapter_of(name).idea if opens_chapter else None
        # Later on, a warning after each wrong move would let random taps and undo win every star.
        self.warns = name in PUZZLES and solving.puzzle.chapter <= LAST_CHAPTER_WITH_WARNINGS

    @property
    def teaches(self) -> bool:
        """A chapter's first puzzle shows the way until it has been solved once. That is no hint."""
        return self._idea is not None and not self._solving.stars

    def advice(self, hinting: bool, walking: bool) -> Advice:
        solving, texts, look = self._solving, self._texts, self._look
        way = solving.way

        def caption(text: str, *pictures: Picture) -> Caption:
            return Caption(text, pictures, look.colour)

        if solving.reward:
            return Advice(caption(texts("solved"), Figure(look, Mood.BEAM)))
        if solving.attempt.spoilt or (solving.is_stuck and (solving.step.warns or self.warns)):
            spoilt = solving.attempt.spoilt
            why = texts(
                _SPOILT[spoilt] if spoilt else "stuck.too_deep" if solving.is_too_deep else "stuck.no_way"
            )
            return Advice(caption(f"{why} {texts('stuck.undo')}", "icon-undo"), offers_undo=True)
        if hinting and way:
            move, trail = way[0], wished_trail(solving.attempt, way)
            if isinstance(move, Place):
                text, picture = texts("puzzle.hint_walk"), "spot icon-footprint"
            else:
                text, picture = (
                    texts("puzzle.hint_push", chip=texts(f"chip.{move.chip}")),
                    f"chip-{move.chip}",
                )
            if (
                solving.attempt.play(move)[0].wishes == solving.attempt.wishes
            ):  # the trail takes several moves
                text += f" {texts('puzzle.hint_more')}"
            return Advice(caption(text, "icon-hint", picture), move, trail)
        # No chip and no arrow: they would look like advice on what to push.
        hungry = (self._looks[seat] for seat, left in enumerate(solving.attempt.wishes) if left)
        goal = texts("puzzle.goal", count=len(self._looks))
        line = caption(goal, *(Figure(look, Mood.OPEN) for look in hungry), "icon-wish")
        idea = self._idea if self.teaches else None
        if walking:
            line = caption(texts("puzzle.where"), "icon-pointer", "spot icon-footprint")
        elif idea and not (solving.attempt.moves and idea in _OPENINGS):
            line = caption(texts(f"idea.{idea}"), *_IDEAS.get(idea, line.pictures))
        if not (idea and way):
            return Advice(line)
        is_last = len(way) == 1 and solving.puzzle.par > 1  # that one is the child's own
        return Advice(line, None if is_last else way[0], self._trail())

    def nodes(self, advice: Advice, layout: PuzzleLayout, walking: bool) -> Iterator[Node | None]:
        board, screen, move = layout.board, layout.screen, advice.move
        attempt, tray = self._solving.attempt, self._solving.step.tray
        if advice.trail:
            yield trail_node(board, advice.trail)
            if board.plan.depth(*advice.trail[0]) > 0:
                yield ring(board.at(*advice.trail[0]))
            elif isinstance(move, Push):
                yield ring(layout.slots[tray.choosing(move.chip).chosen].inset(4))
        if advice.offers_undo:
            yield pointer(layout.undo, screen, layout.target)
        elif isinstance(move, Place) and walking:
            figure = dragon(self._looks[attempt.walker or 0], Mood.WAIT, turn=board.turn(move.channel))
            yield Node("standing ghost", figure, key="ghost", at=board.stand(move.channel))
            yield pointer(board.mark(move.channel), screen, layout.target)
        elif isinstance(move, Place):
            yield pointer(board.stand(attempt.places[attempt.walker or 0]), screen, layout.target)
        elif isinstance(move, Push) and (walking or tray.chip is not move.chip):
            yield pointer(layout.slots[tray.choosing(move.chip).chosen], screen, layout.target)
        elif move:
            yield sliding_pointer(board, move.channel, screen)

    def _trail(self) -> Trail:
        attempt, way = self._solving.attempt, self._solving.way or ()
        if self._idea is Idea.GREY and not attempt.moves and isinstance(way[0], Push):
            return grey_trail(attempt, way[0]) or wished_trail(attempt, way)
        return wished_trail(attempt, way)
