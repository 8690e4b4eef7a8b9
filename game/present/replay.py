"""After the game: the lid comes off, and every move can be watched again."""

from typing import TYPE_CHECKING

from game.core import IllegalMove, Shoved
from game.present.board import board, die_face
from game.present.director import Script
from game.present.geometry import Box
from game.present.match import Match
from game.present.narration import describe, describe_move
from game.present.nodes import Node
from game.present.picture import Picture, chain_of
from game.present.pieces import Caption, round_button
from game.present.retell import Retelling
from game.present.scene import Scene

if TYPE_CHECKING:
    from game.present.app import App


class _GlassPicture(Picture):
    def slot(self, slot: int) -> Box:
        """The tray holds the controls, so the hand vanishes into the card, which shows it."""
        return self.layout.card.sized(self.layout.target)


class Replay(Scene):
    backdrop = "meadow"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.picture = _GlassPicture(self.stage, match.seats, match.game, glass=True)
        self._retelling = Retelling(self.picture)
        self._moves = list(match.game.moves_played())
        self._games = [match.game.restarted()]  # before each move, as far as it is worked out
        self._broken = False
        self._lifted = False
        self._playing = False
        self._at = len(self._moves)
        self.rest()

    @property
    def phase(self) -> str:
        return "over"

    def rest(self) -> None:
        at_end = self._at == len(self._moves)
        self.picture.settle(self.match.game if at_end else self._games[self._at])
        self.picture.chain.clear()
        line = "replay.broken" if self._broken else "replay.begin"
        self.picture.caption = Caption(self.stage.texts(line), None, ("icon-look",))

    def carry_on(self) -> Script:
        if not self._lifted:
            self.stage.say(self.picture.caption.text)
            self.stage.sound("lid")
            self.stage.animate("lid", [{"opacity": 1}, {"opacity": 0, "scale": 1.3}], 900, easing="ease-in")
            yield from self._work_out()
            yield 900 * self.stage.pace
            self._lifted = True
            self.stage.draw()
            self.stage.device.screen.focus("play")
        while self._playing and self._at < len(self._moves):
            yield from self._show_move()
            yield 100 + 250 * self.stage.pace
        self._playing = False
        self.stage.draw()

    def nodes(self) -> list[Node | None]:
        picture, texts = self.picture, self.stage.texts
        layout, ready = picture.layout, self._lifted and not self._broken
        close, rules, settings = layout.tools
        deck = layout.tray.inset(layout.gap)
        deck = Box.around(*deck.middle, deck.width - layout.gap, min(deck.height, 1.6 * layout.target))
        row, track = deck.cut_top(deck.height * 0.88)
        cells = [
            row.shifted((column - 1) * min(row.width / 3, 1.4 * layout.target), 0) for column in range(3)
        ]
        buttons = (
            ("back", "back", self._back),
            ("play", "pause" if self._playing else "play", self._toggle),
            ("step", "step", self._step),
        )
        return [
            *board(picture, card_has_button=False),
            Node("crater small", die_face(picture), key="roll", at=layout.die),
            None if self._lifted else Node("volcano lid", key="lid", at=layout.volcano),
            *(
                Node(f"disc loose hidden chip-{chip}", key=f"chip{slot}", at=picture.slot(slot))
                for slot, chip in enumerate(picture.hand)
                if chip
            ),
            Node("tray", key="controls", at=layout.tray),
            Node("progress", key="progress", at=track, style=f"--done:{self._at / len(self._moves):.1%}"),
            *(
                round_button(
                    action,
                    icon,
                    texts(f"replay.{icon}"),
                    on_tap,
                    at=cell.sized(layout.target),
                    classes="next" * (ready and icon == "play" and self._at == len(self._moves)),
                    any_time=ready,
                    disabled=not ready,
                )
                for (action, icon, on_tap), cell in zip(buttons, cells, strict=True)
            ),
            round_button("result", "close", texts("close"), self.app.resume, at=close, any_time=self._lifted),
            *self.app.tools(rules, settings),
        ]

    def _work_out(self) -> Script:
        """Play the game again, a move at a time. An older release's solver may not agree."""
        try:
            for move in self._moves[len(self._games) - 1 :]:
                self._games.append(self._games[-1].play(move)[0])
                yield 0
        except IllegalMove:
            self._broken = True
        self._broken = self._broken or self._games[-1].history != self.match.game.history
        self.rest()

    def _show_move(self) -> Script:
        picture = self.picture
        before = self._games[self._at]
        picture.settle(before)
        events = before.play(self._moves[self._at])[1]
        self._at += 1
        hand = tuple(f"chip-{chip}" for chip in self._games[self._at].hand)
        picture.caption = Caption(describe(picture, events[0]), before.to_move, hand)
        self.stage.device.screen.announce(describe_move(picture, events))
        yield from self.stage.paced(self._retelling.script(events, lambda _: iter(())))
        picture.settle(self._games[self._at])
        picture.chain = next((chain_of(event) for event in events if isinstance(event, Shoved)), set())
        self.stage.draw()

    def _go(self, at: int, script: Script) -> None:
        if self._lifted and not self._broken:
            self._at = at
            self.stage.device.screen.still()
            self.picture.settle(self._games[at])
            self.stage.director.play(script)

    def _toggle(self) -> None:
        self._playing = not self._playing and not self._broken
        from_start = self._playing and self._at == len(self._moves)
        self._go(0 if from_start else self._at, self.carry_on())

    def _step(self) -> None:
        self._playing = False
        self._go(self._at % len(self._moves), self._show_move())  # from the end, it starts over

    def _back(self) -> None:
        def script() -> Script:
            self.rest()
            yield from self.carry_on()

        self._playing = False
        self._go(max(0, self._at - 1), script())
