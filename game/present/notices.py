"""Short messages for the grown-ups, which show for a while and stop nobody."""

from game.present.director import Script
from game.present.nodes import Node
from game.present.stage import Stage

TRACK = "notices"
SHOWN = 9000  # ms
SHOWN_GOOD_NEWS = 3500


class Notices:
    def __init__(self) -> None:
        self._open: list[tuple[str, dict[str, str]]] = []
        self._fresh = 0

    def add(self, key: str, **values: str) -> None:
        """It appears with the next draw."""
        if (key, values) not in self._open:
            self._open.append((key, values))
            self._fresh += 1

    def node(self, stage: Stage) -> Node | None:
        if not self._open:
            return None
        lines = [stage.texts(key, **values) for key, values in self._open]
        if self._fresh:
            stage.device.screen.announce(" ".join(lines[-self._fresh :]))
            self._fresh = 0
        if not (stage.hidden or stage.director.is_playing(TRACK)):
            stage.director.play(self._expire(stage), TRACK)
        shown = (Node("notice", tag="p", text=line) for line in lines)
        return Node("notices", *shown, tag="div", key="notices")

    def _expire(self, stage: Stage) -> Script:
        while self._open:
            count = len(self._open)
            yield SHOWN_GOOD_NEWS if self._open == [("notice.offline", {})] else SHOWN
            del self._open[:count]
            stage.draw()
