"""What the game needs from the device. `game.web` provides it in a browser, and tests fake it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.present.ui.music import Tune
from game.present.ui.nodes import Node
from game.present.ui.sounds import Sound

Keyframes = Sequence[Mapping[str, str | float]]


class Held(NamedTuple):
    """An animation that is set up before it is needed."""

    key: str
    frames: Keyframes
    ms: float
    stays: bool = True  # at its last frame, until `land`


class StorageError(Exception):
    """Storage is blocked or full."""


class Display(Protocol):
    @property
    def least_font(self) -> float:
        """The browser's minimum font size, in px."""

    def draw(self, root: Node) -> None: ...

    def clear(self) -> None: ...

    def measure(self, text: str) -> float:
        """The width of a line in the game's letters, in em."""

    def sink(self, key: str, down: bool) -> None:
        """Show a button with a finger on it, or without."""

    def carry(self, key: str, by: tuple[float, float] | None, scale: float = 1) -> None:
        """Hold a node away from its place, or with None put it back."""

    def mark(self, name: str, value: str | None) -> None:
        """Set or remove an attribute that programs can read on `#game`."""

    def focus(self, key: str, only_if_lost: bool = False) -> None:
        """Bring a keyboard player to this node."""

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def set_language(self, lang: str) -> None: ...


class Motion(Protocol):
    def animate(self, key: str, frames: Keyframes, ms: float, delay: float, easing: str) -> None:
        """Move a node through `frames`. Afterwards it is as it was drawn."""

    def hold(self, moves: Sequence[Held], delay: float) -> None:
        """Set these up, paused and without effect until `delay`, in place of any that were held."""

    def send(self, key: str, frames: Keyframes, ms: float, easing: str) -> None:
        """Move a node through `frames`, and leave it at the last until `land`."""

    def land(self) -> None:
        """All that was sent is as it is drawn again."""

    def seek(self, ms: float) -> None:
        """Bring all that is held to this moment."""

    def release(self, speed: float) -> None:
        """Let all that is held run on."""

    def speed_up(self, factor: float) -> None:
        """For all that moves now."""

    def still(self) -> None:
        """Stop all that `animate` or `send` began."""


class Clock(Protocol):
    def now(self) -> float:
        """In milliseconds."""

    def after(self, name: str, ms: float, then: Callable[[], None]) -> None:
        """Set the timer of that name, replacing an earlier one."""

    def after_frame(self, name: str, then: Callable[[], None]) -> None:
        """The same, for when the next frame has been drawn."""

    def cancel(self, name: str) -> None: ...


class Speaker(Protocol):
    def play(self, sound: Sound, pitch: float, delay: float) -> None: ...

    def set_music(self, tune: Tune | None) -> None:
        """Loop this tune, whenever the device allows sound."""

    def set_pace(self, pace: float) -> None:
        """Space the tones of each sound as the animations are."""


class Voice(Protocol):
    @property
    def is_private(self) -> bool:
        """What it reads out is sure to stay on the device."""

    @property
    def speaking(self) -> bool: ...

    def speaks(self, lang: str) -> bool: ...

    def say(self, text: str, lang: str) -> None: ...

    def hush(self) -> None: ...


class Store(Protocol):
    """Each method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]:
        """Every key."""


class Host(Protocol):
    """The page and browser around the game."""

    slot: str  # tells the saves of two embedded games apart
    home: str  # the game's own address, with no parameters
    embedded: bool
    languages: Sequence[str]
    can_fill_screen: bool

    @property
    def update_waiting(self) -> bool: ...

    @property
    def offline_ready(self) -> bool: ...

    def apply_update(self) -> None: ...

    def ask_for_lasting_storage(self, may_prompt: bool, then: Callable[[bool], None]) -> None:
        """Say whether the browser will keep what is stored. Firefox asks the user, but only if it may."""

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        """Put a text on the clipboard, and say whether that was allowed."""

    def share(self, link: str, then: Callable[[bool], None]) -> None:
        """Offer a link on the device's share sheet, and say whether that opened."""

    def save_file(self, name: str, text: str) -> None: ...

    def open_file(self, limit: int, then: Callable[[bytes], None]) -> None:
        """Let the player pick a file, and give at most `limit` bytes of it. Nothing follows a cancel."""

    def restart(self) -> None:
        """Load the page anew."""

    def load_pack(self, name: str, then: Callable[[bool], None]) -> None:
        """Fetch a part of the game that the start left out, and say whether it arrived."""

    def tell(self, event: str, detail: Mapping[str, object]) -> None:
        """Raise an event on an embedding page."""

    def keep_awake(self, awake: bool) -> None: ...

    def toggle_full_screen(self) -> None: ...


class Device(NamedTuple):
    display: Display
    motion: Motion
    clock: Clock
    speaker: Speaker
    voice: Voice
    store: Store
    host: Host
