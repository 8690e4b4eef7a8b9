"""The title as a function of data, so that the build can draw it too. Style sheets do all its layout."""

from collections.abc import Callable, Iterator
from functools import partial

from game.present.boardgame.home.horizon import beach, horizon
from game.present.boardgame.setup.actions import Actions
from game.present.boardgame.setup.beds import Bed, computer_picture
from game.present.boardgame.setup.choices import OPTIONS, PLACES, Choices, Question
from game.present.family.seats import DRAGONS, HUMAN, OFFERED_PLAYERS
from game.present.figures.ground import islet
from game.present.navigator import To
from game.present.ui.buttons import picture_button, round_button, wide_button
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import Texts

LEVELS = tuple(player for player in OFFERED_PLAYERS if player != HUMAN)


def title(choices: Choices, texts: Texts, actions: Actions) -> Node:
    question = choices.question
    beds = (
        Bed(colour, choices, texts, actions).node() for colour in (choices.asked if question else DRAGONS)
    )
    places = (_place(place, choices, texts, actions) for place in PLACES if question in (None, place))
    furthest = max(own.furthest for own in choices.owned.values())
    state = "asking" if question else "resuming" if choices.running else ""
    return Node(
        f"at-home setup {state}",
        Node("logo", tag="h1", aria_label="Lecker Lava"),
        _bubble(choices, texts),
        beach(),
        Node("dragons", *beds, tag="div", key="dragons"),
        (_question_bar if question else _title_bar)(choices, texts, actions),
        Node("outings", *places, tag="div", key="outings"),
        Node("corner", *_corner(choices, texts, actions), tag="div", key="corner"),
        horizon(furthest, texts, _volcano(choices, texts, actions)),
        Node("notice", tag="p", text=choices.notice) if choices.notice else None,
        tag="div",
    )


def line(choices: Choices, texts: Texts) -> str:
    """What the bubble says."""
    if choices.question:
        return texts(f"setup.ask.{choices.question}", name=choices.seat(choices.asked[0]).called(texts))
    if choices.remark:
        return choices.remark
    if choices.invites_back:
        return texts("setup.resume")
    if choices.running and choices.are_enough and choices.carrying_on() is None:
        return texts("setup.new_lineup")
    return texts("setup." + ("wake", "another", "ready")[min(2, len(choices.players))])


def _bubble(choices: Choices, texts: Texts) -> Node:
    caption = Node("caption", tag="p", text=line(choices, texts))
    is_starter = choices.question is Question.STARTER
    aside = Node("aside", tag="p", text=texts("setup.youngest")) if is_starter else None
    return Node("bubble", caption, aside, tag="div", key="bubble", data_bubble="")


def _volcano(choices: Choices, texts: Texts, actions: Actions) -> Node:
    key = "poke-volcano"
    return Button(
        "toy for-volcano",
        Node("toy-volcano poked" if choices.dancing == key else "toy-volcano", key=f"{key}-figure"),
        key=key,
        on_tap=partial(actions.tap_volcano, key),
        any_time=True,
        data_action="poke",
        aria_label=texts("toy.volcano"),
    )


def _place(place: Question, choices: Choices, texts: Texts, actions: Actions) -> Node:
    label = texts(f"setup.{place}")
    ground = Node("outing-sand", islet(shape=list(PLACES).index(place)))
    inside = ground, Node(f"icon to-{place}"), Node("label", text=label)
    if choices.question:  # it shows what the question is about
        return Node("outing", *inside, key="asked-about")
    return picture_button(place.value, "outing", label, partial(actions.set_out, place), *inside)


def _corner(choices: Choices, texts: Texts, actions: Actions) -> Iterator[Node]:
    if choices.has_result and not choices.question:
        action = "result" if choices.running else "resume"  # the name that programs know it by
        yield round_button(action, "flight", texts("last_result"), actions.show_result, classes="last-result")
    for name, dialog in (("rules", To.RULES), ("settings", To.SETTINGS)):
        on_tap = partial(actions.open_dialog, dialog, name)
        yield round_button(name, name, texts(f"{name}.title"), on_tap, any_time=True)


def _title_bar(choices: Choices, texts: Texts, actions: Actions) -> Node:
    icon, label = ("again", "new_game") if choices.running else ("play", "start")
    look = "" if choices.invites_back else "main next" if choices.are_enough else "main"
    start = wide_button("start", icon, texts(label), actions.start, look)
    start.attributes |= {"aria_disabled": not choices.are_enough, "aria_label": texts(label)}
    resume = wide_button("resume", "play", texts("resume"), actions.resume, "main next")
    resume.attributes["aria_label"] = texts("resume")  # a small screen has no room for these labels
    return Node(
        "title-bar",
        *(_options(group, choices, texts, actions) for group in OPTIONS if choices.are_enough),
        Node("ways", resume if choices.running else None, start, tag="div", key="ways"),
        tag="div",
        key="title-bar",
    )


def _options(group: str, choices: Choices, texts: Texts, actions: Actions) -> Node:
    def tile(option: str) -> Node:
        choose, is_chosen = partial(actions.choose_option, group, option), option in choices.options
        return _tile(
            f"option-{option}", texts(f"setup.{option}"), choose, is_chosen, Node(f"icon icon-{option}")
        )

    tiles, label = map(tile, OPTIONS[group]), texts(f"setup.{group}")
    return Node(f"tiles for-{group}", *tiles, tag="div", key=group, role="group", aria_label=label)


def _question_bar(choices: Choices, texts: Texts, actions: Actions) -> Node:
    def tile(level: str) -> Node:
        label, choose = texts(f"player.{level}"), partial(actions.choose_level, level)
        is_chosen = level == choices.players[choices.asked[0]]
        return _tile(f"level-{level}", label, choose, is_chosen, *computer_picture(level, choices))

    levels = map(tile, LEVELS)
    return Node(
        "question-bar",
        Node("tiles levels", *levels, tag="div") if choices.question is Question.LEVEL else None,
        round_button("back", "undo", texts("back"), partial(actions.ask, None, [])),
        tag="div",
        key="question-bar",
    )


def _tile(action: str, label: str, on_tap: Callable[[], None], is_chosen: bool, *inside: Node) -> Node:
    return picture_button(action, "choice", label, on_tap, *inside, aria_pressed=is_chosen, title=label)
