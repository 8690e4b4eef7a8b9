// Names this game's save, so that games which share an origin keep apart.

import { isEmbedded } from "./embedding.js";

const framesIn = (page) => Array.from({ length: page.length }, (_, index) => page[index]);

/** Where a frame stands among its siblings, from the top page down. This much is visible across origins. */
function framePosition(frame) {
  if (frame === frame.parent) return [];
  return [...framePosition(frame.parent), framesIn(frame.parent).indexOf(frame)];
}

/** A snippet that was pasted twice gives two frames one name. A page's `[name]` is the first of them. */
function isNameTaken() {
  try {
    const first = parent[window.name];
    return first !== window && framesIn(parent).includes(first);
  } catch {
    return false; // the page has no frame of this name, as with the tag, whose frame is hidden from it
  }
}

function frameName() {
  const position = framePosition(window).join(".");
  if (!window.name) return position;
  return isNameTaken() ? `${window.name}#${position}` : window.name;
}

export function storageSlot() {
  const folder = new URL(".", location.href).pathname.slice(1);
  return isEmbedded ? `${folder}#${frameName()}` : folder;
}
