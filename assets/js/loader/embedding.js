// The game's side of being embedded. The host's side is ../embed/main.js.

export const isEmbedded = window.parent !== window;

// Events go only to the origin that our parent has shown by greeting us, and wait until it has.
let hostOrigin = null;
const unsent = new Map();

function send() {
  if (!hostOrigin) return;
  for (const [type, detail] of unsent) parent.postMessage({ leckerLava: type, detail }, hostOrigin);
  unsent.clear();
}

export function tellHost(type, json) {
  if (!isEmbedded) return;
  unsent.delete(type); // only the latest of each type waits, so a host that never greets costs nothing
  unsent.set(type, JSON.parse(json));
  send();
}

if (isEmbedded) {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || origin === "null" || data?.leckerLava !== "hello") return;
    hostOrigin = origin;
    send();
  });
}
