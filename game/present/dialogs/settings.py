"""The settings. During a game this is the pause, and Home and the rules come first."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.lessons import Lessons
from game.present.navigator import To, Ui
from game.present.session.games import Games
from game.present.session.session import Session
from game.present.storage.settings import Settings
from game.present.ui import sounds
from game.present.ui.buttons import Tap, round_button, wide_button
from game.present.ui.motions import SHAKE
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import LANGUAGES


class SettingsDialog(Dialog):
    name = "settings"

    def __init__(
        self, ui: Ui, settings: Settings, session: Session, games: Games, lessons: Lessons, plan: str
    ) -> None:
        """`plan` is the volcano of the game at hand."""
        super().__init__(ui)
        self._settings, self._session, self._lessons, self._plan = settings, session, lessons, plan
        self._games, self._phase = games, ui.navigator.screen.phase
        self._has_rules = bool(ui.page.root.find("rules"))  # the title has that button itself

    @property
    def _is_pause(self) -> bool:
        return self._phase in ("roll", "place", "push")

    def title(self) -> str:
        return self.ui.texts("settings.pause") if self._is_pause else super().title()

    def close_button(self) -> Node:
        if not self._is_pause:
            return super().close_button()
        return round_button("close", "play", self.ui.texts("resume"), self.ui.navigator.close, classes="main")

    def body(self) -> list[Node | None]:
        texts, has_voice = self.ui.texts, self.ui.narrator.has_voice
        hear = [self._switch("sound", "sound"), self._music(), self._voice()]
        game = [
            self._switch("bellies", "belly", on="open", off="closed"),
            self._switch("glass", "dome"),
            self._switch("two_player_rule", "gone"),
        ]
        return [
            Node("pause-ways", *self._ways(), tag="div"),
            self._group("hear", hear, "" if has_voice else texts("settings.no_voice")),
            self._group(
                "game", game, self._waiting_note(), texts("settings.little") if self._plan == "little" else ""
            ),
            self._group("speed", [self._choice("speed", v) for v in ("slow", "normal", "fast")]),
            self._group("mode", [self._choice("mode", v) for v in ("upright", "table")]),
            self._group("lang", [self._language(lang) for lang in LANGUAGES]),
            self.footer(*self._actions()),
        ]

    def _ways(self) -> Iterator[Node]:
        navigator = self.ui.navigator
        if self._phase != "setup":
            yield wide_button(
                "leave", "home", self.ui.texts("settings.home"), partial(navigator.go, To.SETUP)
            )
        if (
            not navigator.screen.whose and not self._has_rules
        ):  # puzzles and toys don't follow the board game's rules
            yield self.leads_to(To.RULES, "rules", "rules", "rules.title")

    def _actions(self) -> Iterator[Node]:
        texts, host, navigator, session = self.ui.texts, self.ui.host, self.ui.navigator, self._session
        # These two close the dialog, and after a game that would leave "Play again" under the finger.
        if self._phase not in ("scoring", "over"):
            if self._lessons.teaching:
                yield wide_button("skip-lessons", "no-lessons", texts("skip_lessons"), self._end_lessons)
            else:
                yield wide_button("learn", "learn", texts("learn"), self._learn_again)
        if session.result and not session.view.is_over and self._phase != "over":
            yield wide_button("last-result", "flight", texts("last_result"), partial(navigator.go, To.FLIGHT))
        if host.can_fill_screen:
            yield wide_button("fullscreen", "fullscreen", texts("fullscreen"), host.toggle_full_screen)
        yield self.leads_to(To.PARENTS, "parents", "parents", "parents.title")

    def _waiting_note(self) -> str:
        return " ".join(self.ui.texts(f"notice.waits.{name}") for name in self._games.waiting_options)

    def _group(self, name: str, tiles: Sequence[Node], *notes: str) -> Node:
        return Node(
            f"group {name}",
            Node("legend", tag="h3", text=self.ui.texts(f"settings.{name}"), id=f"legend-{name}"),
            Node("options", *tiles, tag="div"),
            Node("notes", *(Node("note", tag="p", text=note) for note in notes if note), tag="div"),
            tag="div",
            role="group",
            aria_labelledby=f"legend-{name}",
        )

    def _choice(self, name: str, value: str) -> Node:
        inside = Node(f"icon icon-{value}"), Node("label", text=self.ui.texts(f"settings.{value}"))
        return _option(
            f"{name}-{value}", self._settings[name] == value, partial(self._choose, name, value), *inside
        )

    def _language(self, lang: str) -> Node:
        label = Node("label", text=LANGUAGES[lang], lang=lang)
        return _option(
            f"lang-{lang}", self._settings["lang"] == lang, partial(self._choose, "lang", lang), label
        )

    def _switch(self, name: str, icon: str, on: str = "on", off: str = "off") -> Button:
        is_on = self._settings[name] == on
        button = _option(
            name,
            is_on,
            partial(self._choose, name, off if is_on else on),
            Node(f"icon icon-{icon}"),
            Node("label", text=self.ui.texts(f"settings.{name}")),
            Node("lever"),
            Node("later icon-later") if name in self._games.waiting_options else None,
        )
        button.toggles = True
        return button

    def _music(self) -> Node:
        """It is off while the sounds are, and switching it on brings them back."""

        def switch_on() -> None:
            self._settings["sound"] = "on"
            self._choose("music", "on")

        button = self._switch("music", "music")
        if self._settings["sound"] == "off":
            button.attributes["aria_pressed"], button.on_tap = False, switch_on
        return button

    def _voice(self) -> Node:
        def refuse() -> None:
            self.ui.animator.motion.react(button.key, SHAKE)
            self.ui.narrator.announce(self.ui.texts("settings.no_voice"))

        button = self._switch("voice", "voice")
        if not self.ui.narrator.has_voice:
            button.attributes.update(aria_pressed=False, aria_disabled=True)
            button.on_tap = refuse
        return button

    def _choose(self, name: str, value: str) -> None:
        self._settings[name] = value
        self.ui.narrator.hush()
        self.ui.animator.sounds.play(sounds.TAP)
        self.ui.page.invalidate()
        if name in self._games.waiting_options:
            self.ui.narrator.say(self._waiting_note())
        elif name == "voice":
            self.ui.narrator.speak(self.ui.texts("settings.voice"))

    def _learn_again(self) -> None:
        self._lessons.restart()
        self.ui.navigator.close()

    def _end_lessons(self) -> None:
        self._lessons.finish()
        self.ui.navigator.close()


def _option(setting: str, is_on: bool, on_tap: Tap, *inside: Node | None) -> Button:
    return Button(
        "setting", *inside, key=f"set-{setting}", on_tap=on_tap, data_setting=setting, aria_pressed=is_on
    )
