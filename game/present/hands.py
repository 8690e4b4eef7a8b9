"""Which presses count. The web layer reports fingers and keys, and this decides."""

from typing import TYPE_CHECKING, NamedTuple

from game.present.nodes import Button, Field

if TYPE_CHECKING:
    from game.present.app import App

DRAG_FROM = 12  # px of travel
RESTING = 2500  # ms: what stays down longer without moving is a palm
STALE = -1


class Press(NamedTuple):
    key: str
    x: float
    y: float
    time: float
    take: int  # the director's count when it began, or STALE if the game was busy


class Hands:
    """Each finger is followed by itself, so a resting palm or a lost touch blocks nothing."""

    def __init__(self, app: "App") -> None:
        self._app, self._screen = app, app.stage.device.screen
        self._presses: dict[int, Press] = {}
        self._travelled: set[int] = set()
        self._carried: dict[int, str] = {}

    @property
    def are_down(self) -> bool:
        return bool(self._presses)

    def down(self, finger: int, key: str, x: float, y: float, time: float) -> None:
        self.cancel(finger)
        director = self._app.stage.director
        self._presses[finger] = Press(key, x, y, time, STALE if director.busy else director.takes)
        if (button := self._button(key)) and (button.any_time or not director.busy):
            self._screen.sink(key, True)

    def move(self, finger: int, x: float, y: float) -> None:
        press = self._presses.get(finger)
        if press is None:
            return
        dx, dy = x - press.x, y - press.y
        if finger not in self._travelled and dx * dx + dy * dy > DRAG_FROM**2:
            self._travelled.add(finger)
            button = self._button(press.key)
            if button and button.carries and self._is_fresh(press):
                self._carried[finger] = button.carries
            if len(self._presses) > 1:  # a pinch, or a palm: neither is a tap
                for other in self._presses.keys() - self._carried.keys():
                    self.cancel(other)
        if finger in self._carried:
            self._screen.carry(self._carried[finger], (dx, dy))

    def up(self, finger: int, key: str, time: float) -> None:
        """The finger lifts over the button with this key, if any."""
        press, travelled = self._presses.get(finger), finger in self._travelled
        carried = self._carried.get(finger)
        self.cancel(finger)
        button = self._button(press.key) if press else None
        if press is None or button is None:
            return
        if carried and button.on_drop and key.startswith("channel") and self._is_fresh(press):
            button.on_drop(int(key.removeprefix("channel")))
        elif key == press.key or (carried and not key):
            resting = not travelled and time - press.time > RESTING
            if not resting and (button.any_time or self._is_fresh(press)):
                button.on_tap()

    def cancel(self, finger: int) -> None:
        if press := self._presses.pop(finger, None):
            self._screen.sink(press.key, False)
        self._travelled.discard(finger)
        if key := self._carried.pop(finger, ""):
            self._screen.carry(key, None)

    def cancel_all(self) -> None:
        for finger in list(self._presses):
            self.cancel(finger)

    def activate(self, key: str) -> None:
        """A key or a screen reader presses a button."""
        button = self._button(key)
        if button and (button.any_time or not self._app.stage.director.busy):
            button.on_tap()

    def type(self, key: str, text: str) -> None:
        if isinstance(field := self._app.root.find(key), Field):
            field.on_type(text)

    def _button(self, key: str) -> Button | None:
        node = self._app.root.find(key) if key else None
        return node if isinstance(node, Button) else None

    def _is_fresh(self, press: Press) -> bool:
        director = self._app.stage.director
        return press.take == director.takes and not director.busy
