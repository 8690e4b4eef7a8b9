"""CodeMirror, as assets/js/school/editor.js sets it up."""

from collections.abc import Callable

from pyscript import document, window

from game.web.bridge import Bridge, to_js


class Editor:
    def __init__(self, bridge: Bridge, set_up: dict[str, object], on_edit: Callable[[str], None]) -> None:
        parent = document.getElementById("editor")
        self._editor = window.school.Editor.new(parent, to_js(set_up), bridge.callback(on_edit))

    def show(self, code: str) -> None:
        self._editor.show(code)

    def mark(self, line: int, name: str, reveals: bool) -> None:
        self._editor.mark(line, name, reveals)
