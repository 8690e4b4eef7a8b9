"""What opens over a scene: the rules, the settings, a question, or an apology."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.present.director import Script
from game.present.narration import GREY_COSTS, PIPS
from game.present.nodes import Button, Node
from game.present.pieces import picture, pictures, round_button, wide_button
from game.present.scene import Scene
from game.present.texts import LANGUAGES

if TYPE_CHECKING:
    from game.present.app import App

RULES = {
    "roll": ("die-4", "icon-arrow", "chip-red", "chip-yellow", "chip-red", "chip-grey"),
    "place": ("dragon-green-fly", "icon-arrow", "icon-volcano"),
    "push": ("chip-red", "icon-arrow", "icon-volcano", "chip-yellow", "dragon-blue-open"),
    "pips": (*PIPS, "dragon-pink-beam"),
    "grey": ("dragon-purple-spit", *GREY_COSTS),
    "end": ("bag", "icon-arrow", "icon-ladder", "dragon-green-cheer", "crown"),
}


class Dialog(Scene):
    name: str
    first = "close"  # the key that gets the focus

    def nodes(self) -> list[Node | None]:
        texts = self.stage.texts
        title = Node("title", tag="h2", text=texts(f"{self.name}.title"), id="dialog-title")
        close = round_button("close", "close", texts("close"), self.app.close_dialog)
        sheet = Node(
            f"sheet {self.name}",
            Node("head", title, close, tag="div"),
            Node("body", *self.body(), tag="div"),
            tag="div",
            role="dialog",
            aria_modal=True,
            aria_labelledby="dialog-title",
        )
        return [Node("veil", sheet, tag="div", key=f"dialog-{self.name}")]

    @abstractmethod
    def body(self) -> list[Node | None]: ...

    def carry_on(self) -> Script:
        self.stage.device.screen.focus(self.first)
        yield from ()


class Rules(Dialog):
    name = "rules"

    def body(self) -> list[Node | None]:
        texts = self.stage.texts
        steps = (
            Button(
                "rule",
                Node("number", text=str(number), aria_hidden=True),
                pictures(shown),
                Node("label", text=texts(f"rules.{step}")),
                key=f"rule-{step}",
                on_tap=partial(self.stage.speak, texts(f"rules.{step}")),
            )
            for number, (step, shown) in enumerate(RULES.items(), 1)
        )
        return [*steps, Node("credit", tag="p", text=texts("rules.credit"))]


class Options(Dialog):
    name = "settings"

    def body(self) -> list[Node | None]:
        app, texts = self.app, self.stage.texts
        host = self.stage.device.host
        in_game = app.scene.phase != "setup"
        return [
            self._group("speed", [self._choice("speed", v, v) for v in ("slow", "normal", "fast")]),
            self._group("mode", [self._choice("mode", v, v) for v in ("upright", "table")]),
            self._group("hear", [self._switch("sound", "sound"), self._switch("voice", "voice")]),
            self._group(
                "game",
                [
                    self._switch("bellies", "belly", on="open", off="closed"),
                    self._switch("glass", "glass"),
                    self._switch("two_player_rule", "two-players"),
                ],
                note=texts("settings.next_game") if in_game else "",
            ),
            self._group("lang", [self._language(lang) for lang in LANGUAGES]),
            Node(
                "actions",
                wide_button("learn", "learn", texts("learn"), app.learn_again),
                wide_button("fullscreen", "fullscreen", texts("fullscreen"), host.toggle_full_screen)
                if host.can_fill_screen
                else None,
                wide_button("leave", "home", texts("home"), app.set_up) if in_game else None,
                tag="div",
            ),
        ]

    def _group(self, name: str, tiles: list[Node], note: str = "") -> Node:
        return Node(
            f"group {name}",
            Node("legend", tag="h3", text=self.stage.texts(f"settings.{name}"), id=f"legend-{name}"),
            Node("tiles", *tiles, tag="div"),
            Node("note", tag="p", text=note) if note else None,
            tag="div",
            role="group",
            aria_labelledby=f"legend-{name}",
        )

    def _choice(self, name: str, value: str, icon: str) -> Node:
        inside = Node(f"icon icon-{icon}"), Node("label", text=self.stage.texts(f"settings.{value}"))
        return self._tile(f"{name}-{value}", inside, name, value, self.stage.settings[name] == value)

    def _switch(self, name: str, icon: str, on: str = "on", off: str = "off") -> Node:
        inside = Node(f"icon icon-{icon}"), Node("label", text=self.stage.texts(f"settings.{name}"))
        is_on = self.stage.settings[name] == on
        return self._tile(name, inside, name, off if is_on else on, is_on)

    def _language(self, lang: str) -> Node:
        inside = (Node("label", text=LANGUAGES[lang], lang=lang),)
        return self._tile(f"lang-{lang}", inside, "lang", lang, self.stage.settings["lang"] == lang)

    def _tile(self, key: str, inside: tuple[Node, ...], name: str, value: str, on: bool) -> Node:
        choose = partial(self.app.choose, name, value)
        return Button("tile", *inside, key=f"set-{key}", on_tap=choose, data_setting=key, aria_pressed=on)


class Abandon(Dialog):
    name = "abandon"
    first = "keep"

    def __init__(self, app: "App", then: Callable[[], None]) -> None:
        super().__init__(app)
        self._then = then

    def body(self) -> list[Node | None]:
        texts = self.stage.texts
        return [
            Node("caption", tag="p", text=texts("abandon.text")),
            Node(
                "actions",
                wide_button("keep", "play", texts("resume"), self.app.resume, "main"),
                wide_button("abandon", "again", texts("new_game"), self._abandon),
                tag="div",
            ),
        ]

    def carry_on(self) -> Script:
        self.stage.speak(self.stage.texts("abandon.text"))
        return super().carry_on()

    def _abandon(self) -> None:
        self.app.dialog = None
        self._then()


class Oops(Scene):
    """An error that nobody foresaw. It replaces the scene, which may be what is broken."""

    backdrop = "oops"

    def __init__(self, app: "App", details: str) -> None:
        super().__init__(app)
        self._details = details

    @property
    def phase(self) -> str:
        return "failed"

    def nodes(self) -> list[Node | None]:
        texts = self.stage.texts
        sheet = Node(
            "sheet oops",
            picture("icon-oops"),
            Node("title", tag="h1", text=texts("oops.title")),
            Node("caption", tag="p", text=texts("oops.text")),
            Node(
                "actions",
                wide_button("retry", "play", texts("resume"), self.app.recover, "main"),
                round_button("home", "home", texts("home"), self.app.set_up),
                tag="div",
            ),
            Node(
                "details",
                Node("summary", tag="summary", text=texts("oops.details")),
                Node("trace", tag="pre", text=self._details, tabindex=0),
                tag="details",
            ),
            tag="div",
        )
        return [Node("veil", sheet, tag="div")]

    def carry_on(self) -> Script:
        self.stage.say(self.stage.texts("oops.text"))
        self.stage.device.screen.focus("retry")
        yield from ()
