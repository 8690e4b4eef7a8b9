"""The way from scene to scene, and the one place where a game is saved."""

from collections.abc import Callable

from game.core import Game
from game.present.address import Address
from game.present.cupboard import Cupboard
from game.present.device import Device
from game.present.director import Script
from game.present.geometry import Box, target_size
from game.present.match import Match
from game.present.nodes import Node
from game.present.notices import Notices
from game.present.pieces import round_button
from game.present.saves import Overtaken, Saves
from game.present.scene import Scene
from game.present.seats import Seats
from game.present.settings import Settings
from game.present.setup import Setup
from game.present.stage import Stage
from game.present.table import Table
from game.present.texts import Texts, best_language
from game.present.tutor import Tutor

_PLAYING = ("roll", "place", "push", "scoring")
_UPDATING = "updating"  # stored while the page reloads into a new build with a game to go on with


class App:
    """The finale, the replay and the dialogs are imported when needed, to start sooner."""

    def __init__(self, device: Device, screen: Box) -> None:
        host = device.host
        self.address = Address(host.query)
        self.notices = Notices()
        self._cupboard = Cupboard(device.store, self.notices.add)
        settings = Settings(self._cupboard, self.address.settings, best_language(host.languages))
        self.stage = Stage(device, settings, screen, self.draw)
        self.tutor = Tutor(settings, wanted=not self.address.seats)
        self._saves = self._own_saves = Saves(self._cupboard, host.slot, self.address.link)
        self.match: Match | None = None
        self._is_saved = False
        if self.address.bad:
            self.notices.add("notice.bad_parameter", name=", ".join(self.address.bad))
        self._load()
        self.scene: Scene = Setup(self)
        self.dialog: Scene | None = None
        self.root = Node("")
        self._opener = ""

    def start(self, hidden: bool = False) -> None:
        self.stage.hidden = hidden
        self.stage.device.screen.set_language(self.stage.texts.lang)
        updating = self._cupboard.get(_UPDATING) is not None
        self._cupboard.remove(_UPDATING)
        if self.match and (self.address.seats or updating):
            self.open(self.match, guard=False)
        elif self.address.seats:
            self.begin(self.address.seats, starter=0, guard=False)
        else:
            self._show(self.scene, guard=False)

    def draw(self) -> None:
        stage, scene = self.stage, self.scene
        screen = stage.device.screen
        self.root = Node(
            "root",
            Node(
                "scene",
                *scene.nodes(),
                tag="div",
                key=type(scene).__name__,
                inert="" if self.dialog else None,
            ),
            *(self.dialog.nodes() if self.dialog else ()),
            self.notices.node(stage),
            tag="div",
            style=f"--target:{target_size(stage.screen):.1f}px",
        )
        screen.draw(self.root)
        screen.mark("data-backdrop", scene.backdrop)
        screen.mark("data-moves", str(self.match.game.moves if self.match else 0))
        screen.mark("data-phase", scene.phase)
        stage.device.host.keep_awake(scene.phase in _PLAYING and not self.stage.hidden)

    def tools(self, rules: Box | None = None, settings: Box | None = None) -> list[Node]:
        """The two buttons that every scene has."""
        texts = self.stage.texts
        return [
            round_button(name, name, texts(f"{name}.title"), on_tap, at=at, any_time=True)
            for name, on_tap, at in (
                ("rules", self._show_rules, rules),
                ("settings", self._show_settings, settings),
            )
        ]

    # Games

    def record(self, match: Match) -> None:
        """Save, before anything is shown. In a stale tab this raises `Overtaken` instead."""
        self._is_saved = self._saves.save(match)
        self.match = match

    def begin(self, seats: Seats, starter: int, guard: bool = True) -> None:
        options = self.stage.settings.game_options
        game = Game.new(len(seats), self.address.seed, starter=starter, **options)
        if self._saves is not self._own_saves:  # the link's game that was on offer is given up
            self._saves.forget()
            self._saves = self._own_saves
        self.record(match := Match(game, seats))
        self.open(match, guard)

    def again(self) -> None:
        if self.match is None:
            return
        last, seats = self.match.game, self.match.seats
        options = self.stage.settings.game_options
        seen_inside = self.match.looked or (last.options.glass and not options["glass"])
        game = Game.new(
            len(seats),
            None if self.address.seed is None else (abs(last.seed) + 1) % 2**63,
            volcano=None if seen_inside else last.volcano,
            starter=(last.options.starter + 1) % len(seats),
            **options,
        )
        self.record(match := Match(game, seats))
        host = self.stage.device.host
        if host.update_waiting and self._is_saved and self._cupboard.put(_UPDATING, "1"):
            host.apply_update()
        self.open(match)

    def resume(self) -> None:
        self._saves.check()
        if self.match:
            self.open(self.match)

    def open(self, match: Match, guard: bool = True) -> None:
        self.match = match
        if match.game.is_over:
            self.count(match)
        else:
            self._show(Table(self, match), guard)

    def count(self, match: Match) -> None:
        from game.present.finale import Finale

        self.tutor.finish()
        self._show(Finale(self, match))

    def look_inside(self) -> None:
        from game.present.replay import Replay

        if self.match:
            self.record(match := self.match._replace(looked=True))
            self._show(Replay(self, match), guard=False)

    def set_up(self) -> None:
        self._show(Setup(self))
        self.offer_update()

    def unless_running(self, then: Callable[[], None]) -> None:
        """Ask before a new game replaces one that has not been played out."""
        for saves in (self._saves, self._own_saves):
            try:
                saves.check()
            except Overtaken as stale:
                self.match, self._saves = stale.newer, saves
        if self.match and not self.match.counted:
            from game.present.dialogs import Abandon

            self._open_dialog(Abandon(self, then), "start")
        else:
            then()

    def offer_update(self) -> None:
        """Switch to a waiting build, if nobody would lose so much as a tap by it."""
        host, scene = self.stage.device.host, self.scene
        idle = isinstance(scene, Setup) and scene.untouched and not self.dialog
        if idle and host.update_waiting and (self.match is None or self.match.counted):
            host.apply_update()

    # Dialogs

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog = None
            self.restart_scene(focus=self._opener)

    def choose(self, name: str, value: str) -> None:
        stage = self.stage
        stage.settings[name] = value
        if name == "lang":
            stage.texts = Texts(value)
            stage.device.screen.set_language(value)
        stage.device.voice.hush()
        stage.sound("tap")
        self.scene.rest()
        self.draw()

    def learn_again(self) -> None:
        self.tutor.restart()
        self.close_dialog()

    # Interruptions

    def restart_scene(self, guard: bool = True, focus: str = "") -> None:
        """Show things as they stand, and carry on from there."""

        def script() -> Script:
            if guard:
                yield self.stage.guard
            on = (self.dialog or self.scene).carry_on()
            first = next(on, None)
            if focus:
                self.stage.device.screen.focus(focus)
            if first is not None:
                yield first
                yield from on

        self.stage.director.stop_all()
        self.stage.device.screen.still()
        self.scene.rest()
        self.draw()
        if not self.stage.hidden:
            self.stage.director.play(script())

    def resize(self, screen: Box) -> None:
        if screen != self.stage.screen:
            self.stage.screen = screen
            if self.stage.director.busy:
                self.restart_scene(guard=False)
            else:
                self.draw()

    def set_hidden(self, hidden: bool) -> None:
        """Nothing runs in a hidden tab: a move in the air is shown as done."""
        self.stage.hidden = hidden
        self.stage.device.voice.hush()
        if not hidden and self.scene.phase in _PLAYING:
            self._saves.check()
        self.restart_scene(guard=False)

    def catch_up(self, newer: Match) -> None:
        self.notices.add("notice.other_tab")
        self.open(newer)

    def apologise(self, details: str) -> None:
        from game.present.dialogs import Oops

        self.stage.device.screen.clear()
        self._show(Oops(self, details))

    def recover(self) -> None:
        """Carry on from the last save, or from memory where nothing can be saved."""
        self.match = (self._saves.load() if self._is_saved else None) or self.match
        if self.match:
            self.open(self.match)
        else:
            self.set_up()

    def _load(self) -> None:
        self.match = self._saves.load()
        nothing_running = self.match is None or self.match.counted
        # The plain address, which an installed app opens, also offers a game begun by a link.
        if nothing_running and not self.address.link and (other := self._saves.of_latest_link()):
            linked = other.load()
            if linked and not linked.counted:
                self.match, self._saves = linked, other
        self._is_saved = self.match is not None

    def _show(self, scene: Scene, guard: bool = True) -> None:
        self.scene, self.dialog = scene, None
        self.restart_scene(guard)

    def _show_rules(self) -> None:
        from game.present.dialogs import Rules

        self._open_dialog(Rules(self), "rules")

    def _show_settings(self) -> None:
        from game.present.dialogs import Options

        self._open_dialog(Options(self), "settings")

    def _open_dialog(self, dialog: Scene, opener: str) -> None:
        self.dialog, self._opener = dialog, opener
        self.stage.device.voice.hush()
        self.stage.sound("tap")
        self.restart_scene()
