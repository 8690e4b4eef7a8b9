"""What a screen is, which screens there are, and how one asks to go to another."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import NamedTuple, Protocol

from game.present.ui.buttons import round_button
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts


class Home(NamedTuple):
    """Where a screen's class is found in `screens`. It is imported when it is first needed."""

    module: str
    name: str
    pack: str = ""  # to fetch first, if the start leaves its files out


class To(Enum):
    SETUP = Home("setup.screen", "Setup")
    PRACTICE = Home("practice", "Practice")
    PLAY = Home("play.screen", "Play")
    FINALE = Home("finale.screen", "Finale")
    REPLAY = Home("replay.screen", "Replay")
    ISLAND = Home("island.screen", "Island", pack="island")
    PUZZLE = Home("puzzle.screen", "PuzzleScreen", pack="island")
    ISLANDERS = Home("dialogs.island.islanders", "Islanders", pack="island")
    CARRY = Home("dialogs.island.carry", "Carry", pack="island")
    ARRIVAL = Home("dialogs.island.arrival", "Arrival", pack="island")
    BY_HAND = Home("dialogs.island.by_hand", "ByHand", pack="island")
    OOPS = Home("oops", "Oops")
    RULES = Home("dialogs.rules", "Rules")
    SETTINGS = Home("dialogs.settings", "SettingsDialog")
    PARENTS = Home("dialogs.parents", "Parents")
    LICENCES = Home("dialogs.licences", "Licences")
    ERASE = Home("dialogs.erase", "Erase")
    NEW_GAME = Home("dialogs.new_game", "NewGame")


class Screen(ABC):
    """A screen can be stopped at any moment, and carry on later from its state alone.

    Its constructor names the parts that it uses, as `app.py` lists them, and is handed just those.
    """

    backdrop = "valley"
    way_back: tuple[To, ...] = (To.SETUP,)  # where the Back button leads, press by press
    keeps_awake = False
    shows_match = False  # so it must follow what another tab plays
    has_room_for_news = False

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
    screen: Screen  # the one that is showing, under any dialog

    def go(self, to: To, **details: object) -> None:
        """Show another screen. The `details` go to its constructor."""

    def go_to_match(self, **details: object) -> None:
        """Show the screen that fits the match as it stands."""

    def open(self, dialog: To, opener: str, **details: object) -> None:
        """Lay a dialog over the screen. The button with the key `opener` gets the focus back."""

    def close(self) -> None: ...

    def refresh(self) -> None:
        """Stop all scripts, show the screen as it stands, and let it carry on after a moment."""


def common_buttons(
    navigator: Navigator, texts: Texts, rules: Box | None = None, settings: Box | None = None
) -> list[Node]:
    """The two that every screen has."""

    def button(name: str, dialog: To, at: Box | None) -> Node:
        label = texts(f"{name}.title")
        return round_button(name, name, label, lambda: navigator.open(dialog, name), at=at, any_time=True)

    return [button("rules", To.RULES, rules), button("settings", To.SETTINGS, settings)]
