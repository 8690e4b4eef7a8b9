"""The corner for parents: what is kept and how, a few answers, and the things that a child shouldn't do."""

from datetime import date
from functools import partial

from game.core.checks import MAX_SIZE
from game.present.dialogs.arrival import Message, Question
from game.present.dialogs.dialog import Dialog
from game.present.family.backup import Backup, Belongings, read_backup, write_backup
from game.present.family.dragons import Dragons
from game.present.family.joining import Fault
from game.present.navigator import To, Ui
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Button, Node


class Parents(Dialog):
    name = "parents"

    def __init__(self, ui: Ui, dragons: Dragons, belongings: Belongings) -> None:
        super().__init__(ui)
        self._dragons, self._belongings = dragons, belongings
        self._has_asked = self._storage_lasts = False
        self._open_topic = self._outcome = ""

    def body(self) -> list[Node | None]:
        texts, host = self.ui.texts, self.ui.host
        offline = texts("parents.offline" if host.offline_ready else "parents.not_offline")
        facts = (
            _fact("lock", texts("parents.private"), texts("parents.private.text")),
            _fact("yes" if host.offline_ready else "later", offline),
            self._keeping(),
        )
        # A browser installs the page around a frame, and not the game in it.
        address = [f"{texts('parents.install.embedded')} {host.home}"] if host.embedded else []
        topics = (
            self._topic("install", "install", *address, texts("parents.install.text")),
            self._topic("sound", "sound", texts("parents.sound.text")),
            self._topic("buddy", "robot", texts("parents.buddy.text")),
            self._topic("credits", "volcano", f"{texts('rules.credit')} {texts('parents.credits.text')}"),
        )
        # An embedded game may open no tab.
        links = () if host.embedded else (self._link("school", "school"), self._link("embed", "example"))
        return [
            Node("facts", *facts, tag="div"),
            Node("topics", *topics, *links, tag="div"),
            self.footer(
                self._open_all(),
                self.leads_to(To.LICENCES, "licences", "rules", "licences.title"),
                self.leads_to(To.ERASE, "ask-erase", "erase", "erase.title"),
            ),
        ]

    def carry_on(self) -> None:
        def answered(is_granted: bool) -> None:
            self._storage_lasts = is_granted
            self.ui.page.invalidate()

        super().carry_on()
        if not self._has_asked:
            self._has_asked = True
            self.ui.host.ask_for_lasting_storage(True, answered)

    def _keeping(self) -> Node:
        texts = self.ui.texts
        return _fact(
            "star",
            texts("parents.keep"),
            texts("parents.keep.lasts" if self._storage_lasts else "parents.keep.at_risk"),
            button_row(
                wide_button("save-file", "save-file", texts("backup.save"), self._save),
                wide_button("open-file", "open-file", texts("backup.open"), self._pick),
            ),
            Node("paragraph outcome", tag="p", text=self._outcome) if self._outcome else None,
        )

    def _save(self) -> None:
        name, text = f"lecker-lava-{date.today()}.json", write_backup(self._belongings.backup())
        if len(text) > MAX_SIZE:  # it could not be opened again
            self._outcome = self.ui.texts("backup.too_much")
        else:
            self.ui.host.save_file(name, text)
            self._outcome = self.ui.texts("backup.saved", file=name)
        self.ui.narrator.announce(self._outcome)
        self.ui.page.invalidate()

    def _pick(self) -> None:
        self.ui.host.open_file(MAX_SIZE + 1, self._picked)

    def _picked(self, data: bytes) -> None:
        ui, backup = self.ui, read_backup(data)
        if isinstance(backup, Fault):
            ui.navigator.open(Message(ui, ui.texts(f"backup.{backup}"), "backup.open"), "open-file")
            return
        self._dragons.catch_up()
        more = [ui.texts(f"arrival.{feature}") for feature in self._belongings.growing_features(backup)]
        question = Question(ui, self._dragons, backup.dragons, partial(self._add, backup), more)
        ui.navigator.open(question, "open-file")

    def _add(self, backup: Backup) -> None:
        self._belongings.add(backup)
        self.ui.navigator.go(To.SETUP)  # where the dragons show what they have gained

    def _topic(self, topic: str, icon: str, *paragraphs: str) -> Node:
        def toggle() -> None:
            self._open_topic = "" if is_open else topic
            self.ui.page.invalidate()

        is_open = self._open_topic == topic
        heading = Button(
            "entry",
            *_entry(icon, self.ui.texts(f"parents.{topic}")),
            key=f"topic-{topic}",
            on_tap=toggle,
            toggles=True,
            aria_expanded=is_open,
        )
        return Node("topic", heading, *map(_paragraph, paragraphs if is_open else ()), tag="div")

    def _link(self, name: str, page: str) -> Node:
        texts, address = self.ui.texts, f"{self.ui.host.home}{page}.html?lang={self.ui.texts.lang}"
        inside = _entry(f"{name}-page", texts(f"parents.{name}"))
        return Node("topic entry", *inside, tag="a", href=address, target="_blank", rel="noopener")

    def _open_all(self) -> Node:
        def switch() -> None:
            self._dragons.open_all(not is_open)
            self.ui.navigator.screen.reset()
            self.ui.page.invalidate()

        is_open = self._dragons.all_open
        button = wide_button(
            "open-all", "yes" if is_open else "lock", self.ui.texts("parents.open_all"), switch
        )
        button.attributes["aria_pressed"], button.toggles = is_open, True
        return button


def _entry(icon: str, title: str) -> tuple[Node, Node]:
    return Node(f"icon icon-{icon}"), Node("label", text=title)


def _paragraph(text: str) -> Node:
    return Node("paragraph", tag="p", text=text)


def _fact(icon: str, title: str, text: str = "", *more: Node | None) -> Node:
    heading = Node("heading", *_entry(icon, title), tag="h3")
    return Node("fact", heading, _paragraph(text) if text else None, *more, tag="section")
