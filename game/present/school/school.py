"""Makes the school's parts, and passes on what the page reports."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.bots.arena.own import NotText, read_source
from game.present.school.completions import completions
from game.present.school.desk.desk import Taps, desk
from game.present.school.desk.marks import verdict, wins
from game.present.school.messages import FILE, Mistake
from game.present.school.notebook import OWN, Notebook
from game.present.school.runner import Worker
from game.present.school.trials import Choices, Run, Trials
from game.present.school.writing import Editor, Writing
from game.present.session.address import Address
from game.present.stage import Stage
from game.present.storage.documents import Documents
from game.present.storage.settings import Settings
from game.present.ui.device import Device
from game.present.ui.geometry import Box, target_size
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import best_language

LARGEST_FILE = 100  # kB


class Desk(Protocol):
    """The page around the board."""

    def draw(self, root: Node, state: str, title: str) -> None:
        """Each child of `root` goes into the element that its key names."""

    def reveal(self, *regions: str) -> None:
        """Scroll until these are in view."""

    def go_home(self) -> None: ...


class Files(Protocol):
    def save(self, name: str, text: str) -> None: ...

    def expect(self, limit: int, then: Callable[[bytes], None]) -> None: ...

    def open(self, limit: int, then: Callable[[bytes], None]) -> None: ...


class Equipment(NamedTuple):
    """What the school needs beyond a `Device`."""

    desk: Desk
    make_editor: Callable[[dict[str, object], Callable[[str], None]], Editor]
    worker: Worker
    files: Files


class School:
    def __init__(self, device: Device, equipment: Equipment, address: str, size: Box) -> None:
        self._device, self._desk, self._files = device, equipment.desk, equipment.files
        self._root = Node("")  # the desk as last drawn
        self._is_stale = True
        self._revealed: tuple[str, ...] = ()  # after the next draw
        self._notice = ""  # the key of a text about storage
        self.stage = Stage(device, size, self._compose_board)
        self.stage.page.invalidate()
        self.texts = texts = self.stage.texts
        self._documents = Documents(device.store, self._notify, device.host.restart)
        overrides = Address(address).settings | {"mode": "upright"}
        self._settings = Settings(self._documents, overrides, best_language(device.host.languages), False)
        self._settings.subscribe(self._on_setting)
        self.stage.apply(self._settings)
        self._notebook = Notebook(self._documents)
        self._documents.retry()
        set_up: dict[str, object] = {
            "label": texts("school.editor"),
            "describedBy": "editor-keys",
            "members": completions(texts),
            "phrases": {"Completions": texts("school.completions")},
        }
        self.writing = Writing(self._notebook, equipment.make_editor(set_up, self._edited), texts)
        self.trials = Trials(
            self.stage,
            self._settings,
            self._notebook,
            equipment.worker,
            device.clock,
            self._changed,
            self._ended,
        )
        self.trials.choose(self._suggested(Choices()))
        self._files.expect(LARGEST_FILE * 1000 + 1, self._opened)
        # The editor comes first. Filling a volcano and starting a second Python take longer.
        device.clock.after_frame("school", self._set_up_board)

    @property
    def state(self) -> str:
        """For `#school[data-state]`."""
        return "running" if self.trials.running else "failed" if self.trials.mistake else "idle"

    # What the page reports

    def flush(self) -> None:
        """Draw what has changed. The page calls this after each event."""
        self.stage.page.flush()
        if self._is_stale:
            taps = Taps(
                self._begin,
                self._choose,
                self._turn_to,
                self._replace,
                self._save,
                self._open,
                self._desk.go_home,
            )
            self._root = desk(self.texts, self.writing, self.trials, self._notebook, self._notice, taps)
            self._is_stale = False
            self._desk.draw(self._root, self.state, self.texts("school.title"))
        if self._revealed:
            self._desk.reveal(*self._revealed)
            self._revealed = ()

    def press(self, key: str) -> None:
        button = self._root.find(key)
        if isinstance(button, Button) and not button.attributes.get("aria_disabled"):
            button.on_tap()

    def resize(self, size: Box) -> None:
        if size != self.stage.page.size:
            self.stage.page.size = size
            self.stage.gestures.void_all()
            if self.trials.bout:
                self.trials.bout.refresh()

    def hide(self) -> None:
        """A game that is being watched waits for a tab that is out of sight."""
        if (bout := self.trials.bout) and bout.can_pause and not bout.is_paused:
            bout.toggle_pause()

    def storage_changed(self) -> None:
        self._settings.catch_up()
        if self._documents.catch_up():
            self.writing.catch_up()
            self._changed()

    def fail(self, details: str) -> None:
        """An exception in the page's own code."""
        self.trials.bout = None
        self.stage.animator.stop_all()
        self._device.display.clear()
        self._refuse(Mistake("page", {}, details=details))

    # The desk's buttons

    def _begin(self, run: Run) -> None:
        self.trials.begin(run, self.writing.code)
        self.writing.mark_lesson()
        self._revealed = ("report",) if run is Run.TEST else ("report", "game")

    def _choose(self, choices: Choices) -> None:
        self.trials.choose(choices)
        self.trials.set_table()

    def _turn_to(self, page: str) -> None:
        self.writing.turn_to(page)
        self._choose(self._suggested(self.trials.choices))

    def _replace(self, code: str) -> None:
        self.writing.replace(code)
        self._choose(self.trials.choices)

    def _save(self) -> None:
        self._files.save(FILE, self.writing.code)

    def _open(self) -> None:
        self._files.open(LARGEST_FILE * 1000 + 1, self._opened)

    # What the parts report

    def _set_up_board(self) -> None:
        if not self.trials.bout:
            self.trials.set_table()
        self.trials.runner.warm_up()

    def _suggested(self, choices: Choices) -> Choices:
        lesson = self.writing.lesson
        return choices._replace(plan=lesson.plan, rival=lesson.rival) if lesson else choices

    def _edited(self, code: str) -> None:
        self.writing.edited(code)
        self._changed()

    def _opened(self, content: bytes) -> None:
        if len(content) > LARGEST_FILE * 1000:
            self._refuse(Mistake("too_large", {"kilobytes": str(LARGEST_FILE)}))
            return
        try:
            code = read_source(content)
        except NotText:
            self._refuse(Mistake("not_text", {}))
        else:
            self.writing.turn_to(OWN)
            self._replace(code)

    def _refuse(self, mistake: Mistake) -> None:
        self.trials.stop()
        self.trials.mistake = mistake
        self._revealed = ("alert",)

    def _changed(self) -> None:
        self._is_stale = True

    def _ended(self) -> None:
        mistake, exam = self.trials.mistake, self.trials.exam
        if mistake:
            self.writing.mark_mistake(mistake.line)
            self._revealed = "alert", "editor"
        elif exam and not self.trials.shows_bout:
            self.stage.narrator.announce(
                f"{wins(self.texts, exam)}. {verdict(self.texts, exam).replace('`', '')}"
            )

    def _notify(self, key: str) -> None:
        self._notice = "school.notice.cannot_save" if key == "notice.cannot_save" else key
        self._changed()

    def _on_setting(self, _: str) -> None:
        self.stage.apply(self._settings)
        if self.trials.bout:
            self.trials.bout.refresh()
        self._changed()

    def _compose_board(self) -> Node:
        bout, page = self.trials.bout, self.stage.page
        scene = Node("scene", *(bout.nodes() if bout else ()), tag="div", key="scene")
        self._device.display.mark("data-phase", bout.journal.view.phase.value if bout else "setup")
        self._device.display.mark("data-moves", str(bout.journal.view.moves if bout else 0))
        return Node("root", scene, tag="div", style=f"--target:{target_size(page.size):.1f}px")
