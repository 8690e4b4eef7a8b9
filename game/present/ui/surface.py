"""What a board needs of its page. A screen's `Ui` has all of it, and so has a `Stage`."""

from typing import Protocol

from game.present.ui.animator import Animator
from game.present.ui.narrator import Narrator
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class Surface(Protocol):
    @property
    def page(self) -> Page: ...

    @property
    def animator(self) -> Animator: ...

    @property
    def narrator(self) -> Narrator: ...

    @property
    def texts(self) -> Texts: ...
