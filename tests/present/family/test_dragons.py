"""What a dragon keeps for its child."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

from game.core import Chip
from game.present.family import joining
from game.present.family.document import CHAPTER_PUZZLES, Dragon, Egg
from game.present.family.dragons import Look
from game.present.family.lessons import Lesson
from game.present.family.result import Result
from game.present.family.seats import Seat
from game.present.island.carrying.progress_link import read_link, write_link
from game.present.island.progress import Progress
from game.puzzles import CHAPTERS
from tests.present.island.playing import KEY, NAMES, stored
from tests.present.session.test_link_games import EARLIER, play_out
from tests.present.storage.outages import Flaky
from tests.present.tablet import TWO, Storage, Tablet

FIXTURES = Path(__file__).parents[2] / "fixtures"
LINK = (FIXTURES / "island-link-v2.txt").read_text("utf-8").strip()
BUDDY = "players=human,buddy&seed=5&volcano=little"


def dragons_in(storage):
    return Tablet(storage=storage).app.dragons


def finish(dragons, game_id, *red_chips, **more):
    result = Result((Seat("green"), Seat("blue")), tuple((Chip.YELLOW,) * n for n in red_chips), **more)
    dragons.finish_game(game_id, result, ["green", "blue"], is_rated=False)
    return dragons.with_eggs_and_flags(game_id, result)


def before_the_last_roll(storage):
    session = Tablet(BUDDY, storage).session
    while not session._saves.match.game.play(move := session.view.legal_moves()[0])[0].is_over:
        session.play(move)
    return session, move


def test_all_that_the_last_release_stored_is_taken_over_once():
    storage, old = Storage(EARLIER), json.loads(EARLIER["lecker-lava:settings"])
    dragons = dragons_in(storage)
    green = dragons["green"]
    assert (green.name, green.outfit, list(green.rating)) == ("Zoë", "flowers", old["buddy"]["green"])
    assert (green.stars, green.eggs) == (json.loads(EARLIER[KEY])["stars"]["green"], (6,))
    assert (green.unfinished["2-2"].hinted, dragons.unused) == (True, ["blue", "purple", "pink"])
    assert {key: storage[key] for key in EARLIER} == EARLIER | {KEY: storage[KEY]}
    dragons.wear("green", "")
    dragons.rename("green", "")
    assert dragons_in(storage)["green"] == green._replace(name="", outfit="")


def test_version_2_opens_whole():
    sample = json.loads((FIXTURES / "storage-v2.json").read_text("utf-8"))
    tablet = Tablet(storage=Storage(sample))
    dragons, session = tablet.app.dragons, tablet.session
    assert (dragons["green"].babies, dragons["green"].eggs, dragons.all_open) == ((6,), (0, 1), True)
    assert (session.result.cracks, session.result.team, session.view.options.plan) == (
        (3, None),
        True,
        "little",
    )
    assert tablet.storage[KEY] == sample[KEY]
    dragons.choose(dragons.current)
    assert json.loads(tablet.storage[KEY])["version"] == 3
    assert (tablet.reloaded().app.dragons["green"], tablet.reloaded().session.result) == (
        dragons["green"],
        session.result,
    )


def test_a_dragon_keeps_its_name_while_it_sleeps_or_a_computer_plays_it():
    tablet = Tablet()
    tablet.app.lineup.remember((Seat("blue", name="Mia"), Seat("pink", name="Opa")))
    tablet.app.lineup.remember((Seat("purple"), Seat("pink", "buddy")))
    dragons = dragons_in(tablet.storage)
    assert (dragons["blue"].name, dragons["pink"].name) == ("Mia", "Opa")
    assert (dragons.current, dragons.unused) == ("purple", ["green"])


def test_an_older_title_leaves_a_newer_name_alone_but_can_clear_its_own():
    older = Tablet()
    Tablet(storage=older.storage).app.lineup.remember((Seat("blue", name="Mia"),))
    older.app.set_hidden(False)
    for typed, kept in (("", "Mia"), ("Ben", "Ben"), ("", "")):
        older.app.lineup.remember((Seat("blue", name=typed),))
        assert dragons_in(older.storage)["blue"].name == kept


def test_a_flight_that_the_last_release_left_unfinished_cracks_the_egg_but_is_not_rated_again():
    save = json.loads(EARLIER["lecker-lava:game::"]) | {"counted": False}
    storage = Storage(EARLIER | {"lecker-lava:game::": json.dumps(save)})
    assert [(green.games, green.rating[1]) for _ in range(2) if (green := dragons_in(storage)["green"])] == [
        (1, 1)
    ] * 2


def test_a_computer_never_wears_a_childs_outfit():
    dragons = dragons_in(Storage(EARLIER))
    assert dragons.looks((Seat("green"),)) == (Look("green", "flowers"),)
    assert dragons.looks((Seat("green", "buddy"),)) == (Look("green"),)


def test_the_first_game_earns_a_baby_and_the_others_come_no_later_than_every_third():
    dragons, cracks, eggs, steps = Tablet().app.dragons, [], [], []
    for game in range(1, 17):
        steps.append(dragons["green"].egg.steps_left)
        cracks.append(finish(dragons, f"game {game}", 3, 1).cracks[0])
        eggs += [game] * len(dragons["green"].eggs)
        for baby in dragons["green"].eggs:
            dragons.hatch("green", baby)
    assert eggs == [1, 3, 6, 9, 12, 15]
    assert cracks == [3, 2, 3, *[1, 2, 3] * 4, None]
    assert steps == [1, 2, 1, *[3, 2, 1] * 4, 10]  # then the first chapter's puzzles
    assert (dragons["blue"].eggs, dragons["pink"]) == (tuple(range(6)), Dragon())


def test_the_newest_baby_comes_along_until_the_child_picks_one():
    storage, seats = Storage(), (Seat("green"), Seat("blue"), Seat("pink", "easy"))
    dragons = dragons_in(storage)
    dragons.change("green", lambda dragon: dragon._replace(babies=(0, 7, 2)))
    assert dragons.companions(seats) == (2, Egg(0, 1), None)
    dragons.take_along("green", 0)
    assert dragons_in(storage).companions(seats)[0] == 0


def test_a_flag_stays_where_it_was_before_the_game_while_the_new_best_is_stored():
    dragons = dragons_in(storage := Storage())
    assert [
        finish(dragons, game, *red).flags for game, red in (("a", (2, 3)), ("b", (4, 1)), ("c", (1, 1)))
    ] == [
        (0, 0),
        (6, 9),
        (12, 9),
    ]
    assert finish(dragons_in(storage), "b", 4, 1).flags == (6, 9)
    assert finish(dragons, "d", 5, 1, plan="little").flags == (0, 0)
    assert finish(dragons, "e", 3, 3, goals=(1, 2, 3)).flags == (0, 0)
    green = dragons_in(storage)["green"]
    assert (green.flights, green.furthest) == ({"classic-2": 12, "little-2": 15, "classic-2-team": 18}, 18)


def test_a_newcomer_begins_on_the_little_volcano_and_is_offered_the_big_one_once():
    storage, offers = Storage(), []
    Tablet(storage=storage).app.lessons.learn(Lesson.ROLL)
    for game in "ab":
        finish(dragons_in(storage), game, 1, 1, plan="little")
        offers.append(dragons_in(storage).offers_big_volcano)
    dragons_in(storage).end_big_offer()
    assert [*offers, dragons_in(storage).offers_big_volcano] == [False, True, False]
    assert Tablet(TWO, storage).game.options.plan == "classic"
    assert Tablet(storage=storage).app.settings["volcano"] == "little"


@pytest.mark.parametrize("kept", ["lecker-lava:", "lecker-lava:game:"])
def test_a_family_that_has_played_keeps_its_volcano(kept):
    app = Tablet(storage=Storage({key: text for key, text in EARLIER.items() if key.startswith(kept)})).app
    assert (app.settings["volcano"], app.dragons.offers_big_volcano) == ("classic", False)


def test_an_egg_waits_until_it_is_opened():
    assert [set(chapter.names) for chapter in CHAPTERS] == list(CHAPTER_PUZZLES)
    storage = stored(dict.fromkeys([*NAMES[:19], *NAMES[20:30]], 1))
    assert dragons_in(storage)["green"].eggs == (6, 8)
    for dragons in (dragons_in(storage), dragons_in(storage)):
        dragons.hatch("green", 8)
        dragons.hatch("green", 7)
    assert (dragons_in(storage)["green"].eggs, dragons_in(storage)["green"].babies) == ((6,), (8,))


@pytest.mark.parametrize("refused", ["nothing", ":game:", KEY, "lecker-lava"])
def test_a_game_counts_once_whatever_could_be_saved(refused):
    class Choosy(Flaky):
        def put(self, key, text):
            self.can_write = not (is_failing and refused in key)
            super().put(key, text)

    is_failing, storage = False, Choosy()
    session, roll = before_the_last_roll(storage)
    other, is_failing = Tablet(BUDDY, storage).session, True
    session.play(roll)
    other.play(roll)
    is_failing = False
    for _ in range(2):
        play_out(Tablet(BUDDY, storage).session)
    green = dragons_in(storage)["green"]
    assert (green.games, green.rating[1]) == (1, 1)


def test_the_same_game_played_again_counts_again():
    tablet = Tablet(BUDDY)
    for _ in range(2):
        tablet.app.games.begin(play_out(tablet.session).seats, 0)
    assert tablet.app.dragons["green"].games == 2


@pytest.mark.parametrize(("moves", "team", "learns"), [(0, "off", True), (1, "off", False), (0, "on", False)])
def test_the_buddy_learns_only_from_games_against_it_from_the_start(moves, team, learns):
    tablet = Tablet(f"players=human,human&seed=5&volcano=little&team={team}").play_moves(moves)
    tablet.app.games.reseat((Seat("green"), Seat("blue", "buddy")))
    play_out(tablet.reloaded().session)
    dragons = dragons_in(tablet.storage)
    assert (dragons["green"].rating is not None, dragons["blue"].rating) == (learns, None)
    assert (dragons["green"].games, dragons["blue"].games) == (1, moves)  # a child who left early played too


@pytest.mark.parametrize("name", ["settings-v1.json", "settings-v1-buddy.json"])
def test_who_finished_the_lessons_of_an_earlier_release_gets_no_more(name):
    storage = Storage({"lecker-lava:settings": (FIXTURES / name).read_text("utf-8")})
    assert not Tablet(storage=storage).app.lessons.teaching


def test_a_newcomer_gets_the_later_lessons_too():
    tablet = Tablet()
    for lesson in set(Lesson) - {Lesson.TURN}:
        tablet.app.lessons.learn(lesson)
    assert [*filter(tablet.reloaded().app.lessons.is_due, Lesson)] == [Lesson.TURN]


def test_a_link_carries_outfits_babies_and_eggs():
    progress = Progress(dragons_in(stored({"6-1": 1})))
    joining.add(progress.dragons, read_link(LINK))
    green = progress.own
    assert (green.outfit, green.babies, green.eggs, len(green.stars)) == ("flowers", (6,), (0, 1), 11)
    assert joining.gains(progress.dragons, read_link(LINK)) == {}
    assert write_link("https://lava.test/", read_link(LINK)) == LINK


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        quote,
        lambda link: quote(quote(link, safe="")),
        " ".join,
        "\u200b".join,
        "\u00ad".join,
        lambda link: quote(" ".join(link)),
        lambda link: link.replace("-", "\u2011"),
        *(f"({{}}{more}".format for more in (").", " 5 stars!", " - 2027-1234", "%", "&fbclid=1")),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_a_link_opens_as_people_pass_it_on(version, change):
    link = (FIXTURES / f"island-link-v{version}.txt").read_text("utf-8").strip()
    assert read_link(change(link))["green"] == read_link(link)["green"] != Dragon()


def test_a_grown_up_can_open_all_puzzles():
    storage = stored({NAMES[0]: 1})
    for is_open, offered in ((True, NAMES[1:]), (False, NAMES[1:4])):
        dragons_in(storage).open_all(is_open)
        assert Progress(dragons_in(storage)).offered == offered


def test_the_next_unsolved_puzzle():
    progress = Progress(dragons_in(stored(dict.fromkeys(set(NAMES) - {"1-2", "3-1"}, 1))))
    assert [*map(progress.next_unsolved, ("1-1", "1-2", "3-1", "6-10"))] == ["1-2", "3-1", "1-2", "1-2"]
    assert Progress(dragons_in(stored(dict.fromkeys(NAMES, 1)))).next_unsolved("1-1") is None
