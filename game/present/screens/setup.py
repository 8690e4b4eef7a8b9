"""Set-up: wake the dragons that play, then stroke the one that starts."""

from functools import partial
from itertools import pairwise

from game.present.board.pictures import Mood, dragon
from game.present.navigator import Navigator, Screen, To, common_buttons
from game.present.session.address import Address
from game.present.session.seats import BUDDY, DRAGONS, NAME_LIMIT, OFFERED_PLAYERS, Seat, Seats, clean_name
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.session.wardrobe import Wardrobe
from game.present.ui import sounds
from game.present.ui.animator import SHAKE, Animator
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Button, Field, Node
from game.present.ui.notices import Notices
from game.present.ui.page import Page
from game.present.ui.texts import Texts
from game.present.ui.timeline import pause

PURRS = 900  # ms


class Setup(Screen):
    way_back = ()
    has_room_for_news = True

    def __init__(
        self,
        session: Session,
        address: Address,
        wardrobe: Wardrobe,
        updates: Updates,
        navigator: Navigator,
        page: Page,
        animator: Animator,
        narrator: Narrator,
        notices: Notices,
        texts: Texts,
    ) -> None:
        self._session, self._wardrobe, self._updates, self._navigator = session, wardrobe, updates, navigator
        self._page, self._animator, self._narrator = page, animator, narrator
        self._notices, self._texts = notices, texts
        lineup = {seat.dragon: seat for seat in (session.seats if session.is_running else session.lineup)}
        if not session.is_running:
            for colour, name in zip(DRAGONS, address.names, strict=False):
                lineup[colour] = lineup.get(colour, Seat(colour))._replace(name=name)
        self._seats = {colour: lineup.get(colour, Seat(colour)) for colour in DRAGONS}
        self._awake = set(lineup)
        self._asking = False  # who starts
        self._stroked = ""  # the dragon that starts the game which has just begun
        self._switched = ""  # the dragon whose player has just been changed
        self.untouched = True

    @property
    def lineup(self) -> Seats:
        return tuple(seat for colour, seat in self._seats.items() if colour in self._awake)

    def nodes(self) -> list[Node | None]:
        texts = self._texts
        colours = [seat.dragon for seat in self.lineup] if self._asking else DRAGONS
        aside = texts("setup.youngest") if self._asking else ""
        return [
            Node(
                "setup" + " asking" * self._asking,
                Node("logo", tag="h1", aria_label="Lecker Lava"),
                Node("corner", *common_buttons(self._navigator, texts), tag="div"),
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

    def carry_on(self) -> None:
        if self._stroked:
            self._navigator.go_to_match()
            return
        self.on_update()
        self._narrator.say(self._line())
        if self._asking:
            self._page.focus(f"wake-{self.lineup[0].dragon}")
        else:
            self._page.focus("resume" if self._can_resume() else f"wake-{DRAGONS[0]}")

    def reset(self) -> None:
        self._switched = ""

    def on_update(self) -> None:
        if self.untouched:
            self._updates.while_idle()

    def _can_resume(self) -> bool:
        return self._session.is_running

    def _has_other_dragons(self) -> bool:
        """Than those of the running game."""
        return self._can_resume() and self._awake != {seat.dragon for seat in self._session.seats}

    def _line(self) -> str:
        texts = self._texts
        if seat := self._seats.get(self._switched):
            return texts("setup.played_by", name=seat.called(texts), player=texts(f"player.{seat.player}"))
        if self._asking:
            key = "stroke"
        elif self._can_resume() and self.untouched:
            key = "resume"
        elif self._has_other_dragons():
            key = "new_lineup"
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
        seat, texts = self._seats[colour], self._texts
        awake, name = colour in self._awake, seat.called(texts)
        mood = Mood.STROKED if colour == self._stroked else Mood.IDLE if awake else Mood.SLEEP
        wanted = self._wanted()
        figure = Button(
            "sleeper" + " next" * (colour in wanted),
            dragon(self._wardrobe.look(colour), mood),
            Node("glove") if colour in wanted[:1] and not self._stroked else None,
            key=f"wake-{colour}",
            on_tap=partial(self._choose_starter if self._asking else self._toggle, colour),
            toggles=not self._asking,
            strokes=self._asking,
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
        texts, colour = self._texts, seat.dragon
        own_name, player = texts(f"dragon.{colour}"), texts(f"player.{seat.player}")
        return (
            Button(
                "round",
                Node(f"icon player-{seat.player}"),
                key=f"player-{colour}",
                on_tap=partial(self._next_player, colour),
                toggles=True,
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
        texts = self._texts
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
        if self._session.result:
            return [
                round_button(
                    "resume", "ladder", texts("last_result"), partial(self._navigator.go, To.FINALE)
                ),
                *buttons,
            ]
        return buttons

    def _resume(self) -> None:
        """The game goes on with the names and players on screen, so a computer can stand in for a child."""
        session = self._session
        if session.catch_up():
            self._notices.add("notice.other_tab")
        elif not self.untouched:
            if self._has_other_dragons():
                self._notices.add("setup.new_lineup")
            if not session.reseat(tuple(self._seats[seat.dragon] for seat in session.seats)):
                return
        self._navigator.go_to_match()

    def _add_computer(self) -> None:
        colour = next(colour for colour in DRAGONS if colour not in self._awake)
        self._seats[colour] = self._seats[colour]._replace(player=BUDDY)
        self._toggle(colour)

    def _toggle(self, colour: str) -> None:
        before = self._line()
        self.untouched, self._switched = False, ""
        self._awake ^= {colour}
        self._animator.sound(
            sounds.WAKE if colour in self._awake else sounds.SLEEP, 1 + DRAGONS.index(colour) / 6
        )
        self._page.draw()
        self._animator.animate(f"wake-{colour}", [{"scale": size} for size in (1, 1.12, 1)], 350)
        if self._line() != before:
            self._narrator.say(self._line())

    def _next_player(self, colour: str) -> None:
        seat = self._seats[colour]
        following = dict(pairwise(OFFERED_PLAYERS))
        player = following.get(seat.player, OFFERED_PLAYERS[0])
        self._seats[colour], self.untouched = seat._replace(player=player), False
        self._animator.sound(sounds.TAP, 1 + OFFERED_PLAYERS.index(player) / 4)
        self._switched = colour
        self._page.draw()
        self._narrator.say(self._line())

    def _rename(self, colour: str, name: str) -> None:
        self._seats[colour] = self._seats[colour]._replace(name=clean_name(name))
        self.untouched = False
        self._page.draw()

    def _start(self) -> None:
        if len(self._awake) < 2:
            self.untouched, self._switched = False, ""
            self._page.draw()
            self._animator.react("bubble", SHAKE)
            self._animator.sound(sounds.NO)
            self._narrator.say(self._line())
            return
        session, ask = self._session, partial(self._ask, True)
        session.catch_up()
        if session.is_running and not session.is_from_another_link:
            self._navigator.open(To.NEW_GAME, "start", on_keep=self._resume, on_abandon=ask)
        else:
            ask()

    def _ask(self, asking: bool) -> None:
        self._asking, self.untouched = asking, False
        self._session.remember_lineup(self.lineup)
        self._animator.sound(sounds.TAP)
        self._navigator.refresh()

    def _choose_starter(self, colour: str) -> None:
        if self._session.begin(self.lineup, [seat.dragon for seat in self.lineup].index(colour)):
            self._stroked = colour
            self._page.draw()
            self._animator.sound(sounds.PURR)
            self._animator.play(pause(PURRS), self._navigator.go_to_match)
