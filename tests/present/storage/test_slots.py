"""An embedded game finds what earlier releases saved for it."""

import pytest

from game.present.storage.slots import inherit_saves
from tests.present.tablet import Storage


def saves(slot, text="old"):
    return {f"lecker-lava:game:{slot}:human,easy": text, f"lecker-lava:links:{slot}": "human,easy"}


@pytest.mark.parametrize(
    ("slot", "earlier"),
    [
        ("#a.org/p/#0", "#a.org/p/index.html#0"),
        ("#a.org/p/?x=1#lava", "#a.org/p/index.html?x=1#lava"),
        ("#a.org/p/?x=1#lava", "#a.org/p/#lava"),
        ("#a.org/p#frame:0/0", "#srcdoc#0"),
        ("#a.org/p#shadow:0/0", "#a.org/p#-1"),
        ("#a.org/p#shadow:app/lava", "#a.org/p#lava"),
    ],
)
def test_saves_are_copied_once(slot, earlier):
    inherit_saves(storage := Storage(saves(earlier)), slot)
    assert storage.items() >= (saves(earlier) | saves(slot)).items()
    for key in saves(slot):
        del storage[key]
    inherit_saves(storage, slot)
    assert storage.keys().isdisjoint(saves(slot))


def test_a_slot_keeps_its_own_saves():
    inherit_saves(storage := Storage(saves("#a.org/index.html#0") | saves("#a.org/#0", "new")), "#a.org/#0")
    assert storage.items() >= saves("#a.org/#0", "new").items()


def test_another_query_gets_nothing_that_this_release_saved():
    inherit_saves(storage := Storage(), "#a.org/p/#0")
    storage |= saves("#a.org/p/#0")
    inherit_saves(storage, "#a.org/p/?x=2#0")
    assert storage.keys().isdisjoint(saves("#a.org/p/?x=2#0"))


def test_full_storage_loses_nothing():
    storage = Storage(saves("#srcdoc#0"))
    storage.room = 0
    inherit_saves(storage, "#a.org/p#frame:0/0")
    assert storage == saves("#srcdoc#0")
