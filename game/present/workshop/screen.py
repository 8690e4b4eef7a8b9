"""The workshop: touches become edits of the draft, and the dragon says whether it can be solved."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import cycle
from random import getrandbits

from game.core import Disc
from game.core.thought import Thought
from game.present.board.board import Callbacks
from game.present.board.controls import channel_key
from game.present.board.pointers import pointer
from game.present.board.standing import dragon_key
from game.present.family.dragons import Dragons
from game.present.island.crater_board import CraterBoard
from game.present.island.landscapes import WORKSHOP
from game.present.island.progress import Progress
from game.present.island.puzzle.saving import SavedPuzzle
from game.present.island.thoughts import thought_key, wish_boxes
from game.present.island.words import wish_labels
from game.present.navigator import Screen, To, ToPuzzle, ToShelf, Ui, dialog_button, home_button, pause_button
from game.present.session.tray import Tray
from game.present.ui import sounds
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.geometry import Box, hop
from game.present.ui.motions import SHAKE, SQUEEZE
from game.present.ui.nodes import Button, Drag, Node, group
from game.present.workshop import edits
from game.present.workshop.benches import Benches, Edit
from game.present.workshop.blame import blame
from game.present.workshop.causes import Finding
from game.present.workshop.layout import WorkshopLayout
from game.present.workshop.miniature import crater_picture
from game.present.workshop.sharing import Sharing
from game.present.workshop.verdict import Verdict, speaker, verdict_on
from game.present.workshop.workbench import Workbench
from game.puzzles import Flaw, Puzzle, PuzzleMove
from game.puzzles.dealing import surprise

HOP = 300  # ms
_SEARCH = "search"

_layout = lru_cache(maxsize=2)(WorkshopLayout)


class Workshop(Screen):
    phase = "workshop"
    moves = 0
    backdrop = f"isle-{WORKSHOP}"

    def __init__(self, ui: Ui, workbench: Workbench, dragons: Dragons, sharing: Sharing) -> None:
        super().__init__(ui)
        self._workbench, self._dragons, self._sharing = workbench, dragons, sharing
        self.whose, self._looks = dragons.current, dragons.cast()
        self._benches = Benches(ui.texts, self._looks, self._edit, self._choose)
        self.draft, self._chosen = workbench.draft, 0  # the dragon whose wishes are on the bench
        self._crater = self._new_board()
        self._pitches = cycle((1, 1.125, 1.25, 1.5, 1.25, 1.125))
        self._on_verdict: Callable[[], None] | None = None  # asked for while the search ran

    @property
    def notice_box(self) -> Box:
        return self._layout().verdict

    def nodes(self) -> list[Node | None]:
        layout, draft, benches, chosen = self._layout(), self.draft, self._benches, self._chosen
        # Until the first edit, a hand shows that chips can be tapped.
        hand = pointer(layout.board.at(*draft.crater.spots[1]), layout.screen, layout.target)
        return [
            *self._top_tools(),
            speaker(self._verdict, self._looks[0], layout.verdict, self.ui.page, self._say_verdict),
            *self._crater.nodes(),
            group("spots", *map(self._spot, range(len(draft.crater.spots)), draft.start().volcano.discs)),
            self._crater.board.controls.channels.node(),
            group(
                "dragon-bench", *benches.of_dragon(draft, chosen, self._names()[chosen], layout.dragon_cells)
            ),
            group("hand-bench", *benches.of_hand(draft, layout.hand_cells)),
            *self._ways_on(),
            self._blame(),
            None if self._workbench.can_undo else hand,
        ]

    def reset(self) -> None:
        self._workbench.catch_up()
        self._workbench.remember_draft()
        self._take_draft()

    def carry_on(self) -> None:
        self._check()
        self.ui.page.focus("try", only_if_lost=True)

    # What a player does

    def _edit(self, key: str, change: Edit) -> None:
        """`key` is that of the node that answers."""
        if (edited := change(self.draft)) is None:
            self._refuse(key)
            return
        if len(edited.opening.places) > len(self.draft.opening.places):
            self._chosen = len(self.draft.opening.places)
        self._replace_draft(edited)
        self.ui.animator.sounds.play(sounds.POP, next(self._pitches))
        self.ui.page.after_draw(partial(self._squeeze, key))

    def _choose(self, seat: int) -> None:
        self._chosen = seat
        self._show()
        self.ui.animator.sounds.play(sounds.WAKE, 1 + seat / 8)
        for key in (dragon_key(seat), thought_key(seat), "next-dragon"):
            self.ui.animator.motion.react(key, SQUEEZE)
        self.ui.narrator.announce(self.ui.texts("workshop.chosen", name=self._names()[seat]))

    def _move(self, move: PuzzleMove) -> None:
        """The chosen dragon hops to a channel, from where it stands or from where a finger let it go."""
        board, seat = self._crater.board, self._chosen
        start = board.let_go_at or board.layout.stand(self.draft.opening.places[seat])
        self._edit(thought_key(seat), partial(edits.move_dragon, dragon=seat, channel=move.channel))
        way = hop(start, board.layout.stand(move.channel), board.layout.unit / 2, 1.15)
        self.ui.animator.motion.fly(dragon_key(seat), way, HOP)

    def _carry(self, seat: int, x: float, y: float) -> Drag:
        self._chosen = seat
        self._show()
        return self._crater.board.controls.carry_dragon(seat, x, y)

    def _undo(self) -> None:
        if not self._workbench.can_undo:
            self._refuse("undo")
            return
        self._workbench.undo()
        self.ui.animator.sounds.play(sounds.BACK)
        self.ui.narrator.announce(self.ui.texts("puzzle.undone"))
        self._show_change()

    def _surprise(self) -> None:
        self.ui.animator.sounds.play(sounds.ROLL)
        self.ui.animator.motion.react("surprise", SHAKE)
        self.ui.animator.work(surprise(getrandbits(32)), self._conjure)

    def _conjure(self, puzzle: Puzzle) -> None:
        self._replace_draft(puzzle)
        self.ui.animator.sounds.play(sounds.BLOOM)
        discs = self._crater.board.discs
        for index, disc in enumerate(discs.shown):
            self.ui.animator.motion.animate(discs.key(disc), SQUEEZE, 350, index * 20)

    def _mend(self, mended: Puzzle) -> None:
        self._conjure(mended)
        self.ui.animator.guard(lambda: None)  # its button is now the one that tries the puzzle

    def _if_solvable(self, action: Callable[[], None]) -> None:
        if self._found is None:
            self._on_verdict = partial(self._if_solvable, action)
        elif isinstance(self._found, Puzzle):
            action()
        else:
            self._refuse("judge")
            self._say_verdict()

    def _try(self) -> None:
        self.ui.animator.sounds.play(sounds.WAKE)
        SavedPuzzle(Progress(self._dragons), self.draft.name, self.ui.host).reopen()
        self.ui.navigator.go(ToPuzzle(self.draft.name))

    def _say_verdict(self) -> None:
        self.ui.animator.motion.react("saying", SQUEEZE)
        self.ui.narrator.say(self._verdict.text)

    def _squeeze(self, key: str) -> None:
        if self.ui.page.root.find(key):  # an edit may have taken its own button away
            self.ui.animator.motion.react(key, SQUEEZE, 300)

    def _refuse(self, key: str) -> None:
        self.ui.animator.sounds.play(sounds.NO)
        self.ui.animator.motion.react(key, SHAKE)

    # Showing it

    def _new_board(self) -> CraterBoard:
        """A board shows one puzzle, so each draft gets its own."""
        callbacks = Callbacks(self._move, own_button=self._dragon_button)
        looks = self._looks[: len(self.draft.opening.places)]
        return CraterBoard(self.ui, self.draft, looks, self._names, self._layout, callbacks)

    def _take_draft(self) -> None:
        self.draft, self._on_verdict = self._workbench.draft, None
        self._chosen = min(self._chosen, len(self.draft.opening.places) - 1)
        self._crater = self._new_board()
        self._show()

    def _show(self) -> None:
        self._crater.show(self.draft.start(), Tray(), [0] * len(self.draft.opening.places), self._chosen)

    def _replace_draft(self, puzzle: Puzzle) -> None:
        self._workbench.edit(puzzle)
        self._show_change()

    def _show_change(self) -> None:
        self._take_draft()
        self.ui.page.focus("try", only_if_lost=True)
        self._check()

    def _check(self) -> None:
        """First search for a solution. If there is none, say so, and then search for the cause."""
        bench, draft = self._workbench, self.draft
        self.ui.animator.stop(_SEARCH)
        self.ui.page.invalidate()
        while self._found in (None, Flaw.UNSOLVABLE):
            search: Thought[object] = bench.explain(draft) if self._found else bench.check(draft.name)
            # Most searches end within a slice, and then the dragon doesn't flicker.
            if next(search, True) is None:
                self.ui.animator.work(search, lambda _: self._check(), _SEARCH)
                return
        self.ui.animator.motion.animate("judge", SQUEEZE, 350)
        self.ui.narrator.announce(self._verdict.text)
        action, self._on_verdict = self._on_verdict, None
        if action:
            action()

    @property
    def _found(self) -> Puzzle | Finding | Flaw | None:
        return self._workbench.verdict(self.draft.name)

    @property
    def _verdict(self) -> Verdict:
        return verdict_on(self.draft, self._found, self._looks, self.ui.texts)

    def _layout(self) -> WorkshopLayout:
        return _layout(self.ui.page.size, self.draft.crater.plan)

    def _names(self) -> list[str]:
        looks = self._looks[: len(self.draft.opening.places)]
        return [self._dragons.seat(look.colour).called(self.ui.texts) for look in looks]

    def _spot(self, spot: int, disc: Disc) -> Node:
        texts, board = self.ui.texts, self._crater.board
        return Button(
            "crater-chip",
            key=f"spot{spot}",
            on_tap=partial(self._edit, board.discs.key(disc), partial(edits.recolour_chip, spot=spot)),
            at=board.layout.at(disc.x, disc.y),
            data_spot=spot,
            aria_label=texts("workshop.spot", number=spot + 1, chip=texts(f"chip.{disc.chip}")),
        )

    def _dragon_button(self, channel: int, _: str) -> Node | None:
        if channel not in self.draft.opening.places:
            return None
        seat = self.draft.opening.places.index(channel)
        return self._crater.dragon_button(
            seat,
            channel_key(channel),
            partial(self._choose, seat),
            partial(self._carry, seat),
            data_channel=channel,
            aria_current=seat == self._chosen,
            aria_label=wish_labels(self.ui.texts, self.draft.start(), self._names())[seat],
        )

    def _blame(self) -> Node | None:
        if not isinstance(found := self._found, Finding):
            return None
        state = self.draft.opening
        wishes = list(map(wish_boxes, self._crater.thought_boxes(state.places), map(len, state.wishes)))
        return group(f"blame-{self.draft.name}", *blame(self.draft, found, self._layout(), wishes))

    def _top_tools(self) -> Iterator[Node]:
        ui, layout, texts = self.ui, self._layout(), self.ui.texts
        yield home_button(ui, layout.home)
        label, craters = texts("craters.title"), partial(ui.navigator.open, To.CRATERS, "craters")
        picture = crater_picture(self.draft.crater)
        yield picture_button("craters", "round", label, craters, picture, at=layout.craters, title=label)
        yield round_button(
            "surprise", "surprise", texts("workshop.surprise"), self._surprise, at=layout.surprise
        )
        yield dialog_button(ui, "shelf", ToShelf(), layout.shelf)
        is_idle = not self._workbench.can_undo
        yield round_button("undo", "undo", texts("puzzle.undo"), self._undo, at=layout.undo, disabled=is_idle)
        yield pause_button(ui, layout.settings)

    def _ways_on(self) -> Iterator[Node]:
        """While a change is offered, the wand that makes it takes the place of the triangle."""
        layout, texts, code, found = self._layout(), self.ui.texts, self.draft.name, self._found
        is_idle = isinstance(found, Finding | Flaw)
        yield self._sharing.keep_button(code, layout.keep)
        if isinstance(found, Finding) and found.mended:
            mend = partial(self._mend, found.mended)
            yield round_button("try", "wand", texts("workshop.mend"), mend, at=layout.play, classes="mend")
        else:
            play, label = partial(self._if_solvable, self._try), texts("workshop.try")
            yield round_button("try", "play", label, play, at=layout.play, classes="try", disabled=is_idle)
        send = partial(self._if_solvable, partial(self._sharing.send, code))
        yield self._sharing.send_button(send, layout.share, is_idle)
