"""All that a release stored in a real browser opens whole."""

import json
from pathlib import Path

from game.present.family.seats import DRAGONS
from game.present.storage.slots import inherit_saves
from game.present.workshop import document as workshop
from tests.present.tablet import Storage, Tablet

SAMPLE = json.loads((Path(__file__).parents[2] / "fixtures/storage-2c54263.json").read_bytes())


def stored(key):
    return json.loads(SAMPLE[f"lecker-lava:{key}"])


def test_opening_it_changes_nothing():
    tablet = Tablet(storage=Storage(SAMPLE)).wait()
    assert "set aside" not in " ".join(tablet.announced)
    assert tablet.storage | {"lecker-lava:settings": ""} == SAMPLE | {"lecker-lava:settings": ""}
    assert json.loads(tablet.storage["lecker-lava:settings"]).items() >= stored("settings").items()
    settings = tablet.app.settings
    assert [settings[name] for name in ("volcano", "bellies", "music")] == ["little", "open", "off"]
    assert not tablet.app.lessons.teaching


def test_the_dragons_keep_everything_in_the_new_version():
    tablet, old = Tablet(storage=Storage(SAMPLE)), stored("island")
    tablet.app.dragons.choose("green")
    new = json.loads(tablet.storage["lecker-lava:island"])
    finished = {game: {c: [games, 0] for c, games in each.items()} for game, each in old["finished"].items()}
    assert new == old | {"version": 3, "finished": finished, "picked": {}, "flights": {}}
    dragons = tablet.reloaded().app.dragons
    assert [(dragons[c].name, dragons[c].companion, dragons[c].eggs) for c in DRAGONS[:2]] == [
        ("Zoë", 6, (1,)),
        ("Ben", 0, (1,)),
    ]


def test_the_shelf_opens():
    shelves = Tablet(storage=Storage(SAMPLE)).app.documents.open(workshop.KEY, workshop.FORMAT).value
    assert list(shelves["shelf"]["green"]) == stored("workshop")["shelf"]["green"] != []


def test_each_game_goes_on_where_it_was(monkeypatch):
    (embedded,) = (key.split(":own:")[1] for key in SAMPLE if ":own:" in key)
    for slot, query, link in (
        ("", "screen=game", ""),
        ("", "players=human,easy&names=Opa&seed=5&team=on", "human,easy@5;team=on;names=opa,"),
        (embedded, "players=human,buddy", "human,buddy"),
    ):
        monkeypatch.setattr(Tablet, "slot", slot)
        inherit_saves(storage := Storage(SAMPLE), slot)
        tablet, old = Tablet(query, storage), stored(f"game:{slot}:{link}")
        assert json.loads(tablet.game.to_json()) == old["game"]
        assert [seat._asdict() for seat in tablet.session.seats] == old["seats"]
        assert tablet.play_moves(1).reloaded().game.moves > old["game"]["moves"]
