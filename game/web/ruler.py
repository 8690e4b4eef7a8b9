"""The width of words, as the browser will set them."""

from pyscript import document

FONT = "500 100px Fredoka, ui-rounded, system-ui, sans-serif"  # as in base.css
_KEPT = 2000  # words


class Ruler:
    def __init__(self) -> None:
        self._context = document.createElement("canvas").getContext("2d")
        self._widths: dict[str, float] = {}
        self.forget()

    def measure(self, text: str) -> float:
        if text not in self._widths:
            if len(self._widths) >= _KEPT:
                self._widths.clear()
            self._widths[text] = self._context.measureText(text).width / 100
        return self._widths[text]

    def forget(self) -> None:
        """The font has arrived, and what was measured before was measured in another."""
        self._context.font = FONT
        self._widths.clear()
