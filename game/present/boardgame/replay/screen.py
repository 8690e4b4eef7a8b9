"""The replay: which scene is shown, and whether the story runs on. It changes nothing."""

from collections.abc import Callable
from functools import lru_cache

from game.present.board.board import Callbacks
from game.present.board.card import Caption
from game.present.boardgame.replay.board import ReplayBoard
from game.present.boardgame.replay.captions import caption_of
from game.present.boardgame.replay.layout import ReplayLayout
from game.present.boardgame.replay.scrubber import Scrubber
from game.present.boardgame.replay.story import Scene, scenes_of
from game.present.boardgame.shore.guide import Guide
from game.present.boardgame.shore.narration import describe_move
from game.present.boardgame.shore.nests import companions_of
from game.present.boardgame.shore.shore import Shore
from game.present.family.dragons import Dragons
from game.present.navigator import Screen, Ui, settings_button
from game.present.session.looking_back import LookingBack
from game.present.session.recording import RecordedMove
from game.present.session.session import Session
from game.present.session.tray import Tray
from game.present.storage.settings import Settings
from game.present.ui.buttons import round_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group
from game.present.ui.page import Part

LINGER = 450  # ms that a scene stays while the story runs
BIG_MOMENT = 1900
_layout_for = lru_cache(maxsize=1)(ReplayLayout)


class Replay(Screen):
    phase = "over"

    def __init__(
        self, ui: Ui, session: Session, looking_back: LookingBack, dragons: Dragons, settings: Settings
    ) -> None:
        super().__init__(ui)
        self._looking_back = looking_back
        self._looks = looks = dragons.looks(session.seats)
        self._shore = Shore(
            ui,
            session.seats,
            looks,
            settings,
            Callbacks(),
            options=session.view.options,
            lid=False,
            companions=companions_of(session.seats, dragons, session.strength),
            area=lambda: self._layout.shore,
        )
        self._replay_board = ReplayBoard(ui, self._shore, has_lid=not session.view.options.glass)
        self._buttons = Part(ui.page, self._build_buttons)
        self._scenes = [
            Scene((), looking_back.inside(), Tray())
        ]  # just the end, until the game is worked out
        self._scrubber: Scrubber | None = None
        self._at = 0
        self._is_worked_out = self._playing = False
        self._introducing = True  # the bubble tells of the lid and the new filling, and not of a scene

    def takes_notice(self, text: str) -> bool:
        self._shore.show_notice(text)
        return True

    def nodes(self) -> list[Node | None]:
        layout, scrubber = self._layout, self._scrubber
        label = self.ui.texts("replay.scrubber")
        return [
            *self._replay_board.nodes(),
            self._buttons.node(),
            scrubber.node(layout.scrubber, self._at, label, self._told) if scrubber else None,
        ]

    def reset(self) -> None:
        self._replay_board.show(self._scenes[self._at])
        self._shore.tell(Guide(self._caption))

    def carry_on(self) -> None:
        if not self._is_worked_out:
            self.ui.narrator.say(self._caption.text)
            self.ui.animator.play(self._replay_board.lift_lid(), self._work_out)
        elif self._playing:
            self._play_next()

    # The picture

    @property
    def _layout(self) -> ReplayLayout:
        return _layout_for(self.ui.page.size)

    @property
    def _caption(self) -> Caption:
        texts = self.ui.texts
        if not self._introducing:
            return caption_of(texts, self._scenes[self._at], self._shore.names, self._looks)
        line = texts("replay.broken" if self._is_worked_out and not self._scrubber else "replay.begin")
        return Caption(f"{line} {texts('replay.refill')}", ("icon-look", "icon-refill"))

    @property
    def _told(self) -> str:
        """The scene for a screen reader, which also hears the channels' numbers."""
        events = self._scenes[self._at].events
        return describe_move(self.ui.texts, events, self._shore.names) or self.ui.texts("replay.start")

    def _build_buttons(self) -> Node:
        layout, texts, has_story = self._layout, self.ui.texts, self._scrubber is not None
        shore = self._shore.layout

        def control(action: str, icon: str, on_tap: Callable[[], None], at: Box) -> Node:
            classes, label = "next" if icon == "play" and has_story else "", texts(f"replay.{icon}")
            button = round_button(action, icon, label, on_tap, at=at, classes=classes, disabled=not has_story)
            button.any_time, button.toggles = has_story, action == "play"
            return button

        leave, label = self.ui.navigator.go_to_match, texts("replay.refill")
        return group(
            "buttons",
            round_button("result", "close", texts("close"), leave, at=shore.hint, any_time=True),
            round_button("refill", "refill", label, self._introduce, at=shore.watch, any_time=has_story),
            settings_button(self.ui, shore.pause),
            control("back", "back", self._back, layout.back),
            control("play", "pause" if self._playing else "play", self._toggle, layout.play),
            control("step", "step", self._step, layout.step),
        )

    # What happens

    def _work_out(self) -> None:
        def worked_out(steps: list[RecordedMove]) -> None:
            self._is_worked_out = True
            if steps:
                self._scenes = scenes_of(steps)
                self._at, self._scrubber = len(steps), Scrubber(self._scenes, self._looks, self._go_to)
            self._shore.tell(Guide(self._caption))
            self.ui.page.invalidate()
            self.ui.page.focus("play" if steps else "result")
            if not steps:
                self.ui.narrator.say(self._caption.text)

        self._replay_board.has_lid = False
        self.ui.page.invalidate()
        self.ui.animator.work(self._looking_back.recording(), worked_out)

    def _go_to(self, at: int, introducing: bool = False) -> None:
        self.ui.animator.stop_all()
        self.ui.narrator.hush()
        self._at, self._introducing = at, introducing
        self._set_playing(False)
        self.reset()
        self.ui.page.invalidate()

    def _introduce(self) -> None:
        self._go_to(self._at, introducing=True)
        self.ui.narrator.say(self._caption.text)

    def _back(self) -> None:
        if self._scrubber:
            self._go_to(max(0, self._at - 1))
            self.ui.narrator.speak(self._caption.text)
            self.ui.narrator.announce(self._told)

    def _step(self) -> None:
        if self._scrubber:
            self.ui.animator.stop_all()
            self._set_playing(False)
            self._play_next()
            self.ui.narrator.speak(self._caption.text)

    def _toggle(self) -> None:
        """A pause lets the scene come to its end."""
        if self._scrubber:
            self._set_playing(not self._playing)
            self.ui.page.invalidate()
            if self._playing and not self.ui.animator.busy:
                self._play_next()

    def _set_playing(self, playing: bool) -> None:
        self._playing = self.keeps_awake = playing

    def _play_next(self) -> None:
        """After the last scene comes the first move."""
        before = self._at % (len(self._scenes) - 1)
        self._at, self._introducing = before + 1, False
        self._shore.tell(Guide(self._caption))
        self.ui.narrator.announce(self._told)
        self.ui.animator.play(
            self._replay_board.play(self._scenes[before], self._scenes[self._at]), self._played
        )

    def _played(self) -> None:
        scene = self._scenes[self._at]
        self._set_playing(self._playing and scene is not self._scenes[-1])
        self._replay_board.settle(scene)
        self.ui.page.invalidate()
        if self._playing:
            if scene.big_bites and not self.ui.narrator.speaking:
                self.ui.narrator.speak(self._caption.text)
            self.ui.animator.guard(
                self.carry_on, (BIG_MOMENT if scene.big_bites else LINGER) * self.ui.animator.pace
            )
