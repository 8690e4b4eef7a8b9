"""A test's report: a dot for each game, then the figures."""

import re
from collections.abc import Callable

from game.present.school.desk.parts import button, code, icon, prose, words
from game.present.school.exam import LADDER, LENGTHS, Exam, Figures, scores_of
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts

_DOTS = {
    share: Node("game-dot", data_result=name)
    for share, name in ((1, "won"), (0.5, "tied"), (0, "lost"), (None, "open"))
}


def marks(texts: Texts, exam: Exam, is_running: bool, watch_worst: Callable[[], object]) -> list[Node | None]:
    played, games = len(exam.results), exam.match.games
    progress = texts("school.progress" if is_running else "school.stopped", played=played, games=games)
    dots = Node(
        "dots many" if games > LENGTHS[0] else "dots",
        *(_DOTS[share] for share in (*exam.shares, *[None] * (games - played))),
        tag="div",
        key="dots",
        role="progressbar",
        aria_label=texts("school.test"),
        aria_valuemax=games,
        aria_valuenow=played,
    )
    if not (exam.is_over and exam.worst):
        return [Node("", tag="h2", key="progress", text=progress), dots]
    figures = exam.figures
    own, rival = scores_of(exam.worst[1].result)
    scores = texts(
        "school.scores",
        name=exam.name,
        own=_number(texts, round(figures.own_score, 1)),
        rival=exam.rival,
        theirs=_number(texts, round(figures.rival_score, 1)),
    )
    worst = button(
        "worst", "tool", watch_worst, icon("play"), words(texts("school.worst", own=own, theirs=rival))
    )
    return [
        Node(
            "", tag="h2", key="wins", text=wins(texts, exam), data_wins=f"{figures.wins:g}", data_games=games
        ),
        dots,
        _interval(texts, figures),
        prose(verdict(texts, exam), "verdict", data_result=figures.verdict),
        Node("scores", prose(scores), worst, tag="div"),
        prose(texts("school.command"), "quiet"),
        Node(
            "command", *map(words, re.findall(r"\S+ ?", exam.command)), tag="pre", data_command=exam.command
        ),
    ]


def wins(texts: Texts, exam: Exam) -> str:
    return texts(
        "school.wins", name=exam.name, wins=_number(texts, exam.figures.wins), games=exam.match.games
    )


def verdict(texts: Texts, exam: Exam) -> str:
    name = exam.figures.verdict
    if name == "won" and exam.rival == LADDER[-1]:
        name = "top"
    elif name == "unclear" and exam.match.games == LENGTHS[-1]:
        name = "even"
    return texts(f"school.verdict.{name}", rival=exam.rival, games=LENGTHS[-1])


def _interval(texts: Texts, figures: Figures) -> Node:
    low, high = (_number(texts, round(100 * end, 1)) for end in (figures.low, figures.high))
    span = Node(
        "span", data_result=figures.verdict, style=f"left:{figures.low:.1%};right:{1 - figures.high:.1%}"
    )
    scale = Node("scale", span, code("50%", "half"), aria_hidden=True)
    return Node("interval", scale, words(texts("school.interval", low=low, high=high)), tag="div")


def _number(texts: Texts, value: float) -> str:
    return f"{value:g}".replace(".", texts("school.decimal"))
