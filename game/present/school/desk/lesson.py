"""Above and below the editor: the pages, the lesson, and what can be done with the code."""

from collections.abc import Callable
from functools import partial

from game.present.figures.ground import islet
from game.present.figures.pictures import Mood, dragon
from game.present.school.cast import LEARNER
from game.present.school.desk.parts import button, code, icon, prose, region, words
from game.present.school.notebook import OWN, PAGES
from game.present.school.writing import Writing
from game.present.ui.buttons import round_button
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts

Tap = Callable[[], object]


def head(texts: Texts, writing: Writing, turn_to: Callable[[str], object], go_home: Tap) -> Node:
    def tab(page: str) -> Node:
        title, is_solved = texts(f"school.lesson.{page}.title"), writing.is_solved(page)
        label = title if page == OWN else texts("school.lesson", number=page, title=title)
        return button(
            "lesson",
            "tab solved" if is_solved else "tab",
            partial(turn_to, page),
            icon("pencil") if page == OWN else words(page),
            data_value=page,
            aria_pressed=page == writing.page,
            aria_label=f"{label}. {texts('school.solved')}" if is_solved else label,
            title=title,
        )

    return region(
        "head",
        round_button("home", "home", texts("school.home"), go_home),
        Node("", tag="h1", text=texts("school.title")),
        Node("tabs", *map(tab, PAGES), tag="nav", aria_label=texts("school.lessons")),
    )


def card(texts: Texts, writing: Writing, mood: Mood) -> Node:
    """The learner's dragon tells the lesson."""
    page, lesson, task = writing.page, writing.lesson, None
    is_solved = writing.is_solved(page)
    if is_solved:
        task = Node("task", icon("yes"), prose(texts("school.try")), tag="div")
    elif lesson:
        change = (
            words(texts("school.change" if writing.has_yellow_line else "school.wanted")),
            code(lesson.after, "wanted"),
        )
        task = Node("task", *change, tag="div")
    return region(
        "lesson",
        Node("teacher", islet(), dragon(LEARNER, mood)),
        Node(
            "telling",
            Node("", tag="h2", text=texts(f"school.lesson.{page}.title")),
            prose(texts(f"school.lesson.{page}.done" if is_solved else f"school.lesson.{page}.text")),
            task,
            tag="div",
        ),
    )


def tools(
    texts: Texts, writing: Writing, notice: str, replace: Callable[[str], object], save: Tap, open_file: Tap
) -> Node:
    def tool(action: str, picture: str, on_tap: Tap) -> Node:
        return button(action, "tool", on_tap, icon(picture), words(texts(f"school.{action}")))

    def version(number: int, text: str) -> Node:
        label = words(texts("school.restore"))
        restore = button("restore", "tool", partial(replace, text), icon("undo"), label, data_value=number)
        return Node("version", Node("", tag="pre", text=text, tabindex=0), restore, tag="li")

    versions = [version(number, text) for number, text in enumerate(writing.earlier)]
    summary = Node("tool", words(texts("school.earlier", count=len(versions))), tag="summary")
    return region(
        "tools",
        tool("save", "download", save),
        tool("open", "folder", open_file),
        tool("reset", "again", partial(replace, writing.first_code)),
        Node("earlier", summary, Node("", *versions, tag="ul"), tag="details") if versions else None,
        Node("credits", tag="a", key="licences", href="school-licences.txt", text=texts("school.licences")),
        Node("warning", tag="p", key="warning", role="status", text=texts(notice) if notice else ""),
        Node("keys", tag="p", key="keys", id="editor-keys", text=texts("school.keys")),
    )
