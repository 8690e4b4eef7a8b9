"""What the app asks of each screen and dialog."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.present.director import Script
from game.present.nodes import Node

if TYPE_CHECKING:
    from game.present.app import App


class Scene(ABC):
    """A scene can be stopped at any moment, and carry on later from its state alone."""

    backdrop = "valley"

    def __init__(self, app: "App") -> None:
        self.app, self.stage = app, app.stage

    @property
    def phase(self) -> str:
        """For `#game[data-phase]`."""
        return "setup"

    @abstractmethod
    def nodes(self) -> list[Node | None]:
        """All that is on screen now."""

    @abstractmethod
    def carry_on(self) -> Script:
        """Do whatever is due, until a person must act."""

    def rest(self) -> None:  # noqa: B027 (a scene without animations has nothing to do)
        """The scripts were stopped: drop whatever they left half shown."""
