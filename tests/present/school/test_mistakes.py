"""The learner's code is often wrong. Each mistake is explained, and the page goes on."""

import pytest

from game.core import Reason
from game.present.school import messages
from game.present.school.messages import PRINTED
from game.present.school.pupil import Pupil
from game.present.school.runner import PATIENCE
from game.present.ui.texts import Texts
from tests.present.school.classroom import ANY_MOVE, IMPORTS, Classroom, bot

IN_PUSH = "if view.phase is Phase.PUSH:"
SECOND_BOT = "class Other(Bot):\n    def choose(self, view): pass\n"


def works_again(room):
    room.write(bot(ANY_MOVE)).press("watch").until(lambda: room.journal.notes and room.journal.notes[-1].move)
    return room.desk.state == "running" and room.text_of("alert") == ""


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (bot("if True", "    pass"), 6, "SyntaxError: expected ':'"),
        (bot("x = 1", "  y = 2"), 7, "IndentationError"),
        (bot("print(“hi”)"), 6, "invalid character"),
        ("import nowhere", 1, "No module named 'nowhere'"),
        (bot("return 1 / 0"), 6, "    return 1 / 0"),
        (bot("raise ValueError('<b>bold</b>')"), 6, "ValueError: <b>bold</b>"),
        (bot("raise SystemExit"), 6, "SystemExit"),
        (bot("input()"), 6, "EOFError"),
        (bot("return self.choose(view)"), 6, "1000 deep"),
        (bot("raise MemoryError"), 6, "256 MB"),
        (bot("raise KeyboardInterrupt  # as the worker's alarm does"), 6, "more than 3 seconds"),
        ("", 0, "There is no dragon in this code"),
        ("from game.bots.easy import Easy", 0, "There is no dragon in this code"),
        (bot(ANY_MOVE) + SECOND_BOT, 0, "several Bot classes: Mine, Other"),
        (IMPORTS + "class Mine(Bot):\n    pass", 0, "Mine can’t choose a move"),
        (bot(ANY_MOVE) + "    def __init__(self): pass", 0, "TypeError"),
        (bot("pass"), 0, "Is a return missing? Return one of these:Roll()"),
        (bot("return 3"), 0, "returned 3, which is not a move"),
        (bot("return Place(0)"), 0, "Place(0) is not allowed: the die must be rolled first"),
        (bot("return Roll()"), 0, "Return one of these:Place(0), Place(1), Place(2)"),
        (bot(IN_PUSH, "    return Push(view.hand[0], 8)", ANY_MOVE), 0, "from 0 to 7"),
        (bot(IN_PUSH, "    return Push(view.hand[0], view.places[0])", ANY_MOVE), 0, "a dragon stands at"),
        (bot(IN_PUSH, "    return Push('blue', view.free_channels[0])", ANY_MOVE), 0, "not in view.hand"),
    ],
)
def test_a_mistake_is_explained_and_marked(code, line, words):
    room = Classroom().write(code).press("watch").until()
    assert room.desk.state == "failed"
    assert words in room.text_of("alert")
    assert (room.desk.marked or [0])[0] == line
    assert works_again(room)


def test_every_reason_that_a_bot_can_give_has_its_sentence():
    reasons = set(Reason) - {Reason.GAME_OVER, Reason.NOTHING_TO_TAKE_BACK}
    assert all(
        "Place(9)" in Texts("en")(f"school.mistake.{r.name.lower()}", move="Place(9)") for r in reasons
    )


def test_a_traceback_has_only_the_learners_lines():
    code = (
        bot("return helper(view)")
        + "def helper(view):\n    print('so far')\n    return Game.new(players=9)\n"
    )
    room = Classroom().write(code).press("test").until()
    alert = room.text_of("alert")
    assert alert.count("File ") == alert.count('File "mydragon.py"') == 2
    assert "players must be 2, 3 or 4" in alert
    assert "so far" in alert
    assert room.desk.marked == (9, "mistaken")


def test_the_view_that_a_failed_move_had_is_shown():
    room = Classroom().write(bot(IN_PUSH, "    print('oh'); 1 / 0", ANY_MOVE)).press("watch").until()
    assert "Phase.PUSH" in room.text_of("report")
    assert room.text_of("report").endswith("oh\n")


def test_a_class_that_is_extended_does_not_count():
    room = Classroom().write(bot(ANY_MOVE) + "class Better(Mine):\n    pass\nAlias = Better").press("watch")
    room.until(lambda: room.school.trials.shows_bout)
    assert room.school.trials.loaded.name == "Better"


def test_what_is_printed_is_cut_at_a_stated_limit():
    room = Classroom().write(bot("for _ in range(20_000): print('lava')", ANY_MOVE)).press("watch")
    room.until(lambda: room.journal.notes if room.school.trials.bout else False)
    assert f"Only {PRINTED} characters" in room.text_of("report")
    assert room.text_of("report").count("lava\n") == PRINTED // 5


def test_the_alarm_is_set_only_while_the_learners_code_runs():
    alarms = []
    Pupil(alarms.append, alarms.append).answer(messages.write(messages.Load(bot(ANY_MOVE))))
    assert alarms == [messages.SECONDS, 0, '["Loaded", "Mine", ""]']


def test_a_worker_that_never_answers_is_replaced():
    room = Classroom().until()
    room.worker.hangs, began = True, room.clock.time
    room.press("test").until(lambda: room.desk.state == "failed")
    assert (room.clock.time - began, room.worker.starts) == (PATIENCE, 2)
    assert "more than 3 seconds" in room.text_of("alert")
    room.worker.hangs = False
    assert works_again(room)


@pytest.mark.parametrize("run", ["watch", "play", "test"])
@pytest.mark.parametrize("requests", [0, 1, 2])
def test_stop_works_at_any_moment(run, requests):
    room = Classroom().press(run)
    room.until(lambda: len(room.worker.requests) == requests).press("stop").until()
    assert (room.desk.state, len(room.worker.requests), room.worker.starts) == ("idle", requests, 1)
    assert works_again(room)


def test_stop_replaces_a_worker_that_stays_busy():
    room = Classroom().until()
    room.worker.hangs = True
    room.press("test", "stop")
    room.worker.hangs = False
    assert works_again(room)
    assert room.worker.starts == 2


def test_a_python_that_did_not_arrive_is_asked_for_again():
    room = Classroom()
    room.worker.can_start = False
    assert room.until().desk.state == "idle"
    assert "Are you online?" in room.press("watch").until().text_of("alert")
    room.worker.can_start = True
    assert works_again(room)
