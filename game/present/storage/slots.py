"""Brings an embedded game's saves over from the slots under which earlier releases stored them.

A tag's slot is `FOLDER#PAGE#PATH`. PATH is the tag's id or position, after a `frame:NAME/` or `shadow:NAME/`
for each srcdoc frame or shadow root around it. Several games may have shared a slot, so each gets a copy.
"""

import re
from contextlib import suppress

from game.present.storage.documents import PREFIX
from game.present.ui.device import StorageError, Store

_TAG = re.compile(r"([^#]*#)([^#?]*)([^#]*)#((?:(?:frame|shadow):[^/]*/)*)(.*)", re.DOTALL)
_MOVED = PREFIX + "moved:"  # marks a slot that has had its copies
_OWN = PREFIX + "own:"  # marks a slot whose saves are shared with no page that differs in its query


def inherit_saves(store: Store, slot: str) -> None:
    """Call it before the slot's saves are opened."""
    with suppress(StorageError):  # the game itself says that it can't save
        if store.get(_MOVED + slot):
            return
        copies = {
            key: key.replace(old, slot, 1) for old in _sources(store, slot) for key in _keys(store, old)
        }
        if not _keys(store, shared := _without_query(slot)):
            store.put(_OWN + shared, "1")
        for key, copy in copies.items():
            if store.get(copy) is None:
                store.put(copy, store.get(key) or "")
        if copies:
            store.put(_MOVED + slot, "1")


def _sources(store: Store, slot: str) -> list[str]:
    """The newest first. The first release left the host page's query out."""
    renamed = _renamed(slot)
    unmarked = [name for name in (slot, *renamed) if not store.get(_OWN + name)]
    shared = [name for name in map(_without_query, unmarked) if name != slot and not store.get(_OWN + name)]
    return renamed + shared


def _renamed(slot: str) -> list[str]:
    """Earlier releases knew no srcdoc frames or shadow roots, and told `/p/` from `/p/index.html`."""
    if not (tag := _TAG.fullmatch(slot)):
        return []
    folder, page, query, around, own = tag.groups()
    if re.search(r"(^|/)shadow:[^/]*/$", around) and own.isdecimal():
        own = "-1"
    files = ("", "index.html", "index.htm", "index.php") if page.endswith("/") else ("",)
    pages = ["srcdoc", "blank"] if "frame:" in around else [page + file + query for file in files]
    return [name for each in pages if (name := f"{folder}{each}#{own}") != slot]


def _without_query(slot: str) -> str:
    return re.sub(r"\?[^#]*#", "#", slot, count=1)


def _keys(store: Store, slot: str) -> list[str]:
    return [k for k in store.names() if k.startswith(f"{PREFIX}game:{slot}:") or k == f"{PREFIX}links:{slot}"]
