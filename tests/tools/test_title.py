"""The table, as the loader reads it, shows what the game itself shows after the same taps."""

import json
import random
import subprocess

import pytest

from game.present.session.seats import DRAGONS
from game.present.ui.nodes import Button, Field
from game.present.ui.texts import LANGUAGES
from tests.present.tablet import Storage, Tablet
from tools import ROOT
from tools.site.title import title_table

READ_TABLE = """
  import { readFileSync } from "node:fs";
  import { Table } from "./assets/js/loader/title/table.js";
  const [data, facts, inputs] = JSON.parse(readFileSync(0));
  const table = new Table(data, facts);
  console.log(JSON.stringify(inputs.map(([key, text]) => {
    Object.assign(table.facts, text === undefined ? table.tap(key).facts : { [key]: text });
    return table.tree().children;
  })));
"""


@pytest.fixture(scope="module")
def table():
    return json.loads(title_table(ROOT))


def as_data(node):
    return {
        **{name: getattr(node, name) for name in ("tag", "key", "style", "text", "svg")},
        "attributes": {name: value for name, value in node.attributes.items() if value is not None},
        "children": [as_data(child) for child in node.children],
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_taps_and_names_give_the_same_picture(table, lang):
    chance = random.Random(lang)
    dressed = chance.choice(DRAGONS)
    storage = Storage({"lecker-lava:settings": json.dumps({"outfits": {dressed: "pirate"}})})
    tablet, inputs, pictures = Tablet(f"lang={lang}", storage), [], []
    for _ in range(60):
        controls = [node for node in tablet.root.walk() if isinstance(node, Field | Button)]
        control = chance.choice([c for c in controls if c.key.startswith(("wake", "player", "name", "comp"))])
        if isinstance(control, Field):
            inputs.append([control.key, chance.choice(["", "Mia", "$& {name}", "constructor"])])
            tablet.gestures.type(*inputs[-1])
        else:
            inputs.append([control.key])
            tablet.tap(control.key)
        pictures.append([as_data(child) for child in tablet.root.children])

    case = json.dumps([table, {"lang": lang, f"outfit-{dressed}": "pirate"}, inputs])
    command = ["node", "--input-type=module", "--eval", READ_TABLE]
    assert json.loads(subprocess.check_output(command, input=case, text=True, cwd=ROOT)) == pictures


def test_every_button_of_the_title_is_in_the_table(table):
    tablet = Tablet().tap("wake-green")
    assert {node.key for node in tablet.root.walk() if isinstance(node, Button)} <= table["taps"].keys()
