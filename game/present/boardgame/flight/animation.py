"""The flight and the cheering as motion and sound. Each brings things to where they are already drawn."""

from collections.abc import Sequence
from math import pi, sin

from game.present.boardgame.flight import confetti
from game.present.boardgame.flight.beats import Act, Beat, Hop
from game.present.boardgame.flight.land import goal_key
from game.present.boardgame.flight.layout import Course
from game.present.boardgame.flight.picture import CRUISE, LEAN, WORLD, Flyer, place_of, pose, view
from game.present.ui import sounds
from game.present.ui.animator import SQUEEZE, Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import hop as jump

MIST, SUN = "mist", "flight-sun"
_SETTLING = 550  # ms for all that a beat leaves behind, so that the browser paints it in one go
_STEPS = 6  # key frames for each field
_TAKE_OFF = (0, 0.18, 0.32, 0.41, 0.49, 0.57, 0.65, 0.74, 0.85)  # when each step comes, after the crouch
_SCALE = (0, 2, 4, 7, 9)  # semitones, so that the count climbs in the tune's key


def _frames(*transforms: str) -> Keyframes:
    return [{"transform": transform} for transform in transforms]


_POP = _frames("scale(0)", "scale(1.35)", "scale(0.92)", "none")
_CROUCH = _frames("none", "scale(1.2,0.72)", "scale(0.9,1.15)", "none")
_SWELL = _frames("none", "scale(1.3)", "none")
_FADE_IN: Keyframes = [{"opacity": 0}, {"opacity": 1}]
_WOBBLE = _frames("none", *(f"rotate({turn}deg) scale(1.5)" for turn in (-16, 14, -12, 10, 0)), "none")
_CROWNING: Keyframes = [
    {"transform": "translateY(-160%) scale(3)", "opacity": 0},
    {"transform": "translateY(-90%) scale(2.4)", "opacity": 1},
    {"transform": "translateY(12%)", "opacity": 1},
    {"transform": "none", "opacity": 1},
]


class FinaleAnimation:
    def __init__(self, animator: Animator, flyers: Sequence[Flyer], goals: Sequence[int]) -> None:
        self._animator, self._flyers, self._goals = animator, flyers, goals

    def of(self, course: Course, before: Beat, beat: Beat) -> None:
        match beat.act:
            case Act.SPIT:
                self._spit(course, beat)
            case Act.TAKE_OFF:
                self._take_off(beat)
            case Act.FLY:
                self._pass_field(course, beat)
            case Act.REST:  # it stays until the result has been drawn
                self._animator.animate(
                    MIST, [{"opacity": x} for x in (0, 0, 1, 1, 1, 1)], 1500, beat.ms - 600
                )
        for who in self._flyers:
            if beat.has_landed(who.trip) and not before.has_landed(who.trip):
                self._touch_down(who)

    def fly_on(self, course: Course, beats: Sequence[Beat]) -> None:
        """From the start of the first beat, the take-off or a field, to the landings.

        It is one animation for each thing: a late timer can't jolt it, and where two overlap on an element,
        Chromium runs the second on the main thread.
        """
        animator, last = self._animator, beats[-1].field
        lead = beats[0].ms if beats[0].act is Act.TAKE_OFF else 0
        start, field_ms = max(0, beats[0].field - 1), beats[-2].ms

        def play(key: str, take_off: Sequence[str], flight: Sequence[str], fields: int) -> None:
            steps = [(lead * time, way) for time, way in zip(_TAKE_OFF, take_off, strict=False) if lead]
            steps += [
                (lead + fields * field_ms * i / max(1, len(flight) - 1), way) for i, way in enumerate(flight)
            ]
            if ms := steps[-1][0]:
                animator.animate(key, [{"transform": way, "offset": time / ms} for time, way in steps], ms)

        pan = [view(course.camera(0) * step / 8) for step in range(8)]
        play(WORLD, pan[:1] + pan, [view(course.camera(field)) for field in (start, last)], last - start)
        for who in self._flyers:
            if (end := who.trip.end) > start or lead:
                givers = self._flyers if self._goals else [who]
                hops = [hop for giver in givers for hop in giver.trip.hops]
                way = [
                    _in_air(course, who, hop, step) for hop in hops for step in range(hop.chip.worth * _STEPS)
                ]
                way.append(pose(course, *place_of(course, who, beats[-1])))
                leap = _leap(course, who, beats[0])
                play(who.key("flyer"), leap[:1] + leap[:-1], way[start * _STEPS :], end - start)
                shadow = _frames(*(pose(course, course.shadow(who.seat, field)) for field in (start, end)))
                animator.animate(who.key("shadow"), shadow, (end - start) * field_ms, lead)

    def cheer(self, course: Course) -> None:
        animator, winners = self._animator, [who for who in self._flyers if who.has_won]
        boxes = [course.dragon(who.seat, who.trip.end) for who in winners]
        x, y = boxes[0].middle
        close_up = f"translate({-0.5 * x:.0f}px,{-0.5 * y:.0f}px) scale(1.5)"
        animator.animate(
            f"{WORLD}-whole", _frames(close_up, "translate(0,0) scale(1)"), 1100, easing="ease-out"
        )
        animator.animate(MIST, _FADE_IN[::-1], 500)
        for who in (who for who in winners if who.is_crowned):
            animator.animate(who.key("crown"), _CROWNING, 800, 500, "ease-in-out")
        confetti.throw(animator, course.frame.screen, boxes, 900)
        animator.sound(sounds.WIN, delay=300)
        for order, who in enumerate(who for who in self._flyers if who.cracks):
            animator.animate(who.key("egg"), _WOBBLE, 1100, delay := 2600 + order * 500)
            animator.sound(sounds.CRACK, 1 + order / 8, delay + 200)

    def _spit(self, course: Course, beat: Beat) -> None:
        for who in self._flyers:
            if len(who.trip.spat) >= beat.pairs:
                perch, goal = course.perch(who.seat), course.spat(who.seat, beat.pairs)[-1]
                swell = 1.5 * perch.width / goal.width
                way = jump(perch.sized(goal.width / 5), goal.sized(goal.width), perch.height * 1.25, swell)
                ms = max(700, beat.ms * 0.9)
                self._animator.fly(who.key("spat", beat.pairs - 1), way, ms, easing="linear")
                self._animator.animate(who.key("figure"), SQUEEZE, min(beat.ms, 400))
        self._animator.sound(sounds.SPIT)

    def _take_off(self, beat: Beat) -> None:
        for who in self._flyers:
            self._animator.animate(who.key("shadow"), _FADE_IN, 300, beat.ms - 400)
            self._animator.animate(who.key("figure"), _CROUCH, 650)
        self._animator.sound(sounds.TAKE_OFF, delay=250)

    def _pass_field(self, course: Course, beat: Beat) -> None:
        animator, field = self._animator, beat.field
        for who in self._flyers:
            for hop in who.trip.hops:
                if hop.start == field - 1:
                    self._burn(course, who, hop, beat.ms)
                if hop.start < field <= hop.end:
                    animator.animate(who.key("stone", field), _POP, _SETTLING, easing="ease-out")
            if who.trip.end == field:
                animator.animate(who.key("landing"), _POP, min(450, beat.ms), easing="ease-out")
        if lit := [hop.chip.worth for who in self._flyers for hop in who.trip.hops if hop.start == field - 1]:
            animator.sound(sounds.FLAME, 1.4 - 0.25 * max(lit))
        octave, note = divmod((field - 1) % 10, len(_SCALE))
        animator.sound(sounds.COUNT, 2 ** (octave - 1 + _SCALE[note] / 12))
        animator.animate(SUN, _SWELL, min(350, beat.ms))
        if field in self._goals:
            animator.animate(goal_key(self._goals.index(field)), _SWELL, 900, easing="ease-out")
            animator.sound(sounds.BLOOM)

    def _burn(self, course: Course, who: Flyer, hop: Hop, field_ms: float) -> None:
        animator, worth = self._animator, hop.chip.worth
        size, ms = 0.65 + 0.35 * worth, max(300, worth * field_ms)
        flicker = [(0.2, 0.3), (1.25, 1.1), *[(0.9, 1), (1.1, 0.85)] * worth, (0.2, 0.2)]
        flame: Keyframes = [
            {"transform": f"scale({x * size:.2f},{y * size**0.6:.2f})", "opacity": 1} for x, y in flicker
        ]
        animator.animate(who.key("flame"), flame, ms * 0.95)
        belly, goal = course.dragon(who.seat, hop.start, CRUISE).sized(4), course.chip(who.seat, hop)
        way = jump(belly.shifted(-course.size / 2, 0), goal, 0, 2)
        animator.fly(who.key("kept", hop.start), way, _SETTLING, easing="ease-out")
        animator.animate(who.key("arc", hop.start), _FADE_IN, _SETTLING)

    def _touch_down(self, who: Flyer) -> None:
        self._animator.animate(who.key("figure"), SQUEEZE, 450)
        self._animator.animate(who.key("points"), _POP, 600, easing="ease-out")
        if not who.trip.end:
            self._animator.animate(who.key("landing"), SQUEEZE, 600)
        if who is next(other for other in self._flyers if other.trip.end == who.trip.end):
            self._animator.sound(sounds.TOUCH_DOWN if who.trip.end else sounds.BATH)


def _leap(course: Course, who: Flyer, beat: Beat) -> list[str]:
    """From the volcano to its strip. A dragon with no points tumbles head over heels into its bath."""
    perch, (goal, lean) = course.perch(who.seat), place_of(course, who, beat)
    rise = min(perch.top, goal.top) * 0.6 + abs(perch.top - goal.top) * 0.3
    turns = [lean * min(1, step / 2) if who.trip.end else -360 + 360 * (step / 8) ** 1.5 for step in range(9)]
    return [pose(course, box, turn) for box, turn in zip(jump(perch, goal, rise), turns, strict=True)]


def _in_air(course: Course, who: Flyer, hop: Hop, step: int) -> str:
    """A puff throws the dragon forward and up, and it glides down to the next."""
    t = step / (hop.chip.worth * _STEPS)
    swing, level = sin(pi * t), 1 - t**3 if hop.end == who.trip.end else 1
    field, height = (
        hop.start + hop.chip.worth * (t + 0.14 * swing),
        CRUISE * level + 0.09 * hop.chip.worth * swing,
    )
    return pose(course, course.dragon(who.seat, field, height), LEAN * level - 9 * sin(2 * pi * t))
