// Names this game's save, so that games which share an origin keep apart.

import { isEmbedded } from "./embedding.js";

const PREFIX = "lecker-lava:";

/** Where a frame stands among its siblings, from the top page down. This much is visible across origins. */
function framePosition(frame) {
  if (frame === frame.parent) return [];
  const siblings = Array.from({ length: frame.parent.length }, (_, index) => frame.parent[index]);
  return [...framePosition(frame.parent), siblings.indexOf(frame)];
}

export function storageSlot() {
  const folder = new URL(".", location.href).pathname.slice(1);
  if (!isEmbedded) return folder;
  const slot = `${folder}#${window.name || framePosition(window).join(".")}`;
  try {
    inheritSaves(slot, slot.replace(/\?[^#]*#/, "#"));
  } catch {
    // Storage is denied or full, and the game will say so.
  }
  return slot;
}

/**
 * Release 1.0 left the query out of a host page's slot, so /?p=1 and /?p=2 had the `shared` one. Nobody knows
 * whose saves those are, so each address starts from a copy. A mark says that a slot's saves are its own.
 */
function inheritSaves(slot, shared) {
  const mark = (name) => `${PREFIX}own:${name}`;
  if (localStorage.getItem(mark(slot)) || localStorage.getItem(mark(shared))) return;
  const keys = Object.keys(localStorage).filter(
    (key) => key.startsWith(`${PREFIX}game:${shared}:`) || key === `${PREFIX}links:${shared}`,
  );
  if (keys.length === 0) return localStorage.setItem(mark(shared), "1");
  if (slot === shared) return;
  for (const key of keys) {
    const copy = key.replace(shared, () => slot);
    if (localStorage.getItem(copy) === null) localStorage.setItem(copy, localStorage.getItem(key));
  }
  localStorage.setItem(mark(slot), "1");
}
