"""What the title shows. Its layout is all in setup.css, so that it needs no Python to fit a screen."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.present.boardgame.setup.choices import Choices, Question
from game.present.family.dragons import Look
from game.present.family.seats import BUDDY, DRAGONS, HUMAN, NAME_LIMIT, OFFERED_PLAYERS
from game.present.figures.pictures import Mood, dragon
from game.present.navigator import To, Ui, common_buttons
from game.present.ui import sounds
from game.present.ui.buttons import picture_button, round_button, wide_button
from game.present.ui.nodes import Button, Field, Node
from game.present.ui.toys import Toy, Toys

# Each picture to choose, by group, with the settings that it stands for.
OPTIONS = {
    "volcano": {
        "big": {"volcano": "classic", "glass": "off"},
        "glass": {"volcano": "classic", "glass": "on"},
        "little": {"volcano": "little"},
    },
    "team": {"against": {"team": "off"}, "together": {"team": "on"}},
}
PLACES = {Question.ISLAND: To.ISLAND, Question.PLAYGROUND: To.PLAYGROUND}
LEVELS = tuple(player for player in OFFERED_PLAYERS if player != HUMAN)
# What answers a poke in the valley. setup.css hides those without room.
TOYS = (
    Toy("volcano", sounds.GIGGLE, [{"scale": size} for size in ("1", "1.05 0.92", "0.98 1.03", "1")]),
    Toy("sun", sounds.HINT, [{"rotate": "0deg"}, {"rotate": "360deg"}]),
    Toy("lamb", sounds.POP, [{"translate": f"0 {y}%"} for y in (0, -18, 0, -9, 0)]),
)


class Actions(Protocol):
    def toggle(self, colour: str, player: str = HUMAN) -> None: ...

    def rename(self, colour: str, name: str) -> None: ...

    def choose_option(self, group: str, option: str) -> None: ...

    def ask(self, question: Question | None, about: list[str]) -> None: ...

    def answer(self, colour: str) -> None: ...

    def choose_level(self, player: str) -> None: ...

    def set_out(self, question: Question) -> None: ...

    def start(self) -> None: ...

    def resume(self) -> None: ...


class Drawing:
    def __init__(self, ui: Ui, choices: Choices, actions: Actions, toys: Toys) -> None:
        self.ui = ui
        self._choices, self._actions, self._toys = choices, actions, toys

    def node(self) -> Node:
        choices, question = self._choices, self._choices.question
        buttons = self._result(), *common_buttons(self.ui)
        toys = () if question in PLACES else map(self._toys.button, TOYS)
        return Node(
            "setup" + " asking" * bool(question) + " resuming" * bool(choices.running and not question),
            Node("logo", tag="h1", aria_label="Lecker Lava"),
            self._bubble(),
            Node("dragons", *map(self._bed, choices.asked if question else DRAGONS), tag="div"),
            self._question_bar() if question else self._title_bar(),
            *(self._place(place) for place in PLACES if question in (None, place)),
            Node("corner", *buttons, tag="div", key="corner"),
            Node("landscape", *toys, tag="div", key="landscape"),
            tag="div",
        )

    def line(self) -> str:
        """What the bubble says."""
        choices = self._choices
        if choices.question:
            return self.ui.texts(f"setup.ask.{choices.question}", name=self._called(choices.asked[0]))
        if choices.remark:
            return choices.remark
        if self._invites_back():
            return self.ui.texts("setup.resume")
        if choices.running and choices.are_enough and choices.carrying_on() is None:
            return self.ui.texts("setup.new_lineup")
        return self.ui.texts("setup." + ("wake", "another", "ready")[min(2, len(choices.players))])

    def _invites_back(self) -> bool:
        return bool(self._choices.running) and self._choices.untouched

    def _called(self, colour: str) -> str:
        return self._choices.seat(colour).called(self.ui.texts)

    def _bubble(self) -> Node:
        caption = Node("caption", tag="p", text=self.line())
        is_starter = self._choices.question is Question.STARTER
        aside = Node("aside", tag="p", text=self.ui.texts("setup.youngest")) if is_starter else None
        return Node("bubble", caption, aside, tag="div", key="bubble")

    # The dragons

    def _bed(self, colour: str) -> Node:
        below = Node("who", self._below(colour), key=f"who-{colour}")
        return Node(f"bed of-{colour}", self._sleeper(colour), below, tag="div", key=f"bed-{colour}")

    def _sleeper(self, colour: str) -> Node:
        choices, question = self._choices, self._choices.question
        awake = bool(question) or colour in choices.players
        mood = Mood.STROKED if colour == choices.stroked else Mood.IDLE if awake else Mood.SLEEP
        look = Look(colour) if choices.seat(colour).is_bot else choices.looks[colour]
        nestling = Node("nestling", dragon(look, mood))
        if question is Question.LEVEL:
            return Node("sleeper", nestling)
        if question:
            is_next = not (choices.awaits_quiet or choices.stroked)
        else:
            is_next = not (awake or choices.are_enough or self._invites_back())
        label = "starts" if question is Question.STARTER else "goes" if question else "plays"
        return Button(
            "sleeper" + " next" * is_next,
            nestling,
            Node("glove"),
            key=f"wake-{colour}",
            on_tap=partial(self._actions.answer if question else self._actions.toggle, colour),
            any_time=choices.awaits_quiet,
            toggles=not question,
            strokes=question is Question.STARTER,
            data_dragon=colour,
            aria_pressed=None if question else awake,
            aria_label=self.ui.texts(f"setup.{label}", name=self._called(colour)),
        )

    def _below(self, colour: str) -> Node | None:
        choices, player = self._choices, self._choices.players.get(colour)
        name = Node("named", text=self._called(colour), dir="auto")
        if choices.question:
            return name
        if player:
            return self._name_field(colour) if player == HUMAN else self._level_button(colour, player)
        if colour == choices.for_computer:
            label, add = self.ui.texts("setup.computer"), partial(self._actions.toggle, colour, BUDDY)
            classes = "wide robot to-add" + " next" * (not choices.are_enough)
            return picture_button("computer", classes, label, add, *_robot("plus"), title=label)
        return name if choices.names[colour] else None

    def _name_field(self, colour: str) -> Node:
        own_name = self.ui.texts(f"dragon.{colour}")
        return Field(
            "name-field",
            key=f"name-{colour}",
            on_type=partial(self._actions.rename, colour),
            value=self._choices.names[colour],
            placeholder=own_name,
            maxlength=NAME_LIMIT,
            aria_label=self.ui.texts("setup.name", name=own_name),
            autocomplete="off",
            spellcheck=False,
            enterkeyhint="done",
            dir="auto",
        )

    def _level_button(self, colour: str, player: str) -> Node:
        described = self.ui.texts(f"player.{player}")
        return Button(
            "wide robot",
            *_robot(player),
            key=f"player-{colour}",
            on_tap=partial(self._actions.ask, Question.LEVEL, [colour]),
            data_action="player",
            data_player=player,
            aria_label=self.ui.texts("setup.player", name=self._called(colour), player=described),
            title=described,
        )

    # The ways on

    def _title_bar(self) -> Node:
        choices, actions, texts = self._choices, self._actions, self.ui.texts
        icon, label = ("again", "new_game") if choices.running else ("play", "start")
        look = "" if self._invites_back() else "main" + " next" * choices.are_enough
        start = wide_button("start", icon, texts(label), actions.start, look)
        start.attributes |= {"aria_disabled": not choices.are_enough, "aria_label": texts(label)}
        resume = wide_button("resume", "play", texts("resume"), actions.resume, "main next")
        resume.attributes["aria_label"] = texts("resume")  # a small screen has no room for these labels
        return Node(
            "title-bar",
            *(self._options(group) for group in OPTIONS if choices.are_enough),
            Node("ways", resume if choices.running else None, start, tag="div", key="ways"),
            tag="div",
            key="title-bar",
        )

    def _options(self, group: str) -> Node:
        def tile(option: str) -> Node:
            key, label = f"option-{option}", self.ui.texts(f"setup.{option}")
            choose = partial(self._actions.choose_option, group, option)
            return _tile(key, label, choose, option in self._choices.options, Node(f"icon {key}"))

        tiles, label = map(tile, OPTIONS[group]), self.ui.texts(f"setup.{group}")
        return Node(f"tiles for-{group}", *tiles, tag="div", key=group, role="group", aria_label=label)

    def _question_bar(self) -> Node:
        choices, actions = self._choices, self._actions

        def tile(level: str) -> Node:
            label, choose = self.ui.texts(f"player.{level}"), partial(actions.choose_level, level)
            return _tile(
                f"level-{level}", label, choose, level == choices.players[choices.asked[0]], *_robot(level)
            )

        levels = map(tile, LEVELS)
        return Node(
            "question-bar",
            Node("tiles levels", *levels, tag="div") if choices.question is Question.LEVEL else None,
            round_button("back", "undo", self.ui.texts("back"), partial(actions.ask, None, [])),
            tag="div",
            key="question-bar",
        )

    def _place(self, place: Question) -> Node:
        inside = Node(f"icon to-{place}"), Node("label", text=self.ui.texts(f"setup.{place}"))
        if self._choices.question:  # it shows what the question is about
            return Node("outing asked-about", *inside, key="asked-about")
        return picture_button(
            place.value, "outing", inside[1].text, partial(self._actions.set_out, place), *inside
        )

    def _result(self) -> Node | None:
        if self._choices.question or not self._choices.has_result:
            return None
        action = "result" if self._choices.running else "resume"  # the name that programs know it by
        go = partial(self.ui.navigator.go, To.FLIGHT)
        return round_button(action, "flight", self.ui.texts("last_result"), go, classes="last-result")


def _robot(mark: str) -> tuple[Node, Node]:
    return Node("icon icon-robot"), Node(f"mark-{mark}")


def _tile(action: str, label: str, on_tap: Callable[[], None], is_chosen: bool, *inside: Node) -> Node:
    return picture_button(action, "choice", label, on_tap, *inside, aria_pressed=is_chosen, title=label)
