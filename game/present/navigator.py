"""What a screen is, which screens there are, and how one asks to go to another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Protocol

from game.present.session.address import is_code
from game.present.ui.animator import Animator
from game.present.ui.buttons import round_button
from game.present.ui.device import Host
from game.present.ui.geometry import Box
from game.present.ui.music import VOLCANO
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.notices import Notices
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class To(Enum):
    """The screens and dialogs that need no details. screen_factory.py builds each."""

    SETUP = auto()
    PRACTICE = auto()
    FLIGHT = auto()
    REPLAY = auto()
    ISLAND = auto()
    ENDING = auto()
    PLAYGROUND = auto()
    WORKSHOP = auto()
    CRATERS = auto()
    ISLANDERS = auto()
    CARRY = auto()
    RULES = auto()
    SETTINGS = auto()
    PARENTS = auto()
    LICENCES = auto()
    ERASE = auto()


class ToSetup(NamedTuple):
    early: Sequence[str] | None  # the dragons that were tapped while Python loaded. None if nothing was


class ToPlay(NamedTuple):
    after_practice: bool = False
    rolls_at_once: bool = False


class ToPuzzle(NamedTuple):
    name: str


class ToHatching(NamedTuple):
    colour: str


class ToFeeding(NamedTuple):
    """From a hatching to that child's playground, whose way out leads on to where the player was going."""

    colour: str


class ToMissingPack(NamedTuple):
    retry: Callable[[], None]


class ToOops(NamedTuple):
    details: str


class ToArrival(NamedTuple):
    link: str


class ToShelf(NamedTuple):
    waiting: str = ""  # the code of a puzzle for which there is no room


class ToByHand(NamedTuple):
    text: str


class ToNewGame(NamedTuple):
    on_keep: Callable[[], None]
    on_abandon: Callable[[], None]


Destination = (
    To
    | ToSetup
    | ToPlay
    | ToPuzzle
    | ToHatching
    | ToFeeding
    | ToMissingPack
    | ToOops
    | ToArrival
    | ToShelf
    | ToByHand
    | ToNewGame
)


def feature_of(to: Destination) -> str:
    """The folder whose `screens.py` builds it."""
    match to:
        case To.WORKSHOP | To.CRATERS | ToShelf():
            return "workshop"
        case ToPuzzle(name):
            return "workshop" if is_code(name) else "island"
        case To.ISLAND | To.ENDING | To.ISLANDERS | To.CARRY | ToArrival():
            return "island"
        case To.PLAYGROUND | ToHatching():
            return "playground"
        case To.SETUP | To.PRACTICE | To.FLIGHT | To.REPLAY | ToSetup() | ToPlay():
            return "boardgame"
    return "dialogs"


class Screen(ABC):
    """A screen can be stopped at any moment, and carry on later from its state alone."""

    backdrop = "sea"
    music = VOLCANO
    keeps_awake = False
    shows_match = False  # so it must follow what another tab plays
    whose = ""  # for `#game[data-whose]`: the dragon whose island, playground or workshop it is

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui

    @property
    def phase(self) -> str:
        """For `#game[data-phase]`."""
        return "setup"

    @property
    def moves(self) -> int | None:
        """For `#game[data-moves]`, where those of the match are not meant."""
        return None

    @property
    def notice_box(self) -> Box | None:
        """Where notices cover no button. With None, the style sheet decides."""
        return None

    def takes_notice(self, text: str) -> bool:
        """True if the next `nodes` show this text themselves. It is empty while there is no notice."""
        return False

    @abstractmethod
    def nodes(self) -> list[Node | None]:
        """All that is on screen now."""

    @abstractmethod
    def carry_on(self) -> None:
        """Do whatever is due, until a person must act."""

    def reset(self) -> None:  # noqa: B027 (a screen without animations has nothing to do)
        """All scripts were stopped: drop whatever they left half shown."""

    def on_update(self) -> None:  # noqa: B027 (most screens let it wait)
        """A new build may be waiting."""


class Navigator(Protocol):
    @property
    def screen(self) -> Screen:
        """The one that is showing, under any dialog."""

    @property
    def is_on_the_way(self) -> bool:
        """An egg came first, and `go_on` leads somewhere other than the title."""

    def go(self, to: Destination) -> None:
        """Show another screen. A ready egg may come first."""

    def go_on(self) -> None:
        """After a hatching: to where the player was going."""

    def redirect(self, to: Destination) -> None:
        """Show another screen in place of this one, so that Back doesn't return here."""

    def go_to_match(self) -> None:
        """Show the screen that fits the match as it stands."""

    def go_to_address(self) -> None:
        """Show the screen of the tab's location."""

    def open(self, dialog: Destination | Screen, opener: str) -> None:
        """Lay a dialog over what is showing. The button with the key `opener` gets the focus back."""

    def close(self) -> None:
        """Close the uppermost dialog."""

    def refresh(self) -> None:
        """Stop all scripts, show the screen as it stands, and let it carry on after a moment."""


class Ui(NamedTuple):
    """What every screen is handed, and hands on to its parts."""

    navigator: Navigator
    page: Page
    animator: Animator
    narrator: Narrator
    texts: Texts
    notices: Notices
    host: Host


def dialog_button(ui: Ui, name: str, dialog: Destination, at: Box | None, any_time: bool = False) -> Node:
    """`name` is that of its action, its icon and the dialog's texts."""
    on_tap = partial(ui.navigator.open, dialog, name)
    return round_button(name, name, ui.texts(f"{name}.title"), on_tap, at=at, any_time=any_time)


def settings_button(ui: Ui, at: Box | None) -> Node:
    return dialog_button(ui, "settings", To.SETTINGS, at, any_time=True)


def pause_button(ui: Ui, at: Box | None) -> Node:
    """The same dialog, on a board."""
    on_tap = partial(ui.navigator.open, To.SETTINGS, "settings")
    return round_button("settings", "pause", ui.texts("pause"), on_tap, at=at, any_time=True)


def home_button(ui: Ui, at: Box | None = None, text: str = "home", any_time: bool = False) -> Node:
    """On a screen that came in between, it leads on instead."""
    if ui.navigator.is_on_the_way:
        return round_button("next", "play", ui.texts("resume"), ui.navigator.go_on, at=at, any_time=any_time)
    return round_button(
        "home", "home", ui.texts(text), partial(ui.navigator.go, To.SETUP), at=at, any_time=any_time
    )


def map_button(ui: Ui, at: Box) -> Node:
    return round_button(
        "island", "island", ui.texts("puzzle.to_map"), partial(ui.navigator.go, To.ISLAND), at=at
    )
