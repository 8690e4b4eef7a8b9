"""The workshop: touches become edits of the draft, and the dragon says whether it can be solved."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import cycle
from random import getrandbits

from game.present.board.dragons import dragon_key
from game.present.board.drags import Carry
from game.present.board.pointers import pointer
from game.present.family.dragons import Dragons, Look
from game.present.island.landscapes import WORKSHOP
from game.present.island.thoughts import thought_key
from game.present.navigator import Screen, To, ToPuzzle, ToShelf, Ui, dialog_button, map_button
from game.present.ui import sounds
from game.present.ui.animator import SHAKE, SQUEEZE
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.geometry import Box, hop
from game.present.ui.nodes import Drag, Node
from game.present.workshop import edits
from game.present.workshop.drawing import Drawing, Edit
from game.present.workshop.layout import WorkshopLayout
from game.present.workshop.miniature import crater_picture
from game.present.workshop.sharing import Sharing
from game.present.workshop.verdict import Verdict, speaker, verdict_on
from game.present.workshop.workbench import Workbench
from game.puzzles import Flaw, Puzzle
from game.puzzles.dealing import surprise

HOP = 300  # ms
_SEARCH = "search"


class Workshop(Screen):
    phase = "workshop"
    moves = 0
    backdrop = f"isle-{WORKSHOP}"
    way_back = (To.ISLAND, To.SETUP)

    def __init__(self, ui: Ui, workbench: Workbench, dragons: Dragons, sharing: Sharing) -> None:
        super().__init__(ui)
        self._workbench, self._dragons, self._sharing = workbench, dragons, sharing
        self._drawing = Drawing(ui, self)
        self.whose = dragons.current
        self.looks: Sequence[Look] = dragons.cast()
        self.draft, self.chosen = workbench.draft, 0
        self._pitches = cycle((1, 1.125, 1.25, 1.5, 1.25, 1.125))
        self._on_verdict: Callable[[], None] | None = None  # asked for while the search ran

    @property
    def notice_box(self) -> Box:
        return self.layout.verdict

    @property
    def names(self) -> Sequence[str]:
        return [
            self._dragons.called(look.colour, self.ui.texts)
            for look in self.looks[: len(self.draft.opening.places)]
        ]

    def nodes(self) -> list[Node | None]:
        layout = self.layout
        # Until the first edit, a hand shows that chips can be tapped.
        hand = pointer(layout.board.at(*self.draft.crater.spots[1]), layout.screen, layout.target)
        return [
            *self._top_tools(),
            speaker(self._verdict, self.looks[0], layout.verdict, self.ui.page, self._say_verdict),
            *self._drawing.nodes(),
            *self._ways_on(),
            None if self._workbench.can_undo else hand,
        ]

    def reset(self) -> None:
        self._workbench.catch_up()
        self._take_draft()

    def carry_on(self) -> None:
        self._check()
        self.ui.page.focus("try", only_if_lost=True)

    # What a player does

    def edit(self, key: str, change: Edit) -> None:
        if (edited := change(self.draft)) is None:
            self._refuse(key)
            return
        if len(edited.opening.places) > len(self.draft.opening.places):
            self.chosen = len(self.draft.opening.places)
        self._workbench.edit(edited)
        self._show_change()
        self.ui.animator.sound(sounds.POP, next(self._pitches))
        self.ui.page.after_draw(partial(self._squeeze, key))

    def choose(self, seat: int) -> None:
        self.chosen = seat
        self.ui.page.invalidate()
        self.ui.animator.sound(sounds.WAKE, 1 + seat / 8)
        for key in (dragon_key(seat), thought_key(seat), "next-dragon"):
            self.ui.animator.react(key, SQUEEZE)
        self.ui.narrator.announce(self.ui.texts("workshop.chosen", name=self.names[seat]))

    def move(self, channel: int | None, start: Box | None = None) -> None:
        """The chosen dragon hops to a channel, from where it stands or from where a finger let it go."""
        board, seat = self.layout.board, self.chosen
        start = start or board.stand(self.draft.opening.places[seat])
        if channel is not None:
            self.edit(dragon_key(seat), partial(edits.move_dragon, dragon=seat, channel=channel))
        way = hop(start, board.stand(self.draft.opening.places[seat]), board.unit / 2, 1.15)
        self.ui.animator.fly(dragon_key(seat), way, HOP)

    def carry(self, seat: int, x: float, y: float) -> Drag:
        self.chosen = seat
        self.ui.page.invalidate()
        return Carry(self.ui.page, self.layout.board, dragon_key(seat), (x, y), self.move)

    def _undo(self) -> None:
        if not self._workbench.can_undo:
            self._refuse("undo")
            return
        self._workbench.undo()
        self.ui.animator.sound(sounds.BACK)
        self.ui.narrator.announce(self.ui.texts("puzzle.undone"))
        self._show_change()

    def _surprise(self) -> None:
        def dealt(puzzle: Puzzle) -> None:
            self._workbench.edit(puzzle)
            self._show_change()
            self.ui.animator.sound(sounds.BLOOM)
            for spot in range(len(puzzle.crater.spots)):
                self.ui.animator.animate(f"spot{spot}", SQUEEZE, 350, spot * 20)

        self.ui.animator.sound(sounds.ROLL)
        self.ui.animator.react("surprise", SHAKE)
        self.ui.animator.work(surprise(getrandbits(32)), dealt)

    def _if_solvable(self, action: Callable[[], None]) -> None:
        found = self._workbench.verdict(self.draft.name)
        if found is None:
            self._on_verdict = partial(self._if_solvable, action)
        elif isinstance(found, Puzzle):
            action()
        else:
            self._refuse("judge")
            self._say_verdict()

    def _try(self) -> None:
        self.ui.animator.sound(sounds.WAKE)
        self.ui.navigator.go(ToPuzzle(self.draft.name))

    def _say_verdict(self) -> None:
        self.ui.animator.react("saying", SQUEEZE)
        self.ui.narrator.say(self._verdict.text)

    def _squeeze(self, key: str) -> None:
        if self.ui.page.root.find(key):  # an edit may have taken its own button away
            self.ui.animator.react(key, SQUEEZE, 300)

    def _refuse(self, key: str) -> None:
        self.ui.animator.sound(sounds.NO)
        self.ui.animator.react(key, SHAKE)

    # Showing it

    def _take_draft(self) -> None:
        self.draft, self._on_verdict = self._workbench.draft, None
        self.chosen = min(self.chosen, len(self.draft.opening.places) - 1)

    def _show_change(self) -> None:
        self._take_draft()
        self.ui.page.invalidate()
        self.ui.page.focus("try", only_if_lost=True)
        self._check()

    def _check(self) -> None:
        def checked(_: object) -> None:
            self.ui.page.invalidate()
            self.ui.animator.animate("judge", SQUEEZE, 350)
            self.ui.narrator.announce(self._verdict.text)
            action, self._on_verdict = self._on_verdict, None
            if action:
                action()

        self.ui.animator.stop(_SEARCH)
        if self._workbench.verdict(self.draft.name) is None:
            search = self._workbench.check(self.draft.name)
            # Most searches end within a slice, and then the dragon doesn't flicker.
            if next(search, True) is None:
                self.ui.animator.work(search, checked, _SEARCH)
                return
        checked(None)

    @property
    def _verdict(self) -> Verdict:
        return verdict_on(self.draft, self._workbench.verdict(self.draft.name), self.ui.texts)

    @property
    def layout(self) -> WorkshopLayout:
        return _layout(self.ui.page.size, self.draft.crater.plan)

    def _top_tools(self) -> Iterator[Node]:
        ui, layout, texts = self.ui, self.layout, self.ui.texts
        yield map_button(ui, layout.island)
        label, craters = texts("craters.title"), partial(ui.navigator.open, To.CRATERS, "craters")
        picture = crater_picture(self.draft.crater)
        yield picture_button("craters", "round", label, craters, picture, at=layout.craters, title=label)
        yield round_button(
            "surprise", "surprise", texts("workshop.surprise"), self._surprise, at=layout.surprise
        )
        yield dialog_button(ui, "shelf", ToShelf(), layout.shelf)
        is_idle = not self._workbench.can_undo
        yield round_button("undo", "undo", texts("puzzle.undo"), self._undo, at=layout.undo, disabled=is_idle)
        yield dialog_button(ui, "settings", To.SETTINGS, layout.settings)

    def _ways_on(self) -> Iterator[Node]:
        layout, texts, code = self.layout, self.ui.texts, self.draft.name
        is_idle = isinstance(self._workbench.verdict(code), Flaw)
        play, share = partial(self._if_solvable, self._try), partial(self._sharing.send, code)
        yield self._sharing.keep_button(code, layout.keep)
        yield round_button(
            "try", "play", texts("workshop.try"), play, at=layout.play, classes="try", disabled=is_idle
        )
        yield self._sharing.send_button(partial(self._if_solvable, share), layout.share, is_idle)


_layout = lru_cache(maxsize=2)(WorkshopLayout)
