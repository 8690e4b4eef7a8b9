"""Puts the desk together from the state of the school."""

from collections.abc import Callable
from typing import NamedTuple

from game.present.figures.pictures import Mood, dragon
from game.present.school.cast import LEARNER, RIVALS
from game.present.school.desk.alert import alert
from game.present.school.desk.controls import Choose, actions, ladder
from game.present.school.desk.lesson import Tap, card, head, tools
from game.present.school.desk.marks import marks
from game.present.school.desk.mind import mind
from game.present.school.desk.parts import prose, region
from game.present.school.notebook import Notebook
from game.present.school.trials import Run, Trials
from game.present.school.writing import Writing
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts


class Taps(NamedTuple):
    begin: Callable[[Run], object]
    choose: Choose
    turn_to: Callable[[str], object]
    replace: Callable[[str], object]
    save: Tap
    open_file: Tap
    go_home: Tap


def desk(texts: Texts, writing: Writing, trials: Trials, notebook: Notebook, notice: str, taps: Taps) -> Node:
    return Node(
        "desk",
        head(texts, writing, taps.turn_to, taps.go_home),
        card(texts, writing, _mood(trials)),
        alert(texts, trials.mistake, shows_printed=not trials.shows_bout),
        tools(texts, writing, notice, taps.replace, taps.save, taps.open_file),
        actions(texts, trials, taps.begin, taps.choose),
        ladder(texts, trials, notebook, taps.choose),
        region("report", *_report(texts, trials)),
    )


def _report(texts: Texts, trials: Trials) -> list[Node | None]:
    if trials.bout and trials.shows_bout:
        is_worst = trials.exam is not None
        printed = "" if is_worst else trials.loaded.printed
        return mind(texts, trials.bout, printed, trials.back_to_exam if is_worst else None)
    if trials.exam:
        return marks(texts, trials.exam, trials.running is Run.TEST, trials.watch_worst)
    if trials.is_loading:
        look, mood, text = LEARNER, Mood.SLEEP, texts("school.waking")
    else:
        look, mood, text = RIVALS[trials.choices.rival], Mood.READY, texts("school.welcome")
    return [Node("welcome", Node("greeter", dragon(look, mood)), prose(text), tag="div", key="welcome")]


def _mood(trials: Trials) -> Mood:
    """Of the dragon beside the lesson."""
    if trials.mistake:
        return Mood.MISS
    if trials.running is Run.TEST:
        return Mood.THINK
    has_won = trials.exam and trials.exam.is_over and trials.exam.figures.verdict == "won"
    return Mood.CHEER if has_won else Mood.IDLE
