"""A bad save is refused with a reason, and never half used."""

import json
from random import Random

import pytest

from game.core import BadSave, Game, NewerSave, Place, Roll
from tests.core.positions import after, new, random_game

MIDWAY = after(new(3), Roll(), Place(2))
LITTLE = after(new(3, plan="little"), Roll(), Place(2), Place(0))


def changed(**changes):
    return json.dumps({**json.loads(MIDWAY.to_json()), **changes})


def with_first_disc(x, y):
    (letter, *_), *others = json.loads(MIDWAY.to_json())["volcano"]
    return changed(volcano=[[letter, x, y], *others])


BAD = {
    "not JSON": MIDWAY.to_json()[:-20],
    "JSON text": None,
    "type dict": "[]",
    "characters long": " " * 2_000_001,
    "nested": "[" * 100_000,
    "version": changed(version="1"),
    "86 chips": changed(bag="r"),
    "letters": changed(hand="x"),
    "players": changed(options={**vars(MIDWAY.options), "players": 9}),
    "options": changed(options={}),
    "plan must be": changed(options={**vars(MIDWAY.options), "plan": ["little"]}),
    "one stream": json.dumps({**json.loads(LITTLE.to_json()), "places": [2, 7, None]}),
    "volcano has a disc": json.dumps(
        {**json.loads(LITTLE.to_json()), "volcano": json.loads(changed())["volcano"]}
    ),
    "active": changed(active=3),
    "die": changed(die=7),
    "one channel": changed(places=[2, 2, None]),
    "out of order": changed(places=[None, 2, None]),
    "places does not match": changed(places=[3, None, None]),
    "moves does not match": changed(moves=1),
    "not an event": changed(history=[["flew"], ["ended"]]),
    "beyond the rim": with_first_disc(float("nan"), 0),
    "off the tracks": with_first_disc(0, 0),
    "overlapping": with_first_disc(*MIDWAY.volcano.points[1]),
}


@pytest.mark.parametrize("complaint", BAD)
def test_a_bad_save_says_what_is_wrong(complaint):
    with pytest.raises(BadSave, match=complaint):
        Game.from_json(BAD[complaint])


def test_a_newer_save_is_told_apart():
    with pytest.raises(NewerSave):
        Game.from_json(changed(version=2))


@pytest.mark.parametrize("key", json.loads(MIDWAY.to_json()))
def test_every_field_is_needed(key):
    data = json.loads(MIDWAY.to_json())
    del data[key]
    with pytest.raises(BadSave):
        Game.from_json(json.dumps(data))


def test_any_damage_is_refused_or_leaves_a_playable_game():
    rng, refused = Random(3), 0
    junk = [None, True, -1, 0, 3, 10**30, 1.5, float("inf"), "", "r", "é", [], [[]], {}]
    for _ in range(300):
        data = json.loads(rng.choice(random_game(3, 1)[:40]).to_json())
        node, key = data, rng.choice(list(data))
        while isinstance(node[key], list | dict) and node[key] and rng.random() < 0.8:
            node = node[key]
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        node[key] = rng.choice(junk)
        try:
            game = Game.from_json(json.dumps(data))
        except BadSave:
            refused += 1
        else:
            assert after(game, game.legal_moves()[0]).view().moves == game.moves + 1
    assert refused > 200
