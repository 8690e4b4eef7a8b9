"""Watch, Play, Test and the ladder."""

import json
import sys

import pytest

from game.cli.main import main
from game.core import Phase, View
from game.present.school.exam import Figures, scores_of
from game.present.school.lessons import LESSONS
from game.present.school.messages import Choose, as_code
from game.present.ui.geometry import Box
from game.present.ui.texts import LANGUAGES
from tests.present.school.classroom import ANY_MOVE, Classroom, bot


@pytest.fixture(scope="module")
def tested():
    """A newcomer changes the first lesson's line, and taps Test."""
    room = Classroom()
    room.write(room.desk.code.replace("steps = 0", "steps = 5")).press("test")
    room.until(lambda: "3 of 20" in room.text_of("report"))
    assert room.desk.state == "running"
    assert room.having("data_wins") == []
    return room.until()


def test_one_changed_line_wins_the_first_rung(tested):
    assert tested.desk.state == "idle"
    assert "You have won the rung random" in tested.text_of("report")
    assert [rung["data_won"] for rung in Classroom(tested.storage).having("data_won")] == [True, *[False] * 3]
    assert not any(
        r["data_won"] for r in Classroom(tested.storage).press("volcanoclassic").having("data_won")
    )


def test_the_command_gives_the_same_figures_for_the_saved_file(tested, tmp_path, monkeypatch, capsys):
    name, code = tested.press("save").desk.saved
    (tmp_path / name).write_text(code, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "mydragon")
    command = tested.having("data_command")[0]["data_command"].removeprefix("python3 -m game ")
    assert main([*command.split(), "--json"]) == 0
    own, rival = json.loads(capsys.readouterr().out)["players"]
    wins = float(tested.having("data_wins")[0]["data_wins"])
    assert wins == pytest.approx(20 * own["win_rate"])
    assert tested.school.trials.exam.figures == (
        wins,
        *own["interval"],
        own["score"]["mean"],
        rival["score"]["mean"],
    )


def test_the_worst_game_is_shown_as_it_was_even_after_an_edit(tested):
    code, exam = tested.desk.code, tested.school.trials.exam
    worst = min(exam.results, key=lambda result: scores_of(result)[0] - scores_of(result)[1])
    tested.write("not Python").press("worst").until()
    assert tested.journal.game.scores() == worst.scores
    assert any("here:" in note.printed for note in tested.journal.notes)
    assert tested.write(code).press("result").having("data_wins")


def test_the_school_stores_nothing_but_its_own_document(tested):
    assert tested.storage.keys() == {"lecker-lava:school", "lecker-lava:stamp"}


@pytest.mark.parametrize(
    ("low", "high", "verdict"), [(0.51, 0.9, "won"), (0.48, 0.85, "unclear"), (0.1, 0.49, "lost")]
)
def test_the_interval_decides(low, high, verdict):
    assert Figures(14, low, high, 9, 3).verdict == verdict


@pytest.mark.parametrize("plan", ["little", "classic"])
def test_watch_plays_a_whole_game_and_names_the_winner(plan):
    room = Classroom(query="").press(f"volcano{plan}", "rivaleasy", "watch").until()
    game = room.journal.game
    assert (game.is_over, game.options.plan, room.desk.state) == (True, plan, "idle")
    assert "{} to {}!".format(*sorted(game.scores(), reverse=True)) in room.announced[-1]
    assert room.root.find("outcome")


def test_pause_and_single_steps_with_the_view_and_the_print():
    room = Classroom(query="").press("watch")
    room.until(lambda: room.school.trials.shows_bout and room.journal.view.phase is Phase.PUSH)
    moves = room.press("pause").until().journal.view.moves
    assert room.press("step").until().journal.view.moves == moves + 1
    note, report = room.journal.notes[-1], room.text_of("report")
    assert note.view.moves == moves
    assert all(shown in report for shown in (as_code(note.move), str(note.view.places), note.printed))
    assert note.printed.startswith("here:")
    assert "Phase.PLACE" in room.press("earlier").text_of("report")
    assert f"channel {note.move.channel}" in " ".join(room.announced).lower()
    assert room.press("step", "step").until().journal.view.moves == moves + 3


def test_a_resize_does_not_ask_the_bot_twice():
    room = Classroom().press("watch")
    for width in range(400, 420):
        room.until(lambda: "in the worker" in room.clock.timers)
        room.school.resize(Box(0, 0, width, 400))
        room.clock.tick()
    asked = [request.game for request in room.worker.requests if isinstance(request, Choose)]
    assert len(asked) == len(set(asked)) > 10
    assert room.worker.starts == 1


def test_a_person_plays_against_it():
    room = Classroom().write(bot(ANY_MOVE)).press("play").until()
    while not (view := room.journal.view).is_over:
        assert view.to_move == 1
        room.school.stage.gestures.activate(
            "roll" if view.phase is Phase.ROLL else f"channel{view.free_channels[0]}"
        )
        room.school.flush()
        assert room.until().journal.view.moves > view.moves
    assert room.desk.state == "idle"


def test_a_double_tap_runs_once():
    room = Classroom().until().press("watch", "watch").until()
    assert room.worker.starts == 1


def test_the_editor_completes_and_the_report_shows_every_field_of_the_view():
    room = Classroom().press("watch")
    room.until(lambda: room.school.trials.shows_bout and room.journal.notes)
    fields = {name for name in (*View.__annotations__, *vars(View)) if name[0] != "_"}
    assert {option["label"].removesuffix("()") for option in room.desk.members["view"]} == fields
    assert {node.text for node in room.desk.root.walk() if node.tag == "dt"} == fields


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_runs_in_every_language(lang):
    room = Classroom(query=f"?lang={lang}&speed=instant")
    for page in "1", "2", "3", "4", "5", "own":
        room.press(f"lesson{page}")
        assert (room.desk.marked is None) == (page == "own")
        room.press("watch").until(lambda: room.school.trials.shows_bout and len(room.journal.notes) == 3)
        assert room.desk.state == "running"


def test_a_solved_lesson_explains_its_change():
    room = Classroom()
    for page, lesson in LESSONS.items():
        assert lesson.after in room.press(f"lesson{page}").text_of("lesson")
        room.write(room.desk.code.replace(lesson.before, lesson.after))
        assert "That’s it!" in room.text_of("lesson")
        assert room.desk.marked is None
