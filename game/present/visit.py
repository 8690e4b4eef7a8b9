"""What lasts for a whole visit. Each feature's `screens.py` hands a screen the parts that it uses."""

from typing import NamedTuple

from game.present.family.dragons import Dragons
from game.present.family.lessons import Lessons
from game.present.family.lineup import Lineup
from game.present.navigator import Ui
from game.present.session.address import Address
from game.present.session.games import Games
from game.present.session.looking_back import LookingBack
from game.present.session.session import Session
from game.present.session.tab import Tab
from game.present.session.updates import Updates
from game.present.storage.documents import Documents
from game.present.storage.settings import Settings


class Visit(NamedTuple):
    ui: Ui
    address: Address
    tab: Tab
    documents: Documents
    settings: Settings
    dragons: Dragons
    session: Session
    games: Games
    lineup: Lineup
    looking_back: LookingBack
    lessons: Lessons
    updates: Updates
