"""The page. Motion is left to Web Animations, so no Python runs for a frame."""

from pyscript import document, window

from game.present.device import Keyframes
from game.present.geometry import Box
from game.present.nodes import Node
from game.web.bridge import to_js
from game.web.elements import Element

KEPT_ANNOUNCEMENTS = 8
_OURS = "retelling"  # the id that tells our animations from those of the style sheets


class Screen:
    def __init__(self, embedded: bool) -> None:
        self.game = document.getElementById("game")
        self.stage = document.createElement("div")
        self.stage.id = "stage"
        self.game.append(self.stage)
        self.game.classList.add("embedded" if embedded else "alone")
        # Outside #game, whose aria-busy would hold announcements back.
        self._log = document.createElement("div")
        self._log.id = "log"
        self._log.setAttribute("role", "log")
        self._log.setAttribute("aria-live", "polite")
        document.body.append(self._log)
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._root: Element | None = None
        self._keyed: dict[str, Element] = {}
        self._marks: dict[str, str] = {}
        self.by_keyboard = False  # whether the last press came from a key or a screen reader

    def size(self) -> Box:
        # A frame that is not displayed has no size yet.
        return Box(0, 0, max(200, self.stage.clientWidth), max(150, self.stage.clientHeight))

    def draw(self, root: Node) -> None:
        if self._root:
            self._root.update(root)
        else:
            self._root = Element(root, self._keyed)
            self.stage.replaceChildren(self._root.dom)

    def clear(self) -> None:
        self._root = None
        self._keyed.clear()

    def animate(self, key: str, frames: Keyframes, ms: float, delay: float, easing: str) -> None:
        if (element := self._keyed.get(key)) and not self._calm.matches:
            timing = {"id": _OURS, "duration": ms, "delay": delay, "easing": easing, "fill": "backwards"}
            element.dom.animate(to_js(frames), to_js(timing))

    def still(self) -> None:
        if self._root:
            for animation in document.getAnimations():
                if animation.id == _OURS:
                    animation.cancel()

    def sink(self, key: str, down: bool) -> None:
        # Not :active, which browsers hold back under a finger until they know that it won't scroll.
        if element := self._keyed.get(key):
            element.dom.toggleAttribute("data-pressed", down)

    def carry(self, key: str, by: tuple[float, float] | None) -> None:
        if element := self._keyed.get(key):
            element.dom.style.translate = f"{by[0]}px {by[1]}px" if by else ""
            element.dom.toggleAttribute("data-carried", by is not None)

    def mark(self, name: str, value: str) -> None:
        if self._marks.get(name) != value:
            self._marks[name] = value
            self.game.setAttribute(name, value)

    def focus(self, key: str, only_if_lost: bool = False) -> None:
        if only_if_lost and document.activeElement != document.body:
            return
        # Never take the focus from a page that embeds the game.
        if self.by_keyboard and document.hasFocus() and (element := self._keyed.get(key)):
            element.dom.focus(to_js({"preventScroll": True}))

    def announce(self, text: str) -> None:
        line = document.createElement("p")
        line.textContent = text
        self._log.append(line)
        if self._log.childElementCount > KEPT_ANNOUNCEMENTS:
            self._log.firstElementChild.remove()

    def set_language(self, lang: str) -> None:
        document.documentElement.lang = lang
