"""Which game a link opens, and what goes from one game to the next."""

import json
from pathlib import Path

import pytest

from game.core import Chip, Phase, Push, Shoved, solver
from game.present.family.seats import NAME_LIMIT, clean_name
from tests.present.tablet import TWO, Storage, Tablet

QUICK = TWO + "&speed=instant"
EARLIER = json.loads((Path(__file__).parents[2] / "fixtures/storage-845f89b.json").read_text("utf-8"))


def names_in(tablet):
    return [seat.name for seat in tablet.session.seats]


def play_out(session):
    while not session.view.is_over:
        moves = session.view.legal_moves()
        session.play(moves[session.moves % len(moves)])
    return session


def test_other_names_mean_another_game_and_the_first_is_kept():
    first = Tablet(TWO + "&names=Mia,Opa").play_moves(3)
    other = Tablet(TWO + "&names=Ben,Eva", first.storage)
    assert (names_in(other), other.game.moves) == (["Ben", "Eva"], 0)
    assert Tablet(TWO, first.storage).game.moves == 0
    other.play_moves(1)
    for names in ("Mia,Opa", "MIA, opa!)", "Mia,O\u200bpa,Nobody"):
        assert Tablet(f"{TWO}&names={names}", first.storage).match == first.match


def test_a_renamed_game_stays_with_its_link():
    tablet = Tablet(TWO + "&names=Mia,Opa").play_moves(3)
    mia, opa = tablet.session.seats
    tablet.app.games.reseat((mia, opa._replace(name="Oma")))
    assert names_in(Tablet(TWO + "&names=Mia,Opa", tablet.storage)) == ["Mia", "Oma"]


def test_a_game_of_the_last_release_resumes_from_the_link_that_began_it():
    storage, link = Storage(EARLIER), "players=human,human&names="
    assert Tablet(link + "Ben,Eva", storage).play_moves(1).game.moves == 1
    assert Tablet(link + "Mia,Opa", storage).play_moves(1).game.moves == 7
    assert Tablet(link + "Mia,Opa", storage).game.moves == 7


def test_the_link_alone_names_its_volcano_and_team():
    storage = Storage({"lecker-lava:settings": '{"volcano": "little", "team": "on"}'})
    links = {"": ("classic", False), "&volcano=little": ("little", False), "&team=on": ("classic", True)}
    for moves, more in enumerate(links, 1):
        Tablet(QUICK + more, storage).play_moves(moves)
    for moves, (more, (plan, team)) in enumerate(links.items(), 1):
        game = Tablet(QUICK + more, storage).game
        assert (game.options.plan, game.options.team, game.moves) == (plan, team, moves)
    assert Tablet(QUICK + "&volcano=classic&team=off", storage).game.moves == 1
    assert Tablet(storage=storage).app.settings["volcano"] == "little"


@pytest.mark.parametrize(
    "character", ["👨‍👩‍👧‍👦", "👋🏽", "🇩🇪", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣", "e\u0301", "\u1112\u1161\u11ab", "क्षि", "x"]
)
def test_a_name_is_cut_between_characters(character):
    for letters in (0, NAME_LIMIT - 1, NAME_LIMIT):
        name = clean_name("a" * letters + character * 30)
        assert name == clean_name(name) == "a" * letters + character * (NAME_LIMIT - letters)


def test_accents_cannot_make_a_name_endless():
    assert clean_name("Mia" + "\u0301" * 10_000) == "Mi"


@pytest.mark.parametrize(
    ("first", "change", "refills"),
    [
        ("", {}, False),
        ("", {"team": "on"}, False),
        ("", {"volcano": "little"}, False),
        ("&volcano=little", {}, False),
        ("&volcano=little", {"volcano": "classic"}, False),
        ("&glass=on", {"glass": "off"}, True),
    ],
)
def test_playing_again_keeps_the_filling_and_the_kind_of_game(first, change, refills):
    tablet = Tablet(QUICK + first)
    assert tablet.app.games.waiting_options == []
    play_out(tablet.session)
    left, was, games = tablet.game.volcano, tablet.game.options, tablet.app.games
    tablet.app.settings.override(change)
    assert games.will_refill == refills
    games.again()
    options = tablet.game.options
    assert (tablet.game.volcano != left, options.plan) == (refills, was.plan)
    assert (options.glass, options.team) == (options.plan == "little", was.team)


def test_the_last_result_stays_until_the_next_game_ends():
    tablet = Tablet(QUICK + "&volcano=little&team=on")
    result, game = play_out(tablet.session).result, tablet.game
    assert (result.plan, result.goals, result.goals_reached) == ("little", game.goals, game.goals_reached())
    assert (result.team, result.winners, result.cracks) == (True, (0, 1), (3, 3))
    for _ in range(2):  # the second time, a running game is given up
        tablet.app.games.again()
        tablet.session.play(*tablet.game.legal_moves())
        assert tablet.reloaded().session.result == result
    assert play_out(tablet.session).result.cracks == (2, 2)


def test_a_foreseen_push_of_any_colour_needs_no_solving(monkeypatch):
    session = Tablet(QUICK).session
    session.play(*session.view.legal_moves())
    foreseen = [session.foresee(channel) for channel in range(8)]
    monkeypatch.delattr(solver, "shove")
    while session.view.phase is Phase.PLACE:
        session.play(session.view.legal_moves()[0])
    chip = next(chip for chip in Chip if chip in session.view.hand and chip is not session.tray.chip)
    (shoved,) = (event for event in session.play(Push(chip, 5)) if isinstance(event, Shoved))
    assert shoved.frames == foreseen[5].frames
