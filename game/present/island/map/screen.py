"""The map: a road of stones through a landscape, with an egg at its end."""

from datetime import date
from functools import lru_cache, partial

from game.present.family.document import CHAPTER_BABIES
from game.present.figures.babies import BABIES, Pose, baby
from game.present.figures.egg import READY, egg
from game.present.figures.ground import islet
from game.present.figures.pictures import Mood, dragon
from game.present.island.calendar import at_midnight, day_titles
from game.present.island.days import today
from game.present.island.landscapes import Prop, landscape_of, prop
from game.present.island.map.land import land_svg
from game.present.island.map.layout import MapLayout
from game.present.island.progress import Progress
from game.present.island.puzzle.saving import SavedPuzzle
from game.present.island.puzzle.solving import DAILY
from game.present.island.stars import NO_STARS, chapter_of, is_finished, solved_in, total
from game.present.navigator import Screen, To, ToHatching, ToPuzzle, Ui, dialog_button, home_button
from game.present.ui import sounds
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box
from game.present.ui.motions import SHAKE, SQUEEZE
from game.present.ui.nodes import Button, Node
from game.present.ui.page import Part
from game.puzzles import CHAPTERS, Chapter

OFFERED_DAYS = 7  # for which a daily puzzle that was begun stays on the map
DANCE = 1600  # ms
TURNING = 260  # ms for a landscape to slide in
_ROCKING: Keyframes = [{"rotate": f"{turn}deg"} for turn in (0, -14, 12, -8, 5, 0)]

_layout = lru_cache(maxsize=2)(MapLayout)


def stone_key(name: str) -> str:
    return f"puzzle-{name}"


class Island(Screen):
    phase = "island"
    moves = 0

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui)
        self._progress, self._dragons = progress, progress.dragons
        self._scenery, self._dances = Part(ui.page, self._draw_scenery), False
        self.whose, self._chapter = "", CHAPTERS[0]
        self._ahead: str | None = None

    @property
    def notice_box(self) -> Box:
        return self._layout.sign

    def nodes(self) -> list[Node | None]:
        layout, chapter, texts = self._layout, self._chapter, self.ui.texts
        landscape, offered = landscape_of(chapter.number), self._progress.offered
        stones = (
            self._stone(name, at, offered) for name, at in zip(chapter.names, layout.stones, strict=True)
        )
        title = Node("", tag="h1", text=texts(f"landscape.{landscape}"))
        return [
            Node(
                f"isle in-{landscape}",
                self._scenery.node(),
                *stones,
                self._egg(),
                self._wanderer(),
                self._signal(offered),
                key="landscape",
            ),
            Node("signpost", title, tag="div", at=layout.sign),
            *(self._tab(other, at, offered) for other, at in zip(CHAPTERS, layout.tabs, strict=True)),
            *self._tools(),
        ]

    def reset(self) -> None:
        progress = self._progress
        self._dragons.catch_up()
        self._ahead, self._dances = progress.ahead, False
        if self.whose != progress.dragon:
            self.whose, name = progress.dragon, progress.visited or progress.ahead
            self._chapter = chapter_of(name) if name else CHAPTERS[-1]

    def carry_on(self) -> None:
        at_midnight(self.ui.animator, self.ui.navigator.refresh)
        names, ahead = self._chapter.names, self._ahead
        self.ui.page.focus(stone_key(ahead if ahead in names else names[0]))

    @property
    def _layout(self) -> MapLayout:
        return _layout(self.ui.page.size, len(CHAPTERS), self._chapter.number % 2 == 0)

    @property
    def _waiting_place(self) -> Box | None:
        """Where the dragon waits for its next puzzle, if that is in this landscape."""
        names = self._chapter.names
        return self._layout.before(names.index(self._ahead)) if self._ahead in names else None

    def _draw_scenery(self) -> Node:
        layout, chapter = self._layout, self._chapter
        taken = self._waiting_place and self._waiting_place.inset(layout.stone / 4)
        svg = land_svg(layout, chapter.number, chapter is CHAPTERS[0], chapter is CHAPTERS[-1])
        props = (prop(kind, at) for kind, at in layout.props if not (taken and at.overlaps(taken)))
        sand = islet(layout.sand, shape=chapter.number, square=0.8)
        land = Node("land", svg=svg, at=layout.screen)
        return Node("isle-scenery", sand, land, *props, key="scenery", aria_hidden=True)

    def _stone(self, name: str, at: Box, offered: list[str]) -> Node:
        stars = len(self._progress.stars.get(name, NO_STARS))
        is_locked = not stars and name not in offered
        label = self.ui.texts("island.puzzle", name=name)
        state = self.ui.texts("island.locked") if is_locked else self.ui.texts("island.stars", count=stars)
        return Button(
            "stone" + (" open" if name in offered else "") + (" ahead" if name == self._ahead else ""),
            Node("top", text=name.partition("-")[2]),
            key=stone_key(name),
            on_tap=partial(self._refuse if is_locked else self._enter, name),
            at=at,
            style=f"--stone:{at.width:.1f}px",
            data_puzzle=name,
            data_stars=stars,
            aria_disabled=is_locked,
            aria_label=f"{label}: {state}",
        )

    @property
    def _baby(self) -> int | None:
        """The number of the baby in this chapter's egg."""
        return dict(enumerate(CHAPTER_BABIES, 1)).get(self._chapter.number)

    def _egg(self) -> Node | None:
        chapter, own, texts, number = self._chapter, self._progress.own, self.ui.texts, self._baby
        if number is None:
            return None
        solved = solved_in(chapter, own.stars)
        if number in own.babies:
            inside, label = baby(number, Pose.LOVE if self._dances else Pose.IDLE), BABIES[number].name
        elif is_finished(chapter, own.stars):
            inside, label = egg(self.whose, READY), texts("egg.ready")
        else:
            inside = egg(self.whose, solved * READY // len(chapter.names))
            label = texts("egg.waits", count=len(chapter.names) - solved)
        in_nest = Node("in-nest", inside, key="in-nest")
        return picture_button("egg", "eyrie", label, self._tap_egg, in_nest, at=self._layout.egg)

    def _wanderer(self) -> Node | None:
        at, look = self._waiting_place, self._dragons.look(self.whose)
        return at and Node("wanderer", dragon(look, Mood.READY), key="wanderer", at=at)

    def _signal(self, offered: list[str]) -> Node | None:
        """An arrow on the bridge, while a puzzle is open beyond it. At the road's end, the party."""
        if self._ahead is None and self._chapter is CHAPTERS[-1]:
            go, label = partial(self.ui.navigator.go, To.ENDING), self.ui.texts("ending.title")
            return round_button("ending", "star", label, go, at=self._layout.bridge, classes="offered")
        if not offered or chapter_of(offered[-1]).number <= self._chapter.number:
            return None
        beyond = CHAPTERS[CHAPTERS.index(self._chapter) + 1]
        cross, label = partial(self._turn_to, beyond), self.ui.texts("island.onward")
        return round_button("onward", "arrow", label, cross, at=self._layout.bridge, toggles=True)

    def _tab(self, chapter: Chapter, at: Box, offered: list[str]) -> Node:
        landscape, stars, key = landscape_of(chapter.number), self._progress.stars, f"chapter{chapter.number}"
        is_reached = any(name in stars or name in offered for name in chapter.names)
        beckons = self._ahead in chapter.names and chapter is not self._chapter
        return Button(
            f"round tab in-{landscape}" + ("" if is_reached else " far") + (" next" if beckons else ""),
            prop(Prop.LANDMARK),
            Node("badge icon-yes") if is_finished(chapter, stars) else None,
            key=key,
            on_tap=partial(self._turn_to, chapter),
            at=at,
            data_chapter=chapter.number,
            aria_pressed=chapter is self._chapter,
            aria_label=self.ui.texts(f"landscape.{landscape}"),
        )

    def _tools(self) -> list[Node]:
        ui, layout = self.ui, self._layout
        return [
            self._calendar(today(), DAILY, layout.daily),
            *(self._calendar(day, day.isoformat(), layout.begun) for day in self._begun_days()[:1]),
            self._islander(),
            dialog_button(ui, "carry", To.CARRY, layout.carry),
            dialog_button(ui, "settings", To.SETTINGS, layout.settings),
            home_button(ui, layout.home, "island.leave"),
        ]

    def _islander(self) -> Node:
        ui, layout, colour = self.ui, self._layout, self._progress.dragon
        name, stars = self._dragons.seat(colour).called(ui.texts), total(self._progress.stars)
        has_name = 2 * ui.page.least_font < layout.target * 0.8
        owner = Node("owners-name", text=f"{name} ") if has_name else None
        return picture_button(
            "islanders",
            f"round islander of-{colour}",
            f"{name}, {ui.texts('island.stars', count=stars)}. {ui.texts('islanders.title')}",
            partial(ui.navigator.open, To.ISLANDERS, "islanders"),
            Node("portrait", dragon(self._dragons.look(colour))),
            Node("owner", owner, Node("tally", text=str(stars))),
            at=layout.islander,
        )

    def _begun_days(self) -> list[date]:
        return [day for day in self._progress.unfinished_days if 0 < (today() - day).days <= OFFERED_DAYS]

    def _calendar(self, day: date, name: str, at: Box) -> Node:
        texts, stars = self.ui.texts, len(self._progress.stars.get(day.isoformat(), NO_STARS))
        title, _ = day_titles(day, texts)
        state = texts("island.stars", count=stars) if name == DAILY else texts("daily.begun")
        return Button(
            "round calendar" if name == DAILY else "round calendar earlier",
            Node("leaf", text=str(day.day)),
            key=stone_key(name),
            on_tap=partial(self._enter, name),
            at=at,
            data_puzzle=name,
            data_stars=stars,
            aria_label=f"{title}, {day.day}: {state}",
            title=title,
        )

    def _enter(self, name: str) -> None:
        self.ui.animator.sounds.play(sounds.WAKE)
        SavedPuzzle(self._progress, name, self.ui.host).reopen()
        self.ui.navigator.go(ToPuzzle(name))

    def _refuse(self, name: str) -> None:
        """A locked stone shakes, and the next open puzzle bounces."""
        self.ui.animator.sounds.play(sounds.NO)
        self.ui.animator.motion.react(stone_key(name), SHAKE)
        self.ui.narrator.announce(self.ui.texts("island.locked"))
        if ahead := self._ahead:
            is_here = ahead in self._chapter.names
            self.ui.animator.motion.react(
                stone_key(ahead) if is_here else f"chapter{chapter_of(ahead).number}", SQUEEZE
            )

    def _tap_egg(self) -> None:
        own, number = self._progress.own, self._baby
        if number in own.eggs:
            self.ui.navigator.go(ToHatching(self.whose))
        elif number is not None and number in own.babies:
            self.ui.animator.sounds.play(BABIES[number].call)
            self._set_dancing(True)
            self.ui.animator.later("dance", DANCE, partial(self._set_dancing, False))
        else:
            self.ui.animator.sounds.play(sounds.JINGLE)
            self.ui.animator.motion.react("in-nest", _ROCKING, 600)

    def _set_dancing(self, dances: bool) -> None:
        self._dances = dances
        self.ui.page.invalidate()

    def _turn_to(self, chapter: Chapter) -> None:
        onward, self._chapter = chapter.number - self._chapter.number, chapter
        self.ui.animator.sounds.play(sounds.TAP, pitch=1 + chapter.number / 10)
        self.ui.page.invalidate()
        self.ui.page.focus(f"chapter{chapter.number}", only_if_lost=True)
        if onward:
            start = f"{self.ui.page.size.width * (0.5 if onward > 0 else -0.5):.0f}px 0"
            frames: Keyframes = [{"translate": start, "opacity": 0}, {"translate": "0 0", "opacity": 1}]
            self.ui.animator.motion.animate("landscape", frames, TURNING, easing="ease-out")
