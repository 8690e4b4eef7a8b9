"""Set-up: wake the dragons that play, then stroke the one that starts."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from game.present.director import Script
from game.present.nodes import Button, Field, Node
from game.present.pieces import dragon, round_button, wide_button
from game.present.scene import Scene
from game.present.seats import DRAGONS, NAME_LIMIT, OFFERED_PLAYERS, Seat, Seats, clean_name

if TYPE_CHECKING:
    from game.present.app import App


class Setup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        last = app.match.seats if app.match and self._can_resume() else self.stage.settings.lineup
        lineup = {seat.dragon: seat for seat in last}
        self._seats = {colour: lineup.get(colour, Seat(colour)) for colour in DRAGONS}
        self._awake = set(lineup)
        self._asking = False  # who starts
        self._stroked = ""
        self._switched = ""  # the dragon whose player has just been changed
        self.untouched = True

    @property
    def lineup(self) -> Seats:
        return tuple(seat for colour, seat in self._seats.items() if colour in self._awake)

    def nodes(self) -> list[Node | None]:
        texts = self.stage.texts
        colours = [seat.dragon for seat in self.lineup] if self._asking else DRAGONS
        aside = texts("setup.youngest") if self._asking else ""
        return [
            Node(
                "setup" + " asking" * self._asking,
                Node("logo", tag="h1", aria_label="Lecker Lava"),
                Node("corner", *self.app.tools(), tag="div"),
                Node(
                    "bubble",
                    Node("caption", tag="p", text=self._line()),
                    Node("aside", tag="p", text=aside) if aside else None,
                    tag="div",
                    key="bubble",
                ),
                Node("dragons", *map(self._nest, colours), tag="div"),
                Node("actions", *self._actions(), tag="div"),
                tag="div",
            )
        ]

    def carry_on(self) -> Script:
        self.stage.say(self._line())
        if self._asking:
            self.stage.device.screen.focus(f"wake-{self.lineup[0].dragon}")
        else:
            self.stage.device.screen.focus("resume" if self._can_resume() else f"wake-{DRAGONS[0]}")
        yield from ()

    def rest(self) -> None:
        self._stroked = self._switched = ""

    def _can_resume(self) -> bool:
        return self.app.match is not None and not self.app.match.counted

    def _line(self) -> str:
        texts = self.stage.texts
        if seat := self._seats.get(self._switched):
            return texts("setup.played_by", name=seat.called(texts), player=texts(f"player.{seat.player}"))
        if self._asking:
            key = "stroke"
        elif self._can_resume() and self.untouched:
            key = "resume"
        else:
            key = ("wake", "another", "ready")[min(2, len(self._awake))]
        return texts(f"setup.{key}")

    def _wanted(self) -> list[str]:
        """The dragons to tap next."""
        if self._asking:
            return [seat.dragon for seat in self.lineup]
        if len(self._awake) >= 2 or (self._can_resume() and self.untouched):
            return []
        return [colour for colour in DRAGONS if colour not in self._awake]

    def _nest(self, colour: str) -> Node:
        seat, texts = self._seats[colour], self.stage.texts
        awake, name = colour in self._awake, seat.called(texts)
        mood = "stroked" if colour == self._stroked else "idle" if awake else "sleep"
        wanted = self._wanted()
        figure = Button(
            "sleeper" + " next" * (colour in wanted),
            dragon(colour, mood),
            Node("glove") if colour in wanted[:1] and not self._stroked else None,
            key=f"wake-{colour}",
            on_tap=partial(self._choose_starter if self._asking else self._toggle, colour),
            data_dragon=colour,
            aria_pressed=None if self._asking else awake,
            aria_label=texts("setup.starts" if self._asking else "setup.plays", name=name),
        )
        if self._asking:
            below = Node("who", Node("named", text=name, dir="auto"), key=f"named-{colour}")
        else:
            below = Node("who", *(self._who(seat) if awake else ()), key=f"who-{colour}")
        return Node(f"bed of-{colour}" + " awake" * awake, figure, below, tag="div", key=f"bed-{colour}")

    def _who(self, seat: Seat) -> tuple[Node, Node]:
        texts, colour = self.stage.texts, seat.dragon
        own_name, player = texts(f"dragon.{colour}"), texts(f"player.{seat.player}")
        return (
            Button(
                "round",
                Node(f"icon player-{seat.player}"),
                key=f"player-{colour}",
                on_tap=partial(self._next_player, colour),
                data_action="player",
                data_player=seat.player,
                aria_label=texts("setup.player", name=own_name, player=player),
                title=player,
            ),
            Field(
                "name-field",
                key=f"name-{colour}",
                on_type=partial(self._rename, colour),
                value=seat.name,
                placeholder=own_name,
                maxlength=NAME_LIMIT,
                aria_label=texts("setup.name", name=own_name),
                autocomplete="off",
                spellcheck=False,
                enterkeyhint="done",
                dir="auto",
            ),
        )

    def _actions(self) -> list[Node | None]:
        texts, match = self.stage.texts, self.app.match
        if self._asking:
            return [round_button("back", "undo", texts("back"), partial(self._ask, False))]
        ready, resuming = len(self._awake) >= 2, self._can_resume()
        start = wide_button(
            "start",
            "again" if resuming else "play",
            texts("new_game" if resuming else "start"),
            self._start,
            "" if resuming and self.untouched else "main" + " next" * ready,
        )
        start.attributes["aria_disabled"] = not ready
        buttons: list[Node | None] = [start]
        if len(self._awake) == 1:
            buttons.append(round_button("computer", "robot", texts("setup.computer"), self._add_computer))
        if resuming:
            return [wide_button("resume", "play", texts("resume"), self._resume, "main next"), *buttons]
        if match:
            return [round_button("resume", "ladder", texts("last_result"), self.app.resume), *buttons]
        return buttons

    def _resume(self) -> None:
        """The game goes on with the names and players on screen, so a computer can stand in for a child."""
        if match := self.app.match:
            seats = tuple(self._seats[seat.dragon] for seat in match.seats)
            if not self.untouched and seats != match.seats:
                self.app.record(match._replace(seats=seats))
        self.app.resume()

    def _add_computer(self) -> None:
        colour = next(colour for colour in DRAGONS if colour not in self._awake)
        self._seats[colour] = self._seats[colour]._replace(player="easy")
        self._toggle(colour)

    def _toggle(self, colour: str) -> None:
        before = self._line()
        self.untouched, self._switched = False, ""
        self._awake ^= {colour}
        self.stage.sound("wake" if colour in self._awake else "sleep", 1 + DRAGONS.index(colour) / 6)
        self.stage.draw()
        self.stage.animate(f"wake-{colour}", [{"scale": size} for size in (1, 1.12, 1)], 350)
        if self._line() != before:
            self.stage.say(self._line())

    def _next_player(self, colour: str) -> None:
        seat = self._seats[colour]
        following = dict(pairwise(OFFERED_PLAYERS))
        player = following.get(seat.player, OFFERED_PLAYERS[0])
        self._seats[colour], self.untouched = seat._replace(player=player), False
        self.stage.sound("tap", 1 + OFFERED_PLAYERS.index(player) / 4)
        self._switched = colour
        self.stage.draw()
        self.stage.say(self._line())

    def _rename(self, colour: str, name: str) -> None:
        self._seats[colour] = self._seats[colour]._replace(name=clean_name(name))
        self.untouched = False
        self.stage.draw()

    def _start(self) -> None:
        if len(self._awake) < 2:
            self.untouched, self._switched = False, ""
            self.stage.draw()
            self.stage.shake("bubble")
            self.stage.sound("no")
            self.stage.say(self._line())
        else:
            self.app.unless_running(partial(self._ask, True))

    def _ask(self, asking: bool) -> None:
        self._asking, self.untouched = asking, False
        self.stage.settings.lineup = self.lineup
        self.stage.sound("tap")
        self.app.restart_scene()

    def _choose_starter(self, colour: str) -> None:
        def script() -> Script:
            self._stroked = colour
            self.stage.draw()
            self.stage.sound("purr")
            yield 900 * self.stage.pace  # the volcano is filled after this has been seen
            self.app.begin(self.lineup, [seat.dragon for seat in self.lineup].index(colour))

        self.stage.director.play(script())
