"""The count and the cheering as motion and sound. Each begins right after the draw that shows its end."""

from collections.abc import Sequence

from game.present.screens.finale import confetti
from game.present.screens.finale.count import Act, Beat, Lane
from game.present.screens.finale.ladders import Ladders
from game.present.screens.finale.lanes import (
    LADDERS,
    chip_key,
    climber_key,
    crown_key,
    pair_key,
    points_key,
    rungs_key,
)
from game.present.ui import sounds
from game.present.ui.animator import SQUEEZE, Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import hop

LONGEST_HOP = 450  # ms
SPIT = 950
RISE = 600  # the winner's, to the top
_FILL: Keyframes = [{"transform": "scaleY(0)"}, {"transform": "none"}]
_SWELL: Keyframes = [{"scale": size} for size in (1, 1.9, 1.7, 1.9, 1)]
_CROWNING: Keyframes = [
    {"translate": "0 -160%", "scale": 3, "opacity": 0},
    {"translate": "0 -90%", "scale": 2.4, "opacity": 1},
    {"translate": "0 12%", "scale": 1, "opacity": 1},
    {"translate": "0 0", "scale": 1, "opacity": 1},
]


class FinaleAnimation:
    def __init__(self, animator: Animator) -> None:
        self._animator = animator

    def of(self, beat: Beat, old: Ladders, layout: Ladders) -> None:
        """`old` is the layout before the beat."""
        match beat.act:
            case Act.CALL:
                self._animator.animate(climber_key(beat.seat), SQUEEZE, 400)
                self._animator.sound(sounds.TURN)
            case Act.SPIT:
                self._spit(beat, layout)
            case Act.CLIMB:
                self._climb(beat, old, layout)
            case Act.LAND:
                self._animator.animate(points_key(beat.seat), _SWELL, 1000, easing="ease-in-out")
                self._animator.sound(sounds.POP)

    def crown(
        self,
        winners: Sequence[int],
        shown: Sequence[Lane],
        final: Sequence[Lane],
        old: Ladders,
        layout: Ladders,
    ) -> None:
        """From the lanes as they were `shown` last, to the result."""
        self._move_view(old, layout, [lane.points for lane in shown], [lane.points for lane in final], RISE)
        for seat in winners:
            self._animator.animate(crown_key(seat), _CROWNING, 800, RISE / 2, "ease-in-out")
        tops = [layout.dragon(seat, final[seat].points) for seat in winners]
        confetti.throw(self._animator, layout.screen, tops, RISE)
        self._animator.sound(sounds.WIN)

    def _spit(self, beat: Beat, layout: Ladders) -> None:
        pairs = len(beat.lane.spat)
        goal, mouth = layout.spat(beat.seat, pairs)[-1], layout.dragon(beat.seat, 0)
        swell = 2.2 * layout.dragon_size / goal.width
        way = hop(mouth.sized(goal.width / 4), goal.sized(goal.width), layout.dragon_size * 1.8, swell)
        self._animator.fly(pair_key(beat.seat, pairs - 1), way, SPIT, easing="linear")
        self._animator.animate(climber_key(beat.seat), SQUEEZE, min(beat.ms, 400))
        self._animator.sound(sounds.SPIT)

    def _climb(self, beat: Beat, old: Ladders, layout: Ladders) -> None:
        animator, seat, counted = self._animator, beat.seat, beat.lane.counted
        after, index, ms = [lane.points for lane in beat.lanes], len(counted) - 1, min(beat.ms, LONGEST_HOP)
        before = list(after)
        before[seat] -= counted[-1].worth
        low, high = before[seat], after[seat]
        self._move_view(old, layout, before, after, ms)
        belly, goal = layout.dragon(seat, low).sized(4), layout.counted(seat, index, low, high)
        swell = layout.dragon_size * 1.1 / goal.width
        animator.fly(
            chip_key(seat, index), hop(belly, goal, layout.dragon_size / 4, swell), LONGEST_HOP + 100
        )
        animator.animate(rungs_key(seat, index), _FILL, ms, easing="ease-out")
        animator.sound(sounds.CLIMB, pitch=2 ** (min(high, 48) / 24))
        if beat.to_pass and low <= beat.to_pass < high:
            animator.sound(sounds.BLOOM)

    def _move_view(
        self, old: Ladders, layout: Ladders, before: Sequence[int], after: Sequence[int], ms: float
    ) -> None:
        """The dragons go from one score to another, and the ladders to their new scale."""
        if old.rungs != layout.rungs:
            stretch: Keyframes = [
                {"transform": f"scaleY({old.rung / layout.rung:.3f})"},
                {"transform": "none"},
            ]
            self._animator.animate(LADDERS, stretch, ms, easing="ease-out")
        for seat, (low, high) in enumerate(zip(before, after, strict=True)):
            start, goal = old.dragon(seat, low), layout.dragon(seat, high)
            if start != goal:
                self._animator.fly(climber_key(seat), (start, goal), ms, easing="ease-out")
