"""What the game needs from the device. `game.web` provides it in a browser, and tests fake it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.present.nodes import Node
from game.present.sounds import Tone

Keyframes = Sequence[Mapping[str, str | float]]


class StorageError(Exception):
    """Storage is blocked or full."""


class Screen(Protocol):
    def draw(self, root: Node) -> None: ...

    def clear(self) -> None: ...

    def animate(self, key: str, frames: Keyframes, ms: float, delay: float, easing: str) -> None:
        """Move a node through `frames`. Afterwards it is as it was drawn."""

    def still(self) -> None:
        """Stop all that `animate` began."""

    def sink(self, key: str, down: bool) -> None:
        """Show a button with a finger on it, or without."""

    def carry(self, key: str, by: tuple[float, float] | None) -> None:
        """Hold a node away from its place, or with None put it back."""

    def mark(self, name: str, value: str) -> None:
        """Set an attribute that programs can read on `#game`."""

    def focus(self, key: str, only_if_lost: bool = False) -> None:
        """Bring a keyboard player to this node."""

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def set_language(self, lang: str) -> None: ...


class Clock(Protocol):
    def after(self, name: str, ms: float, then: Callable[[], None]) -> None:
        """Set the timer of that name, replacing an earlier one."""

    def cancel(self, name: str) -> None: ...


class Speaker(Protocol):
    def play(self, tones: Sequence[Tone], pitch: float, delay: float) -> None: ...


class Voice(Protocol):
    def say(self, text: str, lang: str) -> None: ...

    def hush(self) -> None: ...


class Store(Protocol):
    """Each method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...


class Host(Protocol):
    """The page and browser around the game."""

    slot: str  # tells the saves of two embedded games apart
    query: Mapping[str, str]
    languages: Sequence[str]
    can_fill_screen: bool

    @property
    def update_waiting(self) -> bool: ...

    def apply_update(self) -> None: ...

    def tell(self, event: str, detail: Mapping[str, object]) -> None:
        """Raise an event on an embedding page."""

    def keep_awake(self, awake: bool) -> None: ...

    def toggle_full_screen(self) -> None: ...


class Device(NamedTuple):
    screen: Screen
    clock: Clock
    speaker: Speaker
    voice: Voice
    store: Store
    host: Host
