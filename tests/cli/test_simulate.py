"""`python3 -m game simulate`, as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

from game.bots.arena import match
from game.bots.arena.match import Match, Result
from game.bots.arena.summary import summarise, wilson
from game.cli import pool
from game.cli.errors import CommandError
from game.cli.main import main
from game.cli.players import make_player
from game.cli.report import report, verdict
from game.core import Options, View
from game.core.goals import goals_for
from tools import ROOT

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}
BARE = [sys.executable, "-S", "-m", "game", "simulate"]  # -S: the standard library alone
SPAWNING = [
    sys.executable,
    "-c",
    "import multiprocessing, sys; from game.cli.main import main;"
    "multiprocessing.set_start_method('spawn'); sys.exit(main())",
    "simulate",
]
FAULTY_BOTS = """
from game.bots import Bot
from game.core import Roll

class Crashes(Bot):
    def choose(self, view):
        return 1 / 0

class Quits(Bot):
    def choose(self, view):
        raise SystemExit

class Cheats(Bot):
    def choose(self, view):
        return Roll()

class Idle(Bot):
    pass

number = 3
"""


def simulate(arguments, command=BARE, cwd=ROOT):
    return subprocess.run(
        [*command, *arguments.split()], cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True, timeout=120
    )


def complaint(done):
    """The one line that a failed run printed, besides its progress."""
    assert done.returncode and not done.stdout
    (line,) = [line for line in done.stderr.splitlines() if not line.startswith("[")]
    return line


def test_results_do_not_depend_on_the_processes():
    arguments = "--players easy,Medium --games 4 --seed 2 --json --jobs"
    alone = simulate(f"{arguments} 1")
    assert simulate(f"{arguments} 3", SPAWNING).stdout == alone.stdout
    summary = json.loads(alone.stdout)
    assert sum(player["win_rate"] for player in summary["players"]) == pytest.approx(1)
    assert "4/4 games" in alone.stderr


def test_a_buddy_takes_its_strength_and_leaves_room_for_a_module_of_that_name(tmp_path):
    assert [make_player(name, 0).strength for name in ("buddy", "Buddy:0.3", "buddy:1")] == [0.5, 0.3, 1]
    (tmp_path / "buddy.py").write_text("from game.bots.easy import Easy as Mine", encoding="utf-8")
    done = simulate("--players buddy:Mine,buddy:0.3 --games 1", cwd=tmp_path)
    assert re.search(r"buddy:Mine +\d.*\nbuddy:0.3 +\d", done.stdout), done.stderr


def test_options_reach_the_game(capsys):
    arguments = "--players medium,medium --games 1 --json --glass --open-bellies --no-two-player-rule"
    assert main(["simulate", *arguments.split()]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert Options(**summary["options"]) == Options(two_player_rule=False, open_bellies=True, glass=True)
    assert summary["turns"]["min"] > 11  # more than the bag holds, unless chips go back in


def test_a_team_is_told_the_goals_that_it_reached(capsys):
    arguments = "--players medium,medium --games 2 --volcano little --team"
    assert main(["simulate", *arguments.split()]) == 0
    printed = capsys.readouterr().out
    for goal in goals_for(Options(plan="little", team=True)):
        assert re.search(rf"^ *{goal} +100.0% +34.2% to 100.0%$", printed, re.MULTILINE)


def test_seats_rotate_and_every_game_is_another():
    three = Match(("medium",) * 3, games=3, seed=1, options=Options(3))
    results = [three.play(number) for number in range(3)]
    assert [result.seats for result in results] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
    assert len({result.scores for result in results}) == 3


def test_wins_follow_the_player_and_ties_are_split():
    results = [
        Result(seats=(0, 1), scores=(9, 2), winners=(0,), turns=7, pushes=35),
        Result(seats=(1, 0), scores=(1, 6), winners=(1,), turns=8, pushes=40),
        Result(seats=(0, 1), scores=(4, 4), winners=(0, 1), turns=8, pushes=41),
        Result(seats=(1, 0), scores=(0, 5), winners=(1,), turns=9, pushes=44),
    ]
    summary = summarise(Match(("hard", "easy"), 4, 1, Options()), results)
    assert [player["win_rate"] for player in summary["players"]] == [0.875, 0.125]
    assert [seat["advantage"] for seat in summary["seats"]] == [-0.125, 0.125]
    text = report(summary)
    assert re.search(r"hard +87.5% +39.6% to 98.7% +6.0 +4 to 9\n", text)
    assert "1 tied" in text
    assert "Turns: mean 8.0, median 8, range 7 to 9" in text


@pytest.mark.parametrize(("rate", "interval"), [(0.5, (0.4038, 0.5962)), (0, (0, 0.0370)), (1, (0.9630, 1))])
def test_intervals_of_100_games(rate, interval):
    assert wilson(rate, 100) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("rate", "games", "words"),
    [(0.6, 1000, "Seat 1 wins"), (0.51, 1000, "No seat"), (0.6, 50, "It takes more")],
)
def test_a_seat_is_judged_by_its_interval(rate, games, words):
    seats = [{"seat": s, "win_rate": r, "interval": wilson(r, games)} for s, r in enumerate([1 - rate, rate])]
    assert verdict(seats).startswith(words)


@pytest.mark.parametrize("name", ["Lucky", "Pusher"])
def test_the_bots_from_the_docs_play(tmp_path, name):
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(# mybots\.py\n.*?)```", page, re.DOTALL)[1]
    players = re.search(rf"--players (mybots:{name}\S+)", page)[1]
    (tmp_path / "mybots.py").write_text(code, encoding="utf-8")
    done = simulate(f"--players {players} --games 2", SPAWNING, cwd=tmp_path)
    assert re.search(r"mybots:\w+ +\d+\.\d%", done.stdout), done.stderr


def test_the_docs_list_every_field_of_the_view():
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.*?) \|", page.partition("## The view")[2], re.MULTILINE)
    public = {name for name in (*View.__annotations__, *vars(View)) if not name.startswith("_")}
    assert set(re.findall(r"`(\w+)", " ".join(rows))) == public


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--players hard", "2 to 4"),
        ("--players easy,easy,easy,easy,easy", "2 to 4"),
        ("--players hard,expert", "no player 'expert'"),
        ("--players hard,", "no player ''"),
        ("--players easy,buddy:1.5", "buddy:0 to buddy:1"),
        ("--players easy,buddy:", "buddy:0 to buddy:1"),
        ("--players easy,hard:0.5", "Only buddy"),
        ("--volcano big", "little"),
        ("--games 0", "--games"),
        ("--games many", "whole number"),
        ("--jobs -1", "--jobs"),
        (f"--seed {2**64}", "--seed"),
        ("--players easy,nowhere:Bot", "No module named 'nowhere'"),
        ("--players easy,faulty:Missing", "Missing"),
        ("--players easy,faulty:number", "subclass"),
        ("--players easy,faulty:Idle", "choose"),
        ("--players easy,faulty:Crashes", "faulty.py, line 7: ZeroDivisionError"),
        ("--players easy,faulty:Quits", "SystemExit"),
        ("--players easy,faulty:Cheats", "chose Roll(), but a dragon must be placed first"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, words):
    (tmp_path / "faulty.py").write_text(FAULTY_BOTS, encoding="utf-8")
    assert words in complaint(simulate(arguments, cwd=tmp_path))


def test_an_endless_game_is_stopped(monkeypatch):
    monkeypatch.setattr(match, "MOST_MOVES", 10)
    with pytest.raises(CommandError, match="isn't over after 10 moves"):
        pool.play(Match(("easy", "easy"), 1, 1, Options()), 0)


@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a POSIX terminal does")
@pytest.mark.parametrize("command", [BARE, SPAWNING], ids=["default", "spawn"])
def test_ctrl_c_ends_it_quietly(tmp_path, command):
    bot = "import time, game.bots as b\nclass Slow(b.Bot):\n def choose(self, view):\n"
    (tmp_path / "slow.py").write_text(bot + "  print('thinking', flush=True); time.sleep(100)\n")
    with subprocess.Popen(
        [*command, "--players", "slow:Slow,slow:Slow", "--jobs", "2"],
        cwd=tmp_path,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        assert "thinking" in process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)  # the pipes close only when every worker is gone
    assert process.returncode == 130
    assert all(line.startswith("[") for line in errors.splitlines())


def test_a_bot_plays_the_same_however_windows_saved_it_and_even_if_it_uses_random(tmp_path):
    code = "import random, game.bots as b\nclass Süß(b.Bot):\n def choose(self, view):\n"
    code += "  return random.choice(view.legal_moves())\n"

    def figures(encoding, first_line=""):
        (tmp_path / "mine.py").write_text(first_line + code, encoding=encoding, newline="\r\n")
        done = simulate("--players mine:Süß,easy --games 1 --volcano little --json", cwd=tmp_path)
        return json.loads(done.stdout)["players"]

    assert figures("utf-8-sig") == figures("utf-16") == figures("cp1252", "# coding: cp1252\n")
