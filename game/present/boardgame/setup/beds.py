"""A dragon at the title: its nest, and below it its name or the computer that plays it."""

from collections.abc import Iterator
from functools import partial

from game.present.boardgame.home.nest import (
    brood_button,
    buddy_button,
    companion_button,
    egg_button,
    nestling,
)
from game.present.boardgame.setup.actions import Actions
from game.present.boardgame.setup.choices import Choices, Question
from game.present.family.dragons import Look
from game.present.family.seats import BUDDY, HUMAN, NAME_LIMIT
from game.present.figures.pictures import Mood
from game.present.ui.buttons import picture_button, round_button
from game.present.ui.nodes import Button, Field, Node
from game.present.ui.texts import Texts


class Bed:
    def __init__(self, colour: str, choices: Choices, texts: Texts, actions: Actions) -> None:
        self._colour, self._choices, self._texts, self._actions = colour, choices, texts, actions
        self._own, self._name = choices.belongings(colour), choices.seat(colour).called(texts)

    def node(self) -> Node:
        colour = self._colour
        below = Node("who", *self._below(), key=f"who-{colour}")
        around = () if self._choices.question else self._around()
        return Node(f"bed of-{colour}", self._sleeper(), *around, below, tag="div", key=f"bed-{colour}")

    def _sleeper(self) -> Node:
        colour, choices, question = self._colour, self._choices, self._choices.question
        awake = bool(question) or colour in choices.players
        mood = Mood.STROKED if colour == choices.stroked else Mood.IDLE if awake else Mood.SLEEP
        figure = nestling(Look(colour, self._own.outfit if self._own else ""), mood)
        if question is Question.LEVEL:
            return Node("sleeper", figure)
        if question:
            is_next = not (choices.awaits_quiet or choices.stroked)
            on_tap = partial(self._actions.answer, colour)
        else:
            is_next = not (awake or choices.are_enough or choices.invites_back)
            on_tap = partial(self._actions.toggle, colour, HUMAN)
        label = "starts" if question is Question.STARTER else "goes" if question else "plays"
        return Button(
            "sleeper next" if is_next else "sleeper",
            figure,
            Node("glove"),
            key=f"wake-{colour}",
            on_tap=on_tap,
            any_time=choices.awaits_quiet,
            toggles=not question,
            strokes=question is Question.STARTER,
            data_dragon=colour,
            aria_pressed=None if question else awake,
            aria_label=self._texts(f"setup.{label}", name=self._name),
        )

    def _around(self) -> Iterator[Node]:
        colour, own, texts, actions = self._colour, self._own, self._texts, self._actions
        friend = f"companion-{colour}"
        is_dancing = self._choices.dancing == friend
        if self._choices.players.get(colour) == BUDDY:
            rank = self._choices.buddy_rank
            yield buddy_button(friend, rank, is_dancing, texts, partial(actions.tap_buddy, friend, rank))
        if own is None:
            return
        if egg := own.egg:
            key = f"egg-{colour}"
            yield egg_button(key, colour, egg, self._name, texts, partial(actions.tap_egg, colour, key))
        if (companion := own.companion) is not None:
            yield companion_button(
                friend, companion, is_dancing, texts, partial(actions.tap_baby, friend, companion)
            )
        if others := [baby for baby in own.babies if baby != companion]:
            key, label = f"brood-{colour}", texts("nest.brood", name=self._name, number=len(own.babies))
            yield brood_button(key, others, label, partial(actions.come_close, colour, key))

    def _below(self) -> Iterator[Node]:
        colour, choices, own = self._colour, self._choices, self._own
        player = choices.players.get(colour)
        if choices.question or not (player or colour == choices.for_computer):
            yield Node("name-plate", Node("named", text=self._name, dir="auto"))
        elif player is None:
            label, add = self._texts("setup.computer"), partial(self._actions.toggle, colour, BUDDY)
            classes = "wide robot to-add" if choices.are_enough else "wide robot to-add next"
            inside = *computer_picture(BUDDY, choices), Node("mark-plus")
            yield picture_button("computer", classes, label, add, *inside, title=label)
        elif player != HUMAN:
            yield self._level_button(player)
        else:
            yield Node("name-plate", self._name_field(), key=f"plate-{colour}")
            if own and (own.babies or own.outfit or own.outfits):
                key, label = f"nest-{colour}", self._texts("nest.open", name=self._name)
                yield round_button(key, "wardrobe", label, partial(self._actions.come_close, colour, key))

    def _name_field(self) -> Node:
        own_name = self._texts(f"dragon.{self._colour}")
        return Field(
            "name-field",
            key=f"name-{self._colour}",
            on_type=partial(self._actions.rename, self._colour),
            value=self._choices.names[self._colour],
            placeholder=own_name,
            maxlength=NAME_LIMIT,
            aria_label=self._texts("setup.name", name=own_name),
            autocomplete="off",
            spellcheck=False,
            enterkeyhint="done",
            dir="auto",
        )

    def _level_button(self, player: str) -> Node:
        described = self._texts(f"player.{player}")
        is_in_nest = player == BUDDY  # so it needs no second picture
        named = Node("mark-buddy"), Node("named", text=self._name)
        return Button(
            "wide robot",
            *(named if is_in_nest else computer_picture(player, self._choices)),
            key=f"player-{self._colour}",
            on_tap=partial(self._actions.ask, Question.LEVEL, [self._colour]),
            data_action="player",
            data_player=player,
            aria_label=self._texts("setup.player", name=self._name, player=described),
            title=described,
        )


def computer_picture(player: str, choices: Choices) -> tuple[Node, ...]:
    if player != BUDDY:
        return Node("icon icon-robot"), Node(f"mark-{player}")
    from game.present.boardgame.buddy import buddy  # not needed until a dragon is awake

    return (Node("the-buddy", buddy(choices.buddy_rank)),)
