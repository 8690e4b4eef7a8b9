"""Three tabs make random changes to every kind of document, among outages, erasing and reloads."""

import random
from functools import partial

import pytest

from game.present.family.document import OUTFITS, Star, Unfinished
from game.present.family.dragons import Dragons
from game.present.family.lessons import Lesson, Lessons
from game.present.family.seats import DRAGONS
from game.present.island.progress import Progress
from game.present.island.puzzle.saving import SavedPuzzle
from game.present.session import tab as session_tab
from game.present.session.address import Address
from game.present.session.games import Games
from game.present.session.rewards import reward
from game.present.session.saves import Saves
from game.present.session.session import Session
from game.present.storage.documents import Documents
from game.present.storage.settings import CHOICES, Settings
from game.present.workshop.workbench import Workbench
from game.puzzles import PUZZLES, encode
from tests.present.fakes import FakeBrowser
from tests.present.storage.outages import Flaky
from tests.present.tablet import History

SEEDS = ("1", "2")  # of the two links
CODES = [encode(PUZZLES[f"1-{number}"]) for number in range(1, 9)]
SWITCHES = ("sound", "voice", "mode", "bellies", "speed")


class Tab:
    """Each `earn_` method returns facts, and `facts` lists those that hold."""

    def __init__(self, storage, seed, era=0):
        self.seed, self.era, self.must_restart = seed, era, False
        self.documents = Documents(
            storage,
            lambda notice: notice == "notice.cannot_save" or pytest.fail(notice),
            lambda: setattr(self, "must_restart", True),
        )
        self.settings = Settings(self.documents, {}, "en", False)
        self.dragons = Dragons(self.documents, self.settings)
        self.lessons = Lessons(self.settings, True)
        self.address = address(seed)
        tab = session_tab.Tab(History(""), self.address, lambda: None)
        self.workbench = Workbench(self.documents, self.dragons, tab)
        self.settings.override(self.address.settings)
        self.saves = Saves(
            self.documents, "", self.address, partial(reward, dragons=self.dragons), lambda: None
        )
        self.session = Session(self.saves, self.dragons)
        self.games = Games(self.saves, self.address, self.settings, self.dragons, None)
        reward(self.saves.match, self.dragons)

    def facts(self):
        yield from (("chose", name) for name in SWITCHES if self.settings[name] == CHOICES[name][1])
        yield from (("learned", lesson) for lesson in Lesson if not self.lessons.is_due(lesson))
        for colour in DRAGONS:
            dragon, self.dragons.current = self.dragons[colour], colour
            yield from (("shelved", colour, code) for code in filter(self.workbench.is_kept, CODES))
            yield from (("won", colour, name, star) for name, stars in dragon.stars.items() for star in stars)
            yield from [("wears", colour)] * bool(dragon.outfit) + [("named", colour)] * bool(dragon.name)

    def earn_choice(self, chance):
        name = chance.choice(SWITCHES)
        self.settings[name] = CHOICES[name][1]
        return {("chose", name)}

    def earn_lesson(self, chance):
        self.lessons.learn(lesson := chance.choice(list(Lesson)))
        return {("learned", lesson)}

    def earn_stars(self, chance):
        colour, name, stars = (
            chance.choice(DRAGONS),
            chance.choice(list(PUZZLES)),
            Star(chance.randrange(1, 8, 2)),
        )
        self.dragons.choose(colour)
        SavedPuzzle(Progress(self.dragons), name, FakeBrowser()).win(stars, Unfinished())
        return {("won", colour, name, star) for star in stars}

    def earn_outfit(self, chance):
        self.dragons.wear(colour := chance.choice(DRAGONS), chance.choice(OUTFITS))
        return {("wears", colour)}

    def earn_name(self, chance):
        self.dragons.rename(colour := chance.choice(DRAGONS), "Mia")
        return {("named", colour)}

    def earn_puzzle(self, chance):
        self.workbench.keep(code := chance.choice(CODES))
        return {("shelved", self.dragons.current, code)}

    def earn_moves(self, chance):
        session, ended = self.session, set()
        if not session.has_match:
            self.games.begin(self.address.seats, 0)
        elif session.view.is_over:
            self.games.again()
        for _ in range(chance.randrange(60)):
            if not session.view.is_over and session.play(chance.choice(session.view.legal_moves())):
                ended |= {("ended", self.saves.match.id)} if session.view.is_over else set()
        return ended


def address(seed):
    return Address(f"?players=human,human&seed={seed}&volcano=little")


def saved_games(storage):
    """By link: how far its games have got, which may only rise. Each next game has the next seed."""
    matches = {seed: Tab(Flaky(storage), seed).saves.match for seed in SEEDS}
    return {seed: (match.game.seed, match.game.moves) for seed, match in matches.items() if match}


@pytest.mark.parametrize("seed", range(8))
def test_nothing_earned_is_missing_and_nothing_erased_is_back(seed):
    chance, storage, era, earned, games = random.Random(seed), Flaky(), 0, set(), {}
    ways = [way for name, way in vars(Tab).items() if name.startswith("earn_")]

    def begin_era():
        """Only a tab that has seen something stored can notice that it is gone."""
        storage.can_read = storage.can_write = True
        earned.update(Tab(storage, SEEDS[0]).earn_lesson(chance))

    def reloaded(tab):
        """It is hidden first. What can't be written even then is lost, so storage works at this moment."""
        storage.can_read = storage.can_write = True
        tab.documents.retry()
        return Tab(storage, chance.choice(SEEDS), era)

    begin_era()
    tabs = [Tab(storage, chance.choice(SEEDS)) for _ in range(3)]
    for _ in range(120):
        at, luck = chance.randrange(3), chance.random()
        tab = tabs[at]
        if tab.must_restart or luck < 0.1:
            tabs[at] = reloaded(tab)
        elif luck < 0.12:
            tab.documents.erase_all()
            era, games, tab.must_restart = era + 1, {}, True
            earned.clear()
            begin_era()
        elif luck < 0.25:
            storage.can_read, storage.can_write = chance.random() < 0.6, chance.random() < 0.4
        elif luck < 0.3:
            tab.documents.catch_up()
        else:
            facts = chance.choice(ways)(tab, chance)
            earned |= facts if tab.era == era else set()
            before, games = games, saved_games(storage)
            assert all(games[link] >= reached for link, reached in before.items())

    last = [*map(reloaded, tabs)][-1]
    ended = {fact for fact in earned if fact[0] == "ended"}
    assert (set(last.facts()), last.dragons["green"].games) == (earned - ended, len(ended))
    assert {key.split("::")[1] for key in storage if ":game:" in key} == {
        *(storage.get("lecker-lava:links:") or "").split()
    }
