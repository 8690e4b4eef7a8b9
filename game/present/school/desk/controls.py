"""Watch, Play, Test and Stop, and the choice of rival and volcano."""

from collections.abc import Callable
from functools import partial

from game.core import PLANS
from game.present.figures.pictures import Mood, dragon
from game.present.school.cast import RIVALS
from game.present.school.desk.parts import button, code, icon, region, words
from game.present.school.exam import LADDER, LENGTHS
from game.present.school.notebook import Notebook
from game.present.school.trials import Choices, Run, Trials
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts

_ICONS = {Run.WATCH: "play", Run.PLAY: "pointer", Run.TEST: "trophy"}

Choose = Callable[[Choices], object]


def actions(texts: Texts, trials: Trials, begin: Callable[[Run], object], choose: Choose) -> Node:
    def starter(run: Run) -> Node:
        inside = icon(_ICONS[run]), words(texts(f"school.{run}"))
        return button(
            run.value, f"wide {run}", partial(begin, run), *inside, title=texts(f"school.{run}.tip")
        )

    def length(games: int) -> Node:
        return button(
            "games",
            "option",
            partial(choose, trials.choices._replace(games=games)),
            words(str(games)),
            data_value=games,
            aria_pressed=games == trials.choices.games,
            aria_label=texts("school.games", games=games),
        )

    stop = button(
        "stop",
        "round",
        trials.stop,
        icon("stop"),
        aria_label=texts("school.stop"),
        title=texts("school.stop"),
        aria_disabled=not trials.running,
    )
    test = Node("joined", starter(Run.TEST), *map(length, LENGTHS))
    return region("actions", starter(Run.WATCH), starter(Run.PLAY), test, stop)


def ladder(texts: Texts, trials: Trials, notebook: Notebook, choose: Choose) -> Node:
    choices = trials.choices

    def rung(rival: str) -> Node:
        is_won, is_chosen = notebook.has_won(choices.plan, rival), rival == choices.rival
        mood = Mood.CLAP if is_won else Mood.READY if is_chosen else Mood.IDLE
        return button(
            "rival",
            f"rung rung-{rival}",
            partial(choose, choices._replace(rival=rival)),
            Node("climber", dragon(RIVALS[rival], mood)),
            Node("step", code(rival), icon("star") if is_won else None),
            data_value=rival,
            data_won=is_won,
            aria_pressed=is_chosen,
            aria_label=texts("school.rung.won" if is_won else "school.rung", rival=rival),
        )

    def volcano(plan: str) -> Node:
        return button(
            "volcano",
            "option",
            partial(choose, choices._replace(plan=plan)),
            icon(f"plan-{plan}"),
            data_value=plan,
            aria_pressed=plan == choices.plan,
            aria_label=texts(f"school.volcano.{plan}"),
            title=texts(f"school.volcano.{plan}"),
        )

    return region(
        "ladder",
        Node(
            "rungs",
            *map(rung, LADDER),
            tag="div",
            role="group",
            data_run=trials.running and trials.running.value,
            aria_label=texts("school.ladder"),
        ),
        Node("volcanoes joined", *map(volcano, reversed(PLANS)), tag="div"),
    )
