"""The settings."""

from collections.abc import Iterator
from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.lessons import Lessons
from game.present.navigator import To, Ui
from game.present.session.games import Games
from game.present.session.session import Session
from game.present.storage.settings import Settings
from game.present.ui import sounds
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import LANGUAGES


class SettingsDialog(Dialog):
    name = "settings"

    def __init__(self, ui: Ui, settings: Settings, session: Session, games: Games, lessons: Lessons) -> None:
        super().__init__(ui)
        self._settings, self._session, self._lessons = settings, session, lessons
        self._games = games

    def body(self) -> list[Node | None]:
        game = [
            self._switch("bellies", "belly", on="open", off="closed"),
            self._switch("glass", "glass"),
            self._switch("two_player_rule", "two-players"),
        ]
        return [
            self._group("speed", [self._choice("speed", v) for v in ("slow", "normal", "fast")]),
            self._group("mode", [self._choice("mode", v) for v in ("upright", "table")]),
            self._group("hear", [self._switch(name, name) for name in ("sound", "music", "voice")]),
            self._group("game", game, note=self._waiting_note()),
            self._group("lang", [self._language(lang) for lang in LANGUAGES]),
            button_row(*self._actions()),
        ]

    def _actions(self) -> Iterator[Node]:
        texts, host, navigator, session = self.ui.texts, self.ui.host, self.ui.navigator, self._session
        phase = navigator.screen.phase
        # These two close the dialog, and after a game that would leave "Play again" under the finger.
        if phase not in ("scoring", "over"):
            if self._lessons.teaching:
                yield wide_button("skip-lessons", "no-lessons", texts("skip_lessons"), self._end_lessons)
            else:
                yield wide_button("learn", "learn", texts("learn"), self._learn_again)
        if session.result and not session.view.is_over and phase != "over":
            yield wide_button("last-result", "flight", texts("last_result"), partial(navigator.go, To.FLIGHT))
        if host.can_fill_screen:
            yield wide_button("fullscreen", "fullscreen", texts("fullscreen"), host.toggle_full_screen)
        if phase != "setup":
            yield wide_button("leave", "home", texts("home"), partial(navigator.go, To.SETUP))
        yield self.leads_to(To.PARENTS, "parents", "parents", "parents.title")

    def _waiting_note(self) -> str:
        return " ".join(self.ui.texts(f"notice.waits.{name}") for name in self._games.waiting_options)

    def _group(self, name: str, tiles: list[Node], note: str = "") -> Node:
        return Node(
            f"group {name}",
            Node("legend", tag="h3", text=self.ui.texts(f"settings.{name}"), id=f"legend-{name}"),
            Node("tiles", *tiles, tag="div"),
            Node("note waits", tag="p", text=note) if note else None,
            tag="div",
            role="group",
            aria_labelledby=f"legend-{name}",
        )

    def _choice(self, name: str, value: str) -> Node:
        inside = Node(f"icon icon-{value}"), Node("label", text=self.ui.texts(f"settings.{value}"))
        return self._tile(f"{name}-{value}", name, value, *inside)

    def _switch(self, name: str, icon: str, on: str = "on", off: str = "off") -> Node:
        waits = Node("later icon-later") if name in self._games.waiting_options else None
        inside = Node(f"icon icon-{icon}"), Node("label", text=self.ui.texts(f"settings.{name}")), waits
        return self._tile(name, name, on, *inside, off=off)

    def _language(self, lang: str) -> Node:
        return self._tile(f"lang-{lang}", "lang", lang, Node("label", text=LANGUAGES[lang], lang=lang))

    def _tile(self, key: str, name: str, value: str, *inside: Node | None, off: str = "") -> Node:
        """A tap chooses `value`. If that is chosen already, a switch goes back to `off`."""
        is_on = self._settings[name] == value
        choose = partial(self._choose, name, off if off and is_on else value)
        return Button(
            "tile",
            *inside,
            key=f"set-{key}",
            on_tap=choose,
            toggles=bool(off),
            data_setting=key,
            aria_pressed=is_on,
        )

    def _choose(self, name: str, value: str) -> None:
        self._settings[name] = value
        self.ui.narrator.hush()
        self.ui.animator.sound(sounds.TAP)
        self.ui.page.invalidate()
        if name in self._games.waiting_options:
            self.ui.narrator.say(self._waiting_note())

    def _learn_again(self) -> None:
        self._lessons.restart()
        self.ui.navigator.close()

    def _end_lessons(self) -> None:
        self._lessons.finish()
        self.ui.navigator.close()
