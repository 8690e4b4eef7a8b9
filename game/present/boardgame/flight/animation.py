"""The flight and the cheering as motion and sound."""

from collections.abc import Sequence

from game.present.boardgame.flight import confetti
from game.present.boardgame.flight.beats import Act, Beat, Hop
from game.present.boardgame.flight.flyers import Buddy, Flyer
from game.present.boardgame.flight.picture import COUNT, WORLD, last_pose, pose, pose_at, view_at
from game.present.boardgame.flight.scenery import sight_keys
from game.present.boardgame.flight.trail import Trail
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import hop as jump
from game.present.ui.motions import SQUEEZE

_STEPS = 3  # key frames for each field
_CROUCHING = 0.25  # of the take-off
_HOLD = 2000  # ms at the end of a way, in which the beat that follows it is drawn
_ZOOM = 1500
_SCALE = (0, 2, 4, 7, 9)  # semitones, so that the count climbs in the tune's key

_Step = tuple[float, str, str]  # when it is reached, a transform, and the easing from there on


def _frames(*transforms: str) -> Keyframes:
    return [{"transform": transform} for transform in transforms]


_POP = _frames("scale(0)", "scale(1.35)", "scale(0.92)", "none")
_BEAT = _frames("scale(0.75)", "scale(1.18)", "none")
_CROUCH = _frames("none", "scale(1.2,0.72)", "scale(0.9,1.15)", "none")
_BOUNCE = _frames("none", "scale(1.15,0.85)", "translateY(-16%) scale(1.15,1.3)", "scale(1.1,0.92)", "none")
_WAVE = _frames("scale(0.5)", *(f"rotate({turn}deg) scale(2)" for turn in (-18, 16, -14, 12)), "none")
_WOBBLE = _frames("none", *(f"rotate({turn}deg) scale(1.5)" for turn in (-16, 14, -12, 10, 0)), "none")
_BURST: Keyframes = [
    {"transform": "rotate(0deg) scale(0.2)", "opacity": 1},
    {"transform": "rotate(50deg) scale(1.1)", "opacity": 1},
    {"transform": "rotate(90deg) scale(1.4)", "opacity": 0},
]
_ARRIVING: Keyframes = [{"transform": "translateY(40%)", "opacity": 0}, {"transform": "none", "opacity": 1}]
_CROWNING: Keyframes = [
    {"transform": "translateY(-160%) scale(3)", "opacity": 0},
    {"transform": "translateY(-90%) scale(2.4)", "opacity": 1},
    {"transform": "translateY(12%)", "opacity": 1},
    {"transform": "none", "opacity": 1},
]


class FlightAnimation:
    def __init__(self, animator: Animator, trail: Trail, flyers: Sequence[Flyer]) -> None:
        self._animator, self._trail, self._flyers = animator, trail, flyers

    def begin(self, before: Beat, beat: Beat) -> None:
        """What happens at the start of a beat."""
        if beat.act is Act.SPIT:
            self._spit(beat)
        elif beat.act is Act.TAKE_OFF:
            self._take_off()
        elif beat.field:
            self._reach(beat)
        lit = [hop.chip.worth for who in self._flyers for hop in who.trip.hops if hop.start == beat.field]
        if beat.act is Act.FLY and lit:
            self._animator.sounds.play(sounds.FLAME, 1.4 - 0.25 * max(lit))
        landing = [
            who for who in self._flyers if beat.has_landed(who.trip) and not before.has_landed(who.trip)
        ]
        if landing:
            self._touch_down(landing)

    def fly_on(self, beats: Sequence[Beat]) -> None:
        """From the start of the first beat, which is the take-off or a field, to the landings.

        It is one animation for each thing: a late timer can't jolt it, and where two overlap on an element,
        Chromium runs the second on the main thread.
        """
        trail, start, field_ms = self._trail, beats[0].field, beats[-2].ms
        lead = beats[0].ms if beats[0].act is Act.TAKE_OFF else 0

        def time(field: float) -> float:
            return lead + (field - start) * field_ms

        def fields(end: int) -> list[float]:
            return [step / _STEPS for step in range(start * _STEPS, end * _STEPS + 1)]

        pan = [(0.0, trail.opening.transform, "ease-in-out")] if lead else []
        self._play(
            WORLD, pan + [(time(f), trail.following(f).transform, "linear") for f in fields(beats[-1].field)]
        )
        all_hops = [hop for who in self._flyers for hop in who.trip.hops]
        for who in (who for who in self._flyers if who.trip.end > start):
            way = [(time(f), pose_at(trail, who, f), "linear") for f in fields(who.trip.end)]
            self._play(who.key("flyer"), self._leap(who, lead) + way)
            carrying = all_hops if trail.goals else who.trip.hops
            for part, hops, steps in (("lift", carrying, _lift), ("puff", who.trip.hops, _puff)):
                self._play(who.key(part), [(time(f), to, how) for hop in hops for f, to, how in steps(hop)])

    def cheer(self, last: Beat) -> None:
        """The view draws back from the last landing, and shows the whole trail."""
        animator, trail = self._animator, self._trail
        zoom = _frames(view_at(trail, last).transform, trail.whole.transform)
        animator.motion.animate(WORLD, zoom, _ZOOM, easing="ease-in-out")
        for who in self._flyers:
            settling = _frames(pose_at(trail, who, last.field), last_pose(trail, who))
            animator.motion.animate(who.key("flyer"), settling, _ZOOM, easing="ease-in-out")
            animator.motion.animate(who.key("card"), _ARRIVING, 450, 700 + 130 * who.seat, "ease-out")
            if who.is_crowned:
                animator.motion.animate(who.key("crown"), _CROWNING, 800, 200, "ease-in-out")
            if isinstance(who.companion, Buddy) and who.companion.has_risen:
                animator.motion.animate(who.key("buddy"), _WOBBLE, 1100, 2400)
                animator.sounds.play(sounds.STREAK, delay=2400)
        winners = [trail.whole.of(trail.last_stands[who.seat]) for who in self._flyers if who.has_won]
        confetti.throw(animator, trail.frame.screen, winners, _ZOOM)
        animator.sounds.play(sounds.WIN, delay=300)
        for order, who in enumerate(who for who in self._flyers if who.egg):
            animator.motion.animate(who.key("egg"), _WOBBLE, 1100, delay := 3200 + order * 500)
            animator.sounds.play(sounds.CRACK, 1 + order / 8, delay + 200)

    def _play(self, key: str, steps: Sequence[_Step]) -> None:
        """Steps that lie in the past are left out."""
        if steps := [step for step in steps if step[0] >= 0]:
            ms = steps[-1][0] + _HOLD
            steps = [(0, *steps[0][1:]), *steps, (ms, *steps[-1][1:])]
            frames: Keyframes = [
                {"offset": at / ms, "transform": way, "easing": how} for at, way, how in steps
            ]
            self._animator.motion.animate(key, frames, ms)

    def _leap(self, who: Flyer, ms: float) -> list[_Step]:
        """From the sand into the air."""
        trail = self._trail
        way = jump(trail.perch(who.seat), trail.dragon(who.seat, 0), 0.7 * trail.step)[:-1] if ms else []
        shares = (_CROUCHING + (1 - _CROUCHING) * step / len(way) for step in range(len(way)))
        return [(ms * share, pose(trail, box), "linear") for share, box in zip(shares, way, strict=True)]

    def _spit(self, beat: Beat) -> None:
        trail = self._trail
        for who in self._flyers:
            if len(who.trip.spat) >= beat.pairs:
                perch, goal = trail.perch(who.seat), trail.spat(who.seat, len(who.trip.spat))[beat.pairs - 1]
                swell = 1.2 * perch.width / goal.width
                way = jump(perch.sized(goal.width / 5), goal.sized(goal.width), perch.height * 1.1, swell)
                ms = max(700, beat.ms * 0.9)
                self._animator.motion.fly(who.key("spat", beat.pairs - 1), way, ms, easing="linear")
                self._animator.motion.animate(who.key("figure"), SQUEEZE, min(beat.ms, 400))
        self._animator.sounds.play(sounds.SPIT)

    def _take_off(self) -> None:
        for who in self._flyers:
            self._animator.motion.animate(who.key("figure"), _CROUCH, 650)
        self._animator.sounds.play(sounds.TAKE_OFF, delay=250)

    def _reach(self, beat: Beat) -> None:
        animator, field = self._animator, beat.field
        octave, note = divmod((field - 1) % 10, len(_SCALE))
        animator.sounds.play(sounds.COUNT, 2 ** (octave - 1 + _SCALE[note] / 12))
        if beat.act is Act.FLY:
            animator.motion.animate(COUNT, _BEAT, min(300, beat.ms * 0.7), easing="ease-out")
        for key in sight_keys(self._trail, field):
            animator.motion.animate(key, _BOUNCE, 800)
        if field in self._trail.goals:
            animator.motion.animate(f"star{field}", _POP, 700, easing="ease-out")
            animator.sounds.play(sounds.BLOOM)
        if passing := [who for who in self._flyers if who.passes_flag(field)]:
            animator.sounds.play(sounds.STREAK)
            animator.sounds.play(sounds.BLOOM, delay=200)
        for who in passing:
            animator.motion.animate(who.key("held-flag"), _WAVE, 1500)
            animator.motion.animate(who.key("burst"), _BURST, 1500)

    def _touch_down(self, landing: Sequence[Flyer]) -> None:
        animator, end = self._animator, landing[0].trip.end
        for who in landing:
            animator.motion.animate(who.key("figure"), SQUEEZE, 450)
            if not end:
                animator.motion.animate(who.key("bath"), _POP, 600, easing="ease-out")
            elif who.flag == 0:
                animator.motion.animate(who.key("held-flag"), _POP, 600, 300, "ease-out")
        if end:
            animator.motion.animate(f"landing{end}", _POP, 500, easing="ease-out")
        animator.sounds.play(sounds.TOUCH_DOWN if end else sounds.BATH)


def _lift(hop: Hop) -> list[_Step]:
    """By field. A puff throws the dragon up, a better chip higher, and it glides down to the next."""
    worth = hop.chip.worth
    top = f"translate({4 * worth}%,{-8 - 11 * worth}%) rotate({-3 * worth}deg)"
    return [
        (hop.start, "none", "ease-out"),
        (hop.start + 0.45 * worth, top, "ease-in"),
        (hop.end, "none", "linear"),
    ]


def _puff(hop: Hop) -> list[_Step]:
    """By field. The chip flares up, and has burnt away where it stops carrying."""
    sizes = (hop.start, 0.0), (hop.start + 0.25, 1.15), (hop.end - 0.25, 0.9), (hop.end, 0.0)
    return [(field, f"scale({size})", "ease-out") for field, size in sizes]
